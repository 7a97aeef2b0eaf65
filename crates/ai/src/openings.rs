//! Openings that favour neither side.

use fastrand::Rng;
use inarow_engine::{Move, Position, Side, Start, Variant};

use crate::samples::{Seen, entries, self_play};
use crate::{Analyser, Budget, Limits, Stop};

/// The moves that are drawn by lot. A longer opening goes on as a middle level would.
const RANDOM_PLIES: usize = 4;

/// A drawn position can still be far easier for one side, so each is also played out.
const TRIAL_LEVEL: u8 = 5;
const TRIAL_GAMES: usize = 40;
/// By how many games one side's wins may exceed the other's.
const TRIAL_MARGIN: usize = 6;

/// After this many failures in a row, the game is taken to have no more openings.
const PATIENCE: usize = 5_000;

#[derive(Clone, Copy)]
enum Proof {
    Draw,
    /// Neither side can force a win within this many of its own moves.
    NoWinWithin(u8),
}

#[derive(Clone, Copy)]
struct Standard {
    plies: usize,
    proof: Proof,
    /// A position that takes more is passed over.
    nodes: u64,
}

fn standard(variant: Variant) -> Standard {
    let (plies, proof, nodes) = match variant {
        Variant::TIC_TAC_TOE => (2, Proof::Draw, 1_000_000),
        Variant::THREE_IN_A_ROW => (4, Proof::Draw, 1_000_000),
        Variant::CONNECT_FOUR => (4, Proof::Draw, 100_000_000),
        _ => (4, Proof::NoWinWithin(2), 10_000_000),
    };
    Standard {
        plies,
        proof,
        nodes,
    }
}

/// What is proved of each of a game's balanced openings, in words.
pub fn opening_standard(variant: Variant) -> String {
    match standard(variant).proof {
        Proof::Draw => "each is a proved draw".into(),
        Proof::NoWinWithin(moves) => format!("neither side can force a win within {moves} moves"),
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
pub fn generate_openings(variant: Variant, seed: u64) -> impl Iterator<Item = Start> {
    let standard = standard(variant);
    let mut rng = Rng::with_seed(seed);
    let mut analyser = Analyser::new(variant);
    let mut seen = Seen::default();
    std::iter::from_fn(move || {
        (0..PATIENCE).find_map(|_| {
            let rng = &mut rng.fork();
            let start = candidate(variant, standard.plies, rng)?;
            let position = start.position();
            let budget = Budget::new(Limits::nodes(standard.nodes), &Stop::new());
            let is_balanced = seen.insert(&position)
                && holds(Proof::NoWinWithin(2), &mut analyser, &position, &budget)?
                && plays_evenly(&position, rng)
                && holds(standard.proof, &mut analyser, &position, &budget)?;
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

fn plays_evenly(position: &Position, rng: &mut Rng) -> bool {
    let mut wins = [0usize; 2];
    for game in 0..TRIAL_GAMES {
        let end = self_play(*position, TRIAL_LEVEL, rng.u64(..)).last();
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

fn holds(
    proof: Proof,
    analyser: &mut Analyser,
    position: &Position,
    budget: &Budget,
) -> Option<bool> {
    let Proof::NoWinWithin(moves) = proof else {
        return Some(analyser.result(position, budget)? == 0);
    };
    // Short wins are far quicker to find.
    for within in 1..=moves {
        for side in Side::BOTH {
            if analyser.wins_within(position, side, within, budget)? {
                return Some(false);
            }
        }
    }
    Some(true)
}
