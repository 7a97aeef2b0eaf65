//! What can be learnt of a node's moves before any is searched.

use super::kernel::Kernel;
use super::node::{Children, Node};
use super::order::{NETWORK, Ranks, rank_roughly};
use super::table::{self, Entry, Key};
use crate::bitset::{has_several, members};

/// From this many stones, the network is kept for nodes at which one move should be enough.
const ROUGH_ORDER: i32 = 20;

/// The safe moves of a node that no rule has settled.
pub struct Moves<'a> {
    pub node: &'a Node,
    pub children: &'a Children,
    pub columns: u64,
    pub target: i32,
    /// Whether the search expects that no move reaches the target.
    pub should_fail: bool,
}

/// Each column's key, and its place in a table.
pub type Places<'a, const WAYS: usize> = [(Key, &'a [Entry; WAYS]); 8];

/// What a table knows of a node's moves.
pub struct Recalled {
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
    pub fn places<'a, const WAYS: usize>(&self, table: &'a [[Entry; WAYS]]) -> Places<'a, WAYS> {
        let mut places = [(Key::default(), &table[0]); 8];
        for column in members(self.columns) {
            let key = self.children.key(column % 8);
            places[column % 8] = (key, key.place_in(table));
        }
        places
    }

    /// `floor` is the least that a safe move scores.
    #[inline(always)]
    pub fn recall<const WAYS: usize>(&self, places: &Places<WAYS>, floor: i32) -> Recalled {
        let (mut proved, mut best, mut open) = (floor, floor, 0);
        for column in members(self.columns) {
            let (key, place) = places[column % 8];
            let known = table::probe(place, key).negated();
            let is_open = known.upper >= self.target;
            proved = proved.max(known.lower);
            open |= u64::from(is_open) << column;
            best = best.max(if is_open { floor } else { known.upper });
        }
        Recalled { proved, best, open }
    }

    #[inline(always)]
    pub fn rank<K: Kernel>(&self, columns: u64) -> Ranks {
        if !has_several(columns) {
            Ranks::default()
        } else if self.should_fail && self.node.stones >= ROUGH_ORDER {
            rank_roughly(self.children, columns)
        } else {
            K::call(
                #[inline(always)]
                || NETWORK.rank::<K>(self.node, self.children, self.target, columns),
            )
        }
    }
}
