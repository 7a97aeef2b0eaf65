//! Four boards side by side in vector registers.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;
use inarow_search::vector::InstructionSet;

use super::bits::Bits;

pub const LANES: usize = 4;

#[derive(Clone, Copy)]
pub struct FourBoards<I: InstructionSet>(u64x4<I::Simd>);

impl<I: InstructionSet> FourBoards<I> {
    #[inline(always)]
    pub fn load(from: &[u64]) -> Self {
        Self(u64x4::from_slice(I::simd(), &from[..LANES]))
    }

    #[inline(always)]
    pub fn store(self, to: &mut [u64]) {
        self.0.store_slice(&mut to[..LANES]);
    }

    /// One bit for each lane, set where the lane is empty.
    #[inline(always)]
    pub fn empty_lanes(self) -> u64 {
        self.0.simd_eq(0).to_bitmask()
    }
}

impl<I: InstructionSet> Bits for FourBoards<I> {
    #[inline(always)]
    fn splat(set: u64) -> Self {
        Self(u64x4::splat(I::simd(), set))
    }

    #[inline(always)]
    fn seven_bytes_reversed(self) -> Self {
        Self(self.0.swap_bytes() >> 8)
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        let less = self.0.cast_signed().simd_lt(other.0.cast_signed());
        Self(less.to_vector().cast_unsigned())
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        Self(self.0.simd_eq(0).to_vector().cast_unsigned())
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        Self(self.0 & (self.0 - 1))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $other:ty $(, $field:tt)?) => {
        impl<I: InstructionSet> $name<$other> for FourBoards<I> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: $other) -> Self {
                Self(self.0.$method(other$(.$field)?))
            }
        }
    };
}

operator!(BitAnd, bitand, Self, 0);
operator!(BitOr, bitor, Self, 0);
operator!(BitXor, bitxor, Self, 0);
operator!(Add, add, Self, 0);
operator!(Sub, sub, Self, 0);
operator!(Shl, shl, u32);
operator!(Shr, shr, u32);

impl<I: InstructionSet> Not for FourBoards<I> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

#[cfg(test)]
mod tests {
    use inarow_search::vector::{Instructions, VectorTask};

    use super::*;

    fn operations<B: Bits>(a: B, b: B) -> [B; 5] {
        [
            a.seven_bytes_reversed(),
            a.less_than(b),
            a.where_empty(),
            a.without_lowest(),
            ((a + b) << 9) ^ (((a | b) - b) >> 3) & !b,
        ]
    }

    struct CheckOperations([u64; LANES], [u64; LANES]);

    impl VectorTask for CheckOperations {
        type Output = ();

        fn run<I: InstructionSet>(self) {
            let (a, b) = (FourBoards::<I>::load(&self.0), FourBoards::load(&self.1));
            for lane in 0..LANES {
                let found = operations(a, b).map(|boards| boards.0[lane]);
                assert_eq!(found, operations(self.0[lane], self.1[lane]));
                assert_eq!(a.empty_lanes() >> lane & 1 == 1, self.0[lane] == 0);
            }
        }
    }

    #[test]
    fn each_lane_behaves_as_a_single_board() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut board = || rng.u64(..1 << 56) * u64::from(rng.bool());
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| [(); LANES].map(|()| board()));
            Instructions::Fastest.run(CheckOperations(a, b));
            Instructions::Baseline.run(CheckOperations(a, b));
        }
    }
}
