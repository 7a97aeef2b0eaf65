//! How threads share one search.
//!
//! Each searches the whole tree, through the shared table, and puts off any placement that another
//! is busy with. The first to settle the root stops the rest.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::search::Node;
use crate::Budget;

/// How often a thread looks at the budget.
const NODES_PER_CHECK: u64 = 128;
/// With fewer moves to the horizon, a node is too small to keep another thread out of.
const LEAST_MOVES_TO_CLAIM: u32 = 3;
const CLAIM_BITS: u32 = 10;

pub(super) struct Team {
    /// Hashes of the nodes being searched. A collision costs only time.
    claims: [AtomicU64; 1 << CLAIM_BITS],
    finished: AtomicBool,
}

impl Team {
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

/// One thread's account with the budget and its team.
pub(super) struct Worker<'a> {
    budget: &'a Budget,
    team: Option<&'a Team>,
    /// It stops after this many nodes, whatever the budget.
    most_nodes: u64,
    nodes: u64,
    charged: u64,
    stopped: bool,
}

impl<'a> Worker<'a> {
    pub fn new(budget: &'a Budget, team: Option<&'a Team>, most_nodes: u64) -> Self {
        Self {
            budget,
            team,
            most_nodes,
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
            || self.nodes >= self.most_nodes
            || self.team.is_some_and(|team| team.finished.load(Relaxed));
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

    /// Tells the team that this thread is searching `node`, until the claim is dropped.
    #[inline(always)]
    pub fn claim(&self, node: Node) -> Claim<'a> {
        let Some(team) = self.team.filter(|_| node.moves >= LEAST_MOVES_TO_CLAIM) else {
            return Claim::Unneeded;
        };
        let stones = node.board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ node.board.other;
        let hash = (stones ^ u64::from(node.moves) << 58).wrapping_mul(0xd6e8_feb8_6659_fd93) | 1;
        let slot = &team.claims[(hash >> (64 - CLAIM_BITS)) as usize];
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
