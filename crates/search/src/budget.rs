//! What a running search has left, and how it is told to stop.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use crate::Limits;

/// Ends a search from another thread. Clones share one flag, which stays set.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    yields: bool,
}

impl Stop {
    pub fn new() -> Self {
        Self::default()
    }

    /// For a search in spare time, which offers its core whenever it counts its nodes. Even at the
    /// lowest priority, Linux may else keep another thread waiting until the next tick.
    pub fn yielding() -> Self {
        Self {
            yields: true,
            ..Self::default()
        }
    }

    pub fn stop(&self) {
        self.flag.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.flag.load(Relaxed)
    }
}

/// The limits of a search that has started. Its threads share one by reference.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    stop: Stop,
    started: Instant,
    nodes: AtomicU64,
    keeps_tables: bool,
}

impl Budget {
    /// Starts the clock.
    pub fn new(limits: Limits, stop: &Stop) -> Self {
        Self {
            limits,
            stop: stop.clone(),
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            keeps_tables: false,
        }
    }

    /// A limit of nodes for one of a series of searches, each of which builds on those before.
    pub fn in_series(nodes: u64, stop: &Stop) -> Self {
        Self {
            keeps_tables: true,
            ..Self::new(Limits::nodes(nodes), stop)
        }
    }

    pub fn with_depth(mut self, plies: u32) -> Self {
        self.limits.depth = Some(plies);
        self
    }

    /// Whether a solver must forget its earlier searches, so that this one repeats exactly.
    pub fn starts_afresh(&self) -> bool {
        self.limits.nodes.is_some() && !self.keeps_tables
    }

    /// A budget that nobody can stop early.
    pub fn within(limits: Limits) -> Self {
        Self::new(limits, &Stop::new())
    }

    pub fn unlimited() -> Self {
        Self::within(Limits::NONE)
    }

    /// Counts `nodes`, and says whether the search may go on.
    /// It reads the clock, so call it about once in a thousand nodes.
    pub fn spend(&self, nodes: u64) -> bool {
        self.nodes.fetch_add(nodes, Relaxed);
        if self.stop.yields {
            std::thread::yield_now();
        }
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.stop.is_stopped()
            || self.limits.nodes.is_some_and(|most| self.nodes() >= most)
            || self.limits.time.is_some_and(|most| self.elapsed() >= most)
    }

    /// Runs one stage of a search on `share` (0 to 1) of the time and nodes that are left.
    pub fn stage<T>(&self, share: f64, search: impl FnOnce(&Self) -> T) -> T {
        let Limits { time, nodes, .. } = self.limits;
        let part = |left: Duration| Duration::try_from_secs_f64(left.as_secs_f64() * share);
        let limits = Limits {
            time: time.map(|most| part(most.saturating_sub(self.elapsed())).unwrap_or(most)),
            nodes: nodes.map(|most| (most.saturating_sub(self.nodes()) as f64 * share) as u64),
            ..self.limits
        };
        self.run_stage(limits, search)
    }

    /// Runs one stage of a search on at most `nodes` of the nodes that are left.
    pub fn at_most<T>(&self, nodes: u64, search: impl FnOnce(&Self) -> T) -> T {
        let limits = Limits {
            time: self
                .limits
                .time
                .map(|most| most.saturating_sub(self.elapsed())),
            nodes: Some(nodes.min(self.nodes_left())),
            ..self.limits
        };
        self.run_stage(limits, search)
    }

    pub fn nodes_left(&self) -> u64 {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        most.saturating_sub(self.nodes())
    }

    fn run_stage<T>(&self, limits: Limits, search: impl FnOnce(&Self) -> T) -> T {
        let stage = Self {
            keeps_tables: self.keeps_tables,
            ..Self::new(limits, &self.stop)
        };
        let found = search(&stage);
        self.spend(stage.nodes());
        found
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_ends_a_budget() {
        let budget = Budget::new(Limits::nodes(10), &Stop::new());
        assert!(budget.spend(9));
        assert!(!budget.spend(1));

        assert!(Budget::new(Limits::time(Duration::ZERO), &Stop::new()).is_spent());

        let stop = Stop::new();
        let budget = Budget::new(Limits::NONE, &stop);
        assert!(budget.spend(1 << 40));
        stop.stop();
        assert!(budget.is_spent());
    }

    #[test]
    fn a_stage_gets_its_share_and_is_charged_to_the_whole() {
        let budget = Budget::new(Limits::nodes(100), &Stop::new());
        budget.spend(20);
        budget.stage(0.5, |stage| {
            assert!(stage.spend(39));
            assert!(!stage.spend(1));
        });
        assert_eq!(budget.nodes(), 60);
    }
}
