//! Fits a network to what its searches found, by the cross-entropy of the value and of the priors.

use bytemuck::cast_slice_mut;

use super::layout::{CENTRES, FROM_ABOVE, FROM_BELOW, POLICY, POLICY_BIAS, POOLS, VALUE};
use super::network::{GREATEST_GAIN, LEAK, Network, Pass};
use crate::training::{Adam, AdamSettings};
use crate::tree::Prior;
use crate::vector;
use crate::vector::{Row, WIDTH};

/// Within what a file can hold.
const MAX_WEIGHT: f32 = 15.0;
/// How much the value's error counts beside the priors'.
const VALUE_WEIGHT: f32 = 8.0;
/// A row's own step, beside that of the rows that are like it.
const OWN_STEP: f32 = 0.5;

pub(super) struct Fit {
    /// The mean of the latest weights, which is steadier than any of them.
    pub mean: Network,
    rows: Vec<Row>,
    gradients: Vec<Row>,
    adam: Adam,
    /// For each row, which of the shared gradients it adds to.
    groups: Vec<usize>,
    shared_gradients: Vec<Row>,
    shared_steps: Vec<Row>,
    shared_adam: Adam,
    /// By node, the error in its input, and where stones drop, in what it gathered itself.
    errors: Vec<Row>,
    sent_errors: Vec<Row>,
}

impl Fit {
    pub fn new(network: Network) -> Self {
        let like = network.layout.like_rows();
        let firsts = Vec::from_iter((0..like.len()).filter(|&row| like[row] == row));
        let groups = (like.iter()).map(|like| firsts.partition_point(|first| first < like));
        let settings = AdamSettings {
            square_momentum: 0.995,
            epsilon: 0.01,
            weight_decay: 0.01,
            max_weight: MAX_WEIGHT,
        };
        let nodes = network.layout.cells + network.layout.turns;
        Self {
            rows: network.rows.clone(),
            gradients: vec![Row::ZERO; like.len()],
            adam: Adam::new(like.len() * WIDTH, settings),
            groups: groups.collect(),
            shared_gradients: vec![Row::ZERO; firsts.len()],
            shared_steps: vec![Row::ZERO; firsts.len()],
            shared_adam: Adam::new(firsts.len() * WIDTH, settings),
            errors: vec![Row::ZERO; nodes],
            sent_errors: vec![Row::ZERO; nodes],
            mean: network,
        }
    }

    /// Adds the gradient of the position in `pass`, which has `moves`, towards `value` and `best`.
    pub fn add(&mut self, pass: &mut Pass, moves: &mut [Prior], value: f32, best: &[Prior]) {
        vector::run(
            #[inline(always)]
            || {
                let error = pass.forward(&self.mean.layout, &self.rows, moves) - value;
                self.backward(pass, error * VALUE_WEIGHT, moves, best);
            },
        );
    }

    #[inline(always)]
    fn backward(&mut self, pass: &Pass, value_error: f32, moves: &[Prior], best: &[Prior]) {
        let layout = &*self.mean.layout;
        let first = pass.input.stage * layout.rows_per_stage;
        let (rows, gradients) = (&self.rows[first..], &mut self.gradients[first..]);
        let errors = &mut self.errors[..];
        errors.fill(Row::ZERO);

        let total: f32 = moves.iter().map(|mv| mv.weight).sum();
        let mut policy_error = Row::ZERO;
        for (moves, factor) in [(moves, total.recip()), (best, -1.0)] {
            for mv in moves {
                let (node, error) = (usize::from(mv.action), factor * mv.weight);
                policy_error += pass.outputs[node] * error;
                errors[node] += pass.policy * error;
            }
        }
        gradients[POLICY_BIAS] += policy_error;
        gradients[VALUE] += pass.hidden * value_error;
        let hidden_error = rows[VALUE] * value_error
            + back_through(POLICY, rows, gradients, &pass.hidden, policy_error);
        let hidden_error =
            hidden_error.zip(
                pass.hidden,
                |error, unit| if unit > 0.0 { error } else { error * LEAK },
            );
        gradients[pass.bias_row()] += hidden_error;
        let mut pool_errors = [Row::ZERO; 3];
        for (pool, error) in pool_errors.iter_mut().enumerate().take(layout.pools()) {
            let matrix = POOLS + pool * WIDTH;
            *error = back_through(matrix, rows, gradients, &pass.pools[pool], hidden_error);
            gradients[CENTRES + pool] += pass.pools[pool];
        }

        let sum_error = pool_errors[0] * layout.pool_gain;
        for (node, error) in errors.iter_mut().enumerate() {
            let (output, pool) = (pass.outputs[node], if node < layout.cells { 1 } else { 2 });
            let if_greatest = output.zip(pass.greatest[pool - 1], |a, b| {
                if a == b { GREATEST_GAIN } else { 0.0 }
            });
            let mut found = *error + pool_errors[pool] * if_greatest;
            if node < layout.cells {
                found += sum_error;
            }
            let found = found.where_positive(output);
            gradients[pass.node_row(layout, node)] += found;
            if layout.gravity.is_some() {
                gradients[layout.threat_rows + usize::from(pass.input.threats[node])] += found;
            }
            *error = found * layout.place_gain;
        }
        let mut errors = &*errors;
        if let Some(width) = layout.gravity {
            self.sent_errors.copy_from_slice(errors);
            let (mut from_above, mut from_below) = (Row::ZERO, Row::ZERO);
            for (upper, lower) in (0..).zip(width..layout.cells) {
                from_above += errors[lower] * pass.gathered[upper];
                from_below += errors[upper] * pass.gathered[lower];
                self.sent_errors[upper] += errors[lower] * rows[FROM_ABOVE];
                self.sent_errors[lower] += errors[upper] * rows[FROM_BELOW];
            }
            gradients[FROM_ABOVE] += from_above;
            gradients[FROM_BELOW] += from_below;
            errors = &self.sent_errors;
        }
        for &(place, row) in pass.senders() {
            let mut sum = gradients[row as usize];
            for &node in layout.graph.nodes_of.get(place as usize) {
                sum += errors[node as usize];
            }
            gradients[row as usize] = sum;
        }
    }

    /// Follows the gradients that were added, and moves the mean by `share` towards the result.
    pub fn step(&mut self, rate: f32, share: f32) {
        vector::run(
            #[inline(always)]
            || {
                for (&gradient, &group) in self.gradients.iter().zip(&self.groups) {
                    self.shared_gradients[group] += gradient;
                }
                self.shared_steps.fill(Row::ZERO);
                self.shared_adam.step(
                    cast_slice_mut(&mut self.shared_steps),
                    cast_slice_mut(&mut self.shared_gradients),
                    rate,
                );
                self.adam.step(
                    cast_slice_mut(&mut self.rows),
                    cast_slice_mut(&mut self.gradients),
                    rate * OWN_STEP,
                );
                let rows = self.rows.iter_mut().zip(&mut self.mean.rows);
                for ((row, mean), &group) in rows.zip(&self.groups) {
                    *row += self.shared_steps[group];
                    *mean = *mean * (1.0 - share) + *row * share;
                }
            },
        );
    }
}

/// Adds the gradient of the matrix at `first`, and gives the error of its `input`.
#[inline(always)]
fn back_through(first: usize, rows: &[Row], gradients: &mut [Row], input: &Row, error: Row) -> Row {
    let mut input_error = Row::ZERO;
    let (rows, gradients) = (&rows[first..][..WIDTH], &mut gradients[first..][..WIDTH]);
    for at in 0..WIDTH {
        gradients[at] += error * input.0[at];
        input_error.0[at] = rows[at].dot(error);
    }
    input_error
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use inarow_engine::{Position, Variant};

    use super::*;
    use crate::general::Board;
    use crate::learning::guide::{Guide, State};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        for game in ["four-8x7", "elude", "tic-tac-toe"] {
            let (variant, mut rng): (Variant, _) = (game.parse().unwrap(), Rng::with_seed(1));
            let position = (0..3).fold(Position::new(variant), |position, _| {
                position.after(position.legal_moves().next().unwrap())
            });
            let network = Network::unlearnt(variant, &mut rng);
            let (mut guide, mut moves) = (
                Guide::<1>::new(network.clone().into(), rng.fork()),
                Vec::new(),
            );
            guide
                .prepare(State::Whole(Board::of(&position)), &mut moves)
                .unwrap();
            let (value, best) = (
                0.4,
                [Prior {
                    weight: 1.0,
                    ..moves[0]
                }],
            );
            let mut fit = Fit::new(network.clone());
            fit.add(&mut guide.pass, &mut moves, value, &best);

            let mut loss = |row: usize, direction: Row, distance: f32| {
                let mut moved = network.clone();
                moved.rows[row] += direction * distance;
                let found = moved.judge(&mut guide.pass, &mut moves);
                let total: f32 = moves.iter().map(|mv| mv.weight).sum();
                let of_value =
                    (1.0 + value) * (1.0 + found).ln() + (1.0 - value) * (1.0 - found).ln();
                -VALUE_WEIGHT * of_value - (moves[0].weight / total).ln()
            };
            let (mut compared, mut agreeing) = (0, 0);
            for (row, &gradient) in fit.gradients.iter().enumerate() {
                let size = gradient.dot(gradient).sqrt();
                if size > 0.05 && !(CENTRES..POOLS).contains(&row) {
                    let step = 0.004;
                    let slope = (loss(row, gradient, step / size)
                        - loss(row, gradient, -step / size))
                        / (2.0 * step);
                    compared += 1;
                    agreeing += usize::from((slope / size - 1.0).abs() < 0.1);
                }
            }
            // A step may cross the corner of a unit, or change which node is greatest.
            assert!(
                compared > 40 && 10 * agreeing >= 9 * compared,
                "{game}: {agreeing} of {compared}"
            );
        }
    }
}
