//! The search's inner steps in AVX2: four boards, or sixteen weights, to a register.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::bits::Bits;
use super::kernel::Kernel;
use super::order::Row;

/// Only code that runs after [`inarow_search::cpu::has_avx2`] said yes may name this type or
/// [`FourBoards`].
pub struct Avx2;

#[derive(Clone, Copy)]
pub struct FourBoards(__m256i);

macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: this file only runs where AVX2 is available, and its pointers come from slices
        // of exactly one register.
        unsafe { $instructions }
    };
}

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for FourBoards {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($instruction(self.0, other.0)))
            }
        }
    };
}

macro_rules! shift {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name<u32> for FourBoards {
            type Output = Self;

            #[inline(always)]
            fn $method(self, by: u32) -> Self {
                Self(avx2!($instruction(self.0, _mm_cvtsi32_si128(by as i32))))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
operator!(Add, add, _mm256_add_epi64);
operator!(Sub, sub, _mm256_sub_epi64);
shift!(Shl, shl, _mm256_sll_epi64);
shift!(Shr, shr, _mm256_srl_epi64);

impl Not for FourBoards {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

impl Bits for FourBoards {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(set: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(set as i64)))
    }

    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(avx2!(_mm256_loadu_si256(from[..4].as_ptr().cast())))
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        avx2!(_mm256_storeu_si256(to[..4].as_mut_ptr().cast(), self.0));
    }

    #[inline(always)]
    fn seven_bytes_reversed(self) -> Self {
        const EVEN_LANE: u64 = 0x0700_0102_0304_0506;
        const ODD_LANE: u64 = 0x0f08_090a_0b0c_0d0e;
        let sources = Self::load(&[EVEN_LANE, ODD_LANE, EVEN_LANE, ODD_LANE]);
        Self(avx2!(_mm256_shuffle_epi8(self.0, sources.0)))
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpgt_epi64(other.0, self.0)))
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    #[inline(always)]
    fn empty_lanes(self) -> u64 {
        avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(
            self.where_empty().0
        ))) as u64
    }
}

impl Kernel for Avx2 {
    type Bits = FourBoards;

    #[inline(always)]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        avx2!(with_features(work))
    }

    #[inline(always)]
    fn rectified_dot(hidden: &Row, weights: &Row) -> i32 {
        avx2!({
            let zero = _mm256_setzero_si256();
            let mut sum = zero;
            let (hidden, weights) = (hidden.as_chunks::<16>().0, weights.as_chunks::<16>().0);
            for part in 0..hidden.len() {
                let active =
                    _mm256_max_epi16(_mm256_loadu_si256(hidden[part].as_ptr().cast()), zero);
                let weights = _mm256_loadu_si256(weights[part].as_ptr().cast());
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(active, weights));
            }
            let sum = _mm_add_epi32(
                _mm256_castsi256_si128(sum),
                _mm256_extracti128_si256::<1>(sum),
            );
            let sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0x4e>(sum));
            _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0xb1>(sum)))
        })
    }
}
