//! A run of puzzles, and which comes next in it.

use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::{Attempt, Puzzle, Theme, daily_puzzle, next_puzzle, rated_puzzles};
use inarow_engine::Variant;
use inarow_progress::{Activity, Event as Change, PersonId, PuzzleRecord, PuzzleRun};

use super::PUZZLE;
use super::mistakes::Drills;
use crate::core::{FrameSet, Navigate, Notices, OpenScreen, Pacing, phrase};
use crate::game::{MovesLocked, ShowAnswer, ShownLine, Solving};
use crate::occasions::Occasion;
use crate::storage::{PersonDeleted, Progress};

const RUSH_TIME: Duration = Duration::from_secs(180);
pub const COST_OF_A_MISS: Duration = Duration::from_secs(10);
/// A streak and a rush begin at this rating, and rise by the step with each puzzle solved.
const EASIEST: u16 = 600;
const STEP: u16 = 45;
/// How long a rush shows an answer, before the next puzzle.
const RUSH_PAUSE: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.add_observer(open_next)
        .add_observer(leave_with_deleted)
        .add_systems(
            Update,
            (run_rush_clock, show_missed_answer)
                .run_if(in_state(PUZZLE))
                .in_set(FrameSet::React),
        );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Of this day.
    Daily(u32),
    /// Near the player's rating.
    Rated(Option<Theme>),
    Streak,
    Rush,
    Mistakes,
    /// By its place in the game's list.
    Listed(usize),
    /// By its place among the misses of a streak or a rush that has ended.
    Missed(usize),
}

/// Triggering it opens its next puzzle.
#[derive(Event, Clone)]
pub struct NextPuzzle(pub Run);

#[derive(Clone)]
pub struct Run {
    pub variant: Variant,
    pub kind: Kind,
    pub solved: usize,
    pub time_left: Duration,
    /// What it has earned, and has yet to celebrate.
    pub earned: Vec<Occasion>,
    pub is_new_best: bool,
    /// Of a streak or a rush.
    pub misses: Vec<Puzzle>,
    asked: Vec<String>,
}

#[derive(Component)]
pub struct OpenPuzzle {
    pub run: Run,
    pub puzzle: Puzzle,
    /// Who it was set for and why, which neither midnight nor another window changes.
    pub person: PersonId,
    pub purpose: PuzzleRun,
    /// When its first answer was judged. Only that one counts.
    pub answered_at: Option<Duration>,
    /// The player's rating before and after, if the answer changed it.
    pub rating: Option<[u16; 2]>,
}

impl OpenPuzzle {
    /// Whether its streak or its rush has ended.
    pub fn ends_contest(&self, solving: &Solving) -> bool {
        match self.run.kind {
            Kind::Streak => solving.has_erred || (solving.is_solved() && solving.was_helped),
            Kind::Rush => self.run.time_left.is_zero(),
            _ => false,
        }
    }
}

impl Run {
    pub fn begin(variant: Variant, kind: Kind) -> NextPuzzle {
        NextPuzzle(Run {
            variant,
            kind,
            solved: 0,
            time_left: RUSH_TIME,
            earned: Vec::new(),
            is_new_best: false,
            misses: Vec::new(),
            asked: Vec::new(),
        })
    }

    /// Help would make its score meaningless.
    pub fn is_contest(&self) -> bool {
        matches!(self.kind, Kind::Streak | Kind::Rush)
    }

    pub fn onward(&self) -> NextPuzzle {
        let kind = match self.kind {
            Kind::Listed(index) => Kind::Listed((index + 1) % rated_puzzles(self.variant).len()),
            Kind::Daily(_) => Kind::Rated(None),
            Kind::Missed(index) => Kind::Missed(index + 1),
            same => same,
        };
        self.going_on_as(kind)
    }

    pub fn going_on_as(&self, kind: Kind) -> NextPuzzle {
        NextPuzzle(Run {
            kind,
            ..self.clone()
        })
    }

    /// The one that was set and left unanswered.
    fn waiting(&self, record: &PuzzleRecord) -> Option<Puzzle> {
        let waiting = match self.kind {
            Kind::Rated(_) => &record.waiting_rated,
            Kind::Streak => &record.waiting_in_streak,
            _ => return None,
        };
        let (id, all) = (waiting.get(self.variant.id())?, rated_puzzles(self.variant));
        all.iter().find(|puzzle| puzzle.id() == *id).copied()
    }

    fn pick(&self, record: &PuzzleRecord, drills: &Drills, today: u32) -> Option<Puzzle> {
        let near = |rating, theme| {
            let pick = |skip: &dyn Fn(&Puzzle) -> bool| {
                next_puzzle(self.variant, rating, theme, fastrand::u64(..), skip)
            };
            // A long puzzle of forced moves has a low rating, but is no way to begin.
            let is_long = |puzzle: &Puzzle| {
                self.is_contest() && usize::from(puzzle.moves) > 2 + self.solved / 3
            };
            let is_asked = |id: &String| {
                self.asked.contains(id)
                    || record.helped.contains(id)
                    || record.waiting().any(|other| other == id)
            };
            pick(&|it| is_long(it) || is_asked(&it.id()) || record.seen.contains(&it.id()))
                .or_else(|| pick(&|it| is_long(it) || is_asked(&it.id())))
                .or_else(|| pick(&|it| is_asked(&it.id())))
        };
        match self.kind {
            Kind::Daily(day) => daily_puzzle(self.variant, day),
            Kind::Rated(theme) => near(
                record
                    .ratings
                    .get(self.variant.id())
                    .cloned()
                    .unwrap_or_default()
                    .rounded(),
                theme,
            ),
            Kind::Streak | Kind::Rush => near(EASIEST + STEP * self.solved.min(50) as u16, None),
            Kind::Mistakes => drills.due(record, today).next(),
            Kind::Missed(index) => self.misses.get(index).copied(),
            Kind::Listed(index) => rated_puzzles(self.variant).get(index).copied(),
        }
    }
}

fn open_next(
    next: On<NextPuzzle>,
    drills: Res<Drills>,
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (mut run, today) = (next.0.clone(), progress.today());
    let (person, record) = (progress.player().id, &progress.player().puzzles);
    if run.kind == Kind::Streak {
        run.solved = record.streak.get(run.variant.id()).copied().unwrap_or(0);
    }
    let waiting = run.waiting(record);
    let Some(puzzle) = waiting.or_else(|| run.pick(record, &drills, today)) else {
        notices.tell(match run.kind {
            Kind::Mistakes => phrase!("no-mistakes-due"),
            Kind::Missed(_) => phrase!("no-more-misses"),
            _ => phrase!("no-more-puzzles"),
        });
        return commands.trigger(Navigate::Close(PUZZLE));
    };
    let was_helped = record.helped.contains(&puzzle.id());
    let purpose = match run.kind {
        Kind::Daily(day) => record.daily_run(run.variant.id(), day, today),
        Kind::Rated(_) => PuzzleRun::Rated,
        Kind::Streak => PuzzleRun::Streak,
        Kind::Rush => PuzzleRun::Rush(run.solved),
        Kind::Mistakes => PuzzleRun::Mistake(puzzle.to_text()),
        Kind::Listed(_) | Kind::Missed(_) => PuzzleRun::Listed,
    };
    progress.visit(person, Activity::Puzzles, run.variant, None);
    if waiting.is_some() {
        notices.tell(phrase!("puzzle-waited"));
    } else if matches!(
        purpose,
        PuzzleRun::Rated | PuzzleRun::Streak | PuzzleRun::Daily(_)
    ) {
        let (game, run, puzzle) = (run.variant.id().to_owned(), purpose.clone(), puzzle.id());
        progress.record(person, Change::PuzzleSet { game, run, puzzle });
    }
    run.asked.push(puzzle.id());
    let open = OpenPuzzle {
        run,
        puzzle,
        person,
        purpose,
        answered_at: None,
        rating: None,
    };
    commands.open_screen(
        PUZZLE,
        (
            open,
            Solving::begin(Attempt::new(&puzzle), was_helped, PUZZLE),
        ),
    );
}

fn leave_with_deleted(
    deleted: On<PersonDeleted>,
    open: Single<&OpenPuzzle>,
    mut commands: Commands,
) {
    if open.person == deleted.0 {
        commands.trigger(Navigate::ToTitle);
    }
}

/// Once a streak's wrong move has been refuted, the right one is played.
fn show_missed_answer(open: Single<(&OpenPuzzle, &Solving, &ShownLine)>, mut commands: Commands) {
    let (open, solving, line) = *open;
    if open.run.kind == Kind::Streak && line.is_over() && !solving.shows_answer {
        commands.trigger(ShowAnswer);
    }
}

fn run_rush_clock(
    open: Single<(Entity, &mut OpenPuzzle)>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, mut open) = open.into_inner();
    if open.run.kind != Kind::Rush {
        return;
    }
    // The frame that opens it may follow a long rest.
    if !open.is_added() && open.answered_at.is_none() {
        open.run.time_left = open.run.time_left.saturating_sub(time.delta());
    }
    match open.answered_at {
        _ if open.run.time_left.is_zero() => _ = commands.entity(entity).insert(MovesLocked),
        None => pacing.wake_on_next_second(open.run.time_left),
        Some(at) if pacing.has_waited(at, RUSH_PAUSE, &time) => commands.trigger(open.run.onward()),
        Some(_) => {}
    }
}
