//! A node's moves, taken in order.

use super::order::Ranks;

/// Columns in order of rank, picked only as they are needed.
pub struct MoveQueue(Ranks);

impl MoveQueue {
    const DONE: i32 = i32::MIN;

    #[inline(always)]
    pub fn new(mut ranks: Ranks, columns: u64) -> Self {
        for (column, rank) in ranks.iter_mut().enumerate() {
            let wanted = columns as u32 & (1 << column) != 0;
            *rank = if wanted {
                (*rank << 3) | column as i32
            } else {
                Self::DONE
            };
        }
        Self(ranks)
    }
}

impl Iterator for MoveQueue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let mut top = Self::DONE;
        for rank in self.0 {
            top = top.max(rank);
        }
        for rank in &mut self.0 {
            *rank = if *rank == top { Self::DONE } else { *rank };
        }
        (top != Self::DONE).then_some(top as usize % 8)
    }
}
