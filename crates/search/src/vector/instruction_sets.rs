//! Instruction sets as types, so that a search need not pass a token to each of its functions.
//!
//! A search is large, and has no use for more than 256 bits. So it is compiled only for the
//! baseline and for AVX2, and not for each of the library's levels.

use fearless_simd::{Level, Simd};

/// Code that is generic over it must be `#[inline(always)]` down from a call of [`Self::enter`],
/// or each vector operation becomes a call.
pub trait InstructionSet: Copy {
    type Simd: Simd;
    /// Whether looking bytes up in a register is one instruction.
    const SHUFFLES_BYTES: bool;

    fn simd() -> Self::Simd;

    /// The level for a small kernel that gains from wider vectors.
    fn widest() -> Level;

    /// Runs `work` in a function that is compiled for these instructions.
    fn enter<T>(work: impl FnOnce() -> T) -> T;
}

/// What every processor of the target has: NEON on ARM, and SSE2 on x86.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Baseline;

impl InstructionSet for Baseline {
    #[cfg(target_arch = "aarch64")]
    type Simd = fearless_simd::Neon;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    type Simd = fearless_simd::Sse2;
    #[cfg(not(any(target_arch = "aarch64", target_arch = "x86", target_arch = "x86_64")))]
    type Simd = fearless_simd::Fallback;
    const SHUFFLES_BYTES: bool = cfg!(target_arch = "aarch64");

    #[inline(always)]
    fn simd() -> Self::Simd {
        #[cfg(target_arch = "aarch64")]
        return Level::baseline().as_neon().expect("the target has NEON");
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        return Level::baseline().as_sse2().expect("the target has SSE2");
        #[cfg(not(any(target_arch = "aarch64", target_arch = "x86", target_arch = "x86_64")))]
        return fearless_simd::Fallback::new();
    }

    #[inline(always)]
    fn widest() -> Level {
        Level::baseline()
    }

    // Nothing else would keep a search's rare steps out of its recursive function.
    #[inline(never)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        Self::simd().vectorize(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
struct Avx2;

#[cfg(target_arch = "x86_64")]
impl InstructionSet for Avx2 {
    type Simd = fearless_simd::Avx2;
    const SHUFFLES_BYTES: bool = true;

    #[inline(always)]
    fn simd() -> Self::Simd {
        // SAFETY: only `Instructions::run` names this type, once it has checked the processor.
        unsafe { fearless_simd::Avx2::assume_supported() }
    }

    #[inline(always)]
    fn widest() -> Level {
        Level::new()
    }

    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        Self::simd().vectorize(work)
    }
}

/// Work that can be done in any instruction set.
pub trait VectorTask {
    type Output;
    fn run<I: InstructionSet>(self) -> Self::Output;
}

/// Which instructions a solver uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The fastest that this processor has.
    Fastest,
    /// Those of [`Baseline`].
    Baseline,
}

impl Instructions {
    #[inline]
    pub fn run<T: VectorTask>(self, task: T) -> T::Output {
        #[cfg(target_arch = "x86_64")]
        if self.uses_avx2() {
            return task.run::<Avx2>();
        }
        task.run::<Baseline>()
    }

    #[inline]
    pub fn uses_avx2(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        return self == Self::Fastest && Level::new().as_avx2().is_some();
        #[cfg(not(target_arch = "x86_64"))]
        return false;
    }
}
