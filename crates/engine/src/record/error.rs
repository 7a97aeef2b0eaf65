use std::fmt;

pub(super) const NO_VARIANT: &str = "the game has no Variant tag";
pub(super) const NOT_GOMOKU: &str = "the game is not marked as Gomoku, which is GM[4]";

/// Why text is not a [`Record`](crate::Record), or cannot be part of one.
///
/// ```
/// # use inarow_engine::Record;
/// let error = "[Variant \"tic-tac-toe\"]\n\n1. 5 5 *".parse::<Record>().unwrap_err();
/// assert_eq!(error.line(), Some(3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    message: String,
}

impl RecordError {
    pub(super) fn new(message: impl fmt::Display) -> RecordError {
        RecordError {
            line: None,
            message: message.to_string(),
        }
    }

    pub(super) fn at(mut self, line: usize) -> RecordError {
        self.line.get_or_insert(line);
        self
    }

    /// The line at fault, from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether the game names no variant, which [`Records::or_variant`](crate::Records::or_variant)
    /// can supply.
    pub fn lacks_variant(&self) -> bool {
        [NO_VARIANT, NOT_GOMOKU].contains(&self.message.as_str())
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for RecordError {}
