//! The network's arithmetic.

use std::array::from_fn;
use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};
use inarow_search::vector::fixed_point_square;

use super::layout::{CLIP, HIDDEN, HIDDEN_BIASES, ONE, OUTPUT_BIASES, OUTPUT_WEIGHTS, UNITS, part};

// With weights in units of 2^-11, the squares are in 2^-7, and the hidden layer is in 2^-8.
const SQUARE_BITS: i32 = 7;
const HIDDEN_BITS: i32 = 8;
const HIDDEN_SHIFT: i32 = ONE.ilog2() as i32 + SQUARE_BITS - HIDDEN_BITS;
/// The output that stands for 1.
pub const OUTPUT_ONE: f32 = ((ONE as i32) << HIDDEN_BITS) as f32;

/// The first layer's inputs, for each image of the board.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Sums(pub [[i16; UNITS]; 8]);

impl Sums {
    pub const ZERO: Self = Self([[0; UNITS]; 8]);

    /// Adds `sign` times a north-west `term`, moved to quadrant `index`.
    #[inline(always)]
    pub fn add(&mut self, term: &Self, index: usize, sign: i16) {
        for (image, sums) in self.0.iter_mut().enumerate() {
            for (sum, weight) in sums.iter_mut().zip(&term.0[part(image, index)]) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
        }
    }
}

#[repr(C, align(64))]
pub struct Head {
    /// The units go in pairs, as a pairwise dot product takes them.
    hidden_weights: [[i16; 2 * HIDDEN]; UNITS / 2],
    hidden_biases: [i32; HIDDEN],
    output_weights: [[i16; HIDDEN]; 2],
    output_biases: [i32; 2],
}

impl Head {
    pub fn new(weights: &[i16]) -> Self {
        let into = |unit: usize, hidden: usize| weights[unit * HIDDEN + hidden];
        Self {
            hidden_weights: from_fn(|pair| from_fn(|at| into(2 * pair + at % 2, at / 2))),
            hidden_biases: from_fn(|i| i32::from(weights[HIDDEN_BIASES + i]) << SQUARE_BITS),
            output_weights: from_fn(|to| from_fn(|i| weights[OUTPUT_WEIGHTS + to * HIDDEN + i])),
            output_biases: from_fn(|i| i32::from(weights[OUTPUT_BIASES + i]) << HIDDEN_BITS),
        }
    }

    /// The logits of a win and of a loss, for `sums` and a `term` in quadrant `index`.
    pub fn outputs(&self, level: Level, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        dispatch!(level, simd => self.outputs_in(simd, sums, term, index))
    }

    #[inline(always)]
    fn outputs_in(&self, simd: impl Simd, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        let mut squares = [i16x32::splat(simd, 0); UNITS / 32];
        for image in 0..8 {
            let (sums, term) = (&sums.0[image], &term.0[part(image, index)]);
            for (at, square) in squares.iter_mut().enumerate() {
                let input = load(simd, sums, at) + load(simd, term, at);
                *square += fixed_point_square(input.max(0).min(CLIP * ONE));
            }
        }
        let mut pairs = [[0; 16]; UNITS / 32];
        for (pairs, squares) in pairs.iter_mut().zip(squares) {
            *pairs = squares.bitcast::<i32x16<_>>().to_array();
        }
        // A broadcast is cheapest from memory.
        let pairs = black_box(&pairs).as_flattened();

        // Two running sums, so that a product seldom waits for the one before it.
        let mut running = [[i32x16::splat(simd, 0); HIDDEN / 16]; 2];
        for first in (0..UNITS / 2).step_by(2) {
            for (offset, sums) in running.iter_mut().enumerate() {
                let pair: i16x32<_> = i32x16::splat(simd, pairs[first + offset]).bitcast();
                for (at, sum) in sums.iter_mut().enumerate() {
                    let weights = load(simd, &self.hidden_weights[first + offset], at);
                    *sum += pair.pairwise_dot_product(weights);
                }
            }
        }
        let mut hidden = self.hidden_biases;
        for (at, hidden) in hidden.as_chunks_mut().0.iter_mut().enumerate() {
            let biases = i32x16::load_array(simd, *hidden);
            *hidden = (biases + running[0][at] + running[1][at]).to_array();
        }
        self.last_layer(&hidden)
    }

    #[inline(always)]
    fn last_layer(&self, hidden: &[i32; HIDDEN]) -> [i32; 2] {
        let mut outputs = self.output_biases;
        for (output, weights) in outputs.iter_mut().zip(&self.output_weights) {
            for (sum, &weight) in hidden.iter().zip(weights) {
                let active = (sum >> HIDDEN_SHIFT).clamp(0, i16::MAX.into());
                *output = output.wrapping_add(active * i32::from(weight));
            }
        }
        outputs
    }
}

/// The vector at index `at` of `row`.
#[inline(always)]
fn load<S: Simd>(simd: S, row: &[i16], at: usize) -> i16x32<S> {
    i16x32::load_array_ref(simd, &row.as_chunks().0[at])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turning::network::layout::HEAD_WEIGHTS;

    #[test]
    fn each_level_of_this_processor_matches_scalar_arithmetic() {
        let mut levels = vec![Level::baseline()];
        levels.push(Level::new());
        #[cfg(target_arch = "x86_64")]
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
        let mut rng = fastrand::Rng::with_seed(1);
        for index in (0..4).cycle().take(20) {
            let weights: [i16; HEAD_WEIGHTS] = from_fn(|_| rng.i16(-ONE..ONE));
            let [sums, term] = from_fn(|_| Sums(from_fn(|_| from_fn(|_| rng.i16(-3000..3000)))));
            let square = |unit: usize, image: usize| {
                let input = sums.0[image][unit] + term.0[part(image, index)][unit];
                (i32::from(input.clamp(0, CLIP * ONE)).pow(2) + (1 << 14)) >> 15
            };
            let head = Head::new(&weights);
            let mut hidden = head.hidden_biases;
            for (at, &weight) in weights[..HIDDEN_BIASES].iter().enumerate() {
                let squares: i32 = (0..8).map(|image| square(at / HIDDEN, image)).sum();
                hidden[at % HIDDEN] += squares * i32::from(weight);
            }
            for &level in &levels {
                let found = head.outputs(level, &sums, &term, index);
                assert_eq!(found, head.last_layer(&hidden), "{level:?}");
            }
        }
    }
}
