//! The legal moves of one position, and the searches that tell them apart.

use std::collections::HashMap;

use fastrand::Rng;
use inarow_engine::{Move, Position, Side, Status};
use inarow_search::learning::Judge;
use inarow_search::{Budget, Value};

use super::board::{Board, image};
use super::book::Book;
use super::candidate::{Candidate, Winner};
use super::estimate::Lookahead;
use super::prover::{Prover, Question};
use super::search::AttackerMoves;
use super::tree::Tree;
use super::worker::Worker;

/// How many times as long the network searches for each further ply of an estimate.
const DESCENTS_PER_PLY: u32 = 16;
/// What a learnt network spends on an estimate of two plies.
const LEARNT_NODES: u64 = 4_000;
const FAVOURITE_LEAD: f32 = 0.01;

pub(super) struct Root<'a> {
    pub prover: &'a Prover,
    pub board: Board,
    pub candidates: Vec<Candidate>,
    /// Where the network knows the position. Otherwise the estimates come from the lookahead.
    tree: Option<Tree<'a>>,
    position: Position,
    /// In a design that has been learnt. It is made when first needed.
    judge: Option<Judge<1>>,
}

impl<'a> Root<'a> {
    /// Starts with what takes microseconds: a first estimate, and each move that allows a win in one.
    pub fn new(prover: &'a Prover, position: &Position) -> Self {
        let board = Board::new(position);
        let network = (prover.network_for(board)).filter(|_| !position.status().is_over());
        let mut root = Self {
            prover,
            board,
            position: *position,
            judge: None,
            tree: network.map(|network| Tree::new(network, prover)),
            candidates: position
                .legal_moves()
                .map(|mv| Candidate::new(position, mv))
                .collect(),
        };
        let free = Budget::unlimited();
        root.estimate(1, &free);
        for group in root.ranking_by_cell() {
            root.prove(&group, Winner::Opponent, 1, AttackerMoves::Every, &free);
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

    pub fn without_network(self) -> Self {
        Self { tree: None, ..self }
    }

    pub fn has_network(&self) -> bool {
        self.tree.is_some()
    }

    /// Scores every move by the network, after up to `descents` more of its search.
    pub fn estimate_by_network(&mut self, descents: u32, budget: &Budget) {
        let Some(tree) = &mut self.tree else { return };
        let scores = tree.scores(self.board, descents, budget);
        let even_odds = tree.network.even_odds();
        for candidate in &mut self.candidates {
            let share = match candidate.after.status() {
                Status::Ongoing => scores.get(&image(&candidate.after)),
                _ => Some(&0.0),
            };
            // The tree leaves out the moves that lose at once.
            candidate.set_share(share.copied().unwrap_or(-1.0), even_odds);
        }
    }

    /// Scores every move by what has been learnt of the design, after `search`. Says whether it could.
    pub fn estimate_by_learning(
        &mut self,
        budget: &Budget,
        search: impl FnOnce(&mut Judge<1>) -> Option<Move>,
    ) -> bool {
        if self.judge.is_none() {
            self.judge = Judge::of(&self.position, budget, Rng::with_seed(0));
        }
        let Some(judge) = &mut self.judge else {
            return false;
        };
        let favourite = search(judge);
        let each = judge
            .values()
            .flat_map(|(moves, value)| moves.iter().map(move |&mv| (mv, value)));
        let values: HashMap<Move, Value> = each.collect();
        let most = favourite
            .and_then(|mv| values.get(&mv))
            .map_or(1.0, |value| value.advantage());
        for candidate in &mut self.candidates {
            let share = match values.get(&candidate.mv) {
                Some(value) if Some(candidate.mv) == favourite => value.advantage(),
                // A move that was hardly searched may only look better.
                Some(value) => value.advantage().min(most - FAVOURITE_LEAD),
                None if candidate.after.status().is_over() => 0.0,
                None => -1.0,
            };
            candidate.set_share(share, 0.5);
        }
        true
    }

    /// Scores every move by looking `plies` ahead, or with about as much of the network's search.
    /// Says whether it had the budget.
    pub fn estimate(&mut self, plies: u32, budget: &Budget) -> bool {
        if self.has_network() {
            self.estimate_by_network(DESCENTS_PER_PLY.pow(plies - 1) - 1, budget);
            return !budget.is_spent();
        }
        let compare = |judge: &mut Judge<1>| {
            judge.compare(
                LEARNT_NODES * u64::from(DESCENTS_PER_PLY / 2).pow(plies - 2),
                budget,
            );
            None
        };
        if plies > 1 && self.estimate_by_learning(budget, compare) {
            return !budget.is_spent();
        }
        let lookahead = Lookahead {
            shapes: &self.prover.shapes,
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
        attacker_moves: AttackerMoves,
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
            attacker_moves,
            wanted: rotations.collect(),
        };
        let answer = self.prover.ask(question, budget);
        let mut settled = true;
        for index in open {
            let candidate = &mut self.candidates[index];
            match answer.at(candidate.rotation) {
                Some(true) => candidate.note_win(winner, moves),
                Some(false) if attacker_moves == AttackerMoves::Every => {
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
