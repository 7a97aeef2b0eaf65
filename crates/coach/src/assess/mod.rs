//! Says whether a game is any good: by proof where the time allows, and else by the strongest
//! self-play that it allows.

mod fairer;
mod pairing;
mod proof;
mod strategy;
mod tally;
mod trials;
mod verdict;

use std::time::Duration;

use inarow_engine::{Position, Side, Variant};
use inarow_search::learning::offer;
use inarow_search::{Budget, Distance, Limits, Stop};

use crate::learning::{self, is_learnable};
use proof::Proof;
use trials::Trials;

pub use fairer::{Change, Remedies, Remedy, make_fairer};
pub use strategy::Strategy;
pub use tally::{Estimate, Games};
pub use trials::SelfPlay;
pub use verdict::{Balance, Verdict};

const DEFAULT_TIME: Duration = Duration::from_secs(30);
const LONGEST_LEARNING: Duration = Duration::from_secs(3600);
/// Proofs and games take turns of at least this long.
const SHORTEST_TURN: Duration = Duration::from_millis(120);
/// Learning and games get so many times as long as proofs.
const GAMES_FACTOR: u32 = 4;
/// Of that, learning gets this part at first, and less and less as the time runs out, so that most
/// games are played with most of what is learnt.
const FIRST_LEARNING_SHARE: f32 = 0.85;

/// What is known of a game from its empty board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessment {
    /// `None` only before there is any evidence.
    pub verdict: Option<Verdict>,
    pub solution: Option<Solution>,
    pub strategy: Option<Strategy>,
    /// Neither side can force a win within this many of its own moves.
    pub no_win_within: u8,
    pub self_play: SelfPlay,
    pub elapsed: Duration,
}

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    Won { winner: Side, moves: Distance },
    Drawn,
}

/// Works until the time is up (30 s if `limits` has none), `stop` is set or the game is solved.
/// `report` is called whenever more is known.
pub fn assess(
    variant: Variant,
    limits: Limits,
    stop: &Stop,
    report: impl FnMut(&Assessment),
) -> Assessment {
    assess_from(
        Position::new(variant),
        Strategy::find(variant),
        limits,
        stop,
        report,
    )
}

fn assess_from(
    start: Position,
    strategy: Option<Strategy>,
    limits: Limits,
    stop: &Stop,
    mut report: impl FnMut(&Assessment),
) -> Assessment {
    let time = limits.time.unwrap_or(DEFAULT_TIME);
    let budget = Budget::new(Limits::time(time), stop);
    let turn = |length: Duration| {
        let time = Some(length.min(time.saturating_sub(budget.elapsed())));
        Budget::new(Limits { time, ..limits }, stop)
    };
    let (mut proof, mut trials) = (Proof::new(start), Trials::new(start));
    let mut send = |proof: &Proof, trials: &Trials| {
        let (solution, self_play) = (proof.solution, trials.summary());
        let assessment = Assessment {
            verdict: Verdict::of(solution, strategy, &self_play),
            solution,
            strategy,
            no_win_within: proof.no_win_within,
            self_play,
            elapsed: budget.elapsed(),
        };
        report(&assessment);
        assessment
    };
    let mut learner = None;
    if strategy == Some(Strategy::Pairing) {
        proof.note_draw();
    }
    while !budget.is_spent() && !proof.is_complete() {
        // A search that is cut short loses some of its work, so the turns grow.
        let length = SHORTEST_TURN.max(budget.elapsed() / 8);
        proof.advance(&turn(length));
        send(&proof, &trials);
        let games = turn(GAMES_FACTOR * length);
        if proof.solution.is_none() && is_learnable(start.variant()) && !games.is_spent() {
            let left = 1.0
                - budget
                    .elapsed()
                    .div_duration_f32(time.min(LONGEST_LEARNING));
            let learner = learner.get_or_insert_with(|| learning::learner(start.variant()));
            games.stage((FIRST_LEARNING_SHARE * left.max(0.0)).into(), |stage| {
                learner.learn(stage)
            });
            offer(learner.network().clone());
            trials.note_learning();
        }
        while proof.solution.is_none() && !games.is_spent() {
            trials.play_for(&turn(SHORTEST_TURN), &mut *proof.solver, stop);
            send(&proof, &trials);
        }
    }
    send(&proof, &trials)
}
