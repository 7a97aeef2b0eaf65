//! Solving a puzzle, against the longest defence.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use inarow_ai::{Answer, Attempt, Puzzle};
use inarow_engine::Action as Play;
use inarow_support::lock;

use super::job::Job;
use super::{Advice, Puzzles};
use crate::Stage;
use crate::animation::Timeline;
use crate::command::{Command, Issued};
use crate::game::{MoveRequested, Table};
use crate::pacing::{Pacing, Waker};
use crate::screens::{Screen, Screens};
use crate::storage::{Disk, Feat, Progress};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open, obey).chain().in_set(Stage::Commands))
        .add_systems(Update, judge.in_set(Stage::Follow))
        .add_systems(Update, super::puzzle_page::page.in_set(Stage::Draw));
}

#[derive(Resource)]
pub(super) struct Solving {
    pub puzzle: Puzzle,
    pub index: usize,
    attempt: Arc<Mutex<Attempt>>,
    /// The solver's own moves that have been found right.
    pub right: usize,
    pub state: State,
}

pub(super) enum State {
    Thinking,
    Judging(Job<Answer>),
    Wrong,
    Solved,
}

fn open(
    issued: Res<Issued>,
    puzzles: Res<Puzzles>,
    mut screens: ResMut<Screens>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    let Some(Command::Puzzle(variant, index)) = issued.command else {
        return;
    };
    let puzzle = puzzles.of(variant)[index];
    *table = Table::exercise(puzzle.position);
    let attempt = Arc::new(Mutex::new(Attempt::new(&puzzle)));
    commands.insert_resource(Solving {
        puzzle,
        index,
        attempt,
        right: 0,
        state: State::Thinking,
    });
    if screens.top() == Screen::Puzzle {
        screens.close();
    }
    screens.open(Screen::Puzzle, issued.command);
}

fn obey(
    issued: Res<Issued>,
    screens: Res<Screens>,
    mut solving: If<ResMut<Solving>>,
    waker: Res<Waker>,
    mut table: ResMut<Table>,
    mut advice: ResMut<Advice>,
    mut commands: Commands,
) {
    match issued.command {
        _ if screens.top() != Screen::Puzzle => commands.remove_resource::<Solving>(),
        Some(Command::TryAgain) => {
            table.humans[solving.puzzle.position.to_move().index()] = true;
            table.undo();
            solving.state = State::Thinking;
        }
        Some(Command::Hint) if table.is_open() => {
            let attempt = solving.attempt.clone();
            let find = move |stop: &_| lock(&attempt).solution(stop);
            *advice = Advice::showing(&table, &waker, find);
        }
        _ => {}
    }
}

fn judge(
    mut solving: If<ResMut<Solving>>,
    mut table: ResMut<Table>,
    (timeline, waker, disk): (Res<Timeline>, Res<Waker>, Res<Disk>),
    (mut progress, mut pacing): (ResMut<Progress>, ResMut<Pacing>),
    mut requests: MessageWriter<MoveRequested>,
) {
    let solving = &mut **solving;
    let unjudged = table
        .game()
        .steps()
        .get(2 * solving.right)
        .map(|step| step.mv);
    match (&solving.state, unjudged) {
        (State::Thinking, Some(mv)) => {
            let attempt = solving.attempt.clone();
            solving.state = State::Judging(Job::start(&waker, move |stop, report| {
                lock(&attempt).play(mv, stop).map(report);
            }));
        }
        (State::Judging(_), _) if timeline.is_moving() => pacing.keep_drawing(),
        (State::Judging(job), _) => {
            let reply = match job.results().pop() {
                None => return,
                Some(Answer::Wrong { refutation }) => {
                    // Only "Try again" opens the board again.
                    (solving.state, table.humans) = (State::Wrong, [false; 2]);
                    refutation
                }
                Some(Answer::Right { defence }) => {
                    (solving.state, solving.right) = (State::Thinking, solving.right + 1);
                    Some(defence)
                }
                Some(Answer::Solved) => {
                    (solving.state, solving.right) = (State::Thinking, solving.right + 1);
                    None
                }
            };
            requests.write_batch(reply.map(|mv| MoveRequested(Play::Move(mv))));
            pacing.keep_drawing();
        }
        (State::Thinking, None) if table.game().outcome().is_some() => {
            solving.state = State::Solved;
            progress.add(Feat::Puzzle, solving.puzzle.id(), &disk);
        }
        _ => {}
    }
}
