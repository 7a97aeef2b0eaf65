//! The static score: every shape that only one side has stones in counts for that side.

use super::rules::{Board, Rules};
use crate::Value;
use crate::bitset::members;

/// Static scores stay within this, far from the scores of wins.
pub(super) const MAX_STATIC: i32 = 20_000;

/// What a shape with this many stones is worth. A larger shape counts by what it lacks.
const WEIGHTS: [i32; 9] = [0, 1, 4, 12, 32, 80, 200, 500, 1200];

/// The static score of a board, and how much a stone on each cell would add.
pub(super) struct Evaluation {
    pub score: i32,
    pub gains: [i32; 64],
    /// The cells of the shapes that either side can still make.
    pub live: u64,
}

pub(crate) fn weight(stones: u32) -> i32 {
    WEIGHTS[(stones as usize).min(WEIGHTS.len() - 1)]
}

impl Rules {
    /// The worth of a shape that lacks `missing` stones.
    #[inline]
    pub(super) fn weight(&self, missing: u32) -> i32 {
        weight(self.shape_size.saturating_sub(missing))
    }

    /// For the side to move. Gains are filled in for `cells` only.
    pub(super) fn evaluate(&self, board: Board, cells: u64) -> Evaluation {
        let mut evaluation = Evaluation {
            score: 0,
            gains: [0; 64],
            live: 0,
        };
        for &shape in &self.shapes {
            let (mine, theirs) = (shape & board.mine, shape & board.theirs);
            if mine != 0 && theirs != 0 {
                continue;
            }
            let missing = (shape ^ mine ^ theirs).count_ones();
            let gain = if theirs == 0 {
                evaluation.score += self.weight(missing);
                self.weight(missing.saturating_sub(1)) - self.weight(missing)
            } else {
                evaluation.score -= self.weight(missing);
                self.weight(missing)
            };
            evaluation.live |= shape;
            for cell in members(shape & cells) {
                evaluation.gains[cell] += gain;
            }
        }
        evaluation
    }

    pub(super) fn static_score(&self, board: Board) -> i32 {
        if self.avoids {
            return self.score_avoiding(board).clamp(-MAX_STATIC, MAX_STATIC);
        }
        let worth = |shape: &u64| {
            let (mine, theirs) = (shape & board.mine, shape & board.theirs);
            // Branchless, since the processor could not predict a branch here.
            self.weight((shape ^ mine ^ theirs).count_ones())
                * (i32::from(theirs == 0) - i32::from(mine == 0))
        };
        self.shapes
            .iter()
            .map(worth)
            .sum::<i32>()
            .clamp(-MAX_STATIC, MAX_STATIC)
    }

    pub(super) fn estimate(&self, score: i32) -> Value {
        let squashed = (score as f32 / self.scale / 2.0).tanh();
        Value::Estimate((squashed * f32::from(Value::MAX_ESTIMATE)) as i16)
    }
}
