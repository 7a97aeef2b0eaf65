//! What can be learnt of a node's moves before any is searched.

use inarow_search::bitset::{has_several, members};
use inarow_search::vector::InstructionSet;

use super::grid::Grid;
use super::node::{Children, Node};
use super::order::{Network, Ranks, rank_roughly};
use super::table::{self, Entry, Key};

/// From this many stones, the network ranks only the nodes at which a cutoff is expected.
const ROUGH_ORDER_FROM_STONES: i32 = 20;

/// The safe moves of a node that no rule has settled.
pub struct Moves<'a, G: Grid> {
    pub node: &'a Node<G>,
    pub children: &'a Children<G>,
    pub columns: u64,
    pub target: i32,
    /// Whether the search expects that no move reaches the target.
    pub expects_fail_low: bool,
}

/// Each column's key, and its slot in a table.
pub type TableSlots<'a, G, const WAYS: usize> = <G as Grid>::PerColumn<(Key, &'a [Entry; WAYS])>;

/// What a table knows of a node's moves.
pub struct StoredBounds {
    /// The best score that some move is sure of.
    pub proved: i32,
    /// The most that any move not in `open` can score.
    pub best: i32,
    /// The columns that may reach the target.
    pub open: u64,
}

impl<G: Grid> Moves<'_, G> {
    /// Starts to fetch every child's entry at once.
    #[inline(always)]
    pub fn slots<'a, const WAYS: usize>(
        &self,
        table: &'a [[Entry; WAYS]],
    ) -> TableSlots<'a, G, WAYS> {
        let mut slots = G::per_column((Key::default(), &table[0]));
        for column in members(self.columns) {
            let key = self.children.key(column % G::SLOTS);
            slots[column % G::SLOTS] = (key, key.slot_in(table));
        }
        slots
    }

    /// `floor` is the least that a safe move scores.
    #[inline(always)]
    pub fn probe_children<const WAYS: usize>(
        &self,
        slots: &TableSlots<G, WAYS>,
        floor: i32,
    ) -> StoredBounds {
        let (mut proved, mut best, mut open) = (floor, floor, 0);
        for column in members(self.columns) {
            let (key, slot) = slots[column % G::SLOTS];
            let known = table::probe(slot, key).negated();
            let is_open = known.upper >= self.target;
            proved = proved.max(known.lower);
            open |= u64::from(is_open) << column;
            best = best.max(if is_open { floor } else { known.upper });
        }
        StoredBounds { proved, best, open }
    }

    #[inline(always)]
    pub fn rank<I: InstructionSet>(&self, columns: u64) -> Ranks<G> {
        if !has_several(columns) {
            G::per_column(0)
        } else if self.expects_fail_low && self.node.stones >= ROUGH_ORDER_FROM_STONES {
            rank_roughly(self.node.board.grid, self.children, columns)
        } else {
            I::enter(
                #[inline(always)]
                || Network::of::<G>().rank::<I, G>(self.node, self.children, self.target, columns),
            )
        }
    }
}
