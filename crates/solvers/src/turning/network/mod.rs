//! A network that judges positions of Pentago or Pentagole. No exact value rests on it.
//!
//! Its first layer adds a row of weights for each quadrant's stones, in each of the board's eight
//! images. The images' activations are summed, so that all eight get the same value. A small head
//! for each number of stones then gives the chances. The sums are in integers, so they are the
//! same on every processor.

mod chances;
mod children;
mod kernel;
pub(super) mod layout;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use inarow_engine::Variant;
use inarow_search::training::stored_weights;

pub(super) use chances::{Chances, logistic};
pub(super) use children::Step;

use super::board::{Board, QUADRANT_STATES, mirrored, quadrant, quadrant_state};
use kernel::{Head, Sums};
use layout::{File, HEAD_WEIGHTS, MAX_STONES, PATTERN_WEIGHTS, PLAIN_ODDS, ROW};

/// Judging this many moves counts as one node of a budget, and takes about as long.
pub(super) const MOVES_PER_NODE: u64 = 4;

pub(super) struct Network {
    /// Little-endian weights, in the order that [`layout`] gives.
    weights: Cow<'static, [u8]>,
    /// What each quadrant state adds in the north-west. Made on first use, to start quickly.
    terms: Vec<OnceLock<Box<Sums>>>,
    heads: Vec<Head>,
    even_odds: u8,
}

impl Network {
    pub fn of(variant: Variant) -> Option<&'static Self> {
        static PENTAGO: LazyLock<Network> = LazyLock::new(|| {
            let file = include_bytes!("../../../data/pentago-network.bin");
            Network::embedded(Variant::PENTAGO, file)
        });
        static PENTAGOLE: LazyLock<Network> = LazyLock::new(|| {
            let file = include_bytes!("../../../data/pentagole-network.bin");
            Network::embedded(Variant::PENTAGOLE, file)
        });
        match variant.restates()? {
            game if game == Variant::PENTAGO => Some(&PENTAGO),
            game if game == Variant::PENTAGOLE => Some(&PENTAGOLE),
            _ => None,
        }
    }

    fn embedded(variant: Variant, bytes: &'static [u8]) -> Self {
        let file = File::read(variant, bytes).expect("a test reads it");
        Self {
            even_odds: file.even_odds,
            ..Self::new(file.weights.into())
        }
    }

    pub fn new(weights: Cow<'static, [u8]>) -> Self {
        let heads = weights[2 * PATTERN_WEIGHTS..].chunks_exact(2 * HEAD_WEIGHTS);
        Self {
            heads: heads
                .map(|head| Head::new(&Vec::from_iter(stored_weights(head))))
                .collect(),
            terms: (0..QUADRANT_STATES).map(|_| OnceLock::new()).collect(),
            weights,
            even_odds: PLAIN_ODDS,
        }
    }

    /// The score from which the side to move is more likely to win than not. Minimax over
    /// uncertain chances drifts towards a draw, so it is less than a half.
    pub fn even_odds(&self) -> f32 {
        f32::from(self.even_odds) / 100.0
    }

    /// Whether it has learnt the positions that follow `board`: not late ones, nor handicaps.
    #[inline(always)]
    pub fn knows_children(board: Board) -> bool {
        let lead = board
            .other
            .count_ones()
            .wrapping_sub(board.own.count_ones());
        lead <= 1 && board.stone_count() < MAX_STONES
    }

    /// What quadrant `index` of `board` adds to the first layer, if it lay in the north-west.
    #[inline(always)]
    fn term(&self, board: Board, index: usize) -> &Sums {
        let (own, other) = (quadrant(board.own, index), quadrant(board.other, index));
        self.terms[quadrant_state(own, other)].get_or_init(|| self.new_term(own, other))
    }

    fn new_term(&self, own: u16, other: u16) -> Box<Sums> {
        let mut term = Box::new(Sums::ZERO);
        let sides = [(own, other), (mirrored(own), mirrored(other))];
        for (images, (own, other)) in term.0.chunks_exact_mut(4).zip(sides) {
            for row in layout::rows(own, other) {
                let weights = stored_weights(&self.weights[2 * ROW * row..][..2 * ROW]);
                for (sum, weight) in images.as_flattened_mut().iter_mut().zip(weights) {
                    *sum = sum.wrapping_add(weight);
                }
            }
        }
        term
    }
}
