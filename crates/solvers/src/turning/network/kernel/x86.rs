//! The network's arithmetic, in AVX2 and in AVX-512.

use std::arch::x86_64::*;
use std::hint::black_box;
use std::mem::transmute;

use super::{Head, Sums};
use crate::turning::network::layout::{CLIP, HIDDEN, ONE, UNITS, part};

impl Head {
    /// The same as [`Self::outputs`].
    #[target_feature(enable = "avx2")]
    pub fn outputs_with_avx2(&self, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        type Units = [__m256i; UNITS / 16];
        type Hidden = [__m256i; HIDDEN / 8];

        let (zero, most) = (_mm256_setzero_si256(), _mm256_set1_epi16(CLIP * ONE));
        let mut squares = [zero; UNITS / 16];
        for image in 0..8 {
            let rows = [sums.0[image], term.0[part(image, index)]];
            // SAFETY: here and below, the sizes are equal and any bits are valid in either type.
            let [sums, term] = unsafe { transmute::<[[i16; UNITS]; 2], [Units; 2]>(rows) };
            for at in 0..UNITS / 16 {
                let input = _mm256_add_epi16(sums[at], term[at]);
                let input = _mm256_min_epi16(_mm256_max_epi16(input, zero), most);
                squares[at] = _mm256_add_epi16(squares[at], _mm256_mulhrs_epi16(input, input));
            }
        }
        // SAFETY: as above.
        let pairs = unsafe { transmute::<Units, [i32; UNITS / 2]>(squares) };
        // SAFETY: as above.
        let mut hidden = unsafe { transmute::<[i32; HIDDEN], Hidden>(self.hidden_biases) };
        // A broadcast is cheapest from memory.
        for (&pair, &weights) in black_box(&pairs).iter().zip(&self.hidden_weights) {
            // SAFETY: as above.
            let weights = unsafe { transmute::<[[i16; 2]; HIDDEN], Hidden>(weights) };
            for at in 0..HIDDEN / 8 {
                let products = _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[at]);
                hidden[at] = _mm256_add_epi32(hidden[at], products);
            }
        }
        // SAFETY: as above.
        self.last_layer(&unsafe { transmute::<Hidden, [i32; HIDDEN]>(hidden) })
    }

    /// The same as [`Self::outputs`].
    #[target_feature(enable = "avx512f,avx512bw,avx512vnni")]
    pub fn outputs_with_avx512(&self, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        type Units = [__m512i; UNITS / 32];
        type Hidden = [__m512i; HIDDEN / 16];

        let (zero, most) = (_mm512_setzero_si512(), _mm512_set1_epi16(CLIP * ONE));
        let mut squares = [zero; UNITS / 32];
        for image in 0..8 {
            let rows = [sums.0[image], term.0[part(image, index)]];
            // SAFETY: here and below, the sizes are equal and any bits are valid in either type.
            let [sums, term] = unsafe { transmute::<[[i16; UNITS]; 2], [Units; 2]>(rows) };
            for at in 0..UNITS / 32 {
                let input = _mm512_add_epi16(sums[at], term[at]);
                let input = _mm512_min_epi16(_mm512_max_epi16(input, zero), most);
                squares[at] = _mm512_add_epi16(squares[at], _mm512_mulhrs_epi16(input, input));
            }
        }
        // SAFETY: as above.
        let pairs = unsafe { transmute::<Units, [i32; UNITS / 2]>(squares) };
        // Four running sums, so that no product waits for the one before it.
        let mut parts = [[zero; HIDDEN / 16]; 4];
        // SAFETY: as above.
        parts[0] = unsafe { transmute::<[i32; HIDDEN], Hidden>(self.hidden_biases) };
        let pairs = black_box(&pairs).as_chunks::<4>().0;
        for (pairs, weights) in pairs.iter().zip(self.hidden_weights.as_chunks::<4>().0) {
            // SAFETY: as above.
            let weights = unsafe { transmute::<[[[i16; 2]; HIDDEN]; 4], [Hidden; 4]>(*weights) };
            for rank in 0..4 {
                let pair = _mm512_set1_epi32(pairs[rank]);
                for at in 0..HIDDEN / 16 {
                    parts[rank][at] = _mm512_dpwssd_epi32(parts[rank][at], pair, weights[rank][at]);
                }
            }
        }
        let mut hidden = parts[0];
        for part in &parts[1..] {
            for (sum, &term) in hidden.iter_mut().zip(part) {
                *sum = _mm512_add_epi32(*sum, term);
            }
        }
        // SAFETY: as above.
        self.last_layer(&unsafe { transmute::<Hidden, [i32; HIDDEN]>(hidden) })
    }
}
