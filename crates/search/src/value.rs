//! What a move is worth to the side that makes it.

use std::cmp::Ordering;
use std::fmt;

use inarow_engine::Position;

/// How many moves the winner needs, the last included. Where a turn has two moves, it counts turns.
///
/// A game that the loser ends by turning counts as if the winner had needed one more move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distance {
    Exactly(u8),
    /// The result is proved, but a shorter way to it is not ruled out.
    AtMost(u8),
}

impl Distance {
    pub fn moves(self) -> u8 {
        let (Self::Exactly(moves) | Self::AtMost(moves)) = self;
        moves
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }
}

/// 1 if the next move ends its maker's turn, and so brings a win of theirs one nearer. Else 0.
pub fn turns_used(position: &Position) -> u8 {
    u8::from(position.moves_left() == 1)
}

/// The value of a move for its maker. Better values compare greater.
///
/// A move that wins at once is a win in 1. One that lets the opponent win at once, or that turns
/// the opponent's shape into place, is a loss in 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Win(Distance),
    Loss(Distance),
    Draw,
    /// Unproved: 0 is even, and ±[`Value::MAX_ESTIMATE`] is all but decided.
    Estimate(i16),
}

impl Value {
    pub const MAX_ESTIMATE: i16 = 1000;

    pub const fn win_in(moves: u8) -> Self {
        Self::Win(Distance::Exactly(moves))
    }

    pub const fn loss_in(moves: u8) -> Self {
        Self::Loss(Distance::Exactly(moves))
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// Whether more search could not change it.
    pub fn is_final(self) -> bool {
        match self {
            Self::Win(distance) | Self::Loss(distance) => distance.is_exact(),
            Self::Draw => true,
            Self::Estimate(_) => false,
        }
    }

    /// 1, 0 or -1 for a proved win, draw or loss.
    pub fn result(self) -> Option<i8> {
        match self {
            Self::Win(_) => Some(1),
            Self::Draw => Some(0),
            Self::Loss(_) => Some(-1),
            Self::Estimate(_) => None,
        }
    }

    /// From -1 (lost) to 1 (won), for graphs. Only proved values reach the ends.
    pub fn advantage(self) -> f32 {
        match self {
            Self::Estimate(score) => 0.9 * f32::from(score) / f32::from(Self::MAX_ESTIMATE),
            proved => proved.result().map_or(0.0, f32::from),
        }
    }

    fn rank(self) -> (i32, bool) {
        const DECIDED: i32 = 1 << 20;
        match self {
            Self::Win(distance) => (DECIDED - i32::from(distance.moves()), distance.is_exact()),
            Self::Loss(distance) => (i32::from(distance.moves()) - DECIDED, distance.is_exact()),
            Self::Draw => (0, true),
            Self::Estimate(score) => (score.into(), false),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(moves) => write!(f, "in {moves}"),
            Self::AtMost(moves) => write!(f, "within {moves}"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(distance) => write!(f, "win {distance}"),
            Self::Loss(distance) => write!(f, "loss {distance}"),
            Self::Draw => f.write_str("draw"),
            Self::Estimate(score) => write!(f, "estimate {score:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fast_wins_and_slow_losses_are_better() {
        let rising = [
            Value::loss_in(1),
            Value::loss_in(9),
            Value::Estimate(-Value::MAX_ESTIMATE),
            Value::Draw,
            Value::Estimate(1),
            Value::Win(Distance::AtMost(9)),
            Value::win_in(2),
            Value::win_in(1),
        ];
        assert!(rising.is_sorted_by(|a, b| a < b));
    }
}
