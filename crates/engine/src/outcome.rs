use std::fmt;

use crate::Side;

/// How a game stands. Written `none`, `x`, `o` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Still going.
    Ongoing,
    /// This side has won.
    Won(Side),
    /// Over, with no winner.
    Drawn,
}

impl Status {
    /// Whether the game has ended.
    pub const fn is_over(self) -> bool {
        !matches!(self, Status::Ongoing)
    }

    /// The side that has won, if one has.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Status::Won(side) => Some(side),
            Status::Ongoing | Status::Drawn => None,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Status::Ongoing => f.write_str("none"),
            Status::Won(side) => side.fmt(f),
            Status::Drawn => f.write_str("draw"),
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The winner made a shape. Under [`Goal::Avoid`](crate::Goal::Avoid), the loser has one.
    Shape,
    /// The loser's own turn made the shape that decided the game.
    TurnedIntoLoss,
    /// Both sides have a shape.
    BothShapes,
    /// The board is full, with no shape.
    FullBoard,
    /// The loser resigned.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The loser was absent, broke a rule or failed.
    Forfeit,
    /// The players agreed the result.
    Agreement,
}

/// The end of a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Reason,
}

impl Outcome {
    /// A win for `winner`, or a draw if that is `None`.
    pub const fn new(winner: Option<Side>, reason: Reason) -> Outcome {
        Outcome { winner, reason }
    }
}
