//! The first ply: the value of every move.

use std::cmp::Reverse;
use std::collections::HashMap;

use inarow_engine::{Bitboard, Cell, Move, Position, Progress, Turn};

use super::alpha_beta::WIN;
use super::board::Board;
use super::estimate::{Evaluation, MAX_STATIC};
use super::rules::{Perception, Rules};
use crate::{Value, with_words};

/// The legal moves that lead to one and the same board.
pub struct Candidate<const WORDS: usize> {
    pub moves: Vec<Move>,
    pub value: Value,
    /// As whoever moves next sees it.
    pub(crate) board: Board<WORDS>,
    pub(super) score: i32,
    /// How natural it looks, which orders moves of equal score: a lost player still blocks.
    pub(super) naturalness: i32,
    /// Added to an undecided score: a player's liking for the move.
    pub(super) bias: i32,
}

/// The moves and the value of each of [`Rules::candidates`], for a player who sees everything.
pub fn one_ply_candidates(position: &Position) -> Vec<(Vec<Move>, Value)> {
    with_words!(position.variant(), WORDS => {
        let rules = Rules::<WORDS>::new(position.variant(), Perception::FULL);
        let candidates = rules.candidates(position, true).into_iter();
        candidates.map(|found| (found.moves, found.value)).collect()
    })
}

/// What a stone on each cell would bring, on the board as one turn leaves it.
struct Prospect<const WORDS: usize> {
    turn: Option<Turn>,
    board: Board<WORDS>,
    /// Where it makes the mover's shape.
    finishing: Bitboard<WORDS>,
    /// Where it wins with the next move of this turn.
    winning_starts: Bitboard<WORDS>,
    /// Whether one move would win, and the turn has another to spare.
    can_finish_later: bool,
    safe: Bitboard<WORDS>,
    threat: Progress<WORDS>,
    evaluation: Evaluation<WORDS>,
}

impl<const WORDS: usize> Rules<WORDS> {
    /// Every move, valued with no search: by the ending it makes or allows, or by the static score.
    /// Where quadrants turn, an ending that takes both moves of a turn needs a search.
    pub fn candidates(&self, position: &Position, sees_replies: bool) -> Vec<Candidate<WORDS>> {
        let mut prospects: Vec<Prospect<WORDS>> = Vec::new();
        let mut candidates: Vec<Candidate<WORDS>> = Vec::new();
        let mut by_board = HashMap::new();
        for mv in position.legal_moves() {
            let known = prospects.iter().position(|known| known.turn == mv.turn());
            let index = known.unwrap_or_else(|| {
                prospects.push(self.prospect(Board::of(position), mv.turn(), sees_replies));
                prospects.len() - 1
            });
            let cell = self.variant.resting_cell(mv);
            let candidate = self.candidate(&prospects[index], cell);
            let same = *by_board.entry(candidate.board).or_insert_with(|| {
                candidates.push(candidate);
                candidates.len() - 1
            });
            candidates[same].moves.push(mv);
        }
        candidates.sort_by_key(|candidate| Reverse((candidate.score, candidate.naturalness)));
        candidates
    }

    fn prospect(
        &self,
        board: Board<WORDS>,
        turn: Option<Turn>,
        sees_replies: bool,
    ) -> Prospect<WORDS> {
        let board = turn.map_or(board, |turn| self.turned_board(board, turn));
        let (playable, near) = (self.playable(board), self.near_shapes(board));
        let threat = self.progress(board.opposing());
        Prospect {
            turn,
            board,
            finishing: self.progress(board.own()).finishing(playable),
            winning_starts: self.winning_starts(board, &near),
            can_finish_later: board.moves_again
                && near
                    .iter()
                    .any(|shape| shape.is_mine && !shape.needed.has_several()),
            safe: match sees_replies {
                true => self.defences(board, &near, self.safe_cells(board, threat)),
                false => playable,
            },
            threat,
            evaluation: self.evaluate(board, playable),
        }
    }

    fn candidate(&self, prospect: &Prospect<WORDS>, cell: Cell) -> Candidate<WORDS> {
        let board = self.with_stone(prospect.board, cell);
        let is_noticed = !self.turns.is_empty() || prospect.turn.is_none();
        let mut winners = [
            prospect.finishing.contains(cell),
            prospect.threat.is_complete,
        ]
        .map(|has_shape| has_shape && is_noticed);
        if self.avoids {
            winners.reverse();
        }
        let mut naturalness = prospect.evaluation.after(cell);
        let turn_number = self.turn_number(prospect.board);
        let won = (WIN - turn_number - 1, Value::win_in(1));
        let lost = (turn_number + 2 - WIN, Value::loss_in(1));
        let (score, value) = match winners {
            [true, false] => won,
            [false, true] => lost,
            [true, true] => (0, Value::Draw),
            _ if self.empty(board).is_empty() => (0, Value::Draw),
            _ if prospect.winning_starts.contains(cell) => won,
            _ if prospect.can_finish_later && self.wins_at_once(board) => won,
            _ if !prospect.safe.contains(cell) => lost,
            _ => (naturalness, self.estimate(naturalness)),
        };
        if value == lost.1 && !self.avoids {
            naturalness -=
                MAX_STATIC * prospect.threat.finishing(self.playable(board)).len() as i32;
        } else if prospect.board.moves_again && winners == [true, false] {
            // Of two wins in this turn, people expect the one that needs no second move.
            naturalness += 2 * MAX_STATIC;
        }
        Candidate {
            moves: Vec::new(),
            value,
            board,
            score,
            naturalness,
            bias: 0,
        }
    }
}
