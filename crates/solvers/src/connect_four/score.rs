//! Scores, and what is known of them.
//!
//! A draw is 0, a win on the last two cells 1, and each move sooner one more. A loss is the
//! negative of the opponent's win.

use inarow_search::{Distance, Value};

/// Of the classic board. On any other, stones are counted as this less the empty cells, so that
/// every formula and threshold in terms of stones holds there too. That count may be negative.
pub const CELLS: i32 = 42;

/// The score of a win with the stone that brings the board to `stones`.
#[inline(always)]
pub const fn win_score(stones: i32) -> i32 {
    (CELLS + 2 - stones) >> 1
}

/// The score of a win in `moves` from a board of `stones`, or of the latest win if none is so late.
pub fn win_in(moves: i32, stones: i32) -> i32 {
    win_score(stones + 2 * moves - 1).max(1)
}

/// The same for the opponent's win in `moves` of their own.
pub fn loss_in(moves: i32, stones: i32) -> i32 {
    -win_in(moves, stones + 1)
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self {
        lower: -31,
        upper: 31,
    };

    /// The window that tells only win from draw from loss.
    pub const RESULTS: Self = Self {
        lower: -1,
        upper: 1,
    };

    pub const fn exactly(score: i32) -> Self {
        Self {
            lower: score,
            upper: score,
        }
    }

    pub fn score(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// The same bounds for the other side.
    #[inline(always)]
    pub fn negated(self) -> Self {
        Self {
            lower: -self.upper,
            upper: -self.lower,
        }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    /// These bounds, with whatever is beyond `window` counted as its end.
    pub fn within(self, window: Self) -> Self {
        Self {
            lower: self.lower.clamp(window.lower, window.upper),
            upper: self.upper.clamp(window.lower, window.upper),
        }
    }

    /// What a search for `target` would return, if these bounds settle it.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Adds what a search for `target` returned.
    #[inline(always)]
    pub fn with_result(self, found: i32, target: i32) -> Self {
        let Self { lower, upper } = self;
        Self {
            lower: if found >= target {
                found.max(lower)
            } else {
                lower
            },
            upper: if found < target {
                found.min(upper)
            } else {
                upper
            },
        }
    }

    /// The target of the next search. Wins and losses are the cheaper to prove the later they
    /// may come, so it works outwards from a draw.
    pub fn next_target(self, stones: i32) -> i32 {
        (1 - (stones & 1)).clamp(self.lower + 1, self.upper)
    }

    /// These bounds on a move from a board of `stones`, if they prove its result.
    pub fn value(self, stones: i32) -> Option<Value> {
        let distance = |moves: i32| match self.score() {
            Some(_) => Distance::Exactly(moves as u8),
            None => Distance::AtMost(moves as u8),
        };
        if self.lower > 0 {
            Some(Value::Win(distance(win_score(stones + 1) + 1 - self.lower)))
        } else if self.upper < 0 {
            Some(Value::Loss(distance(
                win_score(stones + 2) + 1 + self.upper,
            )))
        } else {
            self.score().map(|_| Value::Draw)
        }
    }
}
