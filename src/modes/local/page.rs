//! The game and its result.

use bevy::prelude::*;
use inarow_engine::{Game, Side};
use inarow_players::Who;

use super::opponents::Programs;
use super::saving::record;
use super::series::{NextGame, Series};
use super::{GAME, PAUSE};
use crate::core::{FrameSet, Navigate, Phrase, Waker, phrase};
use crate::input::Device;
use crate::play::{
    ActiveGame, Aid, Aids, Card, CopyText, Hud, OpenReview, Paste, Redo, Suggestion, ToggleAid,
    Undo, wording,
};
use crate::settings::Action;
use crate::ui::{Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(give_hint)
        .add_observer(review)
        .add_observer(copy_record)
        .add_systems(
            Update,
            page.run_if(in_state(GAME)).in_set(FrameSet::DrawPage),
        );
}

#[derive(Event, Clone)]
struct AskForHint;

#[derive(Event, Clone)]
struct ReviewGame;

#[derive(Event, Clone)]
pub struct CopyRecord;

type Playing<'w, 's> = Single<'w, 's, (&'static Series, &'static Programs, &'static ActiveGame)>;

fn give_hint(
    _: On<AskForHint>,
    active: Single<(Entity, &ActiveGame), Without<Suggestion>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    commands
        .entity(active.0)
        .insert(Suggestion::hint(active.1, &waker));
}

fn review(_: On<ReviewGame>, playing: Playing, mut commands: Commands) {
    let (series, programs, active) = *playing;
    commands.trigger(OpenReview {
        record: record(series, programs, active.game()),
        may_play_on: true,
    });
}

fn copy_record(_: On<CopyRecord>, playing: Playing, mut commands: Commands) {
    let (series, programs, active) = *playing;
    commands.trigger(CopyText {
        text: record(series, programs, active.game()).to_string(),
        done: phrase!("copied-record"),
    });
}

fn page(playing: Playing, hud: Hud, aids: Res<Aids>, mut ui: Ui) {
    let (series, programs, active) = *playing;
    let game = active.game();
    let names = Side::BOTH.map(|side| name(series, series.participant_on(side, game)));
    let is_local = Side::BOTH.map(|side| active.local_seats()[game.seat_of(side).index()]);
    let mover = &names[game.position().to_move().index()];

    // Nothing gives the result away before the last move has played out.
    let has_ended = game.outcome().is_some() && hud.shown.has_ended();
    let remark = || {
        let legend = aids.legend().filter(|_| hud.takes_moves());
        hud.suggestion()
            .or_else(|| wording::swap_remark(active, &names))
            .or(legend)
            .or_else(|| hud.remark())
            .or_else(|| (is_local == [true; 2]).then(|| phrase!("turn-of", name = mover)))
            .unwrap_or_default()
    };
    let (title, detail) = match (
        wording::result(game, &names, is_local),
        programs.failure(game),
    ) {
        (Some((title, _)), Some(failure)) if has_ended => (
            title,
            phrase!(
                "program-failed",
                program = mover,
                failure = failure.to_string()
            ),
        ),
        (Some(result), _) if has_ended => result,
        (Some(_), _) => default(),
        (None, _) if hud.takes_moves() => (hud.instruction(active), remark()),
        (None, _) => (phrase!("thinking", name = mover), remark()),
    };

    let cards = [0, 1].map(|participant| card(series, participant, game, has_ended));
    let content = hud
        .headline(title, detail, &ui)
        .with(hud.players(cards, &ui));
    let mut all = hud.move_prompts(active);
    all.extend(prompts(active, has_ended, ui.device()));
    ui.show(Page::new(content, all));
}

/// A lone level is "Computer". Two are told apart by their numbers.
fn name(series: &Series, participant: usize) -> Phrase {
    match (
        &series.participants[participant].who,
        &series.participants[1 - participant].who,
    ) {
        (Who::Level(_), Who::Human) => phrase!("computer"),
        _ => series.participants[participant].title(),
    }
}

fn card(series: &Series, participant: usize, game: &Game, has_ended: bool) -> Card {
    let score = if has_ended {
        series.score(game)
    } else {
        series.earlier_score
    };
    let name = name(series, participant);
    let level = Some(series.participants[participant].title()).filter(|level| *level != name);
    let draws = (score[2] > 0).then(|| phrase!("draws", count = score[2]));
    let facts = level
        .into_iter()
        .chain([phrase!("wins", count = score[participant])])
        .chain(draws);
    Card::new(
        name,
        Phrase::list(facts),
        game,
        series.seat_of(participant),
        has_ended,
    )
}

fn prompts(active: &ActiveGame, has_ended: bool, device: Device) -> Vec<Prompt> {
    let is_plain = active.pending.is_none();
    let mut prompts = if has_ended {
        vec![
            Prompt::new(Action::Choose, phrase!("play-again"), NextGame)
                .primary()
                .ignoring_double_press(),
            Prompt::new(Action::Hint, phrase!("review"), ReviewGame),
        ]
    } else {
        vec![
            Prompt::new(Action::Hint, phrase!("hint"), AskForHint)
                .shown_if(is_plain)
                .enabled_if(active.awaits_local_player()),
        ]
    };
    prompts.extend([
        Prompt::new(Action::Undo, phrase!("undo"), Undo)
            .shown_if(is_plain)
            .enabled_if(active.can_undo() || !is_plain),
        Prompt::new(Action::Redo, phrase!("redo"), Redo)
            .shown_if(is_plain)
            .enabled_if(active.can_redo()),
    ]);
    let label = if has_ended {
        phrase!("menu")
    } else {
        phrase!("pause")
    };
    prompts.extend(Prompt::for_menu(
        label,
        Navigate::Open(PAUSE),
        device,
        is_plain || device.is_pointer(),
    ));
    prompts.extend([
        Prompt::hidden(Action::Analysis, ToggleAid(Aid::Analysis)),
        Prompt::hidden(Action::Threats, ToggleAid(Aid::Threats)),
        Prompt::hidden(Action::Copy, CopyRecord),
        Prompt::hidden(Action::Paste, Paste(Some(active.game().variant()))),
    ]);
    prompts
}
