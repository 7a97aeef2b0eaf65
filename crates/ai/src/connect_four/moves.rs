//! What can be learnt of a node's moves before any is searched.

use super::kernel::Kernel;
use super::node::{Children, Node};
use super::order::{NETWORK, Ranks, rank_roughly};
use super::table::{self, Entry, Key};
use crate::bitset::{has_several, members};

/// From this many stones, the network ranks only the nodes at which a cutoff is expected.
const ROUGH_ORDER_FROM_STONES: i32 = 20;

/// The safe moves of a node that no rule has settled.
pub struct Moves<'a> {
    pub node: &'a Node,
    pub children: &'a Children,
    pub columns: u64,
    pub target: i32,
    /// Whether the search expects that no move reaches the target.
    pub expects_fail_low: bool,
}

/// Each column's key, and its slot in a table.
pub type TableSlots<'a, const WAYS: usize> = [(Key, &'a [Entry; WAYS]); 8];

/// What a table knows of a node's moves.
pub struct StoredBounds {
    /// The best score that some move is sure of.
    pub proved: i32,
    /// The most that any move not in `open` can score.
    pub best: i32,
    /// The columns that may reach the target.
    pub open: u64,
}

impl Moves<'_> {
    /// Starts to fetch every child's entry at once.
    #[inline(always)]
    pub fn slots<'a, const WAYS: usize>(&self, table: &'a [[Entry; WAYS]]) -> TableSlots<'a, WAYS> {
        let mut slots = [(Key::default(), &table[0]); 8];
        for column in members(self.columns) {
            let key = self.children.key(column % 8);
            slots[column % 8] = (key, key.slot_in(table));
        }
        slots
    }

    /// `floor` is the least that a safe move scores.
    #[inline(always)]
    pub fn probe_children<const WAYS: usize>(
        &self,
        slots: &TableSlots<WAYS>,
        floor: i32,
    ) -> StoredBounds {
        let (mut proved, mut best, mut open) = (floor, floor, 0);
        for column in members(self.columns) {
            let (key, slot) = slots[column % 8];
            let known = table::probe(slot, key).negated();
            let is_open = known.upper >= self.target;
            proved = proved.max(known.lower);
            open |= u64::from(is_open) << column;
            best = best.max(if is_open { floor } else { known.upper });
        }
        StoredBounds { proved, best, open }
    }

    #[inline(always)]
    pub fn rank<K: Kernel>(&self, columns: u64) -> Ranks {
        if !has_several(columns) {
            Ranks::default()
        } else if self.expects_fail_low && self.node.stones >= ROUGH_ORDER_FROM_STONES {
            rank_roughly(self.children, columns)
        } else {
            K::call(
                #[inline(always)]
                || NETWORK.rank::<K>(self.node, self.children, self.target, columns),
            )
        }
    }
}
