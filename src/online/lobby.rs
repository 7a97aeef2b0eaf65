//! The lobby: players to challenge, game codes, and games to watch.

use bevy::prelude::*;
use inarow_online::wire::{Person, Rules};
use inarow_online::{Connection, Snapshot};

use super::{Ask, Online, Tab, standings};
use crate::command::Command;
use crate::input::Action;
use crate::screens::typing::Field;
use crate::screens::{Screen, Screens};
use crate::settings::Setting;
use crate::ui::{El, Prompt, Ui, shortened, side_by_side};

pub(super) const WIDTH: f32 = 568.0;

pub(super) fn page(
    online: If<Res<Online>>,
    screens: Res<Screens>,
    mut challengers: Local<usize>,
    mut ui: Ui,
) {
    let Screen::Lobby(tab) = screens.top() else {
        return;
    };
    let seen = &online.seen;
    let address = shortened(online.address.trim_start_matches("http://"), 40);
    let (title, status) = match (&seen.connection, &seen.name) {
        (Connection::Reconnecting(why), _) => {
            ("Trying to connect".to_owned(), format!("{address}: {why}"))
        }
        (Connection::Online, _) if online.host.is_some() => (
            address,
            "Your friend chooses Online, then Join, and types this address".to_owned(),
        ),
        (Connection::Online, Some(name)) => (
            "Lobby".to_owned(),
            format!("You are {} at {address}", shortened(name, 24)),
        ),
        _ => ("Connecting".to_owned(), address),
    };
    let tabs = [
        (Tab::Play, "Play"),
        (Tab::Watch, "Watch"),
        (Tab::Competition, "Competition"),
    ];
    let tabs = tabs
        .into_iter()
        .filter(|(tab, _)| *tab != Tab::Competition || seen.competition.is_some());
    let tabs = El::row(6.0).with_all(
        tabs.map(|(to, name)| ui.tab(name, to == tab, Command::Switch(Screen::Lobby(to)))),
    );
    let (body, turn_pages) = match (tab, &seen.competition) {
        (Tab::Competition, Some(competition)) => (
            standings::table(competition, online.armed == Some(Ask::Withdraw), &ui),
            Vec::new(),
        ),
        (Tab::Watch, _) => games(seen, screens.page(), &ui),
        _ => players(seen, screens.page(), &ui),
    };
    // A new challenge can be taken up with one press.
    if std::mem::replace(&mut *challengers, seen.challenges.received.len())
        < seen.challenges.received.len()
    {
        ui.focus_on(Command::Ask(Ask::Accept(0)));
    }
    let head = El::column(0.0)
        .centred()
        .with(ui.title(title))
        .with(ui.small(shortened(&status, 74)));
    let content = El::column(8.0)
        .width(WIDTH)
        .with_all([head, tabs, body.height(400.0)]);
    let mut prompts = Prompt::for_buttons(turn_pages);
    let is_competing = seen
        .competition
        .as_ref()
        .is_some_and(standings::is_competing);
    let (words, command) = match online.armed {
        Some(Ask::Disconnect) => (
            "Again to disconnect, and risk a forfeit",
            Command::Ask(Ask::Disconnect),
        ),
        _ if is_competing => ("Disconnect", Command::Ask(Ask::Disconnect)),
        _ if online.host.is_some() => ("Stop hosting", Command::Back),
        _ => ("Disconnect", Command::Back),
    };
    prompts.push(Prompt::new(Action::Back, words, command));
    ui.page(
        ui.middle(content),
        prompts,
        Some(Command::Switch(Screen::Lobby(tab))),
    );
}

pub(super) fn labelled(name: &str, is_program: bool, most: usize) -> String {
    format!(
        "{}{}",
        shortened(name, most),
        if is_program { " (program)" } else { "" }
    )
}

fn describe(rules: Rules) -> String {
    let clock = rules
        .clock
        .map(|clock| format!(", {clock}"))
        .unwrap_or_default();
    format!(
        "{}{clock}{}",
        rules.variant.name(),
        if rules.swap { ", swap" } else { "" }
    )
}

fn players(seen: &Snapshot, page: usize, ui: &Ui) -> (El, Vec<Prompt>) {
    let challenges = &seen.challenges;
    let received = challenges
        .received
        .iter()
        .enumerate()
        .map(|(index, challenge)| {
            let accept = ui.primary_button(
                format!(
                    "Play {}: {}",
                    shortened(&challenge.name, 14),
                    describe(challenge.rules)
                ),
                Command::Ask(Ask::Accept(index)),
            );
            El::row(8.0)
                .with(accept.grow())
                .with(ui.button("Decline", Command::Ask(Ask::Decline(index))))
        });
    let others = seen
        .lobby
        .players
        .iter()
        .enumerate()
        .filter(|(_, player)| Some(&player.name) != seen.name.as_ref());
    let others = others.map(|(index, player)| {
        let state = match &challenges.sent {
            Some(sent) if sent.name == player.name => {
                El::text("Challenged. Waiting…", 15.0, ui.palette.accent)
            }
            _ => ui.small(if player.playing {
                "Playing"
            } else {
                "Challenge"
            }),
        };
        ui.list_row(
            labelled(&player.name, player.program, 26),
            Command::Ask(Ask::Challenge(index)),
        )
        .with(state)
    });
    let mut rows: Vec<El> = received.chain(others).collect();
    let nobody = rows
        .is_empty()
        .then(|| ui.placeholder("Nobody else is here yet."));
    let (range, pages, turn_pages) = ui.paged(rows.len(), 4, page);
    let code = match &challenges.invitation {
        Some(invitation) => ui.primary_button(
            format!("Your game code: {}", invitation.code),
            Command::Ask(Ask::Code),
        ),
        None => ui.button("Get a game code", Command::Ask(Ask::Code)),
    };
    let body = El::column(8.0).with_all([
        ui.stepper(Setting::OnlineGame),
        ui.stepper(Setting::OnlineClock),
        side_by_side([
            code,
            ui.button("Enter a code", Command::Open(Screen::Typing(Field::Code))),
        ]),
        El::empty().height(4.0),
    ]);
    (
        body.with_all(rows.drain(range))
            .with_all(nobody)
            .with(pages),
        turn_pages,
    )
}

fn games(seen: &Snapshot, page: usize, ui: &Ui) -> (El, Vec<Prompt>) {
    let games = &seen.lobby.games;
    let (range, pages, turn_pages) = ui.paged(games.len(), 7, page);
    let name = |person: &Person| {
        labelled(
            &person.name,
            person.program,
            if person.program { 9 } else { 18 },
        )
    };
    let rows = games[range].iter().map(|game| {
        let players = format!("{} – {}", name(&game.players[0]), name(&game.players[1]));
        ui.list_row(players, Command::Ask(Ask::Watch(game.id)))
            .with(ui.small(game.variant.name()))
    });
    let none = games
        .is_empty()
        .then(|| ui.placeholder("No game is being played."));
    (
        El::column(8.0).with_all(rows).with_all(none).with(pages),
        turn_pages,
    )
}
