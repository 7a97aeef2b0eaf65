//! Says whether a game is any good: by proof where the time allows, and else by self-play.

mod proof;
mod tally;
mod verdict;

use std::time::Duration;

use inarow_engine::{Side, Variant};

use crate::{Budget, Distance, Limits, Stop};
use proof::Proof;
use tally::Tally;

pub use tally::{Estimate, SelfPlay};
pub use verdict::Verdict;

const DEFAULT_TIME: Duration = Duration::from_secs(30);
/// Proofs and games take turns of at least this long.
const SHORTEST_TURN: Duration = Duration::from_millis(120);
/// More games than this would narrow the error bars by less than a point.
const MAX_GAMES: u32 = 2_000;

/// What is known of a game from its empty board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessment {
    /// `None` only before there is any evidence.
    pub verdict: Option<Verdict>,
    pub solution: Option<Solution>,
    /// Neither side can force a win within this many of its own moves.
    pub no_win_within: u8,
    pub self_play: Option<SelfPlay>,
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
    mut report: impl FnMut(&Assessment),
) -> Assessment {
    let time = limits.time.unwrap_or(DEFAULT_TIME);
    let budget = Budget::new(Limits::time(time), stop);
    let turn = |length: Duration| {
        let time = Some(length.min(time.saturating_sub(budget.elapsed())));
        Budget::new(Limits { time, ..limits }, stop)
    };
    let (mut proof, mut tally) = (Proof::new(variant), Tally::new(variant));
    let mut send = |proof: &Proof, tally: &Tally| {
        let (solution, self_play) = (proof.solution, tally.summary());
        let assessment = Assessment {
            verdict: Verdict::of(solution, self_play.as_ref()),
            solution,
            no_win_within: proof.no_win_within,
            self_play,
            elapsed: budget.elapsed(),
        };
        report(&assessment);
        assessment
    };
    while !budget.is_spent() {
        // A search that is cut short loses some of its work, so the turns grow.
        let length = SHORTEST_TURN.max(budget.elapsed() / 8);
        proof.advance(&turn(length));
        if proof.is_complete() {
            break;
        }
        send(&proof, &tally);
        let games = turn(2 * length);
        while proof.solution.is_none() && tally.games() < MAX_GAMES && !games.is_spent() {
            tally.play_for(&turn(SHORTEST_TURN));
            send(&proof, &tally);
        }
    }
    send(&proof, &tally)
}
