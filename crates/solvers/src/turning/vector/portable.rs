//! [`Vector`] in plain Rust.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use super::Vector;

/// For each axis within a word, the bits whose index has a 0 there.
const LOW_SIDE: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
const LANE_TOPS: u64 = 0x8000_8000_8000_8000;
const BYTE_TOPS: u64 = 0x8080_8080_8080_8080;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::turning) struct Portable(pub [u64; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

/// Fills each lane whose top bit is set.
#[inline(always)]
fn fill_lanes(word: u64) -> u64 {
    ((word & LANE_TOPS) >> 15) * 0xffff
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl Vector for Portable {
    #[inline(never)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    fn flip(self, axis: usize) -> Self {
        match LOW_SIDE.get(axis) {
            Some(low) => Self(
                self.0
                    .map(|w| (w & low) << (1 << axis) | w >> (1 << axis) & low),
            ),
            None => Self(from_fn(|i| self.0[i ^ (1 << (axis - 6))])),
        }
    }

    #[inline(always)]
    fn add_bytes(self, other: Self) -> Self {
        self.zip(other, |a, b| {
            ((a & !BYTE_TOPS) + (b & !BYTE_TOPS)) ^ ((a ^ b) & BYTE_TOPS)
        })
    }

    #[inline(always)]
    fn byte_signs(self) -> u32 {
        let gather =
            |word: u64| ((word & BYTE_TOPS).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        u32::from_le_bytes(self.0.map(gather))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| ((a | LANE_TOPS) - b) ^ LANE_TOPS)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        let larger = self.greater(other);
        (other & larger) | (self & !larger)
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        self.zip(other, |a, b| {
            let difference = a ^ b;
            !fill_lanes(((difference & !LANE_TOPS) + !LANE_TOPS) | difference)
        })
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.zip(other, |a, b| !fill_lanes((b | LANE_TOPS) - a))
    }

    #[inline(always)]
    fn count_bits(self) -> Self {
        Self(self.0.map(|word| {
            (0..4).fold(word, |sums, axis| {
                (sums & LOW_SIDE[axis]) + (sums >> (1 << axis) & LOW_SIDE[axis])
            })
        }))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(self.0.map(|word| {
            (0..4).fold(0, |found, lane| {
                found | u64::from(table[(word >> (16 * lane)) as usize & 15]) << (16 * lane)
            })
        }))
    }

    #[inline(always)]
    fn lane_bits(self) -> u16 {
        (0..4).fold(0, |bits, i| {
            let nibble = (self.0[i] & LANE_TOPS).wrapping_mul(0x0000_2000_4000_8001) >> 60;
            bits | (nibble as u16) << (4 * i)
        })
    }
}
