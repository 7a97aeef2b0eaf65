//! Gomoku games as other programs save them.

mod psq;
mod sgf;
mod sgf_tokens;
mod summary;

use super::{Record, RecordError};
use crate::Variant;

/// A kind of file that [`Record::parse_all`] reads.
///
/// ```
/// # use inarow_engine::RecordFormat;
/// assert_eq!(RecordFormat::of("(;GM[4]SZ[15];B[hh])"), RecordFormat::Sgf);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// The one that records are written in.
    Pgn,
    /// The Smart Game Format.
    Sgf,
    /// That of Piskvork and Gomocup.
    Psq,
}

impl RecordFormat {
    /// The endings of the formats' file names.
    pub const ENDINGS: &[&str] = &["pgn", "sgf", "psq"];

    /// Tells by the first line that is not blank.
    pub fn of(text: &str) -> RecordFormat {
        let text = text.trim_start_matches(is_padding);
        if text.starts_with('(') {
            RecordFormat::Sgf
        } else if psq::after_first_word(text).is_some() {
            RecordFormat::Psq
        } else {
            RecordFormat::Pgn
        }
    }
}

/// Joined files have byte-order marks within them, and 0x1a ends one that was saved under DOS.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}')
}

/// A game, and what was doubtful or was left out in reading it.
pub(super) struct Reading {
    pub(super) record: Record,
    pub(super) warning: Option<RecordError>,
}

#[derive(Debug)]
pub(super) enum ForeignGames<'a> {
    Sgf(sgf::Games<'a>),
    Psq(psq::Games<'a>),
}

impl ForeignGames<'_> {
    /// `None` for PGN.
    pub(super) fn new(text: &str) -> Option<ForeignGames<'_>> {
        match RecordFormat::of(text) {
            RecordFormat::Pgn => None,
            RecordFormat::Sgf => Some(ForeignGames::Sgf(sgf::Games::new(text))),
            RecordFormat::Psq => Some(ForeignGames::Psq(psq::Games::new(text))),
        }
    }

    /// Without `variant`, the game is five in a row.
    pub(super) fn read(
        &mut self,
        variant: Option<Variant>,
    ) -> Result<Option<Reading>, RecordError> {
        match self {
            ForeignGames::Sgf(games) => games.read(variant),
            ForeignGames::Psq(games) => games.read(variant),
        }
    }
}
