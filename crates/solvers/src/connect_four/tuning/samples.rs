//! Examples for the move-ordering network: nodes from real searches, and what each move costs.

use fastrand::Rng;
use inarow_search::bitset::{has_several, members};
use inarow_search::vector::Instructions;
use inarow_search::{Budget, Limits};

use crate::connect_four::board::Board;
use crate::connect_four::grid::Grid;
use crate::connect_four::node::Node;
use crate::connect_four::order::likeliest_first;
use crate::connect_four::prover::Prover;
use crate::connect_four::search::Search;
use crate::connect_four::table::{self, Entry};
use crate::connect_four::threads::SharedState;

/// Short searches from many openings give more varied examples than long ones from a few.
const NODES_PER_OPENING: u64 = 60_000;
/// Nodes that cost more than this take too long to measure.
const MAX_COST: u64 = 6000;
pub const SCRATCH_ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Sample<G: Grid> {
    pub board: Board<G>,
    pub target: i32,
    /// The nodes in which each column reaches the target: 0 if it doesn't, or is far from best.
    pub costs: G::PerColumn<u32>,
}

/// Random safe moves, or `None` if they run out.
fn random_board<G: Grid>(grid: G, stones: usize, rng: &mut Rng) -> Option<Board<G>> {
    (0..stones).try_fold(Board::new(grid), |board, _| {
        let cells: Vec<_> = members(Node::new(board).moves).collect();
        Some(board.after(grid.column_of(rng.choice(cells)?)))
    })
}

/// Solves a random opening, and measures some of the nodes on the way.
pub fn collect<G: Grid>(
    grid: G,
    prover: &mut Prover,
    scratch: &[[Entry; 1]],
    rng: &mut Rng,
    samples: &mut Vec<Sample<G>>,
) {
    let most = grid.layout().board.count_ones() as usize * 8 / 21;
    let Some(board) = random_board(grid, rng.usize(2..=most), rng) else {
        return;
    };
    let mut picked = Vec::new();
    let mut pick = |node: &Node<G>, target: i32, cost: u64| {
        // Costly nodes are rare and matter most.
        let chance = (cost as f32).powf(0.25) / 8.0;
        if has_several(node.moves) && cost < MAX_COST && rng.f32() < chance {
            picked.push((*node, target, cost));
        }
    };
    prover.clear_tables();
    let budget = Budget::within(Limits::nodes(NODES_PER_OPENING));
    let mut bounds = prover.known(board);
    while bounds.score().is_none() {
        let target = bounds.next_target(board.stones());
        match prover.test_observed(board, target, &budget, Some(&mut pick)) {
            Some(found) => bounds = bounds.and(found),
            None => break,
        }
    }
    let measured = picked
        .iter()
        .map(|(node, target, cost)| measure(node, *target, *cost, scratch));
    samples.extend(measured.filter(|sample| sample.costs.as_ref().iter().any(|&cost| cost > 0)));
}

/// Searches each move from an empty table, and gives up on those far costlier than the best.
fn measure<G: Grid>(node: &Node<G>, target: i32, cost: u64, scratch: &[[Entry; 1]]) -> Sample<G> {
    let mut costs = G::per_column(0);
    let mut most = 4 * cost + 20;
    let budget = Budget::unlimited();
    for column in likeliest_first(node, target) {
        let own = &scratch[..scratch.len().min(2 * most as usize)];
        table::erase(own.as_flattened());
        let shared_state = SharedState::new(&budget, 1, most, u64::MAX);
        let mut search = Search::new(&shared_state, &[], own);
        let child = Node::new(node.board.after(column));
        let found = search.run(Instructions::Fastest, &child, 1 - target);
        if found.is_some_and(|found| -found >= target) {
            costs[column] = search.nodes as u32;
            most = most.min(search.nodes * 5 / 2 + 4);
        }
    }
    Sample {
        board: node.board,
        target,
        costs,
    }
}
