//! The search is compiled once for every processor, and once more for those with AVX2.

use super::bits::Bits;
use super::order::Row;

pub trait Kernel {
    type Bits: Bits;

    /// Runs `work`, which must be inlined, in a function compiled for this kernel's processor.
    fn call<T>(work: impl FnOnce() -> T) -> T;

    /// The dot product, with the negative parts of `hidden` taken as zero.
    fn rectified_dot(hidden: &Row, weights: &Row) -> i32;
}

pub struct Portable;

impl Kernel for Portable {
    type Bits = u64;

    #[inline(never)]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn rectified_dot(hidden: &Row, weights: &Row) -> i32 {
        let products = hidden.iter().zip(weights);
        products.fold(0, |sum, (&unit, &weight)| {
            sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight))
        })
    }
}

/// Evaluates `$work` with `$kernel` naming the fastest kernel that this processor runs.
macro_rules! with_best_kernel {
    ($kernel:ident => $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if inarow_search::cpu::has_avx2() {
                type $kernel = $crate::connect_four::avx2::Avx2;
                break 'chosen $work;
            }
            type $kernel = $crate::connect_four::kernel::Portable;
            break 'chosen $work;
        }
    };
}
pub(super) use with_best_kernel;
