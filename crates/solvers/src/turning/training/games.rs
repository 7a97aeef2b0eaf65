//! Labels positions by playing games: the solver settles the late ones, and the tree carries those
//! results back towards the opening.

use fastrand::Rng;
use inarow_engine::{Position, Variant};
use inarow_search::Budget;

use super::Sample;
use crate::turning::board::Board;
use crate::turning::network::Network;
use crate::turning::prover::Prover;
use crate::turning::tree::Tree;

/// The search for each move.
const DESCENTS: u32 = 24;
/// Most games start with up to this many random stones.
pub(super) const OPENING_STONES: u32 = 7;
/// The rest start with up to this many, so that the network knows the positions that people solve.
const MIDDLE_STONES: u32 = 18;
/// How often a game leaves the best line for another of the best few moves.
const STRAYING: f32 = 0.08;
const STRAY_MOVES: usize = 12;
/// A node with fewer visits has a rougher label, and is the less likely to be kept.
const VISITS_TO_KEEP: u32 = 3;

/// Plays one game from at least `earliest` random stones, and adds the positions that it searched.
pub(super) fn play(
    variant: Variant,
    network: &Network,
    prover: &Prover,
    earliest: u32,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
) {
    let budget = Budget::unlimited();
    let mut tree = Tree::new(network, prover);
    let latest = if rng.u8(..4) == 0 {
        MIDDLE_STONES
    } else {
        OPENING_STONES
    };
    let stones = rng.u32(earliest..=latest.max(earliest));
    let mut node = doubtful_start(variant, &mut tree, stones, rng);

    let mut line = Vec::new();
    loop {
        tree.search(node, DESCENTS, &budget);
        line.push(node);
        if tree.nodes()[node].chances.doubt() == 0.0 {
            break;
        }
        let Some(best) = tree.best(node) else { break };
        let rank = match rng.f32() < STRAYING {
            true => rng.u32(..tree.edges(node).len().min(STRAY_MOVES) as u32) as usize,
            false => best,
        };
        node = tree.follow(node, rank, &budget);
    }
    // Knowing how the game went, each position looks again for something better.
    for &node in line.iter().rev() {
        tree.catch_up(node);
        tree.search(node, DESCENTS / 2, &budget);
    }

    for node in tree.nodes() {
        let is_exact = !Network::knows_children(node.board);
        if is_exact || rng.u32(..VISITS_TO_KEEP) < node.visits {
            samples.push((node.board, node.chances));
        }
    }
}

/// Most random positions are plainly won, and the doubtful ones teach more.
pub(super) fn doubtful_start(
    variant: Variant,
    tree: &mut Tree,
    stones: u32,
    rng: &mut Rng,
) -> usize {
    loop {
        let node = tree.node(random_board(variant, stones, rng), &Budget::unlimited());
        if 2.0 * tree.nodes()[node].chances.doubt() + 0.02 > rng.f32() {
            return node;
        }
    }
}

pub(in crate::turning) fn random_board(variant: Variant, stones: u32, rng: &mut Rng) -> Board {
    let mut attempt = || {
        let mut position = Position::new(variant);
        for _ in 0..stones {
            let count = position.legal_moves().count().max(1) as u32;
            position = position.after(position.legal_moves().nth(rng.u32(..count) as usize)?);
        }
        (!position.status().is_over()).then(|| Board::new(&position))
    };
    loop {
        if let Some(board) = attempt() {
            return board;
        }
    }
}
