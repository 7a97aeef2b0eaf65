//! What the threads of one search share, besides the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::Key;
use crate::Budget;

const CLAIMS: usize = 1 << 12;

pub struct SharedState<'a> {
    budget: &'a Budget,
    max_nodes: u64,
    max_stores: u64,
    nodes: AtomicU64,
    stores: AtomicU64,
    halted: AtomicBool,
    /// The hashes of positions that some thread is searching. Empty for a thread on its own.
    claims: Vec<AtomicU64>,
}

impl<'a> SharedState<'a> {
    /// For a search that halts after `max_nodes`, or once it has made `max_stores` to the table.
    pub fn new(budget: &'a Budget, threads: usize, max_nodes: u64, max_stores: u64) -> Self {
        let claims = if threads > 1 { CLAIMS } else { 0 };
        Self {
            budget,
            max_nodes,
            max_stores,
            nodes: AtomicU64::new(0),
            stores: AtomicU64::new(0),
            halted: AtomicBool::new(false),
            claims: (0..claims).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// Counts a thread's work since its last report, and says whether it should go on.
    pub fn report(&self, nodes: u64, stores: u64) -> bool {
        self.nodes.fetch_add(nodes, Relaxed);
        self.stores.fetch_add(stores, Relaxed);
        self.budget.spend(nodes)
            && self.nodes_left() > 0
            && self.stores() < self.max_stores
            && !self.halted.load(Relaxed)
    }

    pub fn halt(&self) {
        self.halted.store(true, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn nodes_left(&self) -> u64 {
        self.max_nodes.saturating_sub(self.nodes())
    }

    pub fn stores(&self) -> u64 {
        self.stores.load(Relaxed)
    }

    #[inline(always)]
    pub fn has_several_threads(&self) -> bool {
        !self.claims.is_empty()
    }

    pub fn is_searching(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.hash()
    }

    /// Tells the others of a search, unless its slot is taken. A lost claim only wastes time.
    pub fn claim(&self, key: Key) -> bool {
        let is_free = self.slot(key).load(Relaxed) == 0;
        if is_free {
            self.slot(key).store(key.hash(), Relaxed);
        }
        is_free
    }

    pub fn release(&self, key: Key) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.claims[(key.hash() >> 40) as usize % CLAIMS]
    }
}
