//! Judges each move of a puzzle, and plays the reply.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use inarow_ai::{Answer, Attempt, Puzzle};
use inarow_engine::{Action, Variant};
use inarow_support::lock;

use super::{PUZZLE, Puzzles};
use crate::animation::Timeline;
use crate::board::SidePanels;
use crate::core::{FrameSet, Job, OpenScreen, Pacing, Waker};
use crate::play::{ActiveGame, BoardScreens, MoveRequested, MovesLocked, Suggestion};
use crate::storage::{Achievement, Disk, Progress};

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(try_again)
        .add_observer(show_answer)
        .add_systems(Update, judge.in_set(FrameSet::React));
}

#[derive(Component)]
pub struct Solving {
    pub puzzle: Puzzle,
    pub index: usize,
    attempt: Arc<Mutex<Attempt>>,
    /// The solver's own moves that have been found right.
    pub right_moves: usize,
    pub stage: Stage,
}

pub enum Stage {
    Thinking,
    Judging(Job<Answer>),
    Wrong,
    Solved,
}

#[derive(Event, Clone)]
pub struct OpenPuzzle(pub Variant, pub usize);

#[derive(Event, Clone)]
pub struct TryAgain;

#[derive(Event, Clone)]
pub struct ShowAnswer;

fn open(open: On<OpenPuzzle>, puzzles: Res<Puzzles>, mut commands: Commands) {
    let OpenPuzzle(variant, index) = *open;
    let puzzle = puzzles.of(variant)[index];
    let attempt = Arc::new(Mutex::new(Attempt::new(&puzzle)));
    let solving = Solving {
        puzzle,
        index,
        attempt,
        right_moves: 0,
        stage: Stage::Thinking,
    };
    let screens = BoardScreens {
        playing: PUZZLE,
        dialogs: &[],
        panels: SidePanels::One,
        allows_aids: false,
    };
    commands.open_screen(
        PUZZLE,
        (solving, ActiveGame::exercise(puzzle.position), screens),
    );
}

fn try_again(
    _: On<TryAgain>,
    puzzle: Single<(Entity, &mut Solving, &mut ActiveGame)>,
    mut commands: Commands,
) {
    let (entity, mut solving, mut active) = puzzle.into_inner();
    active.undo();
    solving.stage = Stage::Thinking;
    commands.entity(entity).remove::<MovesLocked>();
}

fn show_answer(
    _: On<ShowAnswer>,
    puzzle: Single<(Entity, &Solving, &ActiveGame)>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (entity, solving, active) = *puzzle;
    let attempt = solving.attempt.clone();
    commands
        .entity(entity)
        .insert(Suggestion::answer(active, &waker, move |stop| {
            lock(&attempt).solution(stop)
        }));
}

fn judge(
    puzzle: Single<(Entity, &mut Solving, &ActiveGame)>,
    (timeline, waker, disk): (Res<Timeline>, Res<Waker>, Res<Disk>),
    (mut progress, mut pacing): (ResMut<Progress>, ResMut<Pacing>),
    mut requests: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    let (entity, mut solving, active) = puzzle.into_inner();
    let unjudged = active
        .game()
        .steps()
        .get(2 * solving.right_moves)
        .map(|step| step.mv);
    match (&solving.stage, unjudged) {
        (Stage::Thinking, Some(mv)) => {
            let attempt = solving.attempt.clone();
            solving.stage = Stage::Judging(Job::start(&waker, move |stop, report| {
                _ = lock(&attempt).play(mv, stop).map(report)
            }));
        }
        (Stage::Judging(_), _) if timeline.is_moving() => pacing.keep_drawing(),
        (Stage::Judging(job), _) => {
            let (stage, reply) = match job.results().pop() {
                None => return,
                Some(Answer::Wrong { refutation }) => (Stage::Wrong, refutation),
                Some(Answer::Right { defence }) => (Stage::Thinking, Some(defence)),
                Some(Answer::Solved) => (Stage::Thinking, None),
            };
            match stage {
                Stage::Wrong => _ = commands.entity(entity).insert(MovesLocked),
                _ => solving.right_moves += 1,
            }
            solving.stage = stage;
            requests.write_batch(reply.map(|mv| MoveRequested(Action::Move(mv))));
            pacing.keep_drawing();
        }
        (Stage::Thinking, None) if active.game().outcome().is_some() => {
            solving.stage = Stage::Solved;
            progress.add(Achievement::Puzzle, solving.puzzle.id(), &disk);
        }
        _ => {}
    }
}
