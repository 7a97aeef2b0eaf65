//! Chooses, at run time, the vector instructions that code runs in.

use fearless_simd::{Level, dispatch};

/// Runs plain Rust that the compiler has vectorised for the widest instructions of this processor.
///
/// `work`, and whatever it calls, must be `#[inline(always)]`, or it gets only the baseline's.
/// Floats come out the same on every processor, since Rust neither fuses nor reorders them.
#[inline(always)]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    dispatch!(Level::new(), _ => work())
}
