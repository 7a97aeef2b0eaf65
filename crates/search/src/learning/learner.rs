//! Learns a design by playing it, for as long as it is given.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use fastrand::Rng;
use inarow_engine::Variant;

use super::fit::Fit;
use super::network::Network;
use super::self_play::{Sample, SelfPlay, VISITS};
use crate::tree::{Evaluator, Prior};
use crate::{Budget, with_words};

/// Each position of self-play is fitted about so often,
const FITS_PER_POSITION: usize = 4;
/// while it is among the latest quarter, or so many.
const KEPT_POSITIONS: RangeInclusive<u64> = 2_000..=150_000;
const BATCH: usize = 128;
/// Fitting a position takes as long as so many visits.
const VISITS_PER_FIT: u32 = 3;
/// Steps shrink from this, as the root of the positions learnt from, counted in
const FIRST_RATE: f32 = 0.008;
/// units of so many. So learning may end, and go on, at any moment.
const POSITIONS_PER_AGE: f32 = 50_000.0;

/// The same seed and the same nodes give the same network.
pub struct Learner(Box<dyn Learn>);

trait Learn: Send {
    fn learn(&mut self, budget: &Budget);
    fn network(&self) -> &Network;
}

impl Learner {
    pub fn new(variant: Variant, seed: u64) -> Self {
        Self::resume(Network::unlearnt(variant, &mut Rng::with_seed(seed)), seed)
    }

    pub fn resume(network: Network, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed ^ network.positions);
        with_words!(network.variant, WORDS => Self(Box::new(Training::<WORDS> {
            play: SelfPlay::new(Arc::new(network.clone()), rng.fork()),
            fit: Fit::new(network),
            samples: VecDeque::new(),
            owed: 0,
            in_batch: 0,
            moves: Vec::new(),
            rng,
        })))
    }

    /// Goes on until the budget ends.
    pub fn learn(&mut self, budget: &Budget) {
        self.0.learn(budget);
    }

    pub fn network(&self) -> &Network {
        self.0.network()
    }
}

struct Training<const WORDS: usize> {
    play: SelfPlay<WORDS>,
    fit: Fit,
    samples: VecDeque<Sample<WORDS>>,
    /// So many samples are to be fitted before play goes on.
    owed: usize,
    in_batch: usize,
    moves: Vec<Prior>,
    rng: Rng,
}

impl<const WORDS: usize> Learn for Training<WORDS> {
    fn learn(&mut self, budget: &Budget) {
        let cost = self.play.tree.evaluator.visit_cost();
        while !budget.is_spent() {
            let visits = match self.owed > 0 {
                true => self.fit_one(),
                false => self.play_on(),
            };
            budget.spend(cost * u64::from(visits));
        }
    }

    fn network(&self) -> &Network {
        &self.fit.mean
    }
}

impl<const WORDS: usize> Training<WORDS> {
    /// This and [`Self::fit_one`] give their cost in visits.
    fn play_on(&mut self) -> u32 {
        if let Some(samples) = self.play.advance(&mut self.rng) {
            let mean = &mut self.fit.mean;
            mean.positions += samples.len() as u64;
            self.owed += samples.len() * FITS_PER_POSITION;
            self.samples.extend(samples);
            let kept = (mean.positions / 4).clamp(*KEPT_POSITIONS.start(), *KEPT_POSITIONS.end());
            self.samples
                .drain(..self.samples.len().saturating_sub(kept as usize));
            let player = Arc::make_mut(&mut self.play.tree.evaluator.network);
            player.rows.copy_from_slice(&mean.rows);
        }
        VISITS
    }

    fn fit_one(&mut self) -> u32 {
        let (guide, moves) = (&mut self.play.tree.evaluator, &mut self.moves);
        let sample = &self.samples[self.rng.u32(..self.samples.len() as u32) as usize];
        moves.clear();
        if guide.prepare(sample.state, moves).is_ok() {
            self.fit
                .add(&mut guide.pass, moves, sample.value, &sample.best);
        }
        (self.owed, self.in_batch) = (self.owed - 1, (self.in_batch + 1) % BATCH);
        if self.in_batch == 0 {
            let age = 1.0 + self.fit.mean.positions as f32 / POSITIONS_PER_AGE;
            self.fit
                .step(FIRST_RATE / age.sqrt(), (0.1 / age).max(0.002));
        }
        VISITS_PER_FIT
    }
}
