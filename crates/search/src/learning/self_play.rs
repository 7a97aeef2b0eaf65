//! The games that a network learns from.
//!
//! Each decision draws a few moves by their priors, and halves them by search until one is left,
//! as in Danihelka and others, "Policy improvement by planning with Gumbel" (2022).

use std::sync::Arc;

use fastrand::Rng;
use inarow_engine::Position;

use super::guide::{Guide, State};
use super::network::{Network, decay};
use crate::general::Board;
use crate::tree::{Edge, Evaluator, Prior, Tree, Worth};

/// A sample keeps so many of its best moves.
const KEPT_MOVES: usize = 10;
/// Many short searches teach more in a minute than a few long ones.
pub(super) const VISITS: u32 = 10;
const DRAWN_MOVES: usize = 8;
/// What a gain in value counts for, against the logarithm of a prior.
const GAIN_WEIGHT: f32 = 16.0;
/// How much of a value comes from the later game, and not from its own search.
const HINDSIGHT: f32 = 0.9;
/// A game begins with up to so many moves at random.
const RANDOM_MOVES: u32 = 6;

/// A position, with what the search made of it.
#[derive(Clone, Copy)]
pub(super) struct Sample<const WORDS: usize> {
    pub state: State<WORDS>,
    pub value: f32,
    /// Their weights add up to 1.
    pub best: [Prior; KEPT_MOVES],
}

struct Decision<const WORDS: usize> {
    sample: Sample<WORDS>,
    keeps_side: bool,
    /// What the move played gave up against the best.
    regret: f32,
}

pub(super) struct SelfPlay<const WORDS: usize> {
    pub tree: Tree<Guide<WORDS>>,
    state: State<WORDS>,
    node: Option<u32>,
    /// So many decisions are still to be made at random.
    random_decisions: u32,
    decisions: Vec<Decision<WORDS>>,
}

impl<const WORDS: usize> SelfPlay<WORDS> {
    pub fn new(network: Arc<Network>, rng: Rng) -> Self {
        Self {
            state: State::Whole(Board::of(&Position::new(network.variant))),
            tree: Tree::new(Guide::new(network, rng)),
            node: None,
            random_decisions: 0,
            decisions: Vec::new(),
        }
    }

    /// Makes one decision. Once the game is decided, it gives the
    /// game's samples, and begins another.
    pub fn advance(&mut self, rng: &mut Rng) -> Option<Vec<Sample<WORDS>>> {
        let node = self.node.unwrap_or_else(|| self.tree.node(self.state));
        if let Worth::Proved(ending) = self.tree.worth(node)
            && (self.tree.edges(node).is_empty() || ending.result != 1)
        {
            return Some(self.finish(ending.result.into(), rng));
        }
        let is_random = self.random_decisions > 0;
        self.random_decisions = self.random_decisions.saturating_sub(1);
        let action = match is_random {
            true => self.random_action(node, rng),
            false => self.searched_action(node, rng),
        };
        let edges = self.tree.edges(node);
        let edge = *edges.iter().find(|edge| edge.action == action)?;
        let (next, keeps_side) = self.tree.evaluator.after(self.state, action);
        if !is_random {
            let sample = self.sample(node);
            let best = self
                .tree
                .best_edge(node)
                .map_or(0.0, |best| best.worth.score());
            self.decisions.push(Decision {
                regret: (best - edge.worth.score()).max(0.0),
                sample,
                keeps_side,
            });
        }
        (self.state, self.node) = (next, self.tree.child(&edge));
        None
    }

    fn random_action(&mut self, node: u32, rng: &mut Rng) -> u16 {
        if self.tree.evaluator.network.variant.is_small() {
            self.tree.widen(node, self.state);
        }
        let edges = self.tree.edges(node);
        edges[rng.u32(..edges.len() as u32) as usize].action
    }

    fn searched_action(&mut self, node: u32, rng: &mut Rng) -> u16 {
        // The greatest of these is a draw by the priors.
        let mut draw = |edge: &Edge| (edge.action, edge.prior / -rng.f32().max(1e-9).ln());
        let edges = self.tree.edges(node).iter();
        let mut drawn = Vec::from_iter(edges.filter(|edge| !edge.worth.is_loss()).map(&mut draw));
        drawn.sort_by(|a, b| b.1.total_cmp(&a.1));
        drawn.truncate(DRAWN_MOVES);
        let rounds = drawn.len().next_power_of_two().ilog2().max(1);
        let rank = |tree: &Tree<_>, action| {
            let mut edges = tree.edges(node).iter();
            edges
                .position(|edge: &Edge| edge.action == action)
                .unwrap_or(0)
        };
        while drawn.len() > 1 && matches!(self.tree.worth(node), Worth::Mean(_)) {
            for _ in 0..(VISITS / rounds / drawn.len() as u32).max(1) {
                for &(action, _) in &drawn {
                    if let Worth::Mean(_) = self.tree.worth(node) {
                        self.tree
                            .visit_edge(node, self.state, rank(&self.tree, action));
                    }
                }
            }
            let promise = |&(action, luck): &(u16, f32)| {
                luck.ln()
                    + GAIN_WEIGHT
                        * self.gain(node, &self.tree.edges(node)[rank(&self.tree, action)])
            };
            drawn.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
            drawn.truncate(drawn.len().div_ceil(2));
        }
        if let (Worth::Mean(_), Some(&(action, _))) = (self.tree.worth(node), drawn.first()) {
            self.tree
                .visit_edge(node, self.state, rank(&self.tree, action));
            if !self.tree.edges(node)[rank(&self.tree, action)]
                .worth
                .is_loss()
            {
                return action;
            }
        }
        self.tree.best_edge(node).map_or(0, |edge| edge.action)
    }

    /// How much better than its node the search found a move. A proof counts for more.
    fn gain(&self, node: u32, edge: &Edge) -> f32 {
        match edge.worth {
            _ if edge.visits == 0 => 0.0,
            Worth::Mean(mean) => mean - self.tree.worth(node).score(),
            proved => 1.5 * proved.score() - self.tree.worth(node).score(),
        }
    }

    fn sample(&self, node: u32) -> Sample<WORDS> {
        let edges = self.tree.edges(node);
        let most = edges
            .iter()
            .map(|edge| self.gain(node, edge))
            .fold(f32::MIN, f32::max);
        let improved = |edge: &Edge| {
            let weight = edge.prior * decay(GAIN_WEIGHT * (most - self.gain(node, edge)));
            let is_scored = edge.visits > 0;
            let score = is_scored.then(|| edge.worth.score());
            (
                Prior {
                    action: edge.action,
                    weight,
                },
                score,
            )
        };
        let mut moves = Vec::from_iter(edges.iter().map(improved));
        moves.sort_by(|a, b| b.0.weight.total_cmp(&a.0.weight));
        moves.truncate(KEPT_MOVES);
        let total: f32 = moves.iter().map(|(mv, _)| mv.weight).sum();
        let mut best = [Prior::default(); KEPT_MOVES];
        let (mut sum, mut scored) = (0.0, 0.0);
        for (kept, (mv, score)) in best.iter_mut().zip(moves) {
            *kept = Prior {
                weight: mv.weight / total,
                ..mv
            };
            if let Some(score) = score {
                (sum, scored) = (sum + score * kept.weight, scored + kept.weight);
            }
        }
        let value = match self.tree.worth(node) {
            Worth::Mean(_) if scored > 1e-6 => sum / scored,
            worth => worth.score(),
        };
        Sample {
            state: self.state,
            value,
            best,
        }
    }

    /// Each value takes in a part of how the game went on.
    fn finish(&mut self, mut result: f32, rng: &mut Rng) -> Vec<Sample<WORDS>> {
        let mut samples = Vec::new();
        for Decision {
            mut sample,
            keeps_side,
            regret,
        } in self.decisions.drain(..).rev()
        {
            let later = (if keeps_side { result } else { -result } + regret).min(1.0);
            if sample.value.abs() < 1.0 {
                sample.value += HINDSIGHT * (later - sample.value);
            }
            result = sample.value;
            samples.push(sample);
        }
        let network = &self.tree.evaluator.network;
        self.state = State::Whole(Board::of(&Position::new(network.variant)));
        self.random_decisions =
            rng.u32(..=RANDOM_MOVES * if network.layout.turns > 0 { 2 } else { 1 });
        self.node = None;
        self.tree.clear();
        samples
    }
}
