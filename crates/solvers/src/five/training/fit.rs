//! Fits the network to samples by gradient descent.

use fastrand::Rng;
use inarow_search::training::{Adam, AdamSettings};
use inarow_search::vector::{self, Row, WIDTH};

use super::super::board::Board;
use super::super::lines::{CLASSES, CODES, Lines};
use super::super::moves::add_candidates;
use super::super::network::*;
use super::sample::{Boards, Sample};

const BATCH: usize = 256;
/// The weight of the priors' loss, against the value's.
const PRIOR_SHARE: f32 = 0.25;
/// Eight lines, of two parts each, must sum within 16 bits.
const MOST_LINE_WEIGHT: f32 = 0.99;
const MOST_WEIGHT: f32 = 7.9;

/// The mean cross-entropies, less the least that the values' could be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub value: f32,
    pub prior: f32,
}

pub(super) fn unlearnt(rng: &mut Rng) -> Network {
    let mut random = |most: f32| Row(std::array::from_fn(|_| most * (2.0 * rng.f32() - 1.0)));
    let mut rows = Vec::from_iter((0..ROWS).map(|row| match row {
        BY_CODE..BY_CLASS => Row::ZERO,
        PRIORS..PRIOR_BIASES => random(0.02),
        _ => random(0.15),
    }));
    // Longer lines count for more, in every feature, and draw the first moves.
    for class in 0..CLASSES {
        let strength = (class as f32 / CLASSES as f32).powi(2);
        for view in 0..VIEWS {
            let row = &mut rows[BY_CLASS + class * VIEWS + view];
            *row = *row * (5.0 * strength + 0.1) + Row([0.01; WIDTH]);
            row.0[0] = if view < BLOCKS { strength } else { 0.0 };
        }
    }
    for view in 0..VIEWS {
        rows[PRIOR_BIASES + view].0[0] = 4.0;
    }
    Network { rows }
}

pub(super) struct Fitter {
    boards: Boards,
    optimisers: [Adam; 2],
    gradients: Vec<Row>,
    /// By rule and code: [`Network::line`], and its gradient.
    lines: [Vec<Features>; 2],
    line_gradients: [Vec<Features>; 2],
    active: Vec<u16>,
    candidates: Vec<u16>,
    /// For each active point, its clipped sums.
    clipped: Vec<Features>,
    /// For each active point, its logit, and then that logit's gradient.
    logits: Vec<f32>,
}

impl Fitter {
    pub fn new() -> Self {
        let adam = |rows: usize, max_weight: f32| {
            let settings = AdamSettings {
                max_weight,
                weight_decay: 0.02,
                epsilon: 1e-3,
                ..AdamSettings::default()
            };
            Adam::new(rows * WIDTH, settings)
        };
        let table = || [(); 2].map(|()| vec![[Row::ZERO; VIEWS]; CODES]);
        Self {
            boards: Boards::default(),
            optimisers: [
                adam(FIRST_LAYER, MOST_LINE_WEIGHT),
                adam(ROWS - FIRST_LAYER, MOST_WEIGHT),
            ],
            gradients: vec![Row::ZERO; ROWS],
            lines: table(),
            line_gradients: table(),
            active: Vec::new(),
            candidates: Vec::new(),
            clipped: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// Draws `count` of `samples`, while the rate falls from `rate` to nothing.
    /// Gives the losses of the last quarter.
    pub fn fit(
        &mut self,
        network: &mut Network,
        samples: &[Sample],
        count: usize,
        rate: f32,
        rng: &mut Rng,
    ) -> Losses {
        let (batches, mut losses) = (count.div_ceil(4 * BATCH) * 4, Losses::default());
        for batch in 0..batches {
            if batch == batches / 4 * 3 {
                losses = Losses::default();
            }
            let drawn = Vec::from_iter((0..BATCH).map(|_| &samples[rng.usize(..samples.len())]));
            let rate = rate * (1.0 - batch as f32 / batches as f32);
            vector::run(
                #[inline(always)]
                || self.step(network, &drawn, rate, &mut losses),
            );
        }
        let counted = (batches / 4 * BATCH) as f32;
        Losses {
            value: losses.value / counted,
            prior: losses.prior / counted,
        }
    }

    #[inline(always)]
    fn step(&mut self, network: &mut Network, batch: &[&Sample], rate: f32, losses: &mut Losses) {
        for (rule, table) in self.lines.iter_mut().enumerate() {
            let lines = Lines::of(rule == 1);
            for (code, line) in table.iter_mut().enumerate() {
                *line = network.line(code, lines);
            }
        }
        for sample in batch {
            let mut board = self.boards.lend(sample);
            self.add_gradients(network, &mut board, sample, losses);
            self.boards.take_back(board);
        }
        for (rule, table) in self.line_gradients.iter_mut().enumerate() {
            let lines = Lines::of(rule == 1);
            for (code, gradient) in table.iter_mut().enumerate() {
                for part in Network::parts_of(code, lines) {
                    for (view, &row) in gradient.iter().enumerate() {
                        self.gradients[part + view] += row;
                    }
                }
                *gradient = [Row::ZERO; VIEWS];
            }
        }
        for (adam, rows) in self
            .optimisers
            .iter_mut()
            .zip([0..FIRST_LAYER, FIRST_LAYER..ROWS])
        {
            let weights = bytemuck::cast_slice_mut(&mut network.rows[rows.clone()]);
            adam.step(
                weights,
                bytemuck::cast_slice_mut(&mut self.gradients[rows]),
                rate,
            );
        }
    }

    #[inline(always)]
    fn add_gradients(
        &mut self,
        network: &Network,
        board: &mut Board,
        sample: &Sample,
        losses: &mut Losses,
    ) {
        let pooled = self.pool(board);
        let hidden = network.hidden(&pooled);
        let prior_weights = network.prior_weights(&hidden);
        let chance = (1.0 / (1.0 + (-hidden.value).exp())).clamp(1e-6, 1.0 - 1e-6);
        let target = sample.target.clamp(1e-6, 1.0 - 1e-6);
        losses.value += target * (target / chance).ln()
            + (1.0 - target) * ((1.0 - target) / (1.0 - chance)).ln();
        losses.prior += self.set_logit_gradients(board, sample, &prior_weights);

        let mut of_weights = [Row::ZERO; VIEWS];
        for (clipped, &of_logit) in self.clipped.iter().zip(&self.logits) {
            for view in 0..VIEWS {
                of_weights[view] += clipped[view] * clipped[view] * of_logit;
            }
        }
        let (rows, gradients) = (&network.rows, &mut self.gradients);
        let of_value = chance - target;
        gradients[VALUE] += hidden.second * of_value;
        let of_second = (rows[VALUE] * of_value).where_positive(hidden.second);
        gradients[SECOND_BIASES] += of_second;
        let mut of_first = backward(rows, gradients, SECOND_LAYER, hidden.first, of_second);
        for (view, &of_row) in of_weights.iter().enumerate() {
            gradients[PRIOR_BIASES + view] += of_row;
            of_first += backward(rows, gradients, PRIORS + view * WIDTH, hidden.first, of_row);
        }
        let of_first = of_first.where_positive(hidden.first);
        gradients[FIRST_BIASES] += of_first;
        let mut of_features = [Row::ZERO; VIEWS];
        for (view, row) in of_features.iter_mut().enumerate() {
            *row = backward(
                rows,
                gradients,
                FIRST_LAYER + view * WIDTH,
                pooled[view],
                of_first,
            ) * POOLING;
        }

        let table = &mut self.line_gradients[usize::from(board.lines.is_exact)];
        for ((&point, clipped), &of_logit) in
            self.active.iter().zip(&self.clipped).zip(&self.logits)
        {
            let mut of_sums = [Row::ZERO; VIEWS];
            for (view, row) in of_sums.iter_mut().enumerate() {
                let slope =
                    clipped[view].zip(Row::ZERO, |sum, _| if sum < CLIP { 2.0 * sum } else { 0.0 });
                *row = (of_features[view] + prior_weights[view] * of_logit) * slope;
            }
            for codes in board.codes(point.into()) {
                for other in 0..2 {
                    let line = &mut table[usize::from(codes[board.to_move ^ other])];
                    for view in 0..VIEWS {
                        line[(view + other * BLOCKS) % VIEWS] += of_sums[view];
                    }
                }
            }
        }
    }

    /// Works out each active point's clipped sums, and gives the scaled sum of their features.
    #[inline(always)]
    fn pool(&mut self, board: &Board) -> Features {
        self.active.clear();
        self.clipped.clear();
        add_candidates(board, None, &mut self.active);
        let table = &self.lines[usize::from(board.lines.is_exact)];
        let mut pooled = [Row::ZERO; VIEWS];
        for &point in &self.active {
            let mut sums = [Row::ZERO; VIEWS];
            for codes in board.codes(point.into()) {
                let mine = &table[usize::from(codes[board.to_move])];
                let theirs = &table[usize::from(codes[board.to_move ^ 1])];
                for (view, sum) in sums.iter_mut().enumerate() {
                    *sum += mine[view] + theirs[(view + BLOCKS) % VIEWS];
                }
            }
            for (sum, total) in sums.iter_mut().zip(&mut pooled) {
                *sum = sum
                    .max(Row::ZERO)
                    .zip(Row::ZERO, |sum, _| if sum < CLIP { sum } else { CLIP });
                *total += *sum * *sum * POOLING;
            }
            self.clipped.push(sums);
        }
        pooled
    }

    /// Gives the loss. The priors are among the moves that the search would try.
    #[inline(always)]
    fn set_logit_gradients(
        &mut self,
        board: &mut Board,
        sample: &Sample,
        weights: &Features,
    ) -> f32 {
        self.logits.clear();
        self.logits.resize(self.active.len(), 0.0);
        self.candidates.clear();
        let danger = board.danger(board.threats()[1], i32::MAX);
        add_candidates(board, danger.as_ref(), &mut self.candidates);
        // Both lists are in order.
        let mut candidates = self.candidates.iter().peekable();
        let (mut sum, mut best) = (0.0, None);
        for (index, &point) in self.active.iter().enumerate() {
            while candidates.next_if(|&&next| next < point).is_some() {}
            if candidates.peek() == Some(&&point) {
                let mut products = Row::ZERO;
                for (&clipped, &weights) in self.clipped[index].iter().zip(weights) {
                    products += clipped * clipped * weights;
                }
                self.logits[index] = products.dot(Row([1.0; WIDTH])).clamp(-40.0, 40.0).exp();
                sum += self.logits[index];
                best = best.or((point == sample.best).then_some(index));
            }
        }
        let Some(best) = best else {
            self.logits.fill(0.0);
            return 0.0;
        };
        let loss = (sum / self.logits[best]).ln();
        self.logits
            .iter_mut()
            .for_each(|share| *share *= PRIOR_SHARE / sum);
        self.logits[best] -= PRIOR_SHARE;
        loss
    }
}

/// For [`Row::through`] the matrix at `first`: adds to its gradient, and gives the input's.
#[inline(always)]
fn backward(rows: &[Row], gradients: &mut [Row], first: usize, input: Row, of_output: Row) -> Row {
    let mut of_input = Row::ZERO;
    for index in (0..WIDTH).filter(|&index| input.0[index] != 0.0) {
        gradients[first + index] += of_output * input.0[index];
        of_input.0[index] = rows[first + index].dot(of_output);
    }
    of_input
}
