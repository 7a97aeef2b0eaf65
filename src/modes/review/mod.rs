//! A review: stepping through a game while the computer judges its moves.

mod page;
mod panel;

use bevy::prelude::*;
use inarow_ai::{Judgement, Level, Review};
use inarow_engine::{Game, Record, Side};
use inarow_players::Who;

use crate::board::{BoardSnapshot, BoardView, SidePanels, TargetBoard};
use crate::core::{Ending, FrameSet, Job, OpenScreen, Screen, Waker, phrase};
use crate::play::{CopyText, MatchRules, OpenReview, Participant, StartMatch};
use crate::settings::Settings;

/// Its data is a [`Reviewing`].
const REVIEW: Screen = Screen("review");

pub fn plugin(app: &mut App) {
    let systems = (
        collect_verdicts.in_set(FrameSet::React),
        show_position.in_set(FrameSet::Layout),
        page::mark_moves.in_set(FrameSet::DrawMarks),
        page::page.in_set(FrameSet::DrawPage),
    );
    app.add_observer(open)
        .add_observer(go_to_move)
        .add_observer(try_from_here)
        .add_observer(copy_record)
        .add_systems(Update, systems.distributive_run_if(in_state(REVIEW)));
}

#[derive(Component)]
struct Reviewing {
    record: Record,
    may_play_on: bool,
    /// How many moves are on the board.
    ply: usize,
    /// By move, as far as they are known.
    judgements: Vec<Option<Judgement>>,
    /// The move that threw the game away.
    turning_point: Option<usize>,
    is_complete: bool,
    job: Job<Finding>,
}

enum Finding {
    Move(usize, Judgement),
    TurningPoint(Option<usize>),
}

/// Shows the position after so many moves.
#[derive(Event, Clone, Copy)]
struct GoToMove(usize);

#[derive(Event, Clone)]
struct TryFromHere;

#[derive(Event, Clone)]
struct CopyRecord;

fn open(open: On<OpenReview>, waker: Res<Waker>, mut commands: Commands) {
    let steps = open.record.game().steps().to_vec();
    let count = steps.len();
    let job = Job::start(&waker, move |stop, report| {
        let review = Review::of(&steps, stop, |index, judgement| {
            report(Finding::Move(index, *judgement))
        });
        report(Finding::TurningPoint(
            review.and_then(|review| review.turning_point()),
        ));
    });
    let reviewing = Reviewing {
        record: open.record.clone(),
        may_play_on: open.may_play_on,
        ply: count,
        judgements: vec![None; count],
        turning_point: None,
        is_complete: false,
        job,
    };
    commands.open_screen(REVIEW, reviewing);
}

fn go_to_move(ply: On<GoToMove>, mut reviewing: Single<&mut Reviewing>) {
    reviewing.ply = ply.0.min(reviewing.judgements.len());
}

/// The player takes the side to move, against the game's level or else the strongest.
fn try_from_here(
    _: On<TryFromHere>,
    reviewing: Single<&Reviewing>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let played = reviewing.record.game();
    let mut game = Game::from_position(played.initial());
    let replayed = played.steps()[..reviewing.ply]
        .iter()
        .try_for_each(|step| game.play(step.mv));
    let players = Side::BOTH.map(|side| Participant::in_record(&reviewing.record, side).who);
    let level = players
        .into_iter()
        .find(|who| matches!(who, Who::Level(_)))
        .unwrap_or(Who::Level(Level::MAX));
    let participants = [
        Participant::person(&settings.first_name),
        Participant::program(level),
    ];
    if replayed.is_ok() && game.outcome().is_none() {
        let first = game.position().to_move().index();
        commands.trigger(StartMatch(MatchRules {
            first,
            ..MatchRules::continuing(participants, game)
        }));
    }
}

fn copy_record(_: On<CopyRecord>, reviewing: Single<&Reviewing>, mut commands: Commands) {
    commands.trigger(CopyText {
        text: reviewing.record.to_string(),
        done: phrase!("copied-record"),
    });
}

fn collect_verdicts(mut reviewing: Single<&mut Reviewing>) {
    for finding in reviewing.job.results() {
        match finding {
            Finding::Move(index, judgement) => reviewing.judgements[index] = Some(judgement),
            Finding::TurningPoint(index) => {
                reviewing.turning_point = index;
                reviewing.is_complete = true;
            }
        }
    }
}

fn show_position(reviewing: Single<&Reviewing>, mut target: ResMut<TargetBoard>) {
    let mut snapshot = BoardSnapshot::of(reviewing.record.game(), reviewing.ply);
    snapshot.ending = snapshot
        .position()
        .status()
        .is_over()
        .then_some(Ending::Reviewed);
    target.0 = Some(BoardView {
        snapshot,
        panels: SidePanels::One,
        allows_aids: true,
    });
}
