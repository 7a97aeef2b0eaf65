//! The 256-bit operations that the search is written in, and the choice of how to run them.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::ops::{BitAnd, BitOr, Not};

use super::network::{Head, Sums};

pub(super) use portable::Portable;

/// 256 bits, seen as a set, as 32 bytes or as 16 lanes of 16 bits.
///
/// Code that is generic over it must be `#[inline(always)]` down from a call of [`Vector::enter`],
/// or it is compiled without the vector instructions.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// Runs `work` in a function that may use this type's instructions.
    fn enter<T>(work: impl FnOnce() -> T) -> T;

    fn from_words(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn is_empty(self) -> bool;
    /// Moves each bit to the index that differs from its own in bit `axis`.
    fn flip(self, axis: usize) -> Self;

    fn add_bytes(self, other: Self) -> Self;
    /// The top bit of each byte.
    fn byte_signs(self) -> u32;

    // Lanes must stay below 2^15, except in `equal` and `lane_bits`.
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// All ones in the lanes that are equal.
    fn equal(self, other: Self) -> Self;
    /// All ones in the lanes that are greater than `other`'s.
    fn greater(self, other: Self) -> Self;
    /// How many bits each lane has, for lanes below 2^12.
    fn count_bits(self) -> Self;
    /// `table[lane]`, for lanes below 16.
    fn look_up(self, table: [u8; 16]) -> Self;
    /// One bit for each lane of a comparison's result.
    fn lane_bits(self) -> u16;

    /// [`Head::outputs`], in this type's instructions.
    #[inline(always)]
    fn network_outputs(head: &Head, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        head.outputs(sums, term, index)
    }

    #[inline(always)]
    fn splat(lane: u16) -> Self {
        Self::from_words([u64::from(lane) * 0x0001_0001_0001_0001; 4])
    }

    /// Each of the four lanes of `word`, four times over.
    #[inline(always)]
    fn by_quadrant(word: u64) -> Self {
        let wide = |quadrant: u32| (word >> (16 * quadrant) & 0xffff) * 0x0001_0001_0001_0001;
        Self::from_words([wide(0), wide(1), wide(2), wide(3)])
    }

    #[inline(always)]
    fn none() -> Self {
        Self::from_words([0; 4])
    }

    #[inline(always)]
    fn all() -> Self {
        Self::from_words([!0; 4])
    }

    /// The rotations that are one quarter turn from a member.
    #[inline(always)]
    fn neighbours(self) -> Self {
        (self.flip(0) | self.flip(1) | self.flip(2) | self.flip(3))
            | (self.flip(4) | self.flip(5) | self.flip(6) | self.flip(7))
    }

    #[inline(always)]
    fn len(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    fn cast<V: Vector>(self) -> V {
        V::from_words(self.words())
    }
}

/// Work that can be done with any [`Vector`].
pub(super) trait VectorTask {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

/// Which instructions a solver uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The fastest that this processor has.
    Fastest,
    /// Plain code that runs anywhere.
    Portable,
}

impl Instructions {
    pub(super) fn run<J: VectorTask>(self, task: J) -> J::Output {
        #[cfg(target_arch = "x86_64")]
        if self == Self::Fastest && inarow_search::cpu::has_avx2() {
            return task.run::<avx2::Avx2>();
        }
        task.run::<Portable>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every operation's result on two sets of random bits.
    struct AllOperations([u64; 4], [u64; 4]);

    impl VectorTask for AllOperations {
        type Output = Vec<[u64; 4]>;

        fn run<V: Vector>(self) -> Self::Output {
            let (a, b) = (V::from_words(self.0), V::from_words(self.1));
            let (small, other) = (a & V::splat(0x0fff), b & V::splat(0x0fff));
            let (tiny, table) = (a & V::splat(3), std::array::from_fn(|i| 17 * i as u8));
            let mut results = vec![
                a | !b,
                a.neighbours(),
                (a & b & a.flip(3) & b.flip(6)).neighbours(),
                a.add_bytes(b),
                small.add(other),
                small.sub(small.min(other)),
                tiny.equal(b & V::splat(3)),
                small.greater(other),
                small.count_bits(),
                (a & V::splat(15)).look_up(table),
                V::by_quadrant(self.0[0]),
                V::splat(small.greater(other).lane_bits()),
                V::from_words([a.byte_signs().into(), a.is_empty().into(), 0, 0]),
            ];
            results.extend((0..8).map(|axis| a.flip(axis)));
            results.into_iter().map(V::words).collect()
        }
    }

    #[test]
    #[ignore = "needs AVX2"]
    fn with_avx2_every_operation_matches_the_portable_one() {
        assert!(inarow_search::cpu::has_avx2());
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let [a, b] = [(); 2].map(|()| [(); 4].map(|()| rng.u64(..)));
            assert_eq!(
                Instructions::Fastest.run(AllOperations(a, b)),
                Instructions::Portable.run(AllOperations(a, b))
            );
        }
    }
}
