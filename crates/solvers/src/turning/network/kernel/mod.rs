//! The network's arithmetic, in plain Rust.

#[cfg(target_arch = "x86_64")]
mod x86;

use std::array::from_fn;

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
    /// The units go in pairs, as AVX2 multiplies them.
    hidden_weights: [[[i16; 2]; HIDDEN]; UNITS / 2],
    hidden_biases: [i32; HIDDEN],
    output_weights: [[i16; HIDDEN]; 2],
    output_biases: [i32; 2],
}

impl Head {
    pub fn new(weights: &[i16]) -> Self {
        let into = |unit: usize, hidden: usize| weights[unit * HIDDEN + hidden];
        Self {
            hidden_weights: from_fn(|pair| from_fn(|to| from_fn(|i| into(2 * pair + i, to)))),
            hidden_biases: from_fn(|i| i32::from(weights[HIDDEN_BIASES + i]) << SQUARE_BITS),
            output_weights: from_fn(|to| from_fn(|i| weights[OUTPUT_WEIGHTS + to * HIDDEN + i])),
            output_biases: from_fn(|i| i32::from(weights[OUTPUT_BIASES + i]) << HIDDEN_BITS),
        }
    }

    /// The logits of a win and of a loss, for `sums` and a `term` in quadrant `index`.
    pub fn outputs(&self, sums: &Sums, term: &Sums, index: usize) -> [i32; 2] {
        let mut squares = [0i16; UNITS];
        for image in 0..8 {
            let (sums, term) = (&sums.0[image], &term.0[part(image, index)]);
            for unit in 0..UNITS {
                let input = i32::from(sums[unit].wrapping_add(term[unit]).clamp(0, CLIP * ONE));
                squares[unit] += ((input * input + (1 << 14)) >> 15) as i16;
            }
        }
        let mut hidden = self.hidden_biases;
        for (pair, weights) in squares.as_chunks::<2>().0.iter().zip(&self.hidden_weights) {
            for (sum, weights) in hidden.iter_mut().zip(weights) {
                let product = |i: usize| i32::from(pair[i]) * i32::from(weights[i]);
                *sum = sum.wrapping_add(product(0) + product(1));
            }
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
