//! Fits the network's weights, as floats, by Adam on the cross-entropy.

use fastrand::Rng;
use inarow_search::bitset::members;
use inarow_search::training::{Adam, AdamSettings, dequantise, quantise};
use inarow_search::vector;

use super::Sample;
use crate::turning::board::{QUADRANT_STATES, mirrored, quadrant, quadrant_state, quadrant_states};
use crate::turning::network::layout::{
    self, CLIP, HEAD_WEIGHTS, HIDDEN, HIDDEN_BIASES, ONE, OUTPUT_BIASES, OUTPUT_WEIGHTS,
    PATTERN_WEIGHTS, PATTERNS, ROW, UNITS, WEIGHTS,
};
use crate::turning::network::logistic;

/// The 24 weights that one unit adds must seldom leave the range of its 16 bits.
const MAX_PATTERN_WEIGHT: f32 = 1.5;
const MAX_HEAD_WEIGHT: f32 = 15.0;
const UNUSED: u32 = u32::MAX;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Term([[f32; UNITS]; 4]);

/// A quadrant state in the batch. Its patterns are summed once, however often it occurs.
struct Slot {
    state: usize,
    term: Term,
    gradient: Term,
}

pub(super) struct Fit {
    weights: Vec<f32>,
    gradients: Vec<f32>,
    pattern_adam: Adam,
    head_adam: Adam,
    rows: Vec<[usize; PATTERNS.len()]>,
    slot_of: Vec<u32>,
    slots: Vec<Slot>,
}

impl Fit {
    pub fn from_bytes(weights: &[u8]) -> Self {
        Self::new(dequantise(weights, ONE.into()))
    }

    /// Each unit starts as a sum over cells, so that like patterns start with like weights.
    pub fn random(rng: &mut Rng) -> Self {
        let mut within = |most: f32| most * (2.0 * rng.f32() - 1.0);
        let by_cell = Vec::from_iter((0..18 * ROW).map(|_| within(0.07)));
        let mut weights = vec![0.0; PATTERN_WEIGHTS];
        for (own, other) in quadrant_states() {
            for (row, cells) in layout::rows(own, other).into_iter().zip(PATTERNS) {
                if (own | other) & !cells != 0 {
                    continue;
                }
                let stones = u64::from(own) | u64::from(other) << 9;
                for (at, weight) in weights[row * ROW..][..ROW].iter_mut().enumerate() {
                    let cells = members(stones);
                    *weight = 0.005 + cells.map(|cell| by_cell[cell * ROW + at]).sum::<f32>();
                }
            }
        }
        // The heads for one side start alike, so that they ask the same of the first layer.
        let heads = Vec::from_iter((0..2 * HEAD_WEIGHTS).map(|_| within(0.15)));
        weights.extend(heads.iter().cycle().take(WEIGHTS - PATTERN_WEIGHTS));
        Self::new(weights)
    }

    fn new(weights: Vec<f32>) -> Self {
        let mut rows = vec![[0; PATTERNS.len()]; QUADRANT_STATES];
        for (own, other) in quadrant_states() {
            rows[quadrant_state(own, other)] = layout::rows(own, other);
        }
        let settings = |max_weight| AdamSettings {
            square_momentum: 0.995,
            epsilon: 0.0316,
            weight_decay: 0.0,
            max_weight,
        };
        Self {
            weights,
            gradients: vec![0.0; WEIGHTS],
            pattern_adam: Adam::new(PATTERN_WEIGHTS, settings(MAX_PATTERN_WEIGHT)),
            head_adam: Adam::new(WEIGHTS - PATTERN_WEIGHTS, settings(MAX_HEAD_WEIGHT)),
            rows,
            slot_of: vec![UNUSED; QUADRANT_STATES],
            slots: Vec::new(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        quantise(&self.weights, ONE.into())
    }

    /// Takes one step, and gives the mean squared error of the scores before it.
    pub fn step(&mut self, batch: &mut [Sample], rate: f32) -> f32 {
        // Positions that share a head then come together.
        batch.sort_by_key(|(board, _)| board.stone_count());
        vector::run(
            #[inline(always)]
            || {
                let mut error = 0.0;
                for &sample in &*batch {
                    error += self.learn(sample);
                }
                self.update(rate);
                error / batch.len() as f32
            },
        )
    }

    #[inline(always)]
    fn slot(&mut self, own: u16, other: u16) -> usize {
        let state = quadrant_state(own, other);
        if self.slot_of[state] == UNUSED {
            self.slot_of[state] = self.slots.len() as u32;
            let gradient = Term([[0.0; UNITS]; 4]);
            let mut term = gradient;
            for row in self.rows[state] {
                add(term.0.as_flattened_mut(), &self.weights[row * ROW..], 1.0);
            }
            self.slots.push(Slot {
                state,
                term,
                gradient,
            });
        }
        self.slot_of[state] as usize
    }

    /// Adds one sample's gradient, and gives its squared error.
    #[inline(always)]
    fn learn(&mut self, (board, label): Sample) -> f32 {
        let (mut plain, mut mirror) = ([0; 4], [0; 4]);
        for index in 0..4 {
            let (own, other) = (quadrant(board.own, index), quadrant(board.other, index));
            plain[index] = self.slot(own, other);
            mirror[index] = self.slot(mirrored(own), mirrored(other));
        }
        let slots = [plain, mirror];
        let (mut inputs, mut squares) = ([[0.0; UNITS]; 8], [0.0; UNITS]);
        for (image, inputs) in inputs.iter_mut().enumerate() {
            for (index, &slot) in slots[image / 4].iter().enumerate() {
                let term = &self.slots[slot].term.0[layout::part(image, index) % 4];
                add(inputs, term, 1.0);
            }
            for (square, input) in squares.iter_mut().zip(inputs) {
                let clipped = input.clamp(0.0, CLIP.into());
                *square += clipped * clipped;
                *input = if *input < CLIP.into() { clipped } else { 0.0 };
            }
        }

        let first = PATTERN_WEIGHTS + board.stone_count() as usize * HEAD_WEIGHTS;
        let head = &self.weights[first..][..HEAD_WEIGHTS];
        let gradients = &mut self.gradients[first..][..HEAD_WEIGHTS];
        let mut hidden = [0.0; HIDDEN];
        add(&mut hidden, &head[HIDDEN_BIASES..], 1.0);
        for (unit, &square) in squares.iter().enumerate() {
            add(&mut hidden, &head[unit * HIDDEN..], square);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let (mut hidden_errors, mut errors) = ([0.0; HIDDEN], [0.0; 2]);
        for (output, label) in [label.win, label.loss].into_iter().enumerate() {
            let at = OUTPUT_WEIGHTS + output * HIDDEN;
            let error = logistic(head[OUTPUT_BIASES + output] + dot(&hidden, &head[at..])) - label;
            gradients[OUTPUT_BIASES + output] += error;
            add(&mut gradients[at..][..HIDDEN], &hidden, error);
            add(&mut hidden_errors, &head[at..], error);
            errors[output] = error;
        }
        for (error, active) in hidden_errors.iter_mut().zip(hidden) {
            *error = if active > 0.0 { *error } else { 0.0 };
        }
        add(
            &mut gradients[HIDDEN_BIASES..][..HIDDEN],
            &hidden_errors,
            1.0,
        );
        let mut unit_errors = [0.0; UNITS];
        for (unit, &square) in squares.iter().enumerate() {
            let at = unit * HIDDEN;
            add(&mut gradients[at..][..HIDDEN], &hidden_errors, square);
            unit_errors[unit] = 2.0 * dot(&hidden_errors, &head[at..]);
        }

        for (image, mut inputs) in inputs.into_iter().enumerate() {
            for (input, error) in inputs.iter_mut().zip(unit_errors) {
                *input *= error;
            }
            for (index, &slot) in slots[image / 4].iter().enumerate() {
                let gradient = &mut self.slots[slot].gradient.0[layout::part(image, index) % 4];
                add(gradient, &inputs, 1.0);
            }
        }
        (errors[0] - errors[1]) * (errors[0] - errors[1])
    }

    #[inline(always)]
    fn update(&mut self, rate: f32) {
        for slot in &self.slots {
            self.slot_of[slot.state] = UNUSED;
            for row in self.rows[slot.state] {
                let gradients = &mut self.gradients[row * ROW..][..ROW];
                add(gradients, slot.gradient.0.as_flattened(), 1.0);
            }
        }
        self.slots.clear();

        let weights = self.weights.split_at_mut(PATTERN_WEIGHTS);
        let gradients = self.gradients.split_at_mut(PATTERN_WEIGHTS);
        // A pattern's step is less, since 24 of them add up.
        self.pattern_adam.step(weights.0, gradients.0, rate / 2.0);
        self.head_adam.step(weights.1, gradients.1, rate);
    }
}

/// Adds `scale` times the start of `terms`. The length of `sums` is a multiple of eight.
#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], scale: f32) {
    let terms = terms[..sums.len()].as_chunks::<8>().0;
    for (sums, &terms) in sums.as_chunks_mut::<8>().0.iter_mut().zip(terms) {
        let mut lanes = *sums;
        for lane in 0..8 {
            lanes[lane] += scale * terms[lane];
        }
        *sums = lanes;
    }
}

/// Summed in eight lanes, so that the compiler may use vectors.
#[inline(always)]
fn dot(first: &[f32; HIDDEN], second: &[f32]) -> f32 {
    let (mut lanes, second) = ([0.0; 8], &second[..HIDDEN]);
    for chunk in 0..HIDDEN / 8 {
        for lane in 0..8 {
            lanes[lane] += first[8 * chunk + lane] * second[8 * chunk + lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[cfg(test)]
mod tests {
    use inarow_engine::Variant;

    use super::*;
    use crate::turning::network::{Chances, Network};
    use crate::turning::training::random_board;
    use crate::turning::vector::BaselineVector;

    #[test]
    fn what_is_fitted_in_floats_is_what_the_stored_network_says() {
        let mut rng = Rng::with_seed(1);
        let labels = [Chances::WON, Chances::DRAWN, Chances::LOST];
        let sample = |at: usize| {
            (
                random_board(Variant::PENTAGO, 8 + at as u32 % 4, &mut rng),
                labels[at % 3],
            )
        };
        let mut batch = Vec::from_iter((0..48).map(sample));
        let mut fit = Fit::random(&mut rng);
        let errors = Vec::from_iter((0..80).map(|_| fit.step(&mut batch, 0.004)));
        assert!(errors[0] > 0.3 && errors[79] < 0.02, "{errors:?}");

        let stored = fit.to_bytes();
        assert!(Fit::from_bytes(&stored).to_bytes() == stored);
        let network = Network::new(stored.into());
        for (board, label) in batch {
            let chances = network.chances::<BaselineVector>(board);
            assert!((chances.score() - label.score()).abs() < 0.4, "{chances:?}");
        }
    }
}
