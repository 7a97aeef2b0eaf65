//! Lines of input that each hold a START, and perhaps its score.

use std::io;

use inarow_engine::{Mechanic, Start, Variant};
use inarow_solvers::highest_score;
use inarow_support::{LineError, Lines, excerpt, note};

/// What `solve` prints in place of a score, when it gives up and when the line is bad.
pub(crate) const UNKNOWN: &str = "unknown";
pub(crate) const ERROR: &str = "error";

/// One line of input, and what it says.
pub(crate) struct StartLine {
    /// From 1.
    pub(crate) number: usize,
    /// Without its score. Empty if the line was too long to keep.
    pub(crate) text: String,
    /// The error is a message for the user.
    pub(crate) start: Result<Start, String>,
    pub(crate) score: Option<i32>,
}

/// Reads a START from each line of `input`, as it arrives. If `is_scored`, a score follows it.
///
/// Otherwise the first line that seems to have a score gets a note on stderr.
pub(crate) fn start_lines(
    variant: Variant,
    is_scored: bool,
    input: impl io::BufRead,
) -> impl Iterator<Item = io::Result<StartLine>> {
    let mut has_noted = false;
    Lines::new(input).zip(1..).map(move |(text, number)| {
        let mut line = StartLine {
            number,
            text: String::new(),
            start: Err(LineError::TooLong.to_string()),
            score: None,
        };
        match text {
            Ok(text) => line.text = text,
            Err(LineError::TooLong) => return Ok(line),
            Err(LineError::Io(error)) => return Err(error),
        }
        let taken = if is_scored {
            line.take_score(variant)
        } else {
            Ok(())
        };
        let parse = |()| Start::parse(variant, &line.text).map_err(|error| error.to_string());
        line.start = taken.and_then(parse);
        if !is_scored
            && !has_noted
            && let Some(advice) = line.score_advice(variant)
        {
            note(format_args!("note: line {number}: {advice}"));
            has_noted = true;
        }
        Ok(line)
    })
}

impl StartLine {
    fn take_score(&mut self, variant: Variant) -> Result<(), String> {
        let (start, last) = split_last_word(&self.text);
        self.score = read_score(variant, last);
        let stands_for_none = ["", UNKNOWN, ERROR]
            .iter()
            .any(|word| last.eq_ignore_ascii_case(word));
        if self.score.is_none() && !stands_for_none {
            let (last, most) = (excerpt(last), highest_score(variant));
            return Err(format!(
                "`{last}` is not a score: under --scored a line ends in one, from -{most} to {most}"
            ));
        }
        self.text.truncate(start.len());
        Ok(())
    }

    /// For a line that is read as a START, and looks like one with its score.
    fn score_advice(&self, variant: Variant) -> Option<String> {
        let (start, last) = split_last_word(&self.text);
        let score = read_score(variant, last)?;
        let start = start.trim();
        let is_run_together = start.len() > 1 && start.bytes().all(|byte| byte.is_ascii_digit());
        let could_be_a_move = || score > 0 && variant.mechanic() != Mechanic::PlaceAndTurn;
        if start.is_empty() || (!is_run_together && (self.start.is_ok() || could_be_a_move())) {
            return None;
        }
        // In a game with two-digit moves, `12` is one move.
        let moves = Start::parse(variant, start).ok()?.moves().len();
        (self.start.is_err() || moves > 1).then(|| {
            format!(
                "the last word, `{last}`, could be a score or more moves, and is read as moves: \
                 with --scored it is a score"
            )
        })
    }
}

fn split_last_word(text: &str) -> (&str, &str) {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let text = text.trim_end_matches(is_separator);
    let (start, last) = text.rsplit_once(is_separator).unwrap_or(("", text));
    (start.trim_end_matches(is_separator), last)
}

fn read_score(variant: Variant, word: &str) -> Option<i32> {
    let most = highest_score(variant);
    word.parse()
        .ok()
        .filter(|score| (-most..=most).contains(score))
}
