//! Monte Carlo tree search that backs up proofs, and keeps one node for a state however it arises.

mod evaluator;

use std::collections::HashMap;

pub(crate) use evaluator::{Ending, Evaluator, Prior, Worth};

use crate::Budget;

/// A node keeps only so many moves, of those with this part of the best one's prior,
const FIRST_WIDTH: usize = 24;
const LEAST_PRIOR: f32 = 0.01;
/// until it has had so many visits, or has no other left.
const VISITS_TO_WIDEN: u32 = 128;
/// Asking sooner costs more visits than it saves.
const VISITS_TO_FIND_WIN: u32 = 64;
/// The estimates before a node double for each this many nodes, so that they go on for long.
const NODES_PER_DOUBLING: usize = 1 << 15;
/// The search ends here, at about 70 MB.
const MAX_EDGES: usize = 2_400_000;
const VISITS_PER_CHECK: u32 = 16;
/// Keeps the counts from overflowing.
const MAX_VISITS: u32 = 1 << 30;
const NO_CHILD: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub action: u16,
    /// Its share of the priors of its node's moves.
    pub prior: f32,
    pub visits: u32,
    /// It means nothing before the first visit.
    pub worth: Worth,
    child: u32,
}

struct Node {
    first_edge: u32,
    edges: u16,
    /// So many edges have been visited. They come first, and then the rest by falling prior.
    tried: u16,
    visits: u32,
    /// The evaluator's own, which counts as so many visits.
    estimate: f32,
    estimates: u16,
    /// Whether some moves were left out.
    is_narrow: bool,
    worth: Worth,
}

pub(crate) struct Tree<E> {
    pub evaluator: E,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<[u64; 2], u32>,
    moves: Vec<Prior>,
}

impl<E: Evaluator> Tree<E> {
    pub fn new(evaluator: E) -> Self {
        Self {
            evaluator,
            nodes: Vec::new(),
            edges: Vec::new(),
            by_key: HashMap::new(),
            moves: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    /// The node of `state`, which is added if it is new.
    pub fn node(&mut self, state: E::State) -> u32 {
        let new = self.nodes.len() as u32;
        let known = self.evaluator.key(state);
        let node = known.map_or(new, |key| *self.by_key.entry(key).or_insert(new));
        if node == new {
            self.moves.clear();
            let worth = self.evaluator.expand(state, &mut self.moves);
            self.nodes.push(Node {
                first_edge: self.edges.len() as u32,
                edges: 0,
                tried: 0,
                visits: 0,
                estimate: worth.score(),
                estimates: 1,
                is_narrow: false,
                worth,
            });
            self.add_edges(node, true);
        }
        node
    }

    /// The same with all its moves, as a search from it needs.
    pub fn root(&mut self, state: E::State) -> u32 {
        let root = self.node(state);
        self.widen(root, state);
        root
    }

    pub fn worth(&self, node: u32) -> Worth {
        self.nodes[node as usize].worth
    }

    pub fn visits(&self, node: u32) -> u32 {
        self.nodes[node as usize].visits
    }

    pub fn edges(&self, node: u32) -> &[Edge] {
        let node = &self.nodes[node as usize];
        &self.edges[node.first_edge as usize..][..node.edges.into()]
    }

    pub fn tried_edges(&self, node: u32) -> &[Edge] {
        &self.edges(node)[..self.nodes[node as usize].tried.into()]
    }

    /// The node that `edge` leads to, once it has one.
    pub fn child(&self, edge: &Edge) -> Option<u32> {
        (edge.child != NO_CHILD).then_some(edge.child)
    }

    /// The most visited edge, unless one that is proved is better.
    pub fn best_edge(&self, node: u32) -> Option<Edge> {
        let edges = self.tried_edges(node).iter().copied();
        let (open, proved): (Vec<Edge>, _) =
            edges.partition(|edge| matches!(edge.worth, Worth::Mean(_)));
        let by_visits = |edge: &Edge| (edge.visits, edge.worth.value(0));
        let finalists = (proved.into_iter()).chain(open.into_iter().max_by_key(by_visits));
        let best = finalists.max_by_key(|edge| edge.worth.value(0));
        // An untried move is a better bet than one that is known to lose.
        let untried = self.edges(node).get(self.tried_edges(node).len());
        (best.filter(|edge| !edge.worth.is_loss()))
            .or(untried.copied())
            .or(best)
    }

    /// Visits `node` until it is proved, `is_enough`, or the budget or the memory ends.
    /// Says whether more search could tell more.
    pub fn search(
        &mut self,
        (node, state): (u32, E::State),
        budget: &Budget,
        is_enough: impl Fn(&Self) -> bool,
    ) -> bool {
        let cost = self.evaluator.visit_cost();
        loop {
            let is_open = |_: &u32| matches!(self.visit(node, state), Worth::Mean(_));
            let visits = (0..VISITS_PER_CHECK).take_while(is_open).count() as u32;
            let goes_on = budget.spend(cost * u64::from(visits.max(1)));
            if visits < VISITS_PER_CHECK
                || self.edges.len() >= MAX_EDGES
                || self.visits(node) >= MAX_VISITS
            {
                return false;
            } else if !goes_on || is_enough(self) {
                return true;
            }
        }
    }

    /// Tries one more line from `node`, and gives its new worth.
    pub fn visit(&mut self, node: u32, state: E::State) -> Worth {
        if let Some(rank) = self.most_urgent(node) {
            self.visit_edge(node, state, rank);
        }
        self.worth(node)
    }

    /// Tries one more line through the edge of this rank, unless it is proved. Ranks may change.
    pub fn visit_edge(&mut self, node: u32, state: E::State, rank: usize) {
        let index = self.mark_tried(node, rank);
        let mut edge = self.edges[index];
        let Worth::Mean(mean) = edge.worth else {
            return;
        };
        edge.worth = self.follow(&mut edge, mean, state);
        edge.visits += 1;
        self.edges[index] = edge;
        self.nodes[node as usize].visits += 1;
        match self.visits(node) {
            VISITS_TO_WIDEN => self.widen(node, state),
            VISITS_TO_FIND_WIN => drop(self.find_win(node, state)),
            _ => {}
        }
        self.back_up(node, state);
    }

    /// Puts the edge of this rank among the tried ones, and gives its place among all edges.
    fn mark_tried(&mut self, node: u32, rank: usize) -> usize {
        let parent = &mut self.nodes[node as usize];
        let (first, tried) = (parent.first_edge as usize, usize::from(parent.tried));
        if rank >= tried {
            self.edges[first + tried..=first + rank].rotate_right(1);
            parent.tried += 1;
        }
        first + rank.min(tried)
    }

    fn find_win(&mut self, node: u32, state: E::State) -> Option<()> {
        let (actions, ending) = self.evaluator.find_win(state)?;
        let rank =
            |tree: &Self| (tree.edges(node).iter()).position(|it| actions.contains(&it.action));
        if rank(self).is_none() {
            self.widen(node, state);
        }
        let index = self.mark_tried(node, rank(self)?);
        let edge = &mut self.edges[index];
        if let Worth::Mean(_) = edge.worth {
            (edge.worth, edge.visits) = (Worth::Proved(ending), edge.visits.max(1));
        }
        Some(())
    }

    /// The rank of the edge to try next. `None` if the node is proved.
    fn most_urgent(&self, index: u32) -> Option<usize> {
        let node = &self.nodes[index as usize];
        let Worth::Mean(_) = node.worth else {
            return None;
        };
        let exploration = self.evaluator.exploration() * (node.visits as f32 + 1.0).sqrt();
        let first_guess = self.evaluator.first_guess(node.worth.score());
        let mut best = (None, f32::MIN);
        let edges = self.edges(index).iter().take(usize::from(node.tried) + 1);
        for (rank, edge) in edges.enumerate() {
            let Worth::Mean(mean) = edge.worth else {
                continue;
            };
            let visits = edge.visits as f32;
            let urgency = (mean * visits + first_guess + exploration * edge.prior) / (visits + 1.0);
            if urgency > best.1 {
                best = (Some(rank), urgency);
            }
        }
        best.0
    }

    /// The worth of an unproved `edge` from `state` after one more line through it.
    fn follow(&mut self, edge: &mut Edge, mean: f32, state: E::State) -> Worth {
        let (next, is_same_side) = self.evaluator.after(state, edge.action);
        let for_mover = |worth: Worth| match is_same_side {
            true => worth,
            false => worth.reversed(),
        };
        if edge.child != NO_CHILD {
            return for_mover(self.visit(edge.child, next));
        }
        let doublings = (self.nodes.len() / NODES_PER_DOUBLING).min(12);
        if edge.visits < E::ESTIMATES_BEFORE_NODE << doublings {
            return match for_mover(self.evaluator.estimate(next)) {
                Worth::Mean(found) => Worth::Mean(mean + (found - mean) / (edge.visits + 1) as f32),
                proved => proved,
            };
        }
        let is_new = self.nodes.len() as u32;
        edge.child = self.node(next);
        let child = &mut self.nodes[edge.child as usize];
        if let (true, Worth::Mean(found)) = (edge.child == is_new, child.worth) {
            // The node takes over the estimates that came before it.
            let (earlier, visits) = (for_mover(Worth::Mean(mean)).score(), edge.visits as f32);
            child.estimate = (earlier * visits + found) / (visits + 1.0);
            child.estimates += edge.visits.min(E::ESTIMATES_BEFORE_NODE) as u16;
            child.worth = Worth::Mean(child.estimate);
        }
        for_mover(child.worth)
    }

    /// Works the node's worth out afresh, so that a move proved to lose stops counting.
    fn back_up(&mut self, index: u32, state: E::State) {
        let node = &self.nodes[index as usize];
        let mut visits = f32::from(node.estimates);
        let (mut sum, mut is_open) = (node.estimate * visits, node.tried < node.edges);
        // The best proved result, and the slowest way to it.
        let mut proved = Ending {
            result: -1,
            turn: 0,
        };
        let (mut losses, mut has_mean) = (0.0, false);
        for edge in self.tried_edges(index) {
            match edge.worth {
                Worth::Proved(ending) => {
                    proved = proved.max(ending);
                    losses += f32::from(ending.result < 0);
                }
                Worth::Mean(mean) => {
                    sum += mean * edge.visits as f32;
                    visits += edge.visits as f32;
                    (is_open, has_mean) = (true, true);
                }
            }
        }
        if !has_mean {
            (sum, visits) = (sum - losses, visits + losses);
        }
        let is_proved = proved.result == 1 || !(is_open || node.is_narrow);
        self.nodes[index as usize].worth = match is_proved {
            true => Worth::Proved(proved),
            false => Worth::Mean((sum / visits).max(proved.result.into())),
        };
        if !is_proved && !is_open {
            self.widen(index, state);
        }
    }

    /// Gives the node all its moves.
    pub fn widen(&mut self, node: u32, state: E::State) {
        if self.nodes[node as usize].is_narrow {
            self.moves.clear();
            self.evaluator.expand(state, &mut self.moves);
            self.add_edges(node, false);
        }
    }

    /// Gives the node those of `self.moves` that it lacks, or only the best of them.
    fn add_edges(&mut self, index: u32, only_best: bool) {
        let (moves, node) = (&mut self.moves, &mut self.nodes[index as usize]);
        let (count, known) = (moves.len(), node.first_edge as usize);
        let known = known..known + usize::from(node.edges);
        let weights = moves.iter().map(|mv| mv.weight);
        let (total, most) = weights.fold((0.0, 0.0), |(total, most), weight| {
            (total + weight, f32::max(most, weight))
        });
        // Positive floats are in the order of their bits.
        let best_first = |mv: &Prior| (!mv.weight.to_bits(), mv.action);
        if only_best {
            moves.retain(|mv| mv.weight >= most * LEAST_PRIOR);
            if moves.len() > FIRST_WIDTH {
                moves.select_nth_unstable_by_key(FIRST_WIDTH, best_first);
                moves.truncate(FIRST_WIDTH);
            }
        } else {
            let known = &self.edges[known.clone()];
            moves.retain(|mv| known.iter().all(|edge| edge.action != mv.action));
        }
        moves.sort_unstable_by_key(best_first);
        node.first_edge = self.edges.len() as u32;
        node.edges += moves.len() as u16;
        node.is_narrow = usize::from(node.edges) < count;
        self.edges.extend_from_within(known);
        self.edges.extend(moves.iter().map(|mv| Edge {
            action: mv.action,
            prior: mv.weight / total,
            visits: 0,
            worth: Worth::Mean(0.0),
            child: NO_CHILD,
        }));
    }

    /// Whether all moves but one are proved to lose.
    pub fn has_one_move(&self, node: u32) -> bool {
        let edges = self.edges(node).iter();
        !self.nodes[node as usize].is_narrow
            && edges.filter(|edge| !edge.worth.is_loss()).count() == 1
    }
}
