//! The moves that have worked of late.

use super::node::Node;
use super::order::Ranks;
use crate::bitset::{has_several, members};

/// How often of late each side's move to each cell was the one that worked.
///
/// The network judges each node alone. Answering alike in like positions makes the lines of a
/// proof run into each other, and the table then saves their work.
pub struct Habits([[i32; 64]; 2]);

impl Default for Habits {
    fn default() -> Self {
        Self([[0; 64]; 2])
    }
}

impl Habits {
    /// What a move that always works gains, in the network's ranks.
    const MOST: i32 = 6000;

    #[inline(always)]
    pub fn favour(&self, node: &Node, ranks: &mut Ranks) {
        for cell in members(node.moves) {
            ranks[cell / 8] += self.0[node.stones as usize % 2][cell];
        }
    }

    #[inline(always)]
    pub fn learn(&mut self, node: &Node, column: usize) {
        if has_several(node.moves) {
            for cell in members(node.moves) {
                let habit = &mut self.0[node.stones as usize % 2][cell];
                *habit += (Self::MOST * i32::from(cell / 8 == column) - *habit) >> 2;
            }
        }
    }
}
