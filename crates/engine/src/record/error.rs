use std::fmt;

/// Why text is not a [`Record`](crate::Record), or cannot be part of one.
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
