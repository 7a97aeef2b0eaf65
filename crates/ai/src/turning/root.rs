//! The legal moves of one position, and what has been found out about each.

use inarow_engine::{Move, Position, Side, Status};

use super::board::{self, Board};
use super::book::Book;
use super::estimate::Lookahead;
use super::prover::{Prover, Question};
use super::rotations::index_after;
use super::search::{Attacks, longest_win};
use super::team::Worker;
use crate::{Budget, Distance, Value};

/// The lookahead's score at which an estimate is half way to decided.
const HALF_DECIDED: f32 = 0.5;

/// Whose win is in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Winner {
    Mover,
    Opponent,
}

/// What is proved about one side's forced win after a move, in that side's moves from the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    /// There is none within this many.
    pub none_within: u32,
    pub within: Option<u32>,
    /// No win can count more.
    pub longest: u32,
}

impl Bounds {
    pub fn is_ruled_out(&self) -> bool {
        self.none_within >= self.longest
    }

    /// Whether a search to `moves` could tell more.
    fn is_open_at(&self, moves: u32) -> bool {
        self.none_within < moves.min(self.longest)
            && self.within.is_none_or(|within| within > moves)
    }

    fn distance(&self) -> Option<Distance> {
        self.within
            .map(|moves| match self.none_within + 1 == moves {
                true => Distance::Exactly(moves as u8),
                false => Distance::AtMost(moves as u8),
            })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub mv: Move,
    pub after: Position,
    cell: usize,
    rotation: u8,
    pub win: Bounds,
    pub loss: Bounds,
    pub score: f32,
}

impl Candidate {
    fn new(position: &Position, mv: Move) -> Self {
        let after = position.after(mv);
        let board = Board::new(&after);
        let bounds = |is_winner: bool, none_within, longest| match after.status() {
            Status::Ongoing => Bounds {
                none_within,
                within: None,
                longest,
            },
            _ => Bounds {
                none_within: 0,
                within: is_winner.then_some(1),
                longest: is_winner.into(),
            },
        };
        let wins = |side| after.status().winner() == Some(side);
        Self {
            mv,
            after,
            cell: board::cell_bit(mv.cell()),
            rotation: mv.turn().map_or(0, index_after),
            win: bounds(wins(position.to_move()), 1, 1 + longest_win(board, false)),
            loss: bounds(wins(after.to_move()), 0, longest_win(board, true)),
            score: 0.0,
        }
    }

    pub fn value(&self) -> Value {
        if let Some(distance) = self.win.distance() {
            Value::Win(distance)
        } else if let Some(distance) = self.loss.distance() {
            Value::Loss(distance)
        } else if self.win.is_ruled_out() && self.loss.is_ruled_out() {
            Value::Draw
        } else {
            // A move that cannot win is no better than even, and one that cannot lose no worse.
            let most = if self.win.is_ruled_out() { 0.0 } else { 1.0 };
            let least = if self.loss.is_ruled_out() { 0.0 } else { -1.0 };
            let share = (self.score / (self.score.abs() + HALF_DECIDED)).clamp(least, most);
            Value::Estimate((share * f32::from(Value::MAX_ESTIMATE)) as i16)
        }
    }

    pub fn bounds(&mut self, winner: Winner) -> &mut Bounds {
        match winner {
            Winner::Mover => &mut self.win,
            Winner::Opponent => &mut self.loss,
        }
    }

    /// Notes that `winner` wins within `moves`.
    pub fn note_win(&mut self, winner: Winner, moves: u32) {
        let (won, lost) = match winner {
            Winner::Mover => (&mut self.win, &mut self.loss),
            Winner::Opponent => (&mut self.loss, &mut self.win),
        };
        won.within = Some(moves.min(won.within.unwrap_or(won.longest)));
        lost.none_within = lost.longest;
    }
}

pub(super) struct Root<'a> {
    pub prover: &'a Prover,
    pub board: Board,
    pub candidates: Vec<Candidate>,
}

impl<'a> Root<'a> {
    /// Starts with what takes microseconds: a first estimate, and each move that allows a win in one.
    pub fn new(prover: &'a Prover, position: &Position) -> Self {
        let mut root = Self {
            prover,
            board: Board::new(position),
            candidates: position
                .legal_moves()
                .map(|mv| Candidate::new(position, mv))
                .collect(),
        };
        let free = Budget::unlimited();
        root.estimate(1, &free);
        for group in root.ranking_by_cell() {
            root.prove(&group, Winner::Opponent, 1, Attacks::Every, &free);
        }
        root
    }

    /// Takes in what `book` says of the moves.
    pub fn with_book(mut self, book: Option<&Book>) -> Self {
        for candidate in &mut self.candidates {
            if let Some(needed) = book.and_then(|book| book.moves_to_win(&candidate.after)) {
                let (winner, moves) = match candidate.after.to_move() {
                    Side::X => (Winner::Opponent, u32::from(needed)),
                    Side::O => (Winner::Mover, u32::from(needed) + 1),
                };
                candidate.note_win(winner, moves);
                candidate.bounds(winner).none_within = moves - 1;
            }
        }
        self
    }

    /// Scores every move by looking `plies` ahead, unless the budget ends first.
    pub fn estimate(&mut self, plies: u32, budget: &Budget) -> bool {
        let lookahead = Lookahead {
            shapes: self.prover.shapes,
            worker: Worker::new(budget, None, u64::MAX),
            board: self.board,
            plies,
        };
        let Some(found) = self.prover.instructions.run(lookahead) else {
            return false;
        };
        for (cell, values) in found {
            let on_cell = |candidate: &&mut Candidate| candidate.cell == cell;
            for candidate in self.candidates.iter_mut().filter(on_cell) {
                let goes_on = !candidate.after.status().is_over();
                candidate.score = if goes_on {
                    values.at(candidate.rotation)
                } else {
                    0.0
                };
            }
        }
        true
    }

    /// Searches for `winner`'s win within `moves` after the candidates at `indices`, which must
    /// share a cell. Says whether it had the budget.
    pub fn prove(
        &mut self,
        indices: &[usize],
        winner: Winner,
        moves: u32,
        attacks: Attacks,
        budget: &Budget,
    ) -> bool {
        let mut open = indices.to_vec();
        open.retain(|&index| self.candidates[index].bounds(winner).is_open_at(moves));
        let Some(&first) = open.first() else {
            return true;
        };
        let rotations = open.iter().map(|&index| self.candidates[index].rotation);
        let question = Question {
            board: self.board.after(self.candidates[first].cell),
            attacking: winner == Winner::Opponent,
            moves: moves - u32::from(winner == Winner::Mover),
            attacks,
            wanted: rotations.collect(),
        };
        let answer = self.prover.ask(question, budget);
        let mut settled = true;
        for index in open {
            let candidate = &mut self.candidates[index];
            match answer.at(candidate.rotation) {
                Some(true) => candidate.note_win(winner, moves),
                Some(false) if attacks == Attacks::Every => {
                    candidate.bounds(winner).none_within = moves
                }
                Some(false) => {}
                None => settled = false,
            }
        }
        settled
    }

    /// The candidates' indices, from the best score down.
    pub fn ranking(&self) -> Vec<usize> {
        let mut indices: Vec<_> = (0..self.candidates.len()).collect();
        indices.sort_by(|&a, &b| {
            self.candidates[b]
                .score
                .total_cmp(&self.candidates[a].score)
        });
        indices
    }

    /// [`Self::ranking`], gathered by cell.
    pub fn ranking_by_cell(&self) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for index in self.ranking() {
            let cell = self.candidates[index].cell;
            match groups
                .iter_mut()
                .find(|group| self.candidates[group[0]].cell == cell)
            {
                Some(group) => group.push(index),
                None => groups.push(vec![index]),
            }
        }
        groups
    }
}

/// The most moves of `winner` that the budget's depth lets a search look through.
pub(super) fn horizon(winner: Winner, budget: &Budget) -> u32 {
    let plies = budget.limits().depth.unwrap_or(u32::MAX).max(1);
    match winner {
        Winner::Mover => plies.div_ceil(2),
        Winner::Opponent => plies / 2,
    }
}
