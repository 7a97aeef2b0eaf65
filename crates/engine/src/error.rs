use thiserror::Error;

use crate::Side;

/// Text that is not the notation it should be.
///
/// ```
/// # use inarow_engine::Variant;
/// let error = "chess".parse::<Variant>().unwrap_err();
/// assert!(error.to_string().starts_with("`chess` is not"));
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("`{text}` is not {expected}: {advice}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
    advice: String,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str, advice: impl Into<String>) -> Self {
        ParseError {
            text: excerpt(text),
            expected,
            advice: advice.into(),
        }
    }

    pub(crate) fn with_example(mut self, example: &str) -> Self {
        self.advice += &format!(", as in {example}");
        self
    }
}

/// The start of `text`, made safe to print within one line of a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let mut shown = String::new();
    for character in text.chars().take(MAX_CHARACTERS) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        shown.push_str("...");
    }
    shown
}

/// Why a move cannot be played.
///
/// ```
/// # use inarow_engine::{MoveError, Start, Variant};
/// let position = Start::parse(Variant::CONNECT_FOUR, "444444")?.position();
/// assert_eq!(position.parse_move("4"), Err(MoveError::ColumnFull));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move of this game.
    #[error(transparent)]
    Notation(#[from] ParseError),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell is not on this game's board.
    #[error("that cell is not on the board")]
    OffBoard,
    /// The cell holds a stone.
    #[error("that cell is taken")]
    Taken,
    /// The column has no room.
    #[error("that column is full")]
    ColumnFull,
    /// The stone would hang above an empty cell.
    #[error("a stone would float there")]
    Floating,
    /// The placement does not win, and no turn follows it.
    #[error("a turn must follow the placement, as in e2/ne+")]
    TurnMissing,
    /// This game has no quadrants.
    #[error("nothing turns in this game")]
    TurnNotAllowed,
    /// The turn is of a middle quadrant, and the board has only four.
    #[error("this board has only the quadrants nw, ne, sw and se")]
    NoSuchQuadrant,
    /// The swap rule is off, or its moment is not now.
    #[error("a swap is allowed only straight after the first move, under the swap rule")]
    SwapNotAllowed,
}

/// Why a board is not a position. Rows and columns count from 1, at the top left.
///
/// ```
/// # use inarow_engine::{Position, PositionError, Variant};
/// let error = Position::parse(Variant::TIC_TAC_TOE, "x../.o.").unwrap_err();
/// assert_eq!(error, PositionError::RowCount { found: 2, expected: 3 });
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PositionError {
    /// Too many or too few rows.
    #[error("the position has {found} rows, and the board has {expected}")]
    RowCount { found: usize, expected: usize },
    /// A row with too many or too few cells.
    #[error("row {row} has {found} cells, and the board has {expected} columns")]
    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    /// A cell that is not `x`, `o` or `.`, nor `#` in a game with neutral stones.
    #[error("row {row}, column {column} is {found:?}: write x, o or .")]
    Character {
        row: usize,
        column: usize,
        found: char,
    },
    /// What follows the rows is not a side to move.
    #[error(transparent)]
    SideToMove(#[from] ParseError),
    /// The counts do not tell who is to move, and nothing else does.
    #[error("x has {x} stones and o has {o}: add x or o after the rows to say who is to move")]
    Counts { x: usize, o: usize },
    /// No game with two moves a turn comes to these counts.
    #[error("x has {x} stones and o has {o}, which play in the order x o o x x never gives")]
    UnreachableCounts { x: usize, o: usize },
    /// With two moves a turn, the counts give another side to move.
    #[error("with these stones it is {due}'s move")]
    WrongSide { due: Side },
    /// The neutral stones are not the game's.
    #[error("the neutral stones, written #, are not where this game's can lie")]
    Neutral,
    /// A stone above an empty cell, in a game with gravity.
    #[error("the stone at row {row}, column {column} is floating")]
    Floating { row: usize, column: usize },
    /// Both sides have a shape, in a game where that cannot come about.
    #[error("both sides have a winning line")]
    BothWon,
    /// Stones off the board, or two on one cell.
    #[error("the stones overlap or lie off the board")]
    Misplaced,
}

/// Why text is not a [`Start`](crate::Start).
///
/// ```
/// # use inarow_engine::{MoveError, Start, StartError, Variant};
/// let error = Start::parse(Variant::TIC_TAC_TOE, "1 5 5").unwrap_err();
/// assert!(matches!(error, StartError::Move { number: 3, cause: MoveError::Taken, .. }));
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// The position is bad.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A move is bad.
    #[error("move {number} ({text}): {cause}")]
    #[non_exhaustive]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// The move as written, shortened and escaped.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
}
