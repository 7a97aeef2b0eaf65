//! The one operation that the library lacks: a product that keeps its high half, rounded.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, kernel};

/// Each lane's square over 2^15, to the nearest. No lane may be `i16::MIN`.
#[inline(always)]
pub fn fixed_point_square<S: Simd>(lanes: i16x32<S>) -> i16x32<S> {
    let (simd, lanes) = (lanes.simd, lanes.to_array());
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return with_avx512(avx512, lanes).simd_into(simd);
    } else if let Some(avx2) = simd.level().as_avx2() {
        return with_avx2(avx2, lanes).simd_into(simd);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = simd.level().as_neon() {
        return with_neon(neon, lanes).simd_into(simd);
    }
    let mut squares = lanes;
    for lane in &mut squares {
        *lane = ((i32::from(*lane) * i32::from(*lane) + (1 << 14)) >> 15) as i16;
    }
    squares.simd_into(simd)
}

#[cfg(target_arch = "x86_64")]
kernel!(
    #[inline(always)]
    fn with_avx512(simd: Avx512, lanes: [i16; 32]) -> [i16; 32] {
        let lanes = i16x32::simd_from(simd, lanes).into();
        i16x32::simd_from(simd, std::arch::x86_64::_mm512_mulhrs_epi16(lanes, lanes)).to_array()
    }
);

#[cfg(target_arch = "x86_64")]
kernel!(
    #[inline(always)]
    fn with_avx2(simd: Avx2, lanes: [i16; 32]) -> [i16; 32] {
        let mut lanes = lanes;
        for part in lanes.as_chunks_mut().0 {
            let vector = fearless_simd::i16x16::load_array(simd, *part).into();
            let square = std::arch::x86_64::_mm256_mulhrs_epi16(vector, vector);
            *part = fearless_simd::i16x16::simd_from(simd, square).to_array();
        }
        lanes
    }
);

#[cfg(target_arch = "aarch64")]
kernel!(
    #[inline(always)]
    fn with_neon(simd: Neon, lanes: [i16; 32]) -> [i16; 32] {
        let mut lanes = lanes;
        for part in lanes.as_chunks_mut().0 {
            let vector = fearless_simd::i16x8::load_array(simd, *part).into();
            let square = std::arch::aarch64::vqrdmulhq_s16(vector, vector);
            *part = fearless_simd::i16x8::simd_from(simd, square).to_array();
        }
        lanes
    }
);

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::vector::{Baseline, InstructionSet};

    fn check(simd: impl Simd) {
        for first in (-i16::MAX..i16::MAX - 31).step_by(32) {
            let lanes = i16x32::from_fn(simd, |lane| first + lane as i16);
            let expected =
                (lanes.to_array()).map(|lane| (f64::from(lane).powi(2) / 32768.0).round());
            assert_eq!(
                fixed_point_square(lanes).to_array().map(f64::from),
                expected
            );
        }
    }

    #[test]
    fn each_level_of_this_processor_rounds_to_the_nearest() {
        check(Baseline::simd());
        fearless_simd::dispatch!(Level::new(), simd => check(simd));
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Level::new().as_avx2() {
            check(avx2);
        }
    }
}
