//! Standard input as a list of STARTs.

use std::io;

use inarow_engine::{Start, Variant};
use inarow_support::{LineError, Lines};

/// One line of input, and what it says.
pub(crate) struct StartLine {
    /// From 1.
    pub(crate) number: usize,
    /// Empty if the line was too long to keep.
    pub(crate) text: String,
    /// The error is a message for the user.
    pub(crate) start: Result<Start, String>,
}

/// Reads a START from each line of `input`, as it arrives.
pub(crate) fn start_lines(
    variant: Variant,
    input: impl io::BufRead,
) -> impl Iterator<Item = io::Result<StartLine>> {
    Lines::new(input).zip(1..).map(move |(line, number)| {
        let (start, text) = match line {
            Ok(text) => {
                let start = Start::parse(variant, &text).map_err(|error| error.to_string());
                (start, text)
            }
            Err(LineError::Io(error)) => return Err(error),
            Err(error) => (Err(error.to_string()), String::new()),
        };
        Ok(StartLine {
            number,
            text,
            start,
        })
    })
}
