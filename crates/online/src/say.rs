//! Every sentence that the server or the client says to a player.
//!
//! A function's name is its sentence's code, which is part of the protocol and never changes.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::wire::Notice;

/// The English for `code`. `None` if it is not in [`ALL`], or an argument is missing.
pub fn english(code: &str, args: &BTreeMap<String, String>) -> Option<String> {
    let (_, template) = ALL.iter().find(|sentence| sentence.0 == code)?;
    let parts = template.split(['{', '}']).enumerate();
    parts
        .map(|(index, part)| match index % 2 {
            0 => Some(part),
            _ => args.get(part).map(String::as_str),
        })
        .collect()
}

macro_rules! sentences {
    ($($code:ident($($arg:ident),*) $template:literal)*) => {
        /// Each code with its English, in which `{name}` stands for an argument.
        pub const ALL: &[(&str, &str)] = &[$((stringify!($code), $template)),*];

        $(pub fn $code($($arg: impl Display),*) -> Notice {
            Notice {
                code: stringify!($code).to_owned(),
                text: format!($template $(, $arg = $arg)*),
                args: BTreeMap::from([$((stringify!($arg).to_owned(), $arg.to_string())),*]),
            }
        })*
    };
}

sentences! {
    // The client's own.
    no_network(cause) "Cannot use the network: {cause}."
    disconnected() "Disconnected."
    cannot_reach(address, cause) "Cannot reach {address}: {cause}."
    redirected(address, target) "{address} redirects to {target}. If that is the server, use that address."
    server_full(address) "{address} is full or busy. Try again later."
    only_proxy(address) "A proxy answers at {address}, but the server behind it does not."
    no_websocket(address, status) "{address} is not an inarow server, or its proxy does not pass on WebSockets (HTTP {status})."
    not_a_server(address) "{address} is not an inarow server, or needs https://."
    not_https(address) "{address} does not speak HTTPS: try it with http://."
    certificate_untrusted(address) "The certificate of {address} is self-signed, or from an unknown authority. To trust it, name its file in SSL_CERT_FILE."
    certificate_of_authority(address) "The certificate of {address} is self-signed as an authority. It must be made again with CA:FALSE, and its file named in SSL_CERT_FILE."
    certificate_out_of_date(address) "The certificate of {address} is out of date, or this computer's clock is wrong."
    certificate_for_other(address) "The certificate of {address} is for another address."
    connection_lost(cause) "The connection was lost: {cause}."
    no_connection() "There is no connection to the server just now."
    no_home_folder() "There is no home folder to keep this name's secret in."
    secret_not_kept(cause) "{cause}"
    bad_game(cause) "The server sent a bad game: {cause}."
    bad_update(cause) "The server may need a newer inarow: {cause}."

    // Presets and players' own games.
    needs_newer_client() "That game has rules that this inarow cannot read: use a newer one, or a browser."
    player_needs_newer_client(name) "{name} has an older inarow, which cannot play that game."
    too_many_designs() "This server takes no more new games until it is restarted."
    too_many_new_designs(most) "One address may bring {most} new games a day."
    too_many_opening_lists() "This server makes openings for no more games until it is restarted."
    finding_opening() "Looking for a balanced opening, which takes a few seconds."

    // Connecting and signing in.
    other_version(server, client) "This server speaks version {server} of the protocol, and the client version {client}: update the older one."
    too_many_messages(most) "Too many messages: the limit is {most} a second."
    message_too_long(most) "A message has at most {most} bytes."
    not_a_request(cause) "That is not a request: {cause}."
    hello_first() "Begin with hello."
    hello_once() "A connection says hello once."
    sign_in_first() "Sign in with a name first."
    signed_in_elsewhere() "You have signed in somewhere else."
    link_cut_short() "This personal link is cut short: copy all of it."
    link_not_valid() "This personal link is not valid: ask the organiser for a new one."
    new_link() "The organiser has issued a new personal link for this name."
    link_taken_back() "The organiser has taken back this personal link."
    token_needed() "A name needs a secret token of 32 to 128 characters."
    token_of_another() "That token belongs to another name."
    name_unfit(cause) "That name will not do: {cause}."
    name_listed(name) "{name} is on the organiser's list: use the personal link."
    name_taken(name) "The name {name} is taken: choose another."
    name_invisible() "A name needs a letter, a digit or a symbol."
    name_look_alike(name) "That looks too much like {name}, which is taken: choose another."
    too_many_names(most) "This server has reached its limit of {most} names."
    too_many_new_names(most) "One address may take {most} new names a day."
    renamed(name) "The organiser has changed your name to {name}."

    // Finding a game.
    not_connected() "Nobody of that name is connected."
    no_such_player() "Nobody else has that name."
    own_challenge() "You cannot challenge yourself."
    too_many_challenges(name, count) "{name} has {count} challenges waiting."
    challenge_closed() "That challenge is no longer open."
    challenge_declined(name) "{name} declined your challenge."
    you_are_busy() "You have a game to finish first."
    player_busy(name) "{name} is playing just now."
    blocked(name) "{name} does not take games from you."
    own_code() "That is your own code: give it to the other player."
    no_such_code() "No game or competition has that code."
    no_such_game() "There is no such game."
    game_unreadable(cause) "Cannot read that game: {cause}."
    history_unreadable(cause) "Cannot read your games: {cause}."
    finish_game_first() "Finish or resign your game first."

    // In a game.
    not_your_game() "You are not playing in that game."
    game_over() "That game is over."
    game_not_over() "That game is not over."
    ply_played(ply) "Ply {ply} has been played already."
    not_running() "The game is not running just now."
    not_your_turn() "It is not your turn."
    illegal_move(cause) "That move is not legal: {cause}."
    draw_declined(name) "{name} declined the draw."
    takeback_declined(name) "{name} declined the takeback."
    rematch_declined(name) "{name} declined the rematch."
    taken_back(name) "{name} took a move back."
    nothing_to_take_back() "You have no move to take back."
    competition_game() "That is not allowed in a competition's game."
    game_has_begun() "The game has begun: play on, offer a draw or resign."
    wait_for_move(seconds) "You can leave in {seconds} s, if there is still no move."
    no_rematch() "A competition's game has no rematch."
    rematch_needs_both() "A rematch needs both players at the board."

    // Why a game is not running.
    paused() "The organiser has paused play."
    waiting_for_both() "Waiting for both players."
    waiting_for(name) "Waiting for {name}."
    both_unready() "Waiting for both players to be ready."
    unready(name) "Waiting for {name}, who is reading the rules."
    left_before_start(name) "Called off: {name} left before it began."
    no_move(name) "Called off: {name} waited too long for a move."
    round_started() "Called off, since a competition's round has started."
    competition_ended() "Called off, since the organiser ended the competition."
    no_longer_tied() "Called off, since the pairing is no longer tied."
    both_away(first, second) "{first} and {second} were both away too long."
    one_away(winner, loser) "{winner} wins: {loser} was away too long."
    has_withdrawn(name) "{name} has withdrawn."
    result_entered(first, result, second) "The organiser entered the result: {first} {result} {second}."

    // A competition's game's title.
    title_round(competition, round) "{competition}, round {round}"
    title_game(competition, round, game, games) "{competition}, round {round}, game {game} of {games}"
    title_tie_break(competition, round, game) "{competition}, round {round}, tie-break {game} of 2"

    // Entering a competition.
    removed(competition) "The organiser has removed you from {competition}."
    withdrawn_earlier() "You have withdrawn. The organiser can bring you back."
    sign_up_closed(competition) "Sign-up for {competition} is closed."
    too_many_waiting() "Too many sign-ups are waiting for the organiser. Try again later."
    not_entered() "You are not in that competition."
    has_finished(competition) "{competition} has finished."
    competition_full(most) "A competition has room for {most} entrants."
    bracket_full(competition) "{competition} has no room in its bracket: a late entrant needs a bye in the first round to take up."
    people_only(competition) "{competition} is for people only."
    programs_only(competition) "{competition} is for programs only."

    // What happens next for an entrant.
    awaiting_approval() "You have signed up, and are waiting for the organiser's approval."
    entered() "You are entered. Your first game will open by itself."
    finished() "The competition has finished."
    withdrawn() "You have withdrawn."
    knocked_out() "You are out. You can still watch."
    round_soon(round) "Round {round} starts in a moment."
    awaiting_round(round) "Waiting for the organiser to start round {round}."
    no_game(round) "You have no game in round {round}."
    bye(round) "You have a bye in round {round}, which scores as a win."
    awaiting_others(round) "Waiting for round {round}'s other games."
    paired(round, name) "In round {round} you play {name}. Each game opens by itself."
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sentence_is_made_again_from_its_code_and_braces_in_a_name_stay_text() {
        let notice = super::one_away("{loser}", "}{");
        assert_eq!(notice.text, "{loser} wins: }{ was away too long.");
        assert_eq!(
            super::english(&notice.code, &notice.args),
            Some(notice.text)
        );
    }
}
