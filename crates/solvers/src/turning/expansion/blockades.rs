//! The defender's first tries at a node: blockades, and searches of the likeliest of them.

use std::ops::ControlFlow::{self, Continue};

use inarow_search::bitset::members;

use super::Expansion;
use crate::turning::blockade::{Blockade, BlockadeResult};
use crate::turning::rotations::{Rotations, best_connected};
use crate::turning::search::Search;
use crate::turning::threats::BothThreats;
use crate::turning::vector::Vector;

/// How many of its blockades each rotation tries by search before all its moves.
const BLOCKS_TRIED: usize = 8;

impl<V: Vector, const ATTACKING: bool> Expansion<V, ATTACKING> {
    /// Tries to hold each rotation from one of its `open` neighbours.
    ///
    /// Where no blockade is sure, the likeliest are searched one by one. To ask about all eight
    /// neighbours would waste most of the work on proving the bad ones lost.
    #[inline(always)]
    pub(super) fn blockade(
        &mut self,
        search: &mut Search,
        threats: &BothThreats<V>,
        mut open: V,
        has_network: bool,
    ) -> ControlFlow<()> {
        let (attacker, stones) = self.side(true);
        let Some(blockade) = Blockade::new::<V>(search.shapes, attacker, stones) else {
            return Continue(());
        };
        let (mut doubtful, mut count) = ([0; 256], 0);
        while let Some(rotation) = best_connected(open, self.unsettled()) {
            let only = Rotations::only(rotation).cast::<V>();
            open = open & !only;
            search.worker.count_nodes(1);
            match blockade.at::<V>(rotation) {
                BlockadeResult::Holds => self.note_success(only.neighbours())?,
                BlockadeResult::Doubtful(block) => {
                    doubtful[count] =
                        block.potential << 16 | u32::from(rotation) << 8 | block.cell as u32;
                    count += 1;
                }
                BlockadeResult::TooOpen => {}
            }
        }
        // The network picks better moves to search.
        if has_network {
            return Continue(());
        }
        doubtful[..count].sort_unstable();

        for _ in 0..BLOCKS_TRIED {
            // Each round gives every rotation that is unsettled its best untried neighbour.
            let (mut uncovered, mut by_cell, mut cells) = (self.unsettled(), [V::none(); 64], 0);
            let mut kept = 0;
            for index in 0..count {
                let (rotation, cell) =
                    ((doubtful[index] >> 8) as u8, doubtful[index] as usize % 64);
                let only = Rotations::only(rotation).cast::<V>();
                if (only.neighbours() & uncovered).is_empty() {
                    doubtful[kept] = doubtful[index];
                    kept += 1;
                } else if !(only & threats.place::<false>(cell).open).is_empty() {
                    uncovered = uncovered & !only.neighbours();
                    by_cell[cell] = by_cell[cell] | only;
                    cells |= 1 << cell;
                }
            }
            if cells == 0 {
                break;
            }
            count = kept;
            for cell in members(cells) {
                self.try_placement(search, threats, cell, by_cell[cell])?;
            }
        }
        Continue(())
    }
}
