//! Openings that favour neither side.

use std::fmt;

use fastrand::Rng;
use inarow_engine::{Mechanic, Move, Position, Side, Start, Variant};

use crate::samples::{Seen, entries, self_play};
use crate::{Analyser, Budget, Limits};

/// The moves that are drawn by lot. A longer opening goes on as a middle level would.
const RANDOM_PLIES: usize = 4;

/// A drawn position can still be far easier for one side, so each is also played out.
const TRIAL_LEVEL: u8 = 5;
/// An opening that is no proved draw must be even between stronger players too.
const STRONG_LEVEL: u8 = 7;
const TRIAL_GAMES: usize = 40;
/// By how many games one side's wins may exceed the other's.
const TRIAL_MARGIN: usize = 6;

/// After this many failures in a row, times the square of the length, there are taken to be no more.
const PATIENCE: usize = 400;

/// Wins this short cost less to find than the trial games do to play.
const QUICK_WINS: u8 = 4;

/// Trying another position is quicker than finishing a longer proof.
const TURNING_PROOF_NODES: u64 = 150_000;

/// What an opening must be to count as balanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    /// Counting both sides' moves.
    pub length: usize,
    /// Neither side can force a win within this many of its own moves. `None` asks for a draw.
    pub horizon: Option<u8>,
}

impl Standard {
    /// That of the embedded list.
    pub fn of(variant: Variant) -> Self {
        let (length, horizon) = match variant {
            Variant::TIC_TAC_TOE => (2, None),
            Variant::THREE_IN_A_ROW => (4, None),
            Variant::CONNECT_FOUR => (6, None),
            // Its draws can be proved only once the board is nearly half full.
            Variant::PENTAGO => (4, Some(6)),
            // Shorter ones are nearly all won for one side.
            Variant::PENTAGOLE => (10, None),
            _ => (4, Some(QUICK_WINS)),
        };
        Self { length, horizon }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.horizon {
            None => f.write_str("each is a proved draw"),
            Some(moves) => write!(f, "neither side can force a win within {moves} moves"),
        }
    }
}

/// The embedded list. A game may have none.
pub fn balanced_openings(variant: Variant) -> Vec<Start> {
    let list = match variant {
        Variant::TIC_TAC_TOE => include_str!("../data/openings/tic-tac-toe.txt"),
        Variant::CONNECT_FOUR => include_str!("../data/openings/connect-four.txt"),
        Variant::PENTAGO => include_str!("../data/openings/pentago.txt"),
        Variant::PENTAGOLE => include_str!("../data/openings/pentagole.txt"),
        _ => "",
    };
    entries(list)
        .filter_map(|line| Start::parse(variant, line).ok())
        .collect()
}

/// Finds balanced openings, no two of them mirror images. The same seed gives the same ones.
pub fn generate_openings(
    variant: Variant,
    standard: Standard,
    seed: u64,
) -> impl Iterator<Item = Start> {
    let quick = standard
        .horizon
        .map_or(QUICK_WINS, |moves| moves.min(QUICK_WINS));
    let mut rng = Rng::with_seed(seed);
    let mut analyser = Analyser::new(variant);
    let mut seen = Seen::default();
    std::iter::from_fn(move || {
        (0..PATIENCE * standard.length.pow(2)).find_map(|_| {
            let rng = &mut rng.fork();
            let start = candidate(variant, standard.length, rng)?;
            let position = start.position();
            let mut is_open = |horizon| is_open(&mut analyser, &position, horizon);
            // The test that turns most away for its cost comes first.
            let is_balanced = seen.insert(&position)
                && is_open(Some(quick))
                && match standard.horizon {
                    None => is_open(None) && plays_evenly(&position, TRIAL_LEVEL, rng),
                    horizon => {
                        [TRIAL_LEVEL, STRONG_LEVEL]
                            .into_iter()
                            .all(|level| plays_evenly(&position, level, rng))
                            && is_open(horizon)
                    }
                };
            is_balanced.then_some(start)
        })
    })
}

fn candidate(variant: Variant, plies: usize, rng: &mut Rng) -> Option<Start> {
    let mut start = Start::new(Position::new(variant));
    for _ in 0..plies.min(RANDOM_PLIES) {
        let moves: Vec<Move> = start.position().legal_moves().collect();
        start.push(rng.choice(moves)?).ok()?;
    }
    let rest = self_play(start.position(), TRIAL_LEVEL, rng.u64(..));
    for (mv, _) in rest.take(plies.saturating_sub(RANDOM_PLIES)) {
        start.push(mv).ok()?;
    }
    (!start.position().status().is_over()).then_some(start)
}

fn plays_evenly(position: &Position, level: u8, rng: &mut Rng) -> bool {
    let mut wins = [0usize; 2];
    for game in 0..TRIAL_GAMES {
        let end = self_play(*position, level, rng.u64(..)).last();
        if let Some(winner) = end.and_then(|(_, end)| end.status().winner()) {
            wins[winner.index()] += 1;
        }
        // A lead that has grown this large hardly ever closes.
        let margin = if game + 1 < TRIAL_GAMES {
            TRIAL_MARGIN + 2
        } else {
            TRIAL_MARGIN
        };
        if wins[Side::X.index()].abs_diff(wins[Side::O.index()]) > margin {
            return false;
        }
    }
    true
}

/// Whether neither side can force a win, within `horizon` if there is one.
fn is_open(analyser: &mut Analyser, position: &Position, horizon: Option<u8>) -> bool {
    let budget = &Budget::unlimited();
    let Some(horizon) = horizon else {
        let is_turning = position.variant().mechanic() == Mechanic::PlaceAndTurn;
        let limits = if is_turning {
            Limits::nodes(TURNING_PROOF_NODES)
        } else {
            Limits::NONE
        };
        return analyser.result(position, &Budget::within(limits)) == Some(0);
    };
    let sides = [position.to_move(), position.to_move().other()];
    // Short wins are far quicker to find.
    (1..=horizon).all(|moves| {
        sides
            .into_iter()
            .all(|side| analyser.wins_within(position, side, moves, budget) == Some(false))
    })
}
