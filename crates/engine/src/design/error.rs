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
    #[error("rows must be from 3 to 20")]
    Rows,
    #[error("columns must be from 3 to 20")]
    Columns,
    #[error("tiles must be 2 or 3")]
    Tiles,
    #[error(
        "four tiles turn only on 4x4, 6x6, 8x8 or 10x10, and nine (tiles = 3) on 6x6, 9x9, 12x12 or 15x15"
    )]
    TurningBoard,
    #[error("stones must be 1 or 2")]
    StonesPerTurn,
    #[error("a neutral stone is off the board")]
    NeutralOffBoard,
    #[error("the neutral stone on {cell} floats: it must rest on the floor or on another")]
    NeutralFloats { cell: String },
    #[error("the neutral stones leave no cell to play")]
    AllNeutral,
    #[error("there is no shape: a game needs 1 to 8")]
    NoShapes,
    #[error("there are more than 8 shapes")]
    TooManyShapes,
    #[error("shape {} must have 2 to 8 stones, and has {found}", shape + 1)]
    Stones { shape: usize, found: usize },
    #[error("shape {} fits nowhere on the board", shape + 1)]
    FitsNowhere { shape: usize },
    #[error("shape {} can't be exact: that is only for an unbroken straight line, such as xxxxx", shape + 1)]
    ExactNotLine { shape: usize },
    /// A rules file's size, syntax, keys or pictures. Lines count from 1.
    #[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    File {
        line: Option<usize>,
        message: String,
    },
    #[error("a game's code begins with game1- or game2-")]
    NotACode,
    #[error("the code is mistyped or cut short")]
    DamagedCode,
    #[error("these rules are of a later version than 2: use a newer program")]
    NewerVersion,
    /// The process has [`Design::MAX_REGISTERED`] already.
    #[error("too many designs have been opened: start the program again")]
    TooManyDesigns,
}
