use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// The owner of a stone. `X` moves first.
///
/// ```
/// # use inarow_engine::Side;
/// let side: Side = "X".parse()?;
/// assert_eq!(side.other().to_string(), "o");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Side {
    /// Both sides, `X` first.
    pub const BOTH: [Side; 2] = [Side::X, Side::O];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Side {
        match self {
            Side::X => Side::O,
            Side::O => Side::X,
        }
    }

    /// 0 for `X` and 1 for `O`.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::X => "x",
            Side::O => "o",
        })
    }
}

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Side, ParseError> {
        match text.trim() {
            "x" | "X" => Ok(Side::X),
            "o" | "O" => Ok(Side::O),
            other => Err(ParseError::new(other, "a side", "write x or o")),
        }
    }
}

/// One of the two players of a [`Game`](crate::Game). A swap changes their sides, not their seats.
///
/// ```
/// # use inarow_engine::{Action, Game, Seat, Side, Variant};
/// let mut game = Game::new(Variant::CONNECT_FOUR).with_swap_rule(true);
/// game.act(game.parse_action("4")?)?;
/// game.act(Action::Swap)?;
/// assert_eq!(game.side_of(Seat::First), Side::O);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Seat {
    /// Began as `x`.
    First,
    /// Began as `o`.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The opponent's seat.
    #[must_use]
    pub const fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }

    /// 0 for `First` and 1 for `Second`.
    pub const fn index(self) -> usize {
        self as usize
    }
}
