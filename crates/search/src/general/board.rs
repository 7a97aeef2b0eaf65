//! A position on bare bitboards, as its side to move sees it.

use inarow_engine::{Bitboard, Position};

/// Evaluates `$body` with `$WORDS` as a constant: enough words for the variant's board.
#[macro_export]
macro_rules! with_words {
    ($variant:expr, $WORDS:ident => $body:expr) => {
        match $variant.cell_count().div_ceil(64) {
            1 => {
                const $WORDS: usize = 1;
                $body
            }
            2 => {
                const $WORDS: usize = 2;
                $body
            }
            3 | 4 => {
                const $WORDS: usize = 4;
                $body
            }
            _ => {
                const $WORDS: usize = 7;
                $body
            }
        }
    };
}

/// A neutral stone is in both sets, since it is in the way of both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<const WORDS: usize> {
    pub mine: Bitboard<WORDS>,
    pub theirs: Bitboard<WORDS>,
    /// Whether the side to move will move again straight afterwards.
    pub moves_again: bool,
}

impl<const WORDS: usize> Board<WORDS> {
    pub fn of(position: &Position) -> Self {
        let held = |side| (position.stones(side) | position.neutral()).resized();
        Self {
            mine: held(position.to_move()),
            theirs: held(position.to_move().other()),
            moves_again: position.moves_left() > 1,
        }
    }

    /// The stones of the side to move.
    #[inline]
    pub fn own(self) -> Bitboard<WORDS> {
        self.mine - self.theirs
    }

    /// The stones of its opponent.
    #[inline]
    pub fn opposing(self) -> Bitboard<WORDS> {
        self.theirs - self.mine
    }

    #[inline]
    pub fn stones(self) -> usize {
        (self.mine | self.theirs).len()
    }

    /// 128 bits that tell it from any other board, but for a chance too small to matter.
    pub fn fingerprint(self) -> [u64; 2] {
        [0x9e37_79b9_7f4a_7c15_u64, 0xd6e8_feb8_6659_fd93].map(|factor| {
            let mix = |hash: u64, word: u64| {
                let product = u128::from(hash ^ word) * u128::from(factor);
                (product >> 64) as u64 ^ product as u64
            };
            let words = self.mine.words().into_iter().chain(self.theirs.words());
            // Mixed twice, since boards that follow each other differ by single bits.
            words.fold(
                factor.rotate_left(16 + u32::from(self.moves_again)),
                |hash, word| mix(mix(hash, word), factor),
            )
        })
    }
}
