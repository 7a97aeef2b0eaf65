//! The lobby: players to challenge, game codes, and games to watch.

use bevy::prelude::*;
use inarow_online::wire::Rules;
use inarow_online::{Connection, Snapshot};

use super::connect::LONGEST_LINK;
use super::requests::ServerRequest;
use super::session::Session;
use super::{LOBBY, standings};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::settings::{Action, Setting};
use crate::ui::{El, Page, Prompt, Question, TextEntry, Ui, side_by_side};

pub const WIDTH: f32 = 568.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(LOBBY)).in_set(FrameSet::DrawPage),
    );
}

fn page(session: Single<&Session>, mut challengers: Local<usize>, mut ui: Ui) {
    let snapshot = &session.snapshot;
    let address = Phrase::verbatim(session.address.trim_start_matches("http://"));
    let (title, status) = match (&snapshot.connection, &snapshot.name) {
        (Connection::Reconnecting(why), _) => (
            phrase!("trying-to-connect"),
            phrase!("problem-in", place = address, problem = why.as_str()),
        ),
        (Connection::Online, _) if session.is_hosting() => (address, phrase!("hosting-advice")),
        (Connection::Online, Some(name)) => {
            let name = ui.shortened(&Phrase::verbatim(name), 240.0);
            (
                phrase!("lobby"),
                phrase!("signed-in", name = name, address = address),
            )
        }
        _ => (phrase!("connecting"), address),
    };
    let mut names = vec![phrase!("tab-play"), phrase!("tab-watch")];
    names.extend(
        snapshot
            .competition
            .as_ref()
            .map(|_| phrase!("tab-competition")),
    );
    let (open, tabs) = ui.tabs(&names);
    let (body, turn_pages) = match (open, &snapshot.competition) {
        (2, Some(competition)) => (standings::table(competition, &ui), Vec::new()),
        (1, _) => games(snapshot, &ui),
        _ => players(snapshot, &ui),
    };
    // A new challenge can be taken up with one press.
    let received = &snapshot.challenges.received;
    if std::mem::replace(&mut *challengers, received.len()) < received.len() {
        ui.focus_on(format!("accept-{}", received[0].name));
    }
    let head = El::column(0.0)
        .centred()
        .with(ui.title(title))
        .with(ui.small(status).fit(WIDTH));
    let content = El::column(8.0)
        .width(WIDTH)
        .with_all([head, tabs, body.height(400.0)]);
    let prompts = Prompt::for_buttons(
        turn_pages
            .into_iter()
            .chain([leave(&session).id("disconnect")]),
    );
    ui.show(Page::new(ui.middle(content), prompts).starting_on(&names[open]));
}

/// It asks first where leaving would cost this player a game, or cut others off.
fn leave(session: &Session) -> Prompt {
    let snapshot = &session.snapshot;
    let (label, question) = if session.is_hosting() {
        let question = Question::new(
            phrase!("stop-hosting-title"),
            phrase!("stop-hosting-consequence"),
        );
        (
            phrase!("stop-hosting"),
            (snapshot.lobby.players.len() > 1).then_some(question),
        )
    } else {
        let question = Question::new(
            phrase!("disconnect-title"),
            phrase!("disconnect-consequence"),
        );
        (
            phrase!("disconnect"),
            snapshot
                .competition
                .as_ref()
                .is_some_and(standings::is_competing)
                .then_some(question),
        )
    };
    match question {
        Some(question) => Prompt::new(
            Action::Back,
            label.clone(),
            question.answer(label, Navigate::Close(LOBBY)),
        ),
        None => Prompt::new(Action::Back, label, Navigate::Close(LOBBY)),
    }
}

/// A name no wider than `width` with its mark, if it is a program's.
pub fn entrant(name: &str, is_program: bool, width: f32, ui: &Ui) -> Phrase {
    let marked = |name: Phrase| {
        if is_program {
            phrase!("name-of-program", name = name)
        } else {
            name
        }
    };
    let room = width - ui.text_width(&marked(Phrase::EMPTY), 17.0, true);
    marked(ui.shortened(&Phrase::verbatim(name), room))
}

fn describe(rules: Rules) -> Phrase {
    let facts = [
        Some(Phrase::game(rules.variant)),
        rules.clock.map(Phrase::verbatim),
        rules.swap.then_some(phrase!("with-swap")),
    ];
    let joined = facts
        .into_iter()
        .flatten()
        .reduce(|first, second| phrase!("comma-list", first = first, second = second));
    joined.unwrap_or_default()
}

fn players(snapshot: &Snapshot, ui: &Ui) -> (El, Vec<Prompt>) {
    let challenges = &snapshot.challenges;
    let received = challenges.received.iter().map(|challenge| {
        let name = &challenge.name;
        let label = phrase!(
            "accept-challenge",
            name = entrant(name, false, 110.0, ui),
            rules = describe(challenge.rules)
        );
        El::row(8.0)
            .with(
                ui.primary_button(label, ServerRequest::Accept(name.clone()))
                    .id(format!("accept-{name}"))
                    .grow(),
            )
            .with(
                ui.button(phrase!("decline"), ServerRequest::Decline(name.clone()))
                    .id(format!("decline-{name}")),
            )
    });
    let others = snapshot
        .lobby
        .players
        .iter()
        .filter(|player| Some(&player.name) != snapshot.name.as_ref());
    let others = others.map(|player| {
        let name = player.name.clone();
        let (state, request) = match &challenges.sent {
            Some(sent) if sent.name == name => (
                El::text(phrase!("challenged"), 15.0, ui.palette.accent),
                ServerRequest::Decline(name),
            ),
            _ if player.playing => (ui.small(phrase!("playing")), ServerRequest::Challenge(name)),
            _ => (
                ui.small(phrase!("challenge")),
                ServerRequest::Challenge(name),
            ),
        };
        let label = ui.label(entrant(&player.name, player.program, 360.0, ui));
        ui.list_row(format!("challenge-{}", player.name), label, request)
            .with(state)
    });
    let mut rows: Vec<El> = received.chain(others).collect();
    let nobody = rows
        .is_empty()
        .then(|| ui.placeholder(phrase!("nobody-here")));
    let paged = ui.paged(rows.len(), 3);
    let code = match &challenges.invitation {
        Some(invitation) => ui.primary_button(
            phrase!("your-game-code", code = invitation.code.as_str()),
            ServerRequest::GameCode(false),
        ),
        None => ui.button(phrase!("get-game-code"), ServerRequest::GameCode(true)),
    };
    let quick_match = match challenges.quick_match {
        true => ui.primary_button(
            phrase!("quick-match-waiting"),
            ServerRequest::QuickMatch(false),
        ),
        false => ui.button(phrase!("quick-match"), ServerRequest::QuickMatch(true)),
    };
    let entry = TextEntry::new(
        phrase!("code-title"),
        String::new(),
        LONGEST_LINK,
        ServerRequest::EnterCode,
    );
    let body = El::column(8.0).with_all([
        ui.setting_row(Setting::ONLINE_GAME),
        ui.setting_row(Setting::ONLINE_CLOCK),
        quick_match.id("quick-match"),
        side_by_side([
            code.id("game-code"),
            ui.button(phrase!("enter-code"), entry),
        ]),
        El::empty().height(4.0),
    ]);
    (
        body.with_all(rows.drain(paged.items))
            .with_all(nobody)
            .with(paged.page_number),
        paged.prompts,
    )
}

fn games(snapshot: &Snapshot, ui: &Ui) -> (El, Vec<Prompt>) {
    let games = &snapshot.lobby.games;
    let paged = ui.paged(games.len(), 7);
    let rows = games[paged.items].iter().map(|game| {
        let [first, second] = game
            .players
            .each_ref()
            .map(|player| entrant(&player.name, player.program, 195.0, ui));
        let players = ui.label(phrase!("versus", first = first, second = second));
        ui.list_row(
            format!("watch-{}", game.id),
            players,
            ServerRequest::Watch(game.id),
        )
        .with(ui.small(Phrase::game(game.variant)))
    });
    let none = games
        .is_empty()
        .then(|| ui.placeholder(phrase!("no-live-games")));
    (
        El::column(8.0)
            .with_all(rows)
            .with_all(none)
            .with(paged.page_number),
        paged.prompts,
    )
}
