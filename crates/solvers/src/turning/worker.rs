//! One thread's part in a search.

use inarow_search::Budget;
use inarow_search::threads::{Claim, Team};

use super::search::Node;

/// How often a thread looks at the budget.
const NODES_PER_CHECK: u64 = 128;
/// With fewer moves to the horizon, a node is too cheap to be worth claiming.
const MIN_MOVES_TO_CLAIM: u32 = 3;

/// Counts one thread's nodes against the budget, and tells it when to stop.
pub(super) struct Worker<'a> {
    budget: &'a Budget,
    team: Option<&'a Team>,
    /// It stops after this many nodes, whatever the budget.
    max_nodes: u64,
    nodes: u64,
    charged: u64,
    stopped: bool,
}

impl<'a> Worker<'a> {
    pub fn new(budget: &'a Budget, team: Option<&'a Team>, max_nodes: u64) -> Self {
        Self {
            budget,
            team,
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
            || self.team.is_some_and(Team::is_halted);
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
        let Some(team) = self.team.filter(|_| node.moves >= MIN_MOVES_TO_CLAIM) else {
            return Claim::Unneeded;
        };
        let stones = node.board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ node.board.other;
        let hash = (stones ^ u64::from(node.moves) << 58).wrapping_mul(0xd6e8_feb8_6659_fd93) | 1;
        team.claim(hash)
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.budget.spend(self.nodes - self.charged);
    }
}
