//! A network's search from one position.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use fastrand::Rng;
use inarow_engine::{Move, Position};

use super::guide::{Guide, State};
use super::library::guiding;
use super::network::Network;
use crate::general::{Board, Candidate};
use crate::tree::{Edge, Evaluator, Tree, Worth};
use crate::{Budget, Value, with_words};

/// What is taken off the estimate of a move that has not been searched. It fades with visits,
const CAUTION: f32 = 0.15;
/// and grows by this with each factor of e that its prior lacks: self-play seldom tries such
/// moves, so the network knows little of what follows them.
const CAUTION_BY_PRIOR: f32 = 0.1;
/// So many of the best moves are searched for their own sake.
const COMPARED_MOVES: usize = 16;

/// How far a move may fall short of the best, and still be played.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// The least part of the best one's visits.
    visits: f32,
    mean: f32,
}

impl Tolerance {
    /// For the strongest play.
    pub const NARROW: Self = Self {
        visits: 0.6,
        mean: 0.02,
    };
    /// For games that are to differ.
    pub const WIDE: Self = Self {
        visits: 0.05,
        mean: 0.1,
    };
}

pub struct Judge<const WORDS: usize> {
    tree: Tree<Guide<WORDS>>,
    board: Board<WORDS>,
    root: u32,
    candidates: Vec<Candidate<WORDS>>,
    /// By candidate, once values are asked for.
    cautions: Vec<f32>,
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
            cautions: Vec::new(),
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
        if self.cautions.is_empty() {
            self.cautions = self.cautions();
        }
        let now = self.now();
        let open = (self.candidates.iter().enumerate()).filter(|(_, it)| !it.value.is_proved());
        let value = |(index, candidate): (usize, &Candidate<WORDS>)| {
            let node = self.tree.node(State::Whole(candidate.board));
            let worth = match self.board.moves_again {
                true => self.tree.worth(node),
                false => self.tree.worth(node).reversed(),
            };
            let caution = self.cautions[index] / (self.tree.visits(node) as f32 + 1.0).sqrt();
            let worth = match worth {
                Worth::Mean(mean) => Worth::Mean((1.0 + mean) / (1.0 + caution) - 1.0),
                proved => proved,
            };
            (index, worth.value(now))
        };
        open.map(value).collect()
    }

    fn cautions(&mut self) -> Vec<f32> {
        let (mut priors, mut waiting) = (HashMap::new(), vec![(State::Whole(self.board), 1.0)]);
        while let Some((state, so_far)) = waiting.pop() {
            let node = self.tree.root(state);
            for edge in self.tree.edges(node) {
                match self.tree.evaluator.after(state, edge.action).0 {
                    State::Whole(board) => {
                        *priors.entry(board).or_insert(0.0) += so_far * edge.prior
                    }
                    turned => waiting.push((turned, edge.prior)),
                }
            }
        }
        let most = priors.values().copied().fold(f32::MIN_POSITIVE, f32::max);
        let caution = |candidate: &Candidate<WORDS>| {
            let share = priors
                .get(&candidate.board)
                .map_or(0.0, |prior| prior / most);
            CAUTION - CAUTION_BY_PRIOR * share.max(1e-6).ln()
        };
        self.candidates.iter().map(caution).collect()
    }

    /// The best move so far, or one within `tolerance` of it.
    pub fn best_move(&mut self, tolerance: Tolerance, rng: &mut Rng) -> Option<(Move, Value)> {
        let (mut node, mut state) = (self.root, State::Whole(self.board));
        loop {
            let best = self.tree.best_edge(node)?;
            let is_as_good = |edge: &&Edge| match (edge.worth, best.worth) {
                (Worth::Mean(mean), Worth::Mean(best_mean)) => {
                    mean >= best_mean - tolerance.mean
                        && edge.visits as f32 >= tolerance.visits * best.visits as f32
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

/// The move that the game's network finds within `budget`. `None` as for [`Judge::of`].
pub fn learnt_move(
    position: &Position,
    budget: &Budget,
    tolerance: Tolerance,
    rng: &mut Rng,
) -> Option<(Move, Value)> {
    with_words!(position.variant(), WORDS => {
        let mut judge = Judge::<WORDS>::of(position, budget, rng.fork())?;
        judge.search(budget);
        judge.best_move(tolerance, rng)
    })
}
