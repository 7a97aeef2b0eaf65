//! Every sentence that the server or the client says. The words are in `assets/text/online`.
//!
//! A function's name is its sentence's code, which is part of the protocol and never changes.

mod catalogue;
mod causes;

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::wire::{Notice, Participant};

use catalogue::has_misleading_name;
pub use catalogue::{CATALOGUE, is_stand_in, messages};
pub use causes::{design_cause, move_cause, name_cause};

/// What fills a blank: text, or another sentence, which is then translated too.
pub trait Argument {
    fn into_parts(self) -> (String, Option<Notice>);
}

impl<Text: Display> Argument for Text {
    fn into_parts(self) -> (String, Option<Notice>) {
        (self.to_string(), None)
    }
}

impl Argument for Notice {
    fn into_parts(self) -> (String, Option<Notice>) {
        (self.text.clone(), Some(self))
    }
}

impl Argument for &Participant {
    fn into_parts(self) -> (String, Option<Notice>) {
        (self.name.clone(), self.name_notice.clone())
    }
}

/// The sentence `code`, with its English. Each of `phrases` is an argument too.
pub fn notice(
    code: &str,
    mut args: BTreeMap<String, String>,
    phrases: BTreeMap<String, Notice>,
) -> Notice {
    args.extend((phrases.iter()).map(|(name, phrase)| (name.clone(), phrase.text.clone())));
    Notice {
        code: code.to_owned(),
        text: catalogue::english(code, &args),
        args,
        phrases,
    }
}

fn filled<const N: usize>(code: &str, arguments: [(&str, (String, Option<Notice>)); N]) -> Notice {
    let (mut args, mut phrases) = (BTreeMap::new(), BTreeMap::new());
    for (name, (text, phrase)) in arguments {
        args.insert(name.to_owned(), text);
        phrases.extend(phrase.map(|phrase| (name.to_owned(), phrase)));
    }
    notice(code, args, phrases)
}

/// What to call a design whose own name would pass it off as another game.
pub fn marked_name(variant: inarow_engine::Variant) -> Option<Notice> {
    has_misleading_name(variant).then(|| other_rules(variant.design().name))
}

macro_rules! sentences {
    ($($code:ident($($arg:ident),*))*) => {
        /// Each code, with the names of its arguments.
        pub const ALL: &[(&str, &[&str])] = &[$((stringify!($code), &[$(stringify!($arg)),*])),*];

        $(pub fn $code($($arg: impl Argument),*) -> Notice {
            filled(stringify!($code), [$((stringify!($arg), $arg.into_parts())),*])
        })*
    };
}

sentences! {
    // The client's own.
    no_network(cause)
    disconnected()
    cannot_reach(address, cause)
    redirected(address, target)
    server_full(address)
    only_proxy(address)
    no_websocket(address, status)
    not_a_server(address)
    not_https(address)
    certificate_untrusted(address)
    certificate_of_authority(address)
    certificate_out_of_date(address)
    certificate_for_other(address)
    connection_lost(cause)
    no_connection()
    no_home_folder()
    secret_not_kept(cause)
    bad_game(cause)
    bad_update(cause)
    verbatim(text)

    // Presets and players' own games.
    too_many_designs()
    too_many_new_designs(most)
    too_many_opening_lists()
    finding_opening()
    other_rules(name)

    // Connecting and signing in.
    other_version(server, client)
    too_many_messages(most)
    message_too_long(most)
    not_a_request(cause)
    hello_first()
    hello_once()
    sign_in_first()
    signed_in_elsewhere()
    link_cut_short()
    link_not_valid()
    new_link()
    link_taken_back()
    token_needed()
    token_of_another()
    name_unfit(cause)
    name_taken(name)
    name_invisible()
    name_look_alike(name)
    too_many_names(most)
    too_many_new_names(most)
    renamed(name)
    name_erased()
    removed_player()
    removed_entrant(number)
    name_barred()

    // Finding a game.
    not_connected()
    no_such_player()
    own_challenge()
    too_many_challenges(name, count)
    challenge_closed()
    challenge_declined(name)
    challenge_lapsed(name)
    you_are_busy()
    player_busy(name)
    blocked(name)
    own_code()
    no_such_code()
    no_such_game()
    private_game()
    game_unreadable(cause)
    history_unreadable(cause)
    finish_game_first()

    // In a game.
    not_your_game()
    game_over()
    game_not_over()
    ply_played(ply)
    not_running()
    not_your_turn()
    illegal_move(cause)
    draw_declined(name)
    takeback_declined(name)
    rematch_declined(name)
    taken_back(name)
    nothing_to_take_back()
    competition_game()
    game_has_begun()
    wait_for_move(seconds)
    no_rematch()
    rematch_needs_both()

    // Why a game is not running.
    paused()
    waiting_for_both()
    waiting_for(name)
    both_unready()
    unready(name)
    left_before_start(name)
    called_off(name)
    no_move(name)
    round_started()
    competition_ended()
    no_longer_tied()
    both_away(first, second)
    one_away(winner, loser)
    has_withdrawn(name)
    result_entered(first, result, second)

    // A competition's game's title.
    title_round(competition, round)
    title_game(competition, round, game, games)
    title_tie_break(competition, round, game)

    // Entering a competition.
    removed(competition)
    signed_up(competition)
    withdrawn_earlier()
    sign_up_closed(competition)
    too_many_waiting()
    not_entered()
    has_finished(competition)
    competition_full(most)
    bracket_full(competition)
    people_only(competition)
    programs_only(competition)

    // What happens next for an entrant.
    awaiting_approval()
    entered()
    finished()
    withdrawn()
    knocked_out()
    round_soon(round)
    awaiting_round(round)
    no_game(round)
    bye(round)
    awaiting_others(round)
    paired(round, name)

    // What wins, and how a game ended.
    goal_line(length)
    goal_exact_line(length)
    goal_ell()
    goal_shape()
    win_avoided(winner, loser)
    win_turned(winner, loser)
    win_resignation(winner, loser)
    win_time(winner)
    win(winner)
    drawn_both_avoided()
    drawn_both_shapes()
    drawn_agreement()
    drawn_on_time()
    drawn_full_board()

    // Refusals over HTTP.
    no_such_competition()
    private_competition()
    needs_organiser_link()
    stopping()
    too_many_requests(most)
    too_large(most)
    rules_too_large()
    not_a_game(cause)
    cause_name_blank()
    cause_name_long(most)
    cause_name_control()
    cause_name_invisible()
    cause_notation()
    cause_game_over()
    cause_off_board()
    cause_taken()
    cause_column_full()
    cause_floating()
    cause_turn_missing()
    cause_turn_not_allowed()
    cause_swap_not_allowed()
    cause_look()
    cause_rows()
    cause_columns()
    cause_tiles()
    cause_stones_per_turn()
    cause_neutral_floats(cell)
    cause_all_neutral()
    cause_exact_not_line(shape)
    cause_turning_board()
    cause_shape_count()
    cause_stones(shape, found)
    cause_fits_nowhere(shape)
    cause_file_line(line, fault)
    cause_not_a_code()
    cause_damaged_code()
    cause_newer_rules()
    cause_too_many_designs()
    bad_name(name, cause)
    bad_competition_name(cause)
    bad_points()
    bad_order()
    bad_games()
    bad_rounds()
    bad_away()
    bad_rest()
    bad_clock()
    settings_fixed()
    shuts_out(name)
    deleted()
    not_deleted()
    no_such_entrant()
    nobody_has_name()
    not_removed()
    name_in_use(name)
    next_round(round)
    resume_first()
    round_open(round)
    two_entrants()
    bad_announcement(most)
    past_round()
    through_fixed()

    // The organiser's warnings and notes.
    no_balanced_opening()
    too_many_rounds(players, most, rounds)
    ends_now()
    reopens()
    rounds_change(before, after)
    tie_break_set_aside()
    not_counted()
    corrected(first, result, second)
    listed_twice(name)
    added(count)
    nobody_added()
    entered_already(name)
    name_taken_over(name)
    name_taken_over_in_game(name)
    link_shared(name, competition)
    link_shared_earlier(name)
    player_shared(name, competition)

    // Pairings, clubs and clocks that the organiser arranges.
    pairings_fixed()
    not_in_round(name)
    would_break_bracket()
    pairing_has_result(board)
    then_paired(first, second)
    then_bye(name)
    met_before(first, second)
    second_bye(name)
    game_called_off(board)
    forfeit_void(board)
    pairing_changed()
    log_paired(round, first, second)
    log_club(name, club)
    log_no_club(name)
    bad_extra_time(most)
    not_playing(name)
    time_added(name, seconds)
    log_extra_time(name, seconds)
    paired_for_third(name)
    tie_by_time(round, winner, loser, more, less)
    tie_by_seed(round, winner, loser)
    network_needs_approval()

    // Reading a list.
    list_empty()
    list_too_long(most)
    list_too_wide(most)
    list_bad_workbook()
    list_not_text()
    encoding_guessed(encoding)
    unclosed_quote(line)
    title_row()
    heading_row()
    no_name()
    several_lines(line)
    unfit_row(cause)
    formula_error()
    total_row()
    note_row()
    stray_row()
    other_name_column(column)
    list_too_large()
    other_sheets()

    // The organiser's log.
    log_created()
    log_changed(setting, after, before)
    log_new_code()
    log_new_spectator_link()
    log_added(count)
    log_approved(count)
    log_late(name)
    log_new_link(name)
    log_undid_link(name)
    log_withdrew(name)
    log_withdrawn(name)
    log_brought_back(name)
    log_removed(name)
    log_renamed(before, after)
    log_announced(text)
    log_round(round)
    log_paused()
    log_resumed()
    log_all_away()
    log_one_back()
    log_forfeit(round, board, note)
    log_by_hand(round, first, second, game, result, former_result)
    no_result()
    log_ended()
    log_reopened()
    log_deleted()
    log_restored()

    // Reviews, delays and play-offs.
    review_pending()
    review_after_pairing()
    review_position_in_play()
    no_review()
    rivals_busy()
    title_delayed(title, moves)
    bad_delay(most)
    new_opening()
    title_play_off(competition, game)
    called_to_play_off(name)
    paired_in_play_off(name)
    awaiting_play_off()
    play_off_won(winner, loser)
    play_off_level(first, second)
    play_off_overridden(winner, loser)
    play_off_goes_on(name)
    you_won_play_off(name, rank)
    you_lost_play_off(name, rank)
    after_play_off(result, status)
    would_override(name, winner, loser)
    would_move(name, other, rank)
    forfeits_play_off(first, second)
    first_place_changes(names)
    play_off_cancelled()
    play_off_too_early()
    play_off_open()
    in_play_off(name)
    too_many_play_offs(most)
    log_play_off(first, second)
    log_play_off_started(first, second)
    log_play_off_cancelled(first, second)
    log_play_off_forfeit(note)
    log_play_off_by_hand(first, second, game, result, former_result)
}

#[cfg(test)]
mod tests {
    #[test]
    fn braces_in_a_name_stay_text() {
        let notice = super::one_away("{ $loser }", "}{");
        assert_eq!(notice.text, "{ $loser } wins: }{ was away too long.");
    }

    #[test]
    fn a_sentence_within_another_keeps_its_code() {
        let notice = super::name_unfit(super::name_cause(crate::NameError::Blank));
        assert_eq!(
            notice.text,
            "That name will not do: a name cannot be blank."
        );
        assert_eq!(notice.args["cause"], "a name cannot be blank");
        assert_eq!(notice.phrases["cause"].code, "cause_name_blank");
    }
}
