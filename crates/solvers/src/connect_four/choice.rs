//! Chooses a move: the fastest win, else the draw or the slowest loss that sets most traps.

use fastrand::Rng;
use inarow_search::Budget;
use inarow_search::bitset::has_several;

use super::board::Board;
use super::grid::Grid;
use super::node::Node;
use super::order::likeliest_first;
use super::prover::Prover;
use super::score::Bounds;
use super::traps;

/// The share of a budget for finding the exact score. The rest is for choosing a move if that
/// fails.
const EXACT_SHARE: f64 = 0.85;
/// The only safe move is played after this many nodes, even if its score is still unknown.
const NODES_FOR_AN_ONLY_MOVE: u64 = 20_000;
/// Traps are counted until the whole choice has taken this many nodes...
const NODES_WITH_TRAPS: u64 = 400_000;
/// ...but for no fewer than this.
const MIN_NODES_FOR_TRAPS: u64 = 50_000;

/// The column to play, and what is known of its score. The board has room, and no line.
pub fn choose<G: Grid>(
    prover: &mut Prover,
    board: Board<G>,
    budget: &Budget,
    rng: &mut Rng,
) -> (usize, Bounds) {
    let before = budget.nodes();
    let exact = if has_several(Node::new(board).moves) {
        budget.stage(EXACT_SHARE, |stage| best_column(prover, board, stage))
    } else {
        budget.at_most(NODES_FOR_AN_ONLY_MOVE, |stage| {
            best_column(prover, board, stage)
        })
    };
    let Some((best, score)) = exact else {
        return most_promising(prover, board, budget);
    };
    let mut columns = sensible_columns(board, score);
    columns.retain(|&column| prover.known_move(board, column).upper >= score);
    rng.shuffle(&mut columns);
    let column = if score > 0 || columns.len() == 1 {
        let is_best = |column: &usize| prover.known_move(board, *column).lower >= score;
        columns.into_iter().find(is_best).unwrap_or(best)
    } else {
        let nodes = NODES_WITH_TRAPS.saturating_sub(budget.nodes() - before);
        budget.at_most(nodes.max(MIN_NODES_FOR_TRAPS), |stage| {
            traps::with_most_traps(prover, board, &columns, best, score, stage)
        })
    };
    (column, Bounds::exactly(score))
}

/// A column that gets the board's score, and that score.
pub fn best_column<G: Grid>(
    prover: &mut Prover,
    board: Board<G>,
    budget: &Budget,
) -> Option<(usize, i32)> {
    let score = prover.score(board, budget)?;
    let columns = sensible_columns(board, score);
    let is_known = |column: &&usize| prover.known_move(board, **column).lower >= score;
    if let Some(&column) = columns.iter().find(is_known) {
        return Some((column, score));
    }
    // The tables may hold most of one proof, so try each column briefly before any at length.
    let mut nodes = 1000;
    while !budget.is_spent() {
        for &column in &columns {
            let bounds =
                budget.at_most(nodes, |stage| prover.test_move(board, column, score, stage));
            if bounds.is_some_and(|bounds| bounds.lower >= score) {
                return Some((column, score));
            }
        }
        nodes = nodes.saturating_mul(4);
    }
    None
}

/// The wins at once; else the safe moves, likeliest first; else the blocks; else any move.
fn sensible_columns<G: Grid>(board: Board<G>, target: i32) -> Vec<usize> {
    let node = Node::new(board);
    let cells = if board.winning_moves() != 0 {
        board.winning_moves()
    } else if node.moves != 0 {
        return likeliest_first(&node, target).collect();
    } else if node.their_threats & board.playable() != 0 {
        node.their_threats & board.playable()
    } else {
        board.playable()
    };
    board
        .open_columns()
        .filter(|&column| cells & board.grid.column_cells(column) != 0)
        .collect()
}

/// With the score unknown, proves what it can for the column that looks best, and turns to the
/// next if that one proves worse.
fn most_promising<G: Grid>(
    prover: &mut Prover,
    board: Board<G>,
    budget: &Budget,
) -> (usize, Bounds) {
    let known = |column| (column, prover.known_move(board, column));
    let mut moves: Vec<_> = sensible_columns(board, 1).into_iter().map(known).collect();
    // `max_by_key` picks the last of equal moves.
    moves.reverse();
    loop {
        let promise = |bounds: Bounds| (bounds.lower.max(-1), bounds.upper.min(1));
        let favourite = (0..moves.len())
            .max_by_key(|&index| promise(moves[index].1))
            .unwrap_or(0);
        let (column, bounds) = moves[favourite];
        if moves.len() == 1 || bounds.score().is_some() {
            return (column, bounds);
        }
        match prover.test_move(board, column, bounds.lower + 1, budget) {
            Some(found) => moves[favourite].1 = bounds.and(found),
            None => return (column, bounds),
        }
    }
}
