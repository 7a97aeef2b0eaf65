//! An online game's screen. It offers no hint and no analysis while the game is live.

use std::time::Instant;

use bevy::prelude::*;
use inarow_engine::{Seat, Side};
use inarow_online::RemoteGame;
use inarow_online::wire::Phase;
use inarow_progress::LONGEST_NAME;

use super::game::{Ready, is_trying, record};
use super::requests::ServerRequest;
use super::sentences::{name_of, sentence};
use super::session::Session;
use super::{GAME, GAME_MENU, LOBBY};
use crate::core::{FrameSet, Navigate, Pacing, Phrase, phrase};
use crate::game::{ActiveGame, Undo, wording};
use crate::hud::{Card, Hud};
use crate::input::Device;
use crate::modes::study::OpenStudy;
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Question, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(review).add_systems(
        Update,
        page.run_if(in_state(GAME)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
struct ReviewGame;

fn review(_: On<ReviewGame>, session: Single<&Session>, mut commands: Commands) {
    if let Some(remote) = &session.snapshot.remote_game {
        commands.trigger(OpenStudy::review(record(remote)));
    }
}

fn name(remote: &RemoteGame, seat: Seat) -> Phrase {
    match name_of(&remote.players[seat.index()]) {
        Phrase::Verbatim(name) => Phrase::at_most(&name, LONGEST_NAME),
        stand_in => stand_in,
    }
}

fn page(
    session: Single<&Session>,
    active: Single<&ActiveGame>,
    hud: Hud,
    mut pacing: ResMut<Pacing>,
    mut ui: Ui,
) {
    let Some(remote) = &session.snapshot.remote_game else {
        return;
    };
    if is_trying(remote, &session) {
        return ui.show(trying_page(remote, &active, &hud, &mut pacing, &ui));
    }
    let game = active.game();
    let names = Side::BOTH.map(|side| name(remote, game.seat_of(side)));
    let is_local = Side::BOTH.map(|side| remote.seat == Some(game.seat_of(side)));
    let has_ended = remote.phase == Phase::Over
        && (hud.shown.has_ended() || active.is_looking_back() || game.outcome().is_none());

    let (title, cause) = match (wording::result(game, &names, is_local), remote.phase) {
        (Some((title, cause)), _) if has_ended => (title, Some(cause)),
        (Some(_), _) => default(),
        (_, Phase::Over) => (phrase!("called-off"), None),
        (_, Phase::Waiting) => (phrase!("waiting-to-start"), None),
        (_, Phase::Paused) => (phrase!("paused"), None),
        _ if hud.takes_moves() => (hud.instruction(&active), None),
        _ => (
            phrase!("to-move", name = name(remote, game.seat_to_move())),
            None,
        ),
    };
    let own_competition = session
        .snapshot
        .competition
        .as_ref()
        .filter(|_| remote.seat.is_some() && remote.competition.is_some());
    let cause = cause.map(|cause| match own_competition {
        Some(competition) => phrase!(
            "cause-and-standing",
            cause = cause,
            standing = sentence(&competition.status_notice)
        ),
        None => cause,
    });
    let detail = (!session.is_online())
        .then_some(phrase!("connection-lost"))
        .or_else(|| offer(remote))
        .or(cause)
        .or_else(|| {
            let note = remote.note_notice.as_ref();
            note.filter(|_| game.outcome().is_none()).map(sentence)
        })
        .or_else(|| wording::swap_remark(&active, &names))
        .or_else(|| hud.remark())
        .or((remote.competition.and(remote.title_notice.as_ref())).map(sentence));

    let (now, left) = (Instant::now(), remote.seat.unwrap_or(Seat::First));
    let cards = [left, left.other()].map(|seat| Card {
        clock: remote.remaining(seat, now),
        ..Card::new(
            name(remote, seat),
            facts(remote, seat),
            game,
            seat,
            has_ended,
        )
    });
    let running = remote.remaining(remote.game.seat_to_move(), now);
    if let Some(time) = running.filter(|time| remote.phase == Phase::Running && !time.is_zero()) {
        pacing.wake_on_next_second(time);
    }

    let mut all = hud.move_prompts(&active);
    all.extend(match remote.seat.filter(|_| !has_ended) {
        Some(seat) => prompts_in_play(remote, seat, active.pending.is_none(), ui.device()),
        None => prompts_out_of_play(remote, has_ended, session.is_online()),
    });
    let (title, detail) = hud
        .aside(&active)
        .unwrap_or((title, detail.unwrap_or_default()));
    let content = hud
        .headline(title, detail, &ui)
        .with(hud.players(cards, &mut ui));
    ui.show(Page::new(content, all));
}

fn trying_page(
    remote: &RemoteGame,
    active: &ActiveGame,
    hud: &Hud,
    pacing: &mut Pacing,
    ui: &Ui,
) -> Page {
    let left = remote
        .starts_by
        .map(|at| at.saturating_duration_since(Instant::now()));
    left.filter(|left| !left.is_zero())
        .inspect(|&left| pacing.wake_on_next_second(left));
    let detail = left.map_or(phrase!("clock-waits"), |left| {
        phrase!("clock-waits-for", time = wording::clock(left))
    });
    let names = [phrase!("crosses"), phrase!("rings")];
    let title = wording::result(active.game(), &names, [false; 2])
        .map_or(phrase!("try-the-board"), |(_, cause)| cause);
    let rules = hud.panel(ui, |width| vec![rules_with_shapes(hud, width, ui)]);
    let (is_plain, mut prompts) = (active.pending.is_none(), hud.move_prompts(active));
    prompts.extend([
        Prompt::new(Action::Hint, phrase!("ready"), Ready)
            .primary()
            .shown_if(is_plain),
        Prompt::new(Action::Undo, phrase!("undo"), Undo)
            .shown_if(is_plain)
            .enabled_if(active.can_undo()),
    ]);
    prompts.extend(Prompt::for_menu(
        phrase!("menu"),
        Navigate::Open(GAME_MENU),
        ui.device(),
        is_plain,
    ));
    Page::new(hud.headline(title, detail, ui).with(rules), prompts)
}

/// The shapes are above the rules, or in a low panel beside them.
fn rules_with_shapes(hud: &Hud, width: f32, ui: &Ui) -> El {
    const BESIDE: f32 = 136.0;
    let rules = hud.presentation().rules;
    let (size, gap) = if rules.len() > 5 {
        (13.0, 2.0)
    } else {
        (14.0, 8.0)
    };
    let (whole, shapes, width) = match hud.layout.is_upright {
        true => (
            El::row(4.0).centred(),
            vec2(BESIDE, 150.0),
            width - BESIDE - 4.0,
        ),
        false => (El::column(gap), vec2(width, 88.0), width),
    };
    let rules = rules
        .iter()
        .map(|rule| El::text(rule.clone(), size, ui.palette.text).wrapped(width));
    whole
        .with(hud.goal(shapes, ui))
        .with(El::column(gap).with_all(rules))
}

fn offer(remote: &RemoteGame) -> Option<Phrase> {
    match remote
        .takeback_offer
        .filter(|_| remote.draw_offer.is_none())
    {
        Some(seat) if Some(seat) == remote.seat => return Some(phrase!("you-ask-takeback")),
        Some(seat) => return Some(phrase!("asks-takeback", name = name(remote, seat))),
        None => {}
    }
    Some(match (remote.rematch_offer, remote.draw_offer) {
        (Some(seat), _) if Some(seat) == remote.seat => phrase!("you-offer-rematch"),
        (Some(seat), _) => phrase!("offers-rematch", name = name(remote, seat)),
        (_, Some(seat)) if Some(seat) == remote.seat => phrase!("you-offer-draw"),
        (_, seat) => phrase!("offers-draw", name = name(remote, seat?)),
    })
}

fn facts(remote: &RemoteGame, seat: Seat) -> Phrase {
    let facts = [
        (remote.seat == Some(seat), phrase!("you")),
        (remote.players[seat.index()].program, phrase!("program")),
        (!remote.present[seat.index()], phrase!("away")),
    ];
    let series = remote
        .series
        .as_ref()
        .filter(|series| series.wins != [0; 2] || series.draws > 0);
    let wins = series.map(|series| phrase!("wins", count = series.wins[seat.index()] as usize));
    Phrase::list(
        facts
            .into_iter()
            .filter_map(|(holds, fact)| holds.then_some(fact))
            .chain(wins),
    )
}

fn prompts_in_play(remote: &RemoteGame, seat: Seat, is_plain: bool, device: Device) -> Vec<Prompt> {
    let mut prompts = Vec::new();
    if remote.draw_offer == Some(seat.other()) && is_plain {
        // It asks, since elsewhere this button gives a hint.
        let question = Question::new(
            phrase!("accept-draw-title"),
            phrase!("accept-draw-consequence"),
        );
        let accept = question.answer(phrase!("accept-draw"), ServerRequest::Draw(remote.id, true));
        prompts.push(Prompt::new(Action::Hint, phrase!("accept-draw"), accept).primary());
        prompts.push(Prompt::new(
            Action::Undo,
            phrase!("decline"),
            ServerRequest::Draw(remote.id, false),
        ));
    } else if remote.takeback_offer == Some(seat.other()) && is_plain {
        let question = Question::new(
            phrase!("allow-takeback-title"),
            phrase!("allow-takeback-consequence"),
        );
        let allow = question.answer(
            phrase!("allow-takeback"),
            ServerRequest::Takeback(remote.id, true),
        );
        prompts.push(Prompt::new(Action::Hint, phrase!("allow-takeback"), allow).primary());
        prompts.push(Prompt::new(
            Action::Undo,
            phrase!("decline"),
            ServerRequest::Takeback(remote.id, false),
        ));
    }
    prompts.extend(Prompt::for_menu(
        phrase!("menu"),
        Navigate::Open(GAME_MENU),
        device,
        is_plain,
    ));
    prompts
}

/// After the end, and for a spectator.
fn prompts_out_of_play(remote: &RemoteGame, has_ended: bool, is_online: bool) -> Vec<Prompt> {
    let mut prompts = Vec::new();
    // No review in a competition, whose next game may begin from the same opening.
    if has_ended && remote.competition.is_none() {
        let rematch = remote.seat.filter(|_| is_online).map(|seat| {
            match remote.rematch_offer == Some(seat) {
                true => Prompt::new(
                    Action::Choose,
                    phrase!("no-rematch"),
                    ServerRequest::Rematch(remote.id, false),
                ),
                false => Prompt::new(
                    Action::Choose,
                    phrase!("rematch"),
                    ServerRequest::Rematch(remote.id, true),
                )
                .primary(),
            }
        });
        prompts.extend(rematch.map(Prompt::ignoring_double_press));
        prompts.push(Prompt::new(Action::Hint, phrase!("review"), ReviewGame));
    }
    prompts.push(match is_online {
        true => Prompt::new(Action::Back, phrase!("lobby"), ServerRequest::LeaveGame),
        false => Prompt::new(Action::Back, phrase!("disconnect"), Navigate::Close(LOBBY)),
    });
    prompts
}
