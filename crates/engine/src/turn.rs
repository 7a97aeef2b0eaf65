use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// One of the square tiles that turn. Four tiles are the corners, and nine are all of these.
///
/// ```
/// # use inarow_engine::{Position, Quadrant, Variant};
/// let cell = Position::new(Variant::PENTAGO).parse_cell("e2")?;
/// assert_eq!(Variant::PENTAGO.quadrant_of(cell), Quadrant::SouthEast);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Quadrant {
    /// Top left, `nw`.
    NorthWest,
    /// Top middle, `n`.
    North,
    /// Top right, `ne`.
    NorthEast,
    /// Middle left, `w`.
    West,
    /// The middle, `c`.
    Centre,
    /// Middle right, `e`.
    East,
    /// Bottom left, `sw`.
    SouthWest,
    /// Bottom middle, `s`.
    South,
    /// Bottom right, `se`.
    SouthEast,
}

impl Quadrant {
    pub(crate) const FOUR: [Quadrant; 4] = [
        Self::NorthWest,
        Self::NorthEast,
        Self::SouthWest,
        Self::SouthEast,
    ];
    pub(crate) const NINE: [Quadrant; 9] = [
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
        Self::West,
        Self::Centre,
        Self::East,
        Self::SouthWest,
        Self::South,
        Self::SouthEast,
    ];

    /// Its name in the notation.
    pub const fn name(self) -> &'static str {
        ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"][self as usize]
    }

    /// Its row and column, on a board with `tiles` along a side.
    #[inline]
    pub(crate) const fn coordinates(self, tiles: usize) -> (usize, usize) {
        let (row, column) = (self as usize / 3, self as usize % 3);
        (row * (tiles - 1) / 2, column * (tiles - 1) / 2)
    }
}

impl fmt::Display for Quadrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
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
/// let carried = Variant::PENTAGO.carried(corner, turn);
/// assert_eq!(Variant::PENTAGO.write_cell(carried), "a3");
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
    /// Each of `quadrants` clockwise and then anticlockwise.
    pub(crate) const fn of_each<const TURNS: usize>(quadrants: &[Quadrant]) -> [Turn; TURNS] {
        let mut all = [Turn::new(Quadrant::NorthWest, Direction::Clockwise); TURNS];
        let mut index = 0;
        while index < TURNS {
            let direction = [Direction::Clockwise, Direction::Anticlockwise][index % 2];
            all[index] = Turn::new(quadrants[index / 2], direction);
            index += 1;
        }
        all
    }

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

    /// Reads a turn of one of `quadrants`.
    pub(crate) fn parse_among(text: &str, quadrants: &[Quadrant]) -> Result<Turn, ParseError> {
        let text = text.trim();
        let read = || {
            let (name, direction) = match text.strip_suffix('+') {
                Some(name) => (name, Direction::Clockwise),
                // A word processor turns a hyphen into a dash or a minus sign.
                None => (
                    text.strip_suffix(['-', '–', '−'])?,
                    Direction::Anticlockwise,
                ),
            };
            let is_named = |known: &&Quadrant| known.name().eq_ignore_ascii_case(name.trim_end());
            Some(Turn::new(*quadrants.iter().find(is_named)?, direction))
        };
        read().ok_or_else(|| {
            let mut names: Vec<&str> = quadrants.iter().map(|known| known.name()).collect();
            let (last, others) = (names.pop().unwrap_or_default(), names.join(", "));
            let advice =
                format!("write {others} or {last}, then + for clockwise or - for anticlockwise");
            ParseError::new(text, "a turn", advice)
        })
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
        Turn::parse_among(text, &Quadrant::NINE)
    }
}
