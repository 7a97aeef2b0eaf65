//! A puzzle or a lesson being solved: it judges each move, and plays the reply or the refutation.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use inarow_coach::{Answer, Attempt, Explanation};
use inarow_engine::{Action as GameAction, Position};
use inarow_support::lock;

use super::{ActiveGame, BoardScreens, MoveRequested, MovesLocked, ShownLine, wording};
use crate::animation::Timeline;
use crate::board::{BoardSnapshot, SidePanels};
use crate::core::{FrameSet, Job, Pacing, Phrase, Screen, Waker};

pub fn plugin(app: &mut App) {
    app.add_observer(try_again)
        .add_observer(show_answer)
        .add_systems(Update, judge.in_set(FrameSet::React));
}

/// Beside an [`ActiveGame`].
#[derive(Component)]
pub struct Solving {
    pub attempt: Arc<Mutex<Attempt>>,
    /// The solver's own moves that have been found right.
    pub right_moves: usize,
    pub was_helped: bool,
    pub has_erred: bool,
    /// The right move is played out in place of the wrong one.
    pub shows_answer: bool,
    stage: Stage,
}

enum Stage {
    Thinking,
    /// It reports the answer, and then why a wrong move is wrong.
    Judging(Job<Finding>),
    Wrong(Job<Finding>, Option<Phrase>),
    Solved,
}

enum Finding {
    Answer(Answer),
    Why(Explanation),
}

/// A move has solved it, or was wrong.
#[derive(Event)]
pub struct Judged {
    pub is_solved: bool,
}

#[derive(Event, Clone)]
pub struct TryAgain;

/// After a wrong move, where there is no other try.
#[derive(Event, Clone)]
pub struct ShowAnswer;

impl Solving {
    /// With all else that `screen` needs to show it.
    pub fn begin(attempt: Attempt, was_helped: bool, screen: Screen) -> impl Bundle {
        let game = ActiveGame::exercise(attempt.position());
        let solving = Solving {
            attempt: Arc::new(Mutex::new(attempt)),
            right_moves: 0,
            was_helped,
            has_erred: false,
            shows_answer: false,
            stage: Stage::Thinking,
        };
        (
            solving,
            game,
            BoardScreens {
                playing: screen,
                dialogs: &[],
                panels: SidePanels::One,
                allows_aids: false,
            },
        )
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved)
    }

    /// Why the last move is wrong, if it is. Empty until that is known.
    pub fn objection(&self) -> Option<Phrase> {
        match &self.stage {
            Stage::Wrong(_, why) => Some(why.clone().unwrap_or_default()),
            _ => None,
        }
    }
}

fn try_again(
    _: On<TryAgain>,
    open: Single<(Entity, &mut Solving, &mut ActiveGame)>,
    mut commands: Commands,
) {
    let (entity, mut solving, mut active) = open.into_inner();
    active.undo();
    solving.stage = Stage::Thinking;
    commands.entity(entity).remove::<(MovesLocked, ShownLine)>();
}

fn show_answer(_: On<ShowAnswer>, mut solving: Single<&mut Solving>, waker: Res<Waker>) {
    let attempt = solving.attempt.clone();
    let job = Job::start(&waker, move |stop, report| {
        let mut attempt = lock(&attempt);
        let right = attempt.solution(stop);
        let why = right.and_then(|mv| attempt.explain_right(mv, stop));
        why.map(Finding::Why).map(report);
    });
    (solving.stage, solving.shows_answer) = (Stage::Wrong(job, None), true);
}

fn judge(
    open: Single<(Entity, &mut Solving, &ActiveGame)>,
    (timeline, waker): (Res<Timeline>, Res<Waker>),
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    let (entity, mut solving, active) = open.into_inner();
    let (game, ply) = (active.game(), 2 * solving.right_moves);
    let finish = |commands: &mut Commands, is_solved| {
        commands.entity(entity).insert(MovesLocked);
        commands.trigger(Judged { is_solved });
    };
    solving.stage = match (
        std::mem::replace(&mut solving.stage, Stage::Thinking),
        game.steps().get(ply),
    ) {
        (Stage::Thinking, Some(step)) => {
            Stage::Judging(start_judging(solving.attempt.clone(), step.mv, &waker))
        }
        // The defender's own turn may end it.
        (Stage::Thinking, None) if game.outcome().is_some() => {
            finish(&mut commands, true);
            Stage::Solved
        }
        (Stage::Judging(job), _) if timeline.is_moving() => Stage::Judging(job),
        (Stage::Judging(job), _) => match job.next() {
            Some(Finding::Answer(answer)) => {
                pacing.keep_drawing();
                match answer {
                    Answer::Right { defence } => {
                        solving.right_moves += 1;
                        requests.write(MoveRequested(GameAction::Move(defence)));
                        Stage::Thinking
                    }
                    Answer::Solved => {
                        finish(&mut commands, true);
                        Stage::Solved
                    }
                    Answer::Wrong { .. } => {
                        solving.has_erred = true;
                        finish(&mut commands, false);
                        Stage::Wrong(job, None)
                    }
                }
            }
            _ => Stage::Judging(job),
        },
        (Stage::Wrong(job, None), _) if let Some(Finding::Why(why)) = job.next() => {
            let before: Position = game.steps()[ply].before;
            let reason = wording::reason(why.reason, before.variant());
            commands.entity(entity).insert(ShownLine::new(
                BoardSnapshot::of(game, ply),
                why,
                solving.shows_answer,
            ));
            Stage::Wrong(job, Some(reason))
        }
        (unchanged, _) => unchanged,
    };
}

fn start_judging(
    attempt: Arc<Mutex<Attempt>>,
    mv: inarow_engine::Move,
    waker: &Waker,
) -> Job<Finding> {
    Job::start(waker, move |stop, report| {
        let mut attempt = lock(&attempt);
        let answer = attempt.play(mv, stop);
        answer.map(Finding::Answer).map(report);
        if let Some(Answer::Wrong { .. }) = answer {
            attempt
                .explain_wrong(mv, stop)
                .map(Finding::Why)
                .map(report);
        }
    })
}
