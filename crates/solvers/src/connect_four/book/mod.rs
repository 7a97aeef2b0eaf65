//! The opening book: exact scores, sorted so that a binary search needs no copy of the file.
//!
//! After the header, each entry is a big-endian 64-bit word: 55 bits of the board's code, 3 of
//! how slow it was to solve, and 6 of its score plus 32.

mod maker;

pub use maker::{BookError, BookMaker};

use super::board::Board;
use super::grid::Grid;

const HEADER: &[u8] = b"inarow connect-four book 1\n";
/// No board with more stones is in any book.
const MAX_STONES: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub code: u64,
    /// 0 for under 32,768 nodes, and one more for each doubling, up to 7.
    pub slowness: u8,
    pub score: i32,
}

impl Entry {
    fn from_bytes(bytes: &[u8; 8]) -> Self {
        let word = u64::from_be_bytes(*bytes);
        Self {
            code: word >> 9,
            slowness: (word >> 6) as u8 % 8,
            score: (word % 64) as i32 - 32,
        }
    }

    fn to_bytes(self) -> [u8; 8] {
        (self.code << 9 | u64::from(self.slowness) << 6 | (self.score + 32) as u64).to_be_bytes()
    }
}

#[derive(Clone, Copy)]
pub struct Book<'a> {
    entries: &'a [[u8; 8]],
}

impl Book<'static> {
    pub const EMPTY: Self = Self { entries: &[] };

    pub fn embedded() -> Self {
        static FILE: &[u8] = include_bytes!("book.bin");
        Self::from_file(FILE).unwrap_or(Self::EMPTY)
    }
}

impl<'a> Book<'a> {
    pub fn from_file(file: &'a [u8]) -> Option<Self> {
        let (entries, rest) = file.strip_prefix(HEADER)?.as_chunks();
        rest.is_empty().then_some(Self { entries })
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> + 'a {
        self.entries.iter().map(Entry::from_bytes)
    }

    pub fn score<G: Grid>(&self, board: Board<G>) -> Option<i32> {
        if !G::IS_CLASSIC || board.stones() > MAX_STONES {
            return None;
        }
        let code_of = |bytes: &[u8; 8]| Entry::from_bytes(bytes).code;
        let index = self
            .entries
            .binary_search_by_key(&board.code(), code_of)
            .ok()?;
        Some(Entry::from_bytes(&self.entries[index]).score)
    }
}
