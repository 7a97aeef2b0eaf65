//! Trains a game's network from the solver and from its own searches.

mod fit;
mod games;
mod odds;

use std::collections::{HashMap, VecDeque};
use std::io;

use fastrand::Rng;
use inarow_engine::Variant;

use super::Solver;
use super::board::Board;
use super::network::layout::{File, PLAIN_ODDS};
use super::network::{Chances, Network};
use super::prover::Prover;
use super::tree::Tree;
use fit::Fit;
#[cfg(test)]
pub(super) use games::random_board;

/// A position and its label, for the side to move.
type Sample = (Board, Chances);

/// A round labels this many positions, and then takes its steps.
const ROUND_SAMPLES: usize = 40_000;
const ROUND_STEPS: usize = 64;
const BATCH: usize = 2048;
/// Batches come from the labels of the last rounds, up to this many.
const ROUNDS_KEPT: usize = 40;
/// Games start with this many stones in the first round, and one fewer in each after it.
const FIRST_STONES: u32 = 24;
const FIRST_RATE: f32 = 0.004;
const LAST_RATE: f32 = 0.0002;

/// The same calls with the same seed give the same weights.
pub struct Trainer {
    variant: Variant,
    fit: Fit,
    rounds: u32,
    even_odds: u8,
    prover: Prover,
    samples: VecDeque<Sample>,
    seed: u64,
}

impl Trainer {
    /// Starts from random weights. Fails unless 3x3 quadrants turn in `variant`.
    pub fn new(variant: Variant, seed: u64) -> io::Result<Self> {
        Self::with(variant, Fit::random(&mut Rng::with_seed(seed)), 0, seed)
    }

    /// Goes on from a network's file.
    pub fn resume(variant: Variant, file: &[u8], seed: u64) -> io::Result<Self> {
        let file = File::read(variant, file).ok_or_else(|| {
            io::Error::new(
                io::ErrorKind::InvalidData,
                format!("it is not a network for {variant}"),
            )
        })?;
        Ok(Self {
            even_odds: file.even_odds,
            ..Self::with(variant, Fit::from_bytes(file.weights), file.rounds, seed)?
        })
    }

    fn with(variant: Variant, fit: Fit, rounds: u32, seed: u64) -> io::Result<Self> {
        Ok(Self {
            variant,
            fit,
            rounds,
            even_odds: PLAIN_ODDS,
            prover: Solver::new(variant, 4)?.without_network().prover,
            samples: VecDeque::new(),
            seed,
        })
    }

    /// How many rounds the weights have had.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The network as it is embedded, and as [`Self::resume`] reads it.
    pub fn file(&self) -> Vec<u8> {
        let file = File {
            rounds: self.rounds,
            even_odds: self.even_odds,
            weights: &self.fit.to_bytes(),
        };
        file.to_bytes(self.variant)
    }

    /// Plays `games` strong games, calling `played` after each, and scales the estimates by them.
    pub fn measure_odds(&mut self, games: u32, mut played: impl FnMut()) {
        let mut rng = Rng::with_seed(!self.seed);
        let network = Network::new(self.fit.to_bytes().into());
        // Many games follow the best line, and each of its positions counts once.
        let mut forecasts = HashMap::new();
        for _ in 0..games {
            let tree = Tree::new(&network, &self.prover);
            forecasts.extend(odds::play(self.variant, tree, &mut rng));
            played();
        }
        self.even_odds = odds::even_odds(&Vec::from_iter(forecasts.into_values()));
    }

    /// Trains for one round, with steps that shrink as round `last` nears.
    /// Gives the mean squared error of the scores.
    pub fn round(&mut self, last: u32) -> f32 {
        let mut rng = Rng::with_seed(self.seed ^ u64::from(self.rounds) << 32);
        let network = Network::new(self.fit.to_bytes().into());
        let earliest = FIRST_STONES.saturating_sub(self.rounds);
        let mut fresh = Vec::new();
        while fresh.len() < ROUND_SAMPLES {
            games::play(
                self.variant,
                &network,
                &self.prover,
                earliest,
                &mut rng,
                &mut fresh,
            );
        }
        self.samples.extend(fresh);
        // Early labels are soon out of date.
        let kept = ROUND_SAMPLES * (2 + self.rounds as usize / 6).min(ROUNDS_KEPT);
        self.samples
            .drain(..self.samples.len().saturating_sub(kept));

        let left = 1.0 - (self.rounds as f32 / last as f32).min(1.0);
        // After a resumption there are few labels at first, and full steps would fit them too well.
        let filled = (self.samples.len() as f32 / kept as f32).min(1.0);
        let rate = filled * (LAST_RATE + (FIRST_RATE - LAST_RATE) * left);
        let count = self.samples.len() as u32;
        let mut error = 0.0;
        for _ in 0..ROUND_STEPS {
            let batch = (0..BATCH).map(|_| self.samples[rng.u32(..count) as usize]);
            error += self.fit.step(&mut Vec::from_iter(batch), rate);
        }
        self.rounds += 1;
        error / ROUND_STEPS as f32
    }
}
