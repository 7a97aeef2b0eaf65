use std::fmt;

use crate::Side;

/// How a game stands. Written `none`, `x`, `o` or `draw`.
///
/// ```
/// # use inarow_engine::{Side, Start, Variant};
/// let status = Start::parse(Variant::CONNECT_FOUR, "1212121")?.position().status();
/// assert_eq!(status.winner(), Some(Side::X));
/// assert_eq!(status.to_string(), "x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
///
/// ```
/// # use inarow_engine::{Game, Reason, Variant};
/// let mut game = Game::new(Variant::PENTAGO).with_clock(Some("1+0".parse()?));
/// game.spend(std::time::Duration::from_secs(61));
/// assert_eq!(game.outcome().unwrap().reason, Reason::Time);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The clock of the player to move ran out. It is a draw if the other had no way left to win.
    Time,
    /// The loser was absent, broke a rule or failed.
    Forfeit,
    /// The players agreed the result.
    Agreement,
}

/// The end of a [`Game`](crate::Game).
///
/// ```
/// # use inarow_engine::{Game, Outcome, Reason, Side, Status, Variant};
/// let mut game = Game::new(Variant::PENTAGO);
/// game.end(Outcome::new(Some(Side::O), Reason::Resignation));
/// assert_eq!(game.status(), Status::Won(Side::O));
/// ```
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
