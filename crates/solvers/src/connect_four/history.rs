//! The history heuristic: moves that caused recent cutoffs are tried sooner.

use inarow_search::bitset::{has_several, members};

use super::grid::Grid;
use super::node::Node;
use super::order::Ranks;

/// For each side and cell, a running average of how often that move caused the cutoff.
///
/// The network ranks each node alone. Choosing the same move in similar positions leads to more
/// transpositions, whose results the table already holds.
pub struct HistoryHeuristic([[i32; 64]; 2]);

impl Default for HistoryHeuristic {
    fn default() -> Self {
        Self([[0; 64]; 2])
    }
}

impl HistoryHeuristic {
    /// The bonus of a move that always causes the cutoff, in the network's rank units.
    const MAX_BONUS: i32 = 6000;

    #[inline(always)]
    pub fn add_bonuses<G: Grid>(&self, node: &Node<G>, ranks: &mut Ranks<G>) {
        for cell in members(node.moves) {
            ranks[node.board.grid.column_of(cell)] += self.0[node.stones as usize % 2][cell];
        }
    }

    #[inline(always)]
    pub fn record_cutoff<G: Grid>(&mut self, node: &Node<G>, column: usize) {
        if has_several(node.moves) {
            for cell in members(node.moves) {
                let bonus = &mut self.0[node.stones as usize % 2][cell];
                *bonus += (Self::MAX_BONUS * i32::from(node.board.grid.column_of(cell) == column)
                    - *bonus)
                    >> 2;
            }
        }
    }
}
