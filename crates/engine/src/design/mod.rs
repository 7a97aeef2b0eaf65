//! Players' own rules.

mod code;
mod error;
mod file;
mod picture;
mod shape;

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::{Goal, Mechanic, Variant, registry};

pub(crate) use code::looks_like_code;
pub use error::DesignError;
pub use shape::Shape;

/// A game's rules as plain data, which may be invalid while someone edits them.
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
    /// Any one of them ends the game.
    pub shapes: Vec<Shape>,
}

const MAX_LOOK: usize = 24;

impl Design {
    /// How many rows, and how many columns, a board may have.
    pub const SIDES: RangeInclusive<usize> = 3..=16;
    /// The most cells of a board.
    pub const MAX_CELLS: usize = 64;
    /// The widths of the square boards on which quadrants turn.
    pub const TURNING_SIDES: [usize; 3] = [4, 6, 8];
    /// The most shapes.
    pub const MAX_SHAPES: usize = 8;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 60;
    /// The most bytes that [`from_toml`](Self::from_toml) and [`from_code`](Self::from_code) read.
    pub const SIZE_LIMIT: usize = 64 * 1024;
    /// How many different designs one process can turn into variants.
    pub const MAX_REGISTERED: usize = 50_000;

    /// Finds the first thing that keeps this from being a game.
    pub fn check(&self) -> Result<(), DesignError> {
        self.check_board()?;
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
            shapes: self.shapes.iter().map(Shape::trimmed).collect(),
            ..self.clone()
        }
    }

    fn check_board(&self) -> Result<(), DesignError> {
        let (rows, columns) = (self.rows, self.columns);
        let has_quadrants = rows == columns && Design::TURNING_SIDES.contains(&rows);
        if !Design::SIDES.contains(&rows) {
            Err(DesignError::Rows)
        } else if !Design::SIDES.contains(&columns) {
            Err(DesignError::Columns)
        } else if rows * columns > Design::MAX_CELLS {
            let cells = rows * columns;
            Err(DesignError::TooManyCells { cells })
        } else if self.mechanic == Mechanic::PlaceAndTurn && !has_quadrants {
            Err(DesignError::TurningBoard)
        } else {
            Ok(())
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
            } else if drawn.placements(self.rows, self.columns).is_empty() {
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
