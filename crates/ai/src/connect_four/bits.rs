//! Sets of cells, one board at a time or several side by side.
//!
//! Each column has a byte, so a mirror image is a byte swap, and no line wraps round an edge.
//!
//! ```text
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub const COLUMNS: usize = 7;
pub const CELLS: i32 = 42;
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// The bit just over each column.
pub const ABOVE_TOP: u64 = BOTTOM << 6;
/// Rows 1, 3 and 5, counted from the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// The steps between the cells of a line.
pub const UP: u32 = 1;
pub const FALLING: u32 = 7;
pub const ACROSS: u32 = 8;
pub const RISING: u32 = 9;

pub const fn column_cells(column: usize) -> u64 {
    BOARD & (0xff << (8 * column))
}

/// The whole of each column that `cells` has a cell in.
#[inline(always)]
pub fn columns_of<B: Bits>(cells: B) -> B {
    let above_top = (cells + B::splat(BOARD)) & B::splat(ABOVE_TOP);
    above_top - (above_top >> 6)
}

/// A set of cells on each of `LANES` boards. Every operation treats the boards apart.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LANES: usize;

    fn splat(set: u64) -> Self;
    fn load(from: &[u64]) -> Self;
    fn store(self, to: &mut [u64]);
    fn mirrored(self) -> Self;
    /// All ones where `self < other`. Neither has its top bit set.
    fn less_than(self, other: Self) -> Self;
    /// One bit for each lane, set where the lane is empty.
    fn empty_lanes(self) -> u64;

    /// The empty or occupied cells that would complete a line of these stones, and stray bits
    /// off the board.
    #[inline(always)]
    fn completions(self) -> Self {
        ((self << 1) & (self << 2) & (self << 3))
            | completions_along(self, FALLING)
            | completions_along(self, ACROSS)
            | completions_along(self, RISING)
    }

    /// The lowest bit of each line of four that runs by `step` within this set.
    #[inline(always)]
    fn lines(self, step: u32) -> Self {
        let pairs = self & (self >> step);
        pairs & (pairs >> (2 * step))
    }

    /// The lowest bit of each run of four by `step` that has two or more cells in this set.
    #[inline(always)]
    fn runs_with_two(self, step: u32) -> Self {
        let (both, either) = (self & (self >> step), self | (self >> step));
        both | (both >> (2 * step)) | (either & (either >> (2 * step)))
    }

    /// The four cells of each line whose lowest bit is in this set.
    #[inline(always)]
    fn spread(self, step: u32) -> Self {
        let halves = self | (self << step);
        halves | (halves << (2 * step))
    }

    /// Every cell of every line of four within this set.
    #[inline(always)]
    fn cells_in_lines(self) -> Self {
        self.lines(UP).spread(UP)
            | self.lines(FALLING).spread(FALLING)
            | self.lines(ACROSS).spread(ACROSS)
            | self.lines(RISING).spread(RISING)
    }

    /// In each column, the cells under the lowest of this set: all six if it has none there.
    #[inline(always)]
    fn under_lowest(self) -> Self {
        let capped = self | Self::splat(ABOVE_TOP);
        (capped - Self::splat(BOTTOM)) & !capped
    }
}

#[inline(always)]
fn completions_along<B: Bits>(stones: B, step: u32) -> B {
    let (before, after) = (stones << step, stones >> step);
    let two_before = before & (stones << (2 * step));
    let two_after = after & (stones >> (2 * step));
    (two_before & (after | (stones << (3 * step))))
        | (two_after & (before | (stones >> (3 * step))))
}

impl Bits for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(set: u64) -> Self {
        set
    }

    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        from[0]
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        to[0] = self;
    }

    #[inline(always)]
    fn mirrored(self) -> Self {
        self.swap_bytes() >> 8
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        u64::from(self < other).wrapping_neg()
    }

    #[inline(always)]
    fn empty_lanes(self) -> u64 {
        u64::from(self == 0)
    }
}
