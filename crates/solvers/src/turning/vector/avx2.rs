//! [`Vector`] in AVX2 instructions.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, Not};

use super::Vector;
use crate::turning::network::{Head, Sums};

/// Only [`Instructions::run`](super::Instructions::run) names it, once it has checked the processor.
#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

/// Runs intrinsics that take no pointer.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: this type is used only where the processor has these instructions.
        unsafe { $intrinsics }
    };
}

/// For each nibble, the nibble with its bits moved along axis 0 or axis 1.
const NIBBLE_NEIGHBOURS: [u8; 16] = [0, 6, 9, 15, 9, 15, 9, 15, 6, 6, 15, 15, 15, 15, 15, 15];
const NIBBLE_BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const SWAP_BYTES: [u8; 16] = [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14];
const SWAP_LANES: [u8; 16] = [2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13];

impl Avx2 {
    #[inline(always)]
    fn twice(bytes: [u8; 16]) -> Self {
        let half = u128::from_le_bytes(bytes);
        let (low, high) = (half as u64, (half >> 64) as u64);
        Self::from_words([low, high, low, high])
    }

    /// The bytes of `self` that `indices` name, within each half.
    #[inline(always)]
    fn pick(self, indices: Self) -> Self {
        Self(avx2!(_mm256_shuffle_epi8(self.0, indices.0)))
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_slli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_srli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    fn exchange<const BITS: i32>(self, low: u16) -> Self {
        (self & Self::splat(low)).up::<BITS>() | (self.down::<BITS>() & Self::splat(low))
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl Not for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(avx2!(_mm256_xor_si256(self.0, Self::all().0)))
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        avx2!(with_features(work))
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        // SAFETY: both are 256 bits, and any bits are valid in either.
        Self(unsafe { transmute::<[u64; 4], __m256i>(words) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: as in `from_words`.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn flip(self, axis: usize) -> Self {
        match axis {
            0 => self.exchange::<1>(0x5555),
            1 => self.exchange::<2>(0x3333),
            2 => self.exchange::<4>(0x0f0f),
            3 => self.pick(Self::twice(SWAP_BYTES)),
            4 => self.pick(Self::twice(SWAP_LANES)),
            5 => Self(avx2!(_mm256_shuffle_epi32::<0b10_11_00_01>(self.0))),
            6 => Self(avx2!(_mm256_shuffle_epi32::<0b01_00_11_10>(self.0))),
            _ => Self(avx2!(_mm256_permute4x64_epi64::<0b01_00_11_10>(self.0))),
        }
    }

    #[inline(always)]
    fn add_bytes(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi8(self.0, other.0)))
    }

    #[inline(always)]
    fn byte_signs(self) -> u32 {
        avx2!(_mm256_movemask_epi8(self.0)) as u32
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpgt_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn count_bits(self) -> Self {
        let (counts, nibbles) = (Self::twice(NIBBLE_BITS), Self::splat(0x0f0f));
        let bytes = counts
            .pick(self & nibbles)
            .add(counts.pick(self.down::<4>() & nibbles));
        Self(avx2!(_mm256_maddubs_epi16(bytes.0, Self::splat(0x0101).0)))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // An index with its top bit set gives 0, which clears each lane's high byte.
        Self::twice(table).pick(self | Self::splat(0x8000))
    }

    #[inline(always)]
    fn lane_bits(self) -> u16 {
        avx2!(_mm_movemask_epi8(_mm_packs_epi16(
            _mm256_castsi256_si128(self.0),
            _mm256_extracti128_si256::<1>(self.0),
        ))) as u16
    }

    #[inline(always)]
    fn network_outputs(head: &Head, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        match inarow_search::cpu::has_avx512() {
            // SAFETY: the processor has just been checked.
            true => unsafe { head.outputs_with_avx512(sums, term, index) },
            false => avx2!(head.outputs_with_avx2(sums, term, index)),
        }
    }

    #[inline(always)]
    fn splat(lane: u16) -> Self {
        Self(avx2!(_mm256_set1_epi16(lane as i16)))
    }

    #[inline(always)]
    fn by_quadrant(word: u64) -> Self {
        const LANE: u64 = 0x0202_0202_0202_0202;
        const FIRST: u64 = 0x0100_0100_0100_0100;
        let indices = [FIRST, FIRST + LANE, FIRST + 2 * LANE, FIRST + 3 * LANE];
        Self::from_words([word; 4]).pick(Self::from_words(indices))
    }

    #[inline(always)]
    fn neighbours(self) -> Self {
        let nibbles = Self::splat(0x0f0f);
        let (low, high) = (self & nibbles, self.down::<4>() & nibbles);
        let table = Self::twice(NIBBLE_NEIGHBOURS);
        let within_bytes = (table.pick(low) | high) | (table.pick(high) | low).up::<4>();
        (within_bytes | self.flip(3))
            | (self.flip(4) | self.flip(5))
            | (self.flip(6) | self.flip(7))
    }
}
