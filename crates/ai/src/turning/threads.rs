//! How threads share one search.
//!
//! Each searches the whole tree, through the shared table, and defers any placement that another
//! is busy with. The first to settle the root stops the rest.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::search::Node;
use crate::Budget;

/// How often a thread looks at the budget.
const NODES_PER_CHECK: u64 = 128;
/// With fewer moves to the horizon, a node is too cheap to be worth claiming.
const MIN_MOVES_TO_CLAIM: u32 = 3;
const CLAIM_BITS: u32 = 10;

pub(super) struct SharedState {
    /// Hashes of the nodes being searched. A collision costs only time.
    claims: [AtomicU64; 1 << CLAIM_BITS],
    finished: AtomicBool,
}

impl SharedState {
    pub fn new() -> Self {
        Self {
            claims: [const { AtomicU64::new(0) }; 1 << CLAIM_BITS],
            finished: AtomicBool::new(false),
        }
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }
}

/// Counts one thread's nodes against the budget, and tells it when to stop.
pub(super) struct Worker<'a> {
    budget: &'a Budget,
    shared_state: Option<&'a SharedState>,
    /// It stops after this many nodes, whatever the budget.
    max_nodes: u64,
    nodes: u64,
    charged: u64,
    stopped: bool,
}

impl<'a> Worker<'a> {
    pub fn new(budget: &'a Budget, shared_state: Option<&'a SharedState>, max_nodes: u64) -> Self {
        Self {
            budget,
            shared_state,
            max_nodes,
            nodes: 0,
            charged: 0,
            stopped: budget.is_spent(),
        }
    }

    #[inline(always)]
    pub fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes - self.charged >= NODES_PER_CHECK {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        self.stopped |= !self.budget.spend(self.nodes - self.charged)
            || self.nodes >= self.max_nodes
            || self
                .shared_state
                .is_some_and(|shared_state| shared_state.finished.load(Relaxed));
        self.charged = self.nodes;
    }

    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub fn must_stop(&self) -> bool {
        self.stopped
    }

    /// Tells the other threads that this thread is searching `node`, until the claim is dropped.
    #[inline(always)]
    pub fn claim(&self, node: Node) -> Claim<'a> {
        let Some(shared_state) = self
            .shared_state
            .filter(|_| node.moves >= MIN_MOVES_TO_CLAIM)
        else {
            return Claim::Unneeded;
        };
        let stones = node.board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ node.board.other;
        let hash = (stones ^ u64::from(node.moves) << 58).wrapping_mul(0xd6e8_feb8_6659_fd93) | 1;
        let slot = &shared_state.claims[(hash >> (64 - CLAIM_BITS)) as usize];
        match slot.compare_exchange(0, hash, Relaxed, Relaxed) {
            Ok(_) => Claim::Held(slot),
            Err(holder) if holder == hash => Claim::Contested,
            Err(_) => Claim::Unneeded,
        }
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.budget.spend(self.nodes - self.charged);
    }
}

pub(super) enum Claim<'a> {
    Held(&'a AtomicU64),
    Contested,
    Unneeded,
}

impl Claim<'_> {
    #[inline(always)]
    pub fn is_contested(&self) -> bool {
        matches!(self, Self::Contested)
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Self::Held(slot) = self {
            slot.store(0, Relaxed);
        }
    }
}
