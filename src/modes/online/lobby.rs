//! The lobby: players to challenge, game codes, and games to watch.

use bevy::prelude::*;
use inarow_online::{Connection, Snapshot};

use super::connect::LONGEST_LINK;
use super::requests::ServerRequest;
use super::sentences::{name_of, sentence, sentence_or};
use super::session::Session;
use super::{LOBBY, invitation, offer, standings};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::menus::OpenHelp;
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Question, TextEntry, Ui};

pub const WIDTH: f32 = 568.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(LOBBY)).in_set(FrameSet::DrawPage),
    );
}

fn page(
    session: Single<&Session>,
    (mut challengers, mut has_asked): (Local<usize>, Local<bool>),
    mut ui: Ui,
) {
    let snapshot = &session.snapshot;
    *has_asked &= !ui.has_just_opened();
    let address = Phrase::verbatim(session.address.trim_start_matches("http://"));
    let (title, status) = match (&snapshot.connection, &snapshot.name) {
        (Connection::Reconnecting(why), _) => (
            phrase!("trying-to-connect"),
            phrase!("problem-in", place = address, problem = sentence(why)),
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
    let mut names = vec![
        phrase!("tab-play"),
        phrase!("tab-watch"),
        phrase!("tab-my-games"),
    ];
    names.extend(
        snapshot
            .competition
            .as_ref()
            .map(|_| phrase!("tab-competition")),
    );
    let (open, tabs) = ui.tabs(&names);
    let (body, turn_pages) = match (open, &snapshot.competition) {
        (3, Some(competition)) => (standings::table(competition, &ui), Vec::new()),
        (2, _) => history(snapshot, &ui),
        (1, _) => games(snapshot, &ui),
        _ => players(&session, &ui),
    };
    // Asked for once each time that the tab or the connection opens.
    if *has_asked != (open == 2 && session.is_online()) {
        *has_asked ^= true;
        has_asked.then(|| session.client.ask_history());
    }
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
pub fn entrant(name: Phrase, is_program: bool, width: f32, ui: &Ui) -> Phrase {
    let marked = |name: Phrase| {
        if is_program {
            phrase!("name-of-program", name = name)
        } else {
            name
        }
    };
    let room = width - ui.text_width(&marked(Phrase::EMPTY), 17.0, true);
    marked(ui.shortened(&name, room))
}

/// Beside a player's row. Blocking asks first.
fn block_button(name: &str, is_blocked: bool, place: &str, ui: &Ui) -> El {
    let request = ServerRequest::Block(name.to_owned(), !is_blocked);
    let question = Question::new(
        phrase!(
            "block-title",
            name = entrant(Phrase::verbatim(name), false, 180.0, ui)
        ),
        phrase!("block-consequence"),
    );
    let button = if is_blocked {
        ui.button(phrase!("unblock"), request)
    } else {
        ui.button(phrase!("block"), question.answer(phrase!("block"), request))
    };
    button.id(format!("{place}-{name}")).pad(10.0, 0.0)
}

fn players(session: &Session, ui: &Ui) -> (El, Vec<Prompt>) {
    let snapshot = &session.snapshot;
    let challenges = &snapshot.challenges;
    let received = challenges.received.iter().map(|challenge| {
        let name = &challenge.name;
        let label = phrase!(
            "accept-challenge",
            name = entrant(Phrase::verbatim(name), false, 110.0, ui),
            rules = offer::describe(challenge.rules, challenge.opening)
        );
        let others = [phrase!("rules"), phrase!("decline"), phrase!("block")];
        let taken: f32 = others
            .iter()
            .map(|label| ui.text_width(label, 17.0, true) + 32.0)
            .sum();
        let label = El::text(label, 14.0, ui.palette.on_accent)
            .bold()
            .wrapped(WIDTH - taken - 16.0)
            .lines(2)
            .centred();
        El::row(8.0)
            .with(
                ui.primary_button(Phrase::EMPTY, ServerRequest::Accept(name.clone()))
                    .id(format!("accept-{name}"))
                    .pad(0.0, 0.0)
                    .grow()
                    .with(label),
            )
            .with(
                ui.button(phrase!("rules"), OpenHelp(challenge.rules.variant))
                    .id(format!("rules-{name}"))
                    .pad(10.0, 0.0),
            )
            .with(
                ui.button(phrase!("decline"), ServerRequest::Decline(name.clone()))
                    .id(format!("decline-{name}"))
                    .pad(10.0, 0.0),
            )
            .with(block_button(name, false, "block-challenger", ui))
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
        let label = ui.label(entrant(
            Phrase::verbatim(&player.name),
            player.program,
            270.0,
            ui,
        ));
        let row = ui
            .list_row(format!("challenge-{}", player.name), label, request)
            .with(state);
        El::row(8.0).with(row.grow()).with(block_button(
            &player.name,
            challenges.blocked.contains(&player.name),
            "block",
            ui,
        ))
    });
    let mut rows: Vec<El> = received.chain(others).collect();
    let nobody = rows.is_empty().then(|| {
        let code = invitation::picture(session, 180.0, ui).filter(|_| session.is_hosting());
        El::row(20.0)
            .centred()
            .grow()
            .with_all(code)
            .with(ui.small(phrase!("nobody-here")))
    });
    let paged = ui.paged(rows.len(), 4);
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
        offer::row(ui),
        quick_match.id("quick-match"),
        El::row(8.0).with_all([
            code.id("game-code").grow(),
            ui.button(phrase!("enter-code"), entry),
            ui.button(phrase!("qr-code"), Navigate::Open(invitation::INVITATION)),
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
            .map(|player| entrant(name_of(player), player.program, 195.0, ui));
        let players = ui.label(phrase!("versus", first = first, second = second));
        ui.list_row(
            format!("watch-{}", game.id),
            players,
            ServerRequest::Watch(game.id),
        )
        .with(ui.small(Phrase::game(game.variant)).fit(120.0))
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

fn history(snapshot: &Snapshot, ui: &Ui) -> (El, Vec<Prompt>) {
    let paged = ui.paged(snapshot.history.len(), 7);
    let rows = snapshot.history[paged.items].iter().map(|game| {
        let opponent = entrant(name_of(&game.opponent), game.opponent.program, 170.0, ui);
        let result =
            ui.label(phrase!("past-result", name = opponent).in_case("result", &game.result));
        ui.list_row(
            format!("past-{}", game.id),
            result,
            ServerRequest::Watch(game.id),
        )
        .with(
            ui.small(sentence_or(game.title_notice.as_ref(), &game.title))
                .fit(230.0),
        )
    });
    let none = snapshot
        .history
        .is_empty()
        .then(|| ui.placeholder(phrase!("no-online-games")));
    (
        El::column(8.0)
            .with_all(rows)
            .with_all(none)
            .with(paged.page_number),
        paged.prompts,
    )
}
