//! Choosing one move, as a player who judges with some error does.

use std::cmp::Reverse;

use inarow_engine::{Move, Position};

use super::alpha_beta::{Search, WIN, is_decided};
use super::estimate::MAX_STATIC;
use super::root::Candidate;
use crate::Value;

/// How far a choice looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookahead {
    /// At 0, not even the opponent's win in one is seen.
    pub plies: u8,
    /// How many moves of each position are tried, unless they all lose.
    pub width: usize,
}

fn biased(score: i32, bias: i32) -> i32 {
    if is_decided(score) {
        score
    } else {
        (score + bias).clamp(-MAX_STATIC, MAX_STATIC)
    }
}

impl Search<'_> {
    /// The best move found within `lookahead` and the budget, with its value and the depth reached.
    /// `noise` is the usual error in judging a move, as a share of a clear advantage.
    /// `liking` is added to the static score of a move that decides nothing.
    pub fn choose(
        &mut self,
        position: &Position,
        lookahead: Lookahead,
        rng: &mut fastrand::Rng,
        noise: f32,
        liking: impl Fn(Move) -> f32,
    ) -> Option<(Move, Value, u8)> {
        self.width = lookahead.width;
        let mut candidates = self.rules.candidates(position, lookahead.plies > 0);
        rng.shuffle(&mut candidates);
        for candidate in &mut candidates {
            let normal_noise = rng.f32() + rng.f32() + rng.f32() - 1.5;
            candidate.bias = (2.0 * normal_noise * noise * self.rules.scale).round() as i32;
            candidate.bias += liking(candidate.moves[0]) as i32;
            candidate.score = biased(candidate.score, candidate.bias);
            if !is_decided(candidate.score) {
                candidate.naturalness += candidate.bias;
            }
        }
        candidates.sort_by_key(|candidate| Reverse((candidate.score, candidate.naturalness)));

        let empty = position.empty_cells().len() as u8;
        let mut reached = 1;
        for plies in 2..=lookahead.plies.min(empty) {
            let open = candidates
                .iter()
                .filter(|open| open.score >= -MAX_STATIC)
                .count();
            if open <= 1 || is_decided(candidates[0].score) {
                break;
            }
            if self.bring_best_first(&mut candidates, plies).is_none() {
                break;
            }
            reached = plies;
        }
        let best = candidates.first()?;
        Some((rng.choice(&best.moves).copied()?, best.value, reached))
    }

    /// One iteration. Even when cut short, it leaves the best choice so far in front.
    fn bring_best_first(&mut self, candidates: &mut [Candidate], plies: u8) -> Option<()> {
        let mut alpha = -WIN;
        for index in 0..candidates.len() {
            let escaped = alpha >= -MAX_STATIC;
            if index >= self.width.saturating_mul(2) && escaped {
                break;
            }
            let candidate = &mut candidates[index];
            if !candidate.value.is_proved() {
                let floor = biased(alpha, -candidate.bias);
                let Some(reply) = self.score(candidate.board, plies - 1, -WIN, -floor) else {
                    // An untested move is a better bet than one that is known to lose.
                    if !escaped {
                        candidates[..=index].rotate_right(1);
                    }
                    return None;
                };
                if -reply <= floor {
                    continue;
                }
                candidate.score = biased(-reply, candidate.bias);
                candidate.value = if is_decided(reply) {
                    self.decided_value(candidate.board, -reply, 0)
                } else {
                    self.rules.estimate(-reply)
                };
            }
            if candidate.score > alpha {
                alpha = candidate.score;
                candidates[..=index].rotate_right(1);
            }
        }
        Some(())
    }
}
