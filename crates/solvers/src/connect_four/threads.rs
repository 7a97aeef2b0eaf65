//! What the threads of one search share, besides the table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use inarow_search::Budget;
use inarow_search::threads::Team;

pub struct SharedState<'a> {
    budget: &'a Budget,
    max_nodes: u64,
    max_stores: u64,
    nodes: AtomicU64,
    stores: AtomicU64,
    pub team: Team,
}

impl<'a> SharedState<'a> {
    /// For a search that halts after `max_nodes`, or once it has made `max_stores` to the table.
    pub fn new(budget: &'a Budget, threads: usize, max_nodes: u64, max_stores: u64) -> Self {
        Self {
            budget,
            max_nodes,
            max_stores,
            nodes: AtomicU64::new(0),
            stores: AtomicU64::new(0),
            team: Team::new(threads),
        }
    }

    /// Counts a thread's work since its last report, and says whether it should go on.
    pub fn report(&self, nodes: u64, stores: u64) -> bool {
        self.nodes.fetch_add(nodes, Relaxed);
        self.stores.fetch_add(stores, Relaxed);
        self.budget.spend(nodes)
            && self.nodes_left() > 0
            && self.stores() < self.max_stores
            && !self.team.is_halted()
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
}
