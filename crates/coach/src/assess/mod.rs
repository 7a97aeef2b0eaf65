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
use inarow_search::{Budget, Distance, Limits, Stop};

use proof::Proof;
use trials::Trials;

pub use fairer::{Change, Remedies, Remedy, make_fairer};
pub use strategy::Strategy;
pub use tally::{Estimate, Games};
pub use trials::SelfPlay;
pub use verdict::{Balance, Verdict};

const DEFAULT_TIME: Duration = Duration::from_secs(30);
/// Proofs and games take turns of at least this long.
const SHORTEST_TURN: Duration = Duration::from_millis(120);
/// Games get so many times as long as proofs.
const GAMES_FACTOR: u32 = 3;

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
    if strategy == Some(Strategy::Pairing) {
        proof.note_draw();
    }
    while !budget.is_spent() && !proof.is_complete() {
        // A search that is cut short loses some of its work, so the turns grow.
        let length = SHORTEST_TURN.max(budget.elapsed() / 8);
        proof.advance(&turn(length));
        send(&proof, &trials);
        let games = turn(GAMES_FACTOR * length);
        while proof.solution.is_none() && !games.is_spent() {
            trials.play_for(&turn(SHORTEST_TURN), &mut *proof.solver, stop);
            send(&proof, &trials);
        }
    }
    send(&proof, &trials)
}
