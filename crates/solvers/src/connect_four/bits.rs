//! Sets of cells, one board at a time or several side by side.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of cells on each of one or more boards. Every operation treats the boards apart.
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
    fn splat(set: u64) -> Self;
    fn seven_bytes_reversed(self) -> Self;
    /// All ones where `self < other`. Neither has its top bit set.
    fn less_than(self, other: Self) -> Self;
    /// All ones where the lane is empty.
    fn where_empty(self) -> Self;
    /// The set without its lowest member.
    fn without_lowest(self) -> Self;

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
}

impl Bits for u64 {
    #[inline(always)]
    fn splat(set: u64) -> Self {
        set
    }

    #[inline(always)]
    fn seven_bytes_reversed(self) -> Self {
        self.swap_bytes() >> 8
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        u64::from(self < other).wrapping_neg()
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        u64::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(1)
    }
}
