use std::fmt;
use std::str::FromStr;

use crate::{Cell, Cells, ParseError, Variant};

/// In the order of [`Quadrant::ALL`].
const NAMES: [&str; 4] = ["nw", "ne", "sw", "se"];

/// A quarter of a square board.
///
/// ```
/// # use inarow_engine::{Position, Quadrant, Variant};
/// let cell = Position::new(Variant::PENTAGO).parse_cell("e2")?;
/// assert_eq!(Quadrant::of(cell), Quadrant::SouthEast);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Quadrant {
    /// Top left, `nw`.
    NorthWest,
    /// Top right, `ne`.
    NorthEast,
    /// Bottom left, `sw`.
    SouthWest,
    /// Bottom right, `se`.
    SouthEast,
}

impl Quadrant {
    /// The four quadrants, in reading order.
    pub const ALL: [Quadrant; 4] = [
        Quadrant::NorthWest,
        Quadrant::NorthEast,
        Quadrant::SouthWest,
        Quadrant::SouthEast,
    ];

    /// The quadrant's place in [`Quadrant::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The quadrant that holds a cell of the 6x6 board. [`Variant::quadrant_of`] serves any size.
    pub fn of(cell: Cell) -> Quadrant {
        Variant::PENTAGO.quadrant_of(cell)
    }

    /// The quadrant's nine cells on the 6x6 board. [`Variant::quadrant_cells`] serves any size.
    pub const fn cells(self) -> Cells {
        Cells(0b000111_000111_000111 << self.origin(3))
    }

    /// Its top left cell, where a quadrant is `side` cells wide.
    pub(crate) const fn origin(self, side: usize) -> usize {
        (self.index() / 2 * 2 * side + self.index() % 2) * side
    }
}

impl fmt::Display for Quadrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[self.index()])
    }
}

/// The way a quadrant turns.
///
/// ```
/// # use inarow_engine::{Direction, Quadrant, Turn};
/// let turn = Turn::new(Quadrant::NorthEast, Direction::Anticlockwise);
/// assert_eq!(turn.to_string(), "ne-");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Written `+`.
    Clockwise,
    /// Written `-`.
    Anticlockwise,
}

/// A quarter turn of one quadrant, written `ne+`.
///
/// ```
/// # use inarow_engine::{Position, Turn, Variant};
/// let turn: Turn = "sw+".parse()?;
/// let corner = Position::new(Variant::PENTAGO).parse_cell("a1")?;
/// assert_eq!(Variant::PENTAGO.write_cell(turn.carry(corner)), "a3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn {
    /// The quadrant that turns.
    pub quadrant: Quadrant,
    /// The way it turns.
    pub direction: Direction,
}

impl Turn {
    /// The eight turns: the quadrants in reading order, each clockwise and then anticlockwise.
    pub const ALL: [Turn; 8] = {
        let mut all = [Turn::new(Quadrant::NorthWest, Direction::Clockwise); 8];
        let mut index = 0;
        while index < 8 {
            let direction = [Direction::Clockwise, Direction::Anticlockwise][index % 2];
            all[index] = Turn::new(Quadrant::ALL[index / 2], direction);
            index += 1;
        }
        all
    };

    /// The turn of `quadrant` in `direction`.
    pub const fn new(quadrant: Quadrant, direction: Direction) -> Turn {
        Turn {
            quadrant,
            direction,
        }
    }

    /// The turn that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Turn {
        let direction = match self.direction {
            Direction::Clockwise => Direction::Anticlockwise,
            Direction::Anticlockwise => Direction::Clockwise,
        };
        Turn::new(self.quadrant, direction)
    }

    /// Where `stones` lie after the turn, on the 6x6 board. [`Variant::turned`] serves any size.
    #[inline]
    pub fn apply(self, stones: Cells) -> Cells {
        Variant::PENTAGO.turned(stones, self)
    }

    /// Where a stone on `cell` lies after the turn, on the 6x6 board.
    pub fn carry(self, cell: Cell) -> Cell {
        Variant::PENTAGO.carried(cell, self)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.direction {
            Direction::Clockwise => '+',
            Direction::Anticlockwise => '-',
        };
        write!(f, "{}{sign}", self.quadrant)
    }
}

impl FromStr for Turn {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Turn, ParseError> {
        let text = text.trim();
        let read = || {
            let (name, sign) = text.split_at_checked(2)?;
            let index = NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name))?;
            let direction = match sign.trim_start() {
                "+" => Direction::Clockwise,
                // A word processor turns a hyphen into a dash or a minus sign.
                "-" | "–" | "−" => Direction::Anticlockwise,
                _ => return None,
            };
            Some(Turn::new(Quadrant::ALL[index], direction))
        };
        read().ok_or_else(|| {
            let advice = "write nw, ne, sw or se, then + for clockwise or - for anticlockwise";
            ParseError::new(text, "a turn", advice)
        })
    }
}
