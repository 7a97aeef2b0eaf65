//! How much a search may do.

use std::time::Duration;

use inarow_engine::Position;

/// The most that one search may use. The default is no limit, on one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    /// In plies: one turn of one side.
    pub depth: Option<u32>,
    pub threads: usize,
}

impl Limits {
    pub const NONE: Self = Self {
        time: None,
        nodes: None,
        depth: None,
        threads: 1,
    };

    pub const fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::NONE
        }
    }

    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..Self::NONE
        }
    }

    pub const fn depth(plies: u32) -> Self {
        Self {
            depth: Some(plies),
            ..Self::NONE
        }
    }

    /// With no limit at all, a little under a second, so that an answer has arrived within one.
    pub fn or_default(mut self) -> Self {
        if self.time.is_none() && self.nodes.is_none() && self.depth.is_none() {
            self.time = Some(Duration::from_millis(900));
        }
        self
    }

    /// One move's share of a clock. It always leaves time for the moves to come.
    pub fn for_clock(position: &Position, remaining: Duration, increment: Duration) -> Self {
        /// For the reply to reach the referee on a busy machine.
        const RESERVE: Duration = Duration::from_millis(100);
        let empty = position.empty_cells();
        let moves_left = (empty.len() as u32).div_ceil(2).clamp(2, 14);
        let usable = remaining.saturating_sub(RESERVE);
        Self::time(
            (usable / moves_left)
                .saturating_add(increment / (4 * position.variant().moves_per_turn() as u32) * 3)
                .min(usable / 2),
        )
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::NONE
    }
}
