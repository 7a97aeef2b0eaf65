//! Choosing one move, as a player who judges with some error does.

use std::cmp::Reverse;

use inarow_engine::{Move, Position};

use super::alpha_beta::{Search, WIN, is_decided};
use super::board::Board;
use super::estimate::MAX_STATIC;
use super::root::Candidate;
use super::rules::{Perception, Rules};
use super::table::TranspositionTable;
use crate::{Budget, Value, remoteness, with_words};

/// On a large board, only so many of the most natural moves can be misjudged as the best. Else
/// one of the hundreds that nobody would look at nearly always is.
pub(super) const PLAUSIBLE_MOVES: usize = 20;

/// How far a choice looks.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    /// At 0, not even the opponent's win in one is seen.
    pub plies: u16,
    /// How many moves of each position are tried, unless they all lose.
    pub width: usize,
    /// The usual error in judging a move, as a share of a clear advantage.
    pub noise: f32,
    pub perception: Perception,
    /// It gets a table of its own, since a narrow search's depths mean less.
    pub table_bits: u32,
}

/// The best move found within `lookahead` and the budget, with its value and the depth reached.
/// `liking` is added to the static score of a move that decides nothing.
pub fn choose(
    position: &Position,
    lookahead: Lookahead,
    budget: &Budget,
    rng: &mut fastrand::Rng,
    liking: &dyn Fn(Move) -> f32,
) -> Option<(Move, Value, u16)> {
    let mut table = TranspositionTable::new(lookahead.table_bits);
    with_words!(position.variant(), WORDS => {
        let rules = Rules::<WORDS>::new(position.variant(), lookahead.perception);
        Search::new(&rules, &mut table, budget).choose(position, lookahead, rng, liking)
    })
}

fn biased(score: i32, bias: i32) -> i32 {
    if is_decided(score) {
        score
    } else {
        (score + bias).clamp(-MAX_STATIC, MAX_STATIC)
    }
}

impl<const WORDS: usize> Search<'_, WORDS> {
    fn choose(
        &mut self,
        position: &Position,
        lookahead: Lookahead,
        rng: &mut fastrand::Rng,
        liking: &dyn Fn(Move) -> f32,
    ) -> Option<(Move, Value, u16)> {
        self.width = lookahead.width;
        let mut candidates = self.rules.candidates(position, lookahead.plies > 0);
        rng.shuffle(&mut candidates);
        let mut plausible = candidates.len();
        if !position.variant().is_small() {
            plausible = PLAUSIBLE_MOVES;
            // Of moves that look alike, as on an empty board, people choose among the central ones.
            let centrality = |found: &Candidate<WORDS>| {
                Reverse(remoteness(position.variant(), found.moves[0].cell()))
            };
            candidates
                .sort_by_key(|found| Reverse((found.score, found.naturalness, centrality(found))));
        }
        let mut least_bias = 0;
        for (index, candidate) in candidates.iter_mut().enumerate() {
            candidate.bias = least_bias;
            if index < plausible {
                let normal_noise = rng.f32() + rng.f32() + rng.f32() - 1.5;
                candidate.bias =
                    (2.0 * normal_noise * lookahead.noise * self.rules.scale).round() as i32;
                candidate.bias += liking(candidate.moves[0]) as i32;
                least_bias = least_bias.min(candidate.bias);
            }
            candidate.score = biased(candidate.score, candidate.bias);
            if !is_decided(candidate.score) {
                candidate.naturalness += candidate.bias;
            }
        }
        candidates.sort_by_key(|candidate| Reverse((candidate.score, candidate.naturalness)));

        let empty = position.empty_cells().len() as u16;
        let mut reached = 1;
        for plies in 2..=lookahead.plies.min(empty) {
            let open = candidates
                .iter()
                .filter(|open| open.score >= -MAX_STATIC)
                .count();
            if open <= 1 || is_decided(candidates[0].score) {
                break;
            }
            if self
                .bring_best_first(Board::of(position), &mut candidates, plies)
                .is_none()
            {
                break;
            }
            reached = plies;
        }
        let best = candidates.first()?;
        Some((rng.choice(&best.moves).copied()?, best.value, reached))
    }

    /// One iteration. Even when cut short, it leaves the best choice so far in front.
    fn bring_best_first(
        &mut self,
        parent: Board<WORDS>,
        candidates: &mut [Candidate<WORDS>],
        plies: u16,
    ) -> Option<()> {
        let mut alpha = -WIN;
        for index in 0..candidates.len() {
            let escaped = alpha >= -MAX_STATIC;
            if index >= self.width.saturating_mul(2) && escaped {
                break;
            }
            let candidate = &mut candidates[index];
            if !candidate.value.is_proved() {
                let floor = biased(alpha, -candidate.bias);
                let Some(score) = self.score_move(parent, candidate.board, plies, floor, WIN)
                else {
                    // An untested move is a better bet than one that is known to lose.
                    if !escaped {
                        candidates[..=index].rotate_right(1);
                    }
                    return None;
                };
                if score <= floor {
                    continue;
                }
                candidate.score = biased(score, candidate.bias);
                candidate.value = if is_decided(score) {
                    self.decided_value(parent, score, 0)
                } else {
                    self.rules.estimate(score)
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
