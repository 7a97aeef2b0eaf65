use thiserror::Error;

use super::{Design, MAX_LOOK};

/// Why a [`Design`] is not a game, or text is not a design. `shape` counts from 0.
///
/// ```
/// # use inarow_engine::{DesignError, Variant};
/// let mut design = Variant::PENTAGO.design();
/// design.rows = 5;
/// assert_eq!(design.check(), Err(DesignError::TurningBoard));
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DesignError {
    #[error("the name is empty")]
    NoName,
    #[error("the name is longer than {} characters", Design::MAX_NAME)]
    NameTooLong,
    #[error("the name has a control character")]
    NameCharacter,
    #[error("look must be 1 to {MAX_LOOK} small letters, digits and -")]
    Look,
    #[error("rows must be from 3 to 16")]
    Rows,
    #[error("columns must be from 3 to 16")]
    Columns,
    #[error("the board has {cells} cells, and the most is 64")]
    TooManyCells { cells: usize },
    #[error("quadrants turn only on a board of 4x4, 6x6 or 8x8")]
    TurningBoard,
    #[error("there is no shape: a game needs 1 to 8")]
    NoShapes,
    #[error("there are more than 8 shapes")]
    TooManyShapes,
    #[error("shape {} must have 2 to 8 stones, and has {found}", shape + 1)]
    Stones { shape: usize, found: usize },
    #[error("shape {} fits nowhere on the board", shape + 1)]
    FitsNowhere { shape: usize },
    /// A rules file's size, syntax, keys or pictures. Lines count from 1.
    #[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    File {
        line: Option<usize>,
        message: String,
    },
    #[error("a game's code begins with game1-")]
    NotACode,
    #[error("the code is mistyped or cut short")]
    DamagedCode,
    #[error("these rules are of a later version than 1: use a newer program")]
    NewerVersion,
    /// The process has [`Design::MAX_REGISTERED`] already.
    #[error("too many designs have been opened: start the program again")]
    TooManyDesigns,
}
