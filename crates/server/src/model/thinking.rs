//! How each move of a competition's game came about.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thought {
    /// While the player's clock ran.
    #[serde(rename = "ms")]
    pub milliseconds: u64,
    /// Whether the page was left meanwhile. `None` if the player's client does not tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<bool>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Thinking {
    /// Of the game's latest moves. An opening has none, nor has a move from before version 5.
    past: Vec<Thought>,
    /// Of the move that is awaited.
    present: Thought,
}

impl Thinking {
    pub fn spend(&mut self, time: Duration) {
        self.present.milliseconds += time.as_millis() as u64;
    }

    /// Says whether that is news.
    pub fn note_leaving(&mut self) -> bool {
        self.present.left.replace(true).is_none()
    }

    pub fn finish_move(&mut self, reports_leaving: bool) {
        let mut thought = std::mem::take(&mut self.present);
        thought.left = thought.left.or(reports_leaving.then_some(false));
        self.past.push(thought);
    }

    /// A swap is no move, so its time counts for none.
    pub fn finish_swap(&mut self) {
        self.present = Thought::default();
    }

    /// Of the move at `index`, in a game of `count` moves.
    pub fn of_move(&self, index: usize, count: usize) -> Option<Thought> {
        let own = (index + self.past.len()).checked_sub(count)?;
        self.past.get(own).copied()
    }
}
