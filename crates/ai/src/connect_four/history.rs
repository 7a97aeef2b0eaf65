//! The history heuristic: moves that caused recent cutoffs are tried sooner.

use super::node::Node;
use super::order::Ranks;
use crate::bitset::{has_several, members};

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
    pub fn add_bonuses(&self, node: &Node, ranks: &mut Ranks) {
        for cell in members(node.moves) {
            ranks[cell / 8] += self.0[node.stones as usize % 2][cell];
        }
    }

    #[inline(always)]
    pub fn record_cutoff(&mut self, node: &Node, column: usize) {
        if has_several(node.moves) {
            for cell in members(node.moves) {
                let bonus = &mut self.0[node.stones as usize % 2][cell];
                *bonus += (Self::MAX_BONUS * i32::from(cell / 8 == column) - *bonus) >> 2;
            }
        }
    }
}
