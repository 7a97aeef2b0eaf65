//! Chooses, at run time, the vector instructions that code runs in.
//!
//! Plain loops go through [`run`]. Code that names its vectors, which are fearless_simd's, is a
//! [`VectorTask`]. Either way it is written once, for x86 and ARM alike.

mod instruction_sets;
mod multiply;
mod row;

use fearless_simd::{Level, dispatch};

pub use instruction_sets::{Baseline, InstructionSet, Instructions, VectorTask};
pub use multiply::fixed_point_square;
pub use row::{Row, WIDTH};

/// Runs plain Rust that the compiler has vectorised for the widest instructions of this processor.
///
/// `work`, and whatever it calls, must be `#[inline(always)]`, or it gets only the baseline's.
/// Floats come out the same on every processor, since Rust neither fuses nor reorders them.
#[inline(always)]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    dispatch!(Level::new(), _ => work())
}

/// The nearest whole number, for one within ±2^22. A loop of casts, which saturate, is not vectorised.
#[inline(always)]
pub fn rounded(number: f32) -> i32 {
    const NO_FRACTION: f32 = (3 << 22) as f32;
    (number + NO_FRACTION).to_bits() as i32 - NO_FRACTION.to_bits() as i32
}
