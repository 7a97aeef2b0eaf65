//! A node's moves, taken in order.

use super::grid::Grid;
use super::order::Ranks;

/// Columns in order of rank, picked only as they are needed.
pub struct MoveQueue<G: Grid>(Ranks<G>);

impl<G: Grid> MoveQueue<G> {
    const DONE: i32 = i32::MIN;

    #[inline(always)]
    pub fn new(mut ranks: Ranks<G>, columns: u64) -> Self {
        for (column, rank) in ranks.as_mut().iter_mut().enumerate() {
            let wanted = columns as u32 & (1 << column) != 0;
            *rank = if wanted {
                (*rank << G::SLOTS.ilog2()) | column as i32
            } else {
                Self::DONE
            };
        }
        Self(ranks)
    }
}

impl<G: Grid> Iterator for MoveQueue<G> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let mut top = Self::DONE;
        for &rank in self.0.as_ref() {
            top = top.max(rank);
        }
        for rank in self.0.as_mut() {
            *rank = if *rank == top { Self::DONE } else { *rank };
        }
        (top != Self::DONE).then_some(top as usize % G::SLOTS)
    }
}
