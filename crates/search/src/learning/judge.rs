//! A network's search from one position.

use std::cmp::Reverse;
use std::sync::Arc;

use fastrand::Rng;
use inarow_engine::{Move, Position};

use super::guide::{Guide, State};
use super::library::guiding;
use super::network::Network;
use crate::general::{Board, Candidate};
use crate::tree::{Edge, Evaluator, Tree, Worth};
use crate::{Budget, Value};

/// A move with this part of the best one's visits, and this near its mean, is as good.
const EQUAL_VISITS: f32 = 0.6;
const EQUAL_MEAN: f32 = 0.02;
/// What is taken off the estimate of a move that has had one visit. It fades with more.
const CAUTION: f32 = 0.2;
/// So many of the best moves are searched for their own sake.
const COMPARED_MOVES: usize = 16;

pub struct Judge<const WORDS: usize> {
    tree: Tree<Guide<WORDS>>,
    board: Board<WORDS>,
    root: u32,
    candidates: Vec<Candidate<WORDS>>,
}

impl<const WORDS: usize> Judge<WORDS> {
    /// With the network that is [`guiding`] the game. `None` without one, or as [`Self::new`].
    pub fn of(position: &Position, budget: &Budget, rng: Rng) -> Option<Self> {
        Self::new(guiding(position.variant(), budget)?, position, rng)
    }

    /// `None` if the position needs no search to be decided.
    pub fn new(network: Arc<Network>, position: &Position, rng: Rng) -> Option<Self> {
        let (mut tree, board) = (Tree::new(Guide::new(network, rng)), Board::of(position));
        let candidates = tree.evaluator.rules.candidates(position, true);
        if candidates.iter().all(|it| it.value.is_proved())
            || matches!(candidates[0].value, Value::Win(_))
        {
            return None;
        }
        let root = tree.root(State::Whole(board));
        Some(Self {
            tree,
            board,
            root,
            candidates,
        })
    }

    /// Searches for the best move until the budget ends. Says whether more could tell more.
    pub fn search(&mut self, budget: &Budget) -> bool {
        let has_turns = !self.tree.evaluator.rules.turns.is_empty();
        let is_forced = |tree: &Tree<_>| !has_turns && tree.has_one_move(self.root);
        let root = (self.root, State::Whole(self.board));
        self.tree.search(root, budget, is_forced) && !is_forced(&self.tree)
    }

    /// Spends about `nodes`: half on the best move, and half on the next best, to compare them.
    /// Says whether more could tell more.
    pub fn compare(&mut self, nodes: u64, budget: &Budget) -> bool {
        let mut is_open = budget.at_most(nodes / 2, |stage| self.search(stage));
        let mut ranked = self.candidate_values();
        ranked.retain(|(_, value)| !value.is_proved());
        ranked.sort_by_key(|&(_, value)| Reverse(value));
        for (rank, (index, _)) in (1..).zip(ranked.into_iter().take(COMPARED_MOVES)) {
            if budget.is_spent() {
                break;
            }
            let state = State::Whole(self.candidates[index].board);
            let node = self.tree.node(state);
            let search = |stage: &Budget| self.tree.search((node, state), stage, |_| false);
            is_open |= budget.at_most(nodes / 6 / rank, search);
        }
        is_open
    }

    /// The value of each move that needs a search, with the moves that come to the same.
    pub fn values(&mut self) -> impl Iterator<Item = (&[Move], Value)> {
        let values = self.candidate_values().into_iter();
        values.map(|(index, value)| (&self.candidates[index].moves[..], value))
    }

    fn candidate_values(&mut self) -> Vec<(usize, Value)> {
        let now = self.now();
        let open = (self.candidates.iter().enumerate()).filter(|(_, it)| !it.value.is_proved());
        let value = |(index, candidate): (usize, &Candidate<WORDS>)| {
            let node = self.tree.node(State::Whole(candidate.board));
            let worth = match self.board.moves_again {
                true => self.tree.worth(node),
                false => self.tree.worth(node).reversed(),
            };
            let caution = CAUTION / (self.tree.visits(node) as f32 + 1.0).sqrt();
            let worth = match worth {
                Worth::Mean(mean) => Worth::Mean(mean - caution * (1.0 + mean).min(1.0)),
                proved => proved,
            };
            (index, worth.value(now))
        };
        open.map(value).collect()
    }

    /// The best move so far, or one that is as good.
    pub fn best_move(&mut self, rng: &mut Rng) -> Option<(Move, Value)> {
        let (mut node, mut state) = (self.root, State::Whole(self.board));
        loop {
            let best = self.tree.best_edge(node)?;
            let is_as_good = |edge: &&Edge| match (edge.worth, best.worth) {
                (Worth::Mean(mean), Worth::Mean(best_mean)) => {
                    mean >= best_mean - EQUAL_MEAN
                        && edge.visits as f32 >= EQUAL_VISITS * best.visits as f32
                }
                _ => false,
            };
            let equals = Vec::from_iter(self.tree.tried_edges(node).iter().filter(is_as_good));
            let edge = *rng.choice(equals).unwrap_or(&best);
            (state, _) = self.tree.evaluator.after(state, edge.action);
            if let State::Whole(board) = state {
                let candidate = self.candidates.iter().find(|it| it.board == board)?;
                return Some((*rng.choice(&candidate.moves)?, edge.worth.value(self.now())));
            }
            node = (self.tree.child(&edge)).unwrap_or_else(|| self.tree.node(state));
        }
    }

    fn now(&self) -> u16 {
        self.tree.evaluator.rules.turn_number(self.board) as u16
    }
}
