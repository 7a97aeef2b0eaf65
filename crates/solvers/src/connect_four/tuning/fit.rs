//! Fits the move-ordering network to samples, by gradient descent with Adam.

use std::array;

use fastrand::Rng;
use inarow_search::bitset::members;
use inarow_search::training::{Adam, AdamSettings, quantise};
use inarow_search::vector::{InstructionSet, Instructions, VectorTask};

use super::samples::Sample;
use crate::connect_four::features::{FIRST_OUTPUT_ROW, Features, ROLES, ROWS};
use crate::connect_four::grid::Grid;
use crate::connect_four::node::{Children, Node};
use crate::connect_four::order::{HEADER, HIDDEN};

/// Of the widest board.
const COLUMNS: usize = 16;
const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.01;
/// A weight is a role's own part plus a part common to all roles, which decays more slowly.
const OWN_DECAY: f32 = 0.3;
const COMMON_DECAY: f32 = 0.06;
const COMMON: usize = ROLES * ROWS;
/// The stored weights are whole numbers of this fraction.
const SCALE: f32 = 256.0;

type Row = [f32; HIDDEN];

struct Optimiser {
    parts: Vec<Row>,
    gradient: Vec<Row>,
    own_adam: Adam,
    common_adam: Adam,
    weights: Vec<Row>,
}

/// The weights file after `passes` over the samples. `done` is called after each pass.
pub fn fit<G: Grid>(
    samples: &mut [Sample<G>],
    passes: usize,
    rng: &mut Rng,
    mut done: impl FnMut(),
) -> Vec<u8> {
    let mut fit = Optimiser::new(rng);
    let steps = (passes * samples.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for _ in 0..passes {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            step += 1.0;
            let rate = LEARNING_RATE * (1.0 - step / steps) * (step / 30.0).min(1.0);
            Instructions::Fastest.run(Batch(&mut fit, batch, rng, rate));
        }
        done();
    }
    [HEADER, &quantise(fit.weights.as_flattened(), SCALE)].concat()
}

/// One step of descent, at a rate.
struct Batch<'a, G: Grid>(&'a mut Optimiser, &'a [Sample<G>], &'a mut Rng, f32);

impl<G: Grid> VectorTask for Batch<'_, G> {
    type Output = ();

    fn run<I: InstructionSet>(self) {
        let Self(fit, samples, rng, rate) = self;
        I::enter(
            #[inline(always)]
            || {
                for sample in samples {
                    fit.add_gradient::<I, G>(*sample, rng.bool());
                }
                fit.descend(rate);
            },
        );
    }
}

impl Optimiser {
    fn new(rng: &mut Rng) -> Self {
        let zeros = vec![[0.0; HIDDEN]; COMMON + ROWS];
        let mut parts = zeros.clone();
        for (number, row) in parts[COMMON..].iter_mut().enumerate() {
            *row = array::from_fn(|unit| match number {
                FIRST_OUTPUT_ROW.. => [0.2, -0.2][unit % 2],
                _ => (rng.f32() - 0.5) * 0.2,
            });
        }
        let settings = |weight_decay| AdamSettings {
            square_momentum: 0.99,
            epsilon: 0.1,
            weight_decay,
            ..AdamSettings::default()
        };
        Self {
            weights: parts[COMMON..].repeat(ROLES),
            parts,
            gradient: zeros,
            own_adam: Adam::new(COMMON * HIDDEN, settings(OWN_DECAY)),
            common_adam: Adam::new(ROWS * HIDDEN, settings(COMMON_DECAY)),
        }
    }

    /// Adds one sample's gradient.
    #[inline(always)]
    fn add_gradient<I: InstructionSet, G: Grid>(&mut self, mut sample: Sample<G>, mirror: bool) {
        let columns = sample.board.grid.layout().columns;
        if mirror {
            sample.board = sample.board.mirrored();
            sample.costs.as_mut()[..columns].reverse();
        }
        let node = Node::new(sample.board);
        let mut children = Children::default();
        let safe = children.classify::<I>(&node).safe;
        children.compute_keys::<I>(&node);
        let features = Features::new::<I>(&node, &children, sample.target);
        let weights = &self.weights[features.role() * ROWS..];
        let gradient = &mut self.gradient[features.role() * ROWS..];

        let mut shared = [0.0; HIDDEN];
        features.of_node(
            #[inline(always)]
            |row| add(&mut shared, &weights[row], 1.0),
        );
        let mut hidden = G::per_column(shared);
        let mut ranks = [f32::NEG_INFINITY; COLUMNS];
        for column in members(safe) {
            let (rows, output) = features.of_move(column);
            for &row in &rows[..Features::<G>::MOVE_ROWS] {
                add(&mut hidden[column], &weights[row], 1.0);
            }
            let mut sums = [0.0; 8];
            for (unit, value) in hidden[column].iter_mut().enumerate() {
                *value = value.max(0.0);
                sums[unit % 8] += *value * weights[output][unit];
            }
            ranks[column] = sums.iter().sum();
        }

        let loss_gradient = loss_gradient(
            ranks,
            array::from_fn(|column| *sample.costs.as_ref().get(column).unwrap_or(&0)),
        );
        let mut to_shared = [0.0; HIDDEN];
        for column in members(safe).filter(|&column| loss_gradient[column].abs() > 0.003) {
            let (rows, output) = features.of_move(column);
            add(
                &mut gradient[output],
                &hidden[column],
                loss_gradient[column],
            );
            let mut to_hidden = weights[output];
            for (slope, &value) in to_hidden.iter_mut().zip(&hidden[column]) {
                *slope *= if value > 0.0 {
                    loss_gradient[column]
                } else {
                    0.0
                };
            }
            for &row in &rows[..Features::<G>::MOVE_ROWS] {
                add(&mut gradient[row], &to_hidden, 1.0);
            }
            add(&mut to_shared, &to_hidden, 1.0);
        }
        features.of_node(
            #[inline(always)]
            |row| add(&mut gradient[row], &to_shared, 1.0),
        );
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        for row in 0..COMMON {
            let own = self.gradient[row];
            add(&mut self.gradient[COMMON + row % ROWS], &own, 1.0);
        }
        let parts = self.parts.as_flattened_mut().split_at_mut(COMMON * HIDDEN);
        let gradient = self.gradient.as_flattened_mut();
        let gradients = gradient.split_at_mut(COMMON * HIDDEN);
        self.own_adam.step(parts.0, gradients.0, rate);
        self.common_adam.step(parts.1, gradients.1, rate);
        for (row, weights) in self.weights.iter_mut().enumerate() {
            *weights = self.parts[row];
            add(weights, &self.parts[COMMON + row % ROWS], 1.0);
        }
    }
}

/// How the loss changes with each rank. Half of the loss asks for all the cheap moves to rank
/// high, and half for any one of them.
#[inline(always)]
fn loss_gradient(ranks: [f32; COLUMNS], costs: [u32; COLUMNS]) -> [f32; COLUMNS] {
    let shares = |parts: [f32; COLUMNS]| {
        let whole = parts.iter().sum::<f32>() + 1e-20;
        parts.map(|part| part / whole)
    };
    let least = costs
        .into_iter()
        .filter(|&cost| cost > 0)
        .min()
        .unwrap_or(0) as f32
        + 1.0;
    let merit = |cost| {
        if cost == 0 {
            0.0
        } else {
            (least / (cost as f32 + 1.0)).powi(3)
        }
    };
    let wanted = shares(costs.map(merit));
    let top = ranks.into_iter().fold(f32::MIN, f32::max);
    let chosen = shares(ranks.map(|rank| (rank - top).exp()));
    let both = shares(array::from_fn(|column| chosen[column] * wanted[column]));
    let importance = least.sqrt().sqrt();
    array::from_fn(|column| importance * (chosen[column] - (wanted[column] + both[column]) / 2.0))
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, times: f32) {
    for unit in 0..HIDDEN {
        sum[unit] += row[unit] * times;
    }
}
