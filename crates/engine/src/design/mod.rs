//! Players' own rules.

mod code;
mod error;
mod file;
mod picture;
mod shape;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::notation::name_of;
use crate::{Goal, Mechanic, Variant, registry};

pub(crate) use code::looks_like_code;
pub use error::DesignError;
pub use shape::Shape;

/// A game's rules as plain data, which may be invalid while someone edits them. Begin with
/// [`new`](Self::new) or another game's, and set fields: a later rule is then a field with a default.
///
/// ```
/// use inarow_engine::{Goal, Side, Start, Status, Variant};
///
/// let mut design = Variant::TIC_TAC_TOE.design();
/// design.name = "Avoid three".to_owned();
/// design.goal = Goal::Avoid;
/// let variant = design.variant()?;
/// let end = Start::parse(variant, "a1 b1 a2 c2 a3")?.position();
/// assert_eq!(end.status(), Status::Won(Side::O));
/// assert_eq!(variant.id().parse(), Ok(variant));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Design {
    /// The name that people read.
    pub name: String,
    /// A key to an appearance, of up to 24 small letters, digits and `-`.
    pub look: Option<String>,
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub columns: usize,
    /// What a move consists of.
    pub mechanic: Mechanic,
    /// Whether a shape wins or loses.
    pub goal: Goal,
    /// How many quadrants lie along a side. It counts only where they turn.
    pub tiles: usize,
    /// How many moves make a turn. The game's first turn is always one.
    pub stones: usize,
    /// The cells that begin with a stone of neither side: rows from the top, and columns.
    pub neutral: BTreeSet<(u8, u8)>,
    /// Any one of them ends the game.
    pub shapes: Vec<Shape>,
}

const MAX_LOOK: usize = 24;

impl Design {
    /// How many rows, and how many columns, a board may have.
    pub const SIDES: RangeInclusive<usize> = 3..=20;
    /// How many quadrants may lie along a side.
    pub const TILES: RangeInclusive<usize> = 2..=3;
    /// How many cells may lie along a quadrant's side.
    pub const TILE_SIDES: RangeInclusive<usize> = 2..=5;
    /// How many moves may make a turn.
    pub const STONES: RangeInclusive<usize> = 1..=2;
    /// The most shapes.
    pub const MAX_SHAPES: usize = 8;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 60;
    /// The most bytes that [`from_toml`](Self::from_toml) and [`from_code`](Self::from_code) read.
    pub const SIZE_LIMIT: usize = 64 * 1024;
    /// How many different designs one process can turn into variants.
    pub const MAX_REGISTERED: usize = 50_000;

    /// An untitled game on this board, which still needs a shape.
    pub fn new(rows: usize, columns: usize, mechanic: Mechanic) -> Design {
        Design {
            name: "Untitled".to_owned(),
            look: None,
            rows,
            columns,
            mechanic,
            goal: Goal::Make,
            tiles: 2,
            stones: 1,
            neutral: BTreeSet::new(),
            shapes: Vec::new(),
        }
    }

    /// Finds the first thing that keeps this from being a game.
    pub fn check(&self) -> Result<(), DesignError> {
        self.check_board()?;
        self.check_neutral()?;
        self.check_shapes()?;
        self.check_labels()
    }

    /// The game to play. Each different design takes a few kilobytes until the process ends.
    pub fn variant(&self) -> Result<Variant, DesignError> {
        registry::register(self.tidy(), self.code()?)
    }

    /// The game to play, if [`variant`](Self::variant) would take no more memory for it.
    pub fn registered(&self) -> Option<Variant> {
        registry::find(&self.tidy(), &self.code().ok()?)
    }

    /// How many designs this process has turned into variants.
    pub fn registered_count() -> usize {
        registry::design_count()
    }

    /// The one form of designs that differ only by spaces, by how accents are encoded, or by where
    /// their shapes were drawn.
    fn tidy(&self) -> Design {
        let spaced = Vec::from_iter(self.name.split_whitespace()).join(" ");
        let composed: String = spaced.nfc().collect();
        // NFC splits a few letters, which must not make a valid name too long.
        let fits = composed.chars().count() <= Design::MAX_NAME;
        Design {
            name: if fits { composed } else { spaced },
            tiles: if self.mechanic == Mechanic::PlaceAndTurn {
                self.tiles
            } else {
                2
            },
            shapes: self.shapes.iter().map(Shape::trimmed).collect(),
            ..self.clone()
        }
    }

    /// The earliest version of the file and the code that holds a tidy design.
    fn version(&self) -> usize {
        let needs_second = self.rows.max(self.columns) > 16
            || self.rows * self.columns > 64
            || (self.tiles, self.stones) != (2, 1)
            || !self.neutral.is_empty()
            || self.shapes.iter().any(|shape| shape.exact);
        1 + usize::from(needs_second)
    }

    fn check_board(&self) -> Result<(), DesignError> {
        let (rows, columns, tiles) = (self.rows, self.columns, self.tiles);
        let turns = self.mechanic == Mechanic::PlaceAndTurn;
        let is_tiled = |side: usize| (rows, columns) == (tiles * side, tiles * side);
        if !Design::SIDES.contains(&rows) {
            Err(DesignError::Rows)
        } else if !Design::SIDES.contains(&columns) {
            Err(DesignError::Columns)
        } else if !Design::STONES.contains(&self.stones) {
            Err(DesignError::StonesPerTurn)
        } else if turns && !Design::TILES.contains(&tiles) {
            Err(DesignError::Tiles)
        } else if turns && !Design::TILE_SIDES.into_iter().any(is_tiled) {
            Err(DesignError::TurningBoard)
        } else {
            Ok(())
        }
    }

    fn check_neutral(&self) -> Result<(), DesignError> {
        for &(row, column) in &self.neutral {
            let at = (usize::from(row), usize::from(column));
            if at.0 >= self.rows || at.1 >= self.columns {
                return Err(DesignError::NeutralOffBoard);
            }
            let rests = at.0 + 1 == self.rows || self.neutral.contains(&(row + 1, column));
            if self.mechanic == Mechanic::Drop && !rests {
                let cell = name_of(at, self.rows);
                return Err(DesignError::NeutralFloats { cell });
            }
        }
        match self.neutral.len() < self.rows * self.columns {
            true => Ok(()),
            false => Err(DesignError::AllNeutral),
        }
    }

    fn check_shapes(&self) -> Result<(), DesignError> {
        if self.shapes.is_empty() {
            return Err(DesignError::NoShapes);
        } else if self.shapes.len() > Design::MAX_SHAPES {
            return Err(DesignError::TooManyShapes);
        }
        for (shape, drawn) in self.shapes.iter().enumerate() {
            let found = drawn.stones.len();
            if !Shape::STONES.contains(&found) {
                return Err(DesignError::Stones { shape, found });
            } else if drawn.exact && !drawn.is_line() {
                return Err(DesignError::ExactNotLine { shape });
            } else if drawn.patterns(self.rows, self.columns).next().is_none() {
                return Err(DesignError::FitsNowhere { shape });
            }
        }
        Ok(())
    }

    fn check_labels(&self) -> Result<(), DesignError> {
        let name = self.tidy().name;
        let is_hidden = |c: char| {
            c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let is_key = |look: &String| {
            (1..=MAX_LOOK).contains(&look.len())
                && (look.bytes()).all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        };
        if name.is_empty() {
            Err(DesignError::NoName)
        } else if name.chars().count() > Design::MAX_NAME {
            Err(DesignError::NameTooLong)
        } else if name.contains(is_hidden) {
            Err(DesignError::NameCharacter)
        } else if !self.look.as_ref().is_none_or(is_key) {
            Err(DesignError::Look)
        } else {
            Ok(())
        }
    }
}
