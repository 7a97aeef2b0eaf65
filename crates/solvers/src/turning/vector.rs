//! The 256-bit operations that the search is written in.

use std::fmt::{self, Debug};
use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i16x16, mask16x16, u8x16, u8x32, u16x16, u64x4};
use inarow_search::vector::{Baseline, InstructionSet};

/// For each nibble, the nibble with its bits moved along axis 0 or axis 1.
const NIBBLE_NEIGHBOURS: [u8; 16] = [0, 6, 9, 15, 9, 15, 9, 15, 6, 6, 15, 15, 15, 15, 15, 15];
/// For axes 3 to 6, where each byte comes from.
const BYTE_SWAPS: [[u8; 16]; 4] = [
    [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14],
    [2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13],
    [4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11],
    [8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7],
];

/// 256 bits in the registers of instruction set `I`.
#[derive(Clone, Copy)]
pub(super) struct Bits256<I: InstructionSet>(u16x16<I::Simd>);

/// For what is stored, and for work outside the inner loops.
pub(super) type BaselineVector = Bits256<Baseline>;

type SimdOf<V> = <<V as Vector>::Instructions as InstructionSet>::Simd;

/// 256 bits, seen as a set, as 32 bytes or as 16 lanes of 16 bits.
///
/// Code that is generic over it must be `#[inline(always)]` down from a call of [`Vector::enter`].
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    type Instructions: InstructionSet;

    /// The same bits as any of the library's vectors.
    fn new(vector: impl Bytes<Bytes = u8x32<SimdOf<Self>>>) -> Self;
    fn lanes(self) -> u16x16<SimdOf<Self>>;

    /// Runs `work` in a function that may use this type's instructions.
    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        Self::Instructions::enter(work)
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        Self::new(u64x4::simd_from(Self::Instructions::simd(), words))
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.lanes().bitcast::<u64x4<_>>().to_array()
    }

    #[inline(always)]
    fn cast<V: Vector>(self) -> V {
        V::from_words(self.words())
    }

    #[inline(always)]
    fn none() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn all() -> Self {
        Self::splat(!0)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.lanes().bitcast::<u64x4<_>>().simd_eq(0).all_true()
    }

    #[inline(always)]
    fn len(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// Moves each bit to the index that differs from its own in bit `axis`.
    #[inline(always)]
    fn flip(self, axis: usize) -> Self {
        let lanes = self.lanes();
        match axis {
            0..3 => {
                let (low, by) = ([0x5555, 0x3333, 0x0f0f][axis], 1u32 << axis);
                Self::new(((lanes & low) << by) | ((lanes >> by) & low))
            }
            3..7 => {
                Self::new(lanes.swizzle_dyn_within_blocks(twice(lanes.simd, BYTE_SWAPS[axis - 3])))
            }
            _ => {
                let (low, high) = lanes.split();
                Self::new(high.combine(low))
            }
        }
    }

    /// The rotations that are one quarter turn from a member.
    #[inline(always)]
    fn neighbours(self) -> Self {
        let within_bytes = if Self::Instructions::SHUFFLES_BYTES {
            let lanes = self.lanes();
            let (low, high) = (lanes & 0x0f0f, (lanes >> 4) & 0x0f0f);
            let table: u16x16<_> = twice(lanes.simd, NIBBLE_NEIGHBOURS).bitcast();
            let from_low = table.swizzle_dyn_within_blocks(low.to_bytes());
            let from_high = table.swizzle_dyn_within_blocks(high.to_bytes());
            Self::new((from_low | high) | ((from_high | low) << 4))
        } else {
            self.flip(0) | self.flip(1) | self.flip(2)
        };
        (within_bytes | self.flip(3))
            | (self.flip(4) | self.flip(5))
            | (self.flip(6) | self.flip(7))
    }

    #[inline(always)]
    fn add_bytes(self, other: Self) -> Self {
        Self::new(self.lanes().to_bytes() + other.lanes().to_bytes())
    }

    /// The top bit of each byte.
    #[inline(always)]
    fn byte_signs(self) -> u32 {
        self.lanes().bitcast::<i8x32<_>>().simd_lt(0).to_bitmask() as u32
    }

    #[inline(always)]
    fn splat(lane: u16) -> Self {
        Self::new(u16x16::splat(Self::Instructions::simd(), lane))
    }

    /// Each of the four lanes of `word`, four times over.
    #[inline(always)]
    fn by_quadrant(word: u64) -> Self {
        const LANE: u64 = 0x0202_0202_0202_0202;
        const FIRST: u64 = 0x0100_0100_0100_0100;
        let indices = Self::from_words([FIRST, FIRST + LANE, FIRST + 2 * LANE, FIRST + 3 * LANE]);
        let words = u64x4::splat(Self::Instructions::simd(), word);
        Self::new(words.swizzle_dyn_within_blocks(indices.lanes().to_bytes()))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.lanes() + other.lanes())
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.lanes() - other.lanes())
    }

    /// For lanes below 2^15.
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::new(self.lanes().cast_signed().min(other.lanes().cast_signed()))
    }

    /// All ones in the lanes that are equal.
    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        Self::new(self.lanes().simd_eq(other.lanes()).to_vector())
    }

    /// All ones in the lanes that are greater than `other`'s, for lanes below 2^15.
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        let (lanes, other) = (self.lanes().cast_signed(), other.lanes().cast_signed());
        Self::new(lanes.simd_gt(other).to_vector())
    }

    /// How many bits each lane has.
    #[inline(always)]
    fn count_bits(self) -> Self {
        Self::new(self.lanes().count_ones())
    }

    /// `table[lane]`, for lanes below 16.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        let lanes = self.lanes();
        let bytes = twice(lanes.simd, table).swizzle_dyn_within_blocks(lanes.to_bytes());
        Self::new(bytes) & Self::splat(0xff)
    }

    /// One bit for each lane of a comparison's result.
    #[inline(always)]
    fn lane_bits(self) -> u16 {
        mask16x16::from_vector(self.lanes().bitcast::<i16x16<_>>()).to_bitmask() as u16
    }
}

#[inline(always)]
fn twice<S: Simd>(simd: S, bytes: [u8; 16]) -> u8x32<S> {
    u8x32::block_splat(u8x16::simd_from(simd, bytes))
}

impl<I: InstructionSet> Vector for Bits256<I> {
    type Instructions = I;

    #[inline(always)]
    fn new(vector: impl Bytes<Bytes = u8x32<I::Simd>>) -> Self {
        Self(vector.bitcast())
    }

    #[inline(always)]
    fn lanes(self) -> u16x16<I::Simd> {
        self.0
    }
}

impl<I: InstructionSet> BitAnd for Bits256<I> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<I: InstructionSet> BitOr for Bits256<I> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<I: InstructionSet> Not for Bits256<I> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl PartialEq for BaselineVector {
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}

impl Eq for BaselineVector {}

impl Debug for BaselineVector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x?}", self.words())
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use inarow_search::vector::{Instructions, VectorTask};

    use super::*;

    /// Checks every operation on two sets of random bits, a lane or a bit at a time.
    struct CheckOperations([u64; 4], [u64; 4]);

    impl VectorTask for CheckOperations {
        type Output = ();

        fn run<I: InstructionSet>(self) {
            let (a, b) = (
                Bits256::<I>::from_words(self.0),
                Bits256::from_words(self.1),
            );
            let splat = Bits256::<I>::splat;
            let lanes = |vector: Bits256<I>| vector.0.to_array();
            let bit = |set: Bits256<I>, at: usize| set.words()[at / 64] >> (at % 64) & 1 == 1;
            let check = |found, x, y, expected: fn(u16, u16) -> u16| {
                assert_eq!(
                    lanes(found),
                    from_fn(|at| expected(lanes(x)[at], lanes(y)[at]))
                );
            };

            let (x, y) = (a & splat(0x7003), b & splat(0x7003));
            check(a | !b, a, b, |a, b| a | !b);
            check(a.add(b), a, b, u16::wrapping_add);
            check(a.sub(b), a, b, u16::wrapping_sub);
            check(x.min(y), x, y, u16::min);
            check(x.equal(y), x, y, |x, y| u16::from(x == y) * 0xffff);
            check(x.greater(y), x, y, |x, y| u16::from(x > y) * 0xffff);
            check(a.count_bits(), a, a, |a, _| a.count_ones() as u16);
            let table = from_fn(|at| 255 - 7 * at as u8);
            check((a & splat(15)).look_up(table), a, a, |a, _| {
                255 - 7 * (a & 15)
            });
            check(a.add_bytes(b), a, b, |a, b| {
                (a & 0xff00).wrapping_add(b & 0xff00) | (a.wrapping_add(b) & 0xff)
            });
            let quadrants = Bits256::by_quadrant(self.0[0]);
            assert_eq!(lanes(quadrants), from_fn(|at| lanes(a)[at / 4]));

            let (greater, sparse) = (x.greater(y), a & b & x.equal(y));
            for at in 0..256 {
                assert_eq!(greater.lane_bits() >> (at / 16) & 1 == 1, bit(greater, at));
                assert_eq!(a.byte_signs() >> (at / 8) & 1 == 1, bit(a, at | 7));
                assert!((0..8).all(|axis| bit(a.flip(axis), at) == bit(a, at ^ 1 << axis)));
                let is_neighbour = (0..8).any(|axis| bit(sparse, at ^ 1 << axis));
                assert_eq!(bit(sparse.neighbours(), at), is_neighbour);
            }
            let members = (0..256).filter(|&at| bit(sparse, at)).count() as u32;
            assert_eq!((sparse.len(), sparse.is_empty()), (members, members == 0));
        }
    }

    #[test]
    fn every_operation_matches_scalar_arithmetic() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let [a, b] = [(); 2].map(|()| [(); 4].map(|()| rng.u64(..)));
            Instructions::Fastest.run(CheckOperations(a, b));
            Instructions::Baseline.run(CheckOperations(a, b));
        }
    }
}
