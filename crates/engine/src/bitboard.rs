use std::array;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Shl, Shr, Sub, SubAssign,
};

use crate::{Cell, CellIter};

/// A set of cells in so many 64-bit words. [`Cells`](crate::Cells) holds any board, and a search
/// is quicker with just the words that its board needs.
///
/// ```
/// # use inarow_engine::{Bitboard, Variant};
/// let board: Bitboard<1> = Variant::PENTAGO.cells().resized();
/// assert_eq!((board >> 6).len(), 30);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bitboard<const WORDS: usize>(pub(crate) [u64; WORDS]);

impl<const WORDS: usize> Bitboard<WORDS> {
    /// No cell.
    pub const NONE: Self = Self([0; WORDS]);

    /// The set whose members are the indices of the set bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        let mut set = Self::NONE;
        set.0[0] = bits;
        set
    }

    /// The first word, which is the whole set on a board of up to 64 cells.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0[0]
    }

    /// Every word, from that of the first cells.
    #[inline]
    pub const fn words(self) -> [u64; WORDS] {
        self.0
    }

    /// The same set in another number of words. Cells that do not fit are left out.
    #[inline]
    pub fn resized<const OTHER: usize>(self) -> Bitboard<OTHER> {
        Bitboard(array::from_fn(|index| self.word(index)))
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// How many cells the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Whether it holds more than one.
    #[inline]
    pub fn has_several(self) -> bool {
        let mut cells = self.iter();
        cells.next().is_some() && cells.next().is_some()
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.word(cell.index() / 64) >> (cell.index() % 64) & 1 == 1
    }

    /// Whether every cell of `other` is in the set.
    #[inline]
    pub fn contains_all(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The set with `cell` added.
    #[inline]
    #[must_use]
    pub fn with(self, cell: Cell) -> Self {
        self | Self::only(cell)
    }

    /// The set of `cell` alone.
    #[inline]
    pub fn only(cell: Cell) -> Self {
        let (word, bit) = (cell.index() / 64, 1 << (cell.index() % 64));
        Self(array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> CellIter<WORDS> {
        self.into_iter()
    }
}

impl<const WORDS: usize> Default for Bitboard<WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

macro_rules! word_by_word {
    ($Operator:ident $name:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $Operator for Bitboard<WORDS> {
            type Output = Self;

            #[inline]
            fn $name(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(array::from_fn(|at| combine(self.0[at], other.0[at])))
            }
        }

        impl<const WORDS: usize> $Assign for Bitboard<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$name(other);
            }
        }
    };
}

word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// Lowers every cell's index, by less than the bits that there are.
impl<const WORDS: usize> Shr<usize> for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn shr(mut self, mut cells: usize) -> Self {
        // A word at a time, since a variable index would keep the words out of registers.
        while WORDS > 1 && cells >= 64 {
            (self, cells) = (Self(array::from_fn(|at| self.word(at + 1))), cells - 64);
        }
        Self(array::from_fn(|at| {
            self.0[at] >> cells | self.word(at + 1) << 1 << (63 - cells)
        }))
    }
}

/// Raises every cell's index, by less than the bits that there are.
impl<const WORDS: usize> Shl<usize> for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn shl(mut self, mut cells: usize) -> Self {
        let before = |set: &Self, at: usize| set.word(at.wrapping_sub(1));
        while WORDS > 1 && cells >= 64 {
            (self, cells) = (Self(array::from_fn(|at| before(&self, at))), cells - 64);
        }
        Self(array::from_fn(|at| {
            self.0[at] << cells | before(&self, at) >> 1 >> (63 - cells)
        }))
    }
}
