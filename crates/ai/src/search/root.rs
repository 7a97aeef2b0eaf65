//! The first ply: the value of every move.

use std::cmp::Reverse;

use inarow_engine::{Move, Position};

use super::alpha_beta::{Search, WIN, is_decided};
use super::estimate::MAX_STATIC;
use super::rules::{Board, Perception, Rules};
use crate::{Distance, Value};

/// The legal moves that lead to one and the same board.
pub(crate) struct Candidate {
    pub moves: Vec<Move>,
    pub value: Value,
    /// As the opponent sees it.
    pub(super) board: Board,
    pub(super) score: i32,
    /// How natural it looks, which orders moves of equal score: a lost player still blocks.
    pub(super) naturalness: i32,
    /// Added to an undecided score: a player's liking for the move.
    pub(super) bias: i32,
}

/// [`Rules::candidates`] for a player who sees everything.
pub(crate) fn one_ply_candidates(position: &Position) -> Vec<Candidate> {
    Rules::new(position.variant(), Perception::FULL).candidates(position, true)
}

impl Rules {
    /// Every move, valued with no search: by the ending it makes or allows, or by the static score.
    pub fn candidates(&self, position: &Position, sees_replies: bool) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        for mv in position.legal_moves() {
            let board = Board::of(&position.after(mv));
            if let Some(same) = candidates.iter_mut().find(|known| known.board == board) {
                same.moves.push(mv);
                continue;
            }
            let is_noticed = self.turns || mv.turn().is_none();
            let mut winners =
                [board.theirs, board.mine].map(|side| is_noticed && self.progress(side).complete);
            if self.avoids {
                winners.reverse();
            }
            let naturalness = -self.static_score(board);
            let lost = (board.stones() + 1 - WIN, Value::loss_in(1));
            let (score, value) = match winners {
                [true, false] => (WIN - board.stones(), Value::win_in(1)),
                [false, true] => lost,
                [true, true] => (0, Value::Draw),
                _ if self.empty(board) == 0 => (0, Value::Draw),
                _ if sees_replies && self.wins_at_once(board) => lost,
                _ => (naturalness, self.estimate(naturalness)),
            };
            let naturalness = match value {
                Value::Loss(_) => naturalness - MAX_STATIC * self.wins_without_turning(board),
                _ => naturalness,
            };
            candidates.push(Candidate {
                moves: vec![mv],
                value,
                board,
                score,
                naturalness,
                bias: 0,
            });
        }
        candidates.sort_by_key(|candidate| Reverse((candidate.score, candidate.naturalness)));
        candidates
    }
}

impl Search<'_> {
    /// Searches one candidate to `plies` (2 or more), counting its own move.
    pub fn deepen(&mut self, candidate: &mut Candidate, plies: u8) -> Option<()> {
        let estimated_leaves = self.estimated_leaves;
        let score = -self.score(candidate.board, plies - 1, -WIN, WIN)?;
        let exhaustive = estimated_leaves == self.estimated_leaves;
        candidate.value = if exhaustive && score == 0 {
            Value::Draw
        } else if is_decided(score) {
            self.decided_value(
                candidate.board,
                score,
                if exhaustive { u8::MAX } else { plies },
            )
        } else {
            // Whoever moved last looks better than they are, so two depths are averaged.
            self.rules.estimate((score + candidate.score) / 2)
        };
        candidate.score = score;
        Some(())
    }

    /// Whether the side to move in an unfinished game can force a win within `moves` of its own.
    pub fn wins_within(&mut self, position: &Position, moves: u8) -> Option<bool> {
        let board = Board::of(position);
        let at_once = self.rules.wins_at_once(board);
        if at_once || moves <= 1 {
            return Some(at_once && moves > 0);
        }
        let builder = if self.rules.avoids {
            board.theirs
        } else {
            board.mine
        };
        if builder.count_ones() + u32::from(moves) < self.rules.shape_size {
            return Some(false);
        }
        let plies = 2 * moves.min(33) - 1;
        let needed = WIN - board.stones() - i32::from(plies);
        Some(self.score(board, plies - 1, needed - 1, needed)? >= needed)
    }

    pub(super) fn decided_value(&self, after: Board, score: i32, plies_searched: u8) -> Value {
        let plies = WIN - score.abs() - after.stones() + 1;
        let moves = ((plies + 1) / 2) as u8;
        // The next sooner ending would be two plies nearer, and the search sees one beyond itself.
        let distance = if plies - 2 <= i32::from(plies_searched) + 1 {
            Distance::Exactly(moves)
        } else {
            Distance::AtMost(moves)
        };
        if score > 0 {
            Value::Win(distance)
        } else {
            Value::Loss(distance)
        }
    }
}
