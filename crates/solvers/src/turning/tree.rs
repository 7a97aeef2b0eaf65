//! A best-first search over the network's chances. It estimates, and proves nothing.
//!
//! Each descent follows the moves whose score, with a bonus for doubt, is highest. It judges every
//! move of the position that it comes to, and backs the chances up by minimax.

use std::collections::HashMap;
use std::ops::Range;

use inarow_search::Budget;
use inarow_search::bitset::members;
use inarow_search::vector::{InstructionSet, VectorTask};

use super::board::Board;
use super::network::{Chances, MOVES_PER_NODE, Network, Step};
use super::prover::{Prover, Question};
use super::rotations::axes_into;
use super::search::AttackerMoves;
use super::threats::{BothThreats, Threats};
use super::vector::{Bits256, Vector};

/// A node keeps only its best moves until it has had as many visits.
const FIRST_WIDTH: usize = 12;
/// How much doubt counts in the choice of a descent,
const EXPLORATION: f32 = 0.4;
/// and against a move in its final score.
const CAUTION: f32 = 0.3;
/// The search ends here, at about 100 MB.
const MAX_EDGES: usize = 4_000_000;
const UNEXPANDED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    step: Step,
    /// For the side that moves.
    pub chances: Chances,
    /// The doubt, which fades with the visits.
    bonus: f32,
    node: u32,
}

pub(super) struct Node {
    /// The least of its images.
    pub board: Board,
    pub chances: Chances,
    pub visits: u32,
    /// The best that the mover has without any of the edges.
    floor: Chances,
    edges: Range<usize>,
    /// Whether some moves were left out.
    is_narrow: bool,
}

pub(super) struct Tree<'a> {
    pub network: &'a Network,
    prover: &'a Prover,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    indices: HashMap<Board, u32>,
}

impl<'a> Tree<'a> {
    pub fn new(network: &'a Network, prover: &'a Prover) -> Self {
        Self {
            network,
            prover,
            nodes: Vec::new(),
            edges: Vec::new(),
            indices: HashMap::new(),
        }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// The node of a game that is not over. It is added if it is new.
    pub fn node(&mut self, board: Board, budget: &Budget) -> usize {
        let board = board.least_image();
        let index = *(self.indices.entry(board)).or_insert(self.nodes.len() as u32) as usize;
        if index == self.nodes.len() {
            let solved = self.solve(board, budget);
            self.nodes.push(Node {
                board,
                chances: solved.unwrap_or(Chances::LOST),
                visits: 1,
                floor: solved.unwrap_or(Chances::LOST),
                edges: 0..0,
                is_narrow: false,
            });
            if solved.is_none() {
                self.expand(index, FIRST_WIDTH, budget);
            }
        }
        index
    }

    /// Makes up to `descents` from `node`, and stops early if its result is beyond doubt.
    pub fn search(&mut self, node: usize, descents: u32, budget: &Budget) {
        for _ in 0..descents {
            let is_certain = self.nodes[node].chances.doubt() == 0.0;
            if is_certain || self.edges.len() >= MAX_EDGES || !budget.spend(1) {
                return;
            }
            self.descend(node, budget);
        }
    }

    /// Searches from `board`, and scores its moves by the least image that each leads to.
    pub fn scores(&mut self, board: Board, descents: u32, budget: &Budget) -> HashMap<Board, f32> {
        let is_new = self.nodes.is_empty();
        let root = self.node(board, budget);
        if is_new {
            self.expand(root, usize::MAX, budget);
        }
        self.search(root, descents, budget);
        let scored = |edge: &Edge| {
            let image = edge.step.play(self.nodes[root].board).least_image();
            (image, edge.chances.score() - CAUTION * edge.bonus)
        };
        self.edges(root).iter().map(scored).collect()
    }

    /// The result of a late position, or of a quick win.
    fn solve(&self, board: Board, budget: &Budget) -> Option<Chances> {
        let wins = |question| {
            // These take microseconds, and an answer that was cut short would mislead.
            let free = Budget::unlimited();
            let answer = self.prover.ask(question, &free);
            budget.spend(free.nodes());
            answer.at(0) == Some(true)
        };
        if Network::knows_children(board) {
            let question = Question {
                attacker_moves: AttackerMoves::Threats,
                ..Question::new(board, true, 2)
            };
            wins(question).then_some(Chances::WON)
        } else if wins(Question::new(board, true, u32::MAX)) {
            Some(Chances::WON)
        } else if wins(Question::new(board, false, u32::MAX)) {
            Some(Chances::LOST)
        } else {
            Some(Chances::DRAWN)
        }
    }

    /// Gives the node its `width` best moves, and keeps what is known of those that it has.
    fn expand(&mut self, index: usize, width: usize, budget: &Budget) {
        let (board, first) = (self.nodes[index].board, self.edges.len());
        let floor = self.prover.instructions.run(Expand(self, board));
        budget.spend((self.edges.len() - first) as u64 / MOVES_PER_NODE);

        let best_first = |a: &Edge, b: &Edge| b.chances.score().total_cmp(&a.chances.score());
        let is_narrow = self.edges.len() - first > width;
        if is_narrow {
            self.edges[first..].select_nth_unstable_by(width, best_first);
            self.edges.truncate(first + width);
        }
        let mut edges = self.edges.split_off(first);
        edges.sort_by(best_first);
        let known = self.nodes[index].edges.clone();
        self.edges.extend_from_within(known.clone());
        let image = |edge: &Edge| edge.step.play(board).least_image();
        // Images of one position have the very same chances, so they lie together.
        edges.dedup_by(|a, b| a.chances == b.chances && image(a) == image(b));
        let known_images = Vec::from_iter(self.edges[known].iter().map(image));
        for (rank, mut edge) in edges.into_iter().enumerate() {
            if rank > known_images.len() || !known_images.contains(&image(&edge)) {
                edge.bonus = edge.chances.doubt();
                self.edges.push(edge);
            }
        }
        let node = &mut self.nodes[index];
        (node.floor, node.edges, node.is_narrow) = (floor, first..self.edges.len(), is_narrow);
        self.back_up(index);
    }

    fn descend(&mut self, index: usize, budget: &Budget) {
        let node = &mut self.nodes[index];
        node.visits += 1;
        let weight = EXPLORATION * (node.visits as f32).sqrt().sqrt();
        let (mut best, mut highest) = (None, f32::MIN);
        for at in node.edges.clone() {
            let edge = &self.edges[at];
            let promise = edge.chances.score() + weight * edge.bonus;
            if promise > highest && edge.bonus > 0.0 {
                (best, highest) = (Some(at), promise);
            }
        }
        if let Some(at) = best {
            let Edge { step, node, .. } = self.edges[at];
            let child = if node == UNEXPANDED {
                self.node(step.play(self.nodes[index].board), budget)
            } else {
                self.descend(node as usize, budget);
                node as usize
            };
            self.edges[at].node = child as u32;
            self.refresh(at);
        }
        self.back_up(index);
        let node = &self.nodes[index];
        let is_exhausted = node.chances.doubt() == 0.0 && node.chances != Chances::WON;
        if node.is_narrow && (node.visits as usize > FIRST_WIDTH || is_exhausted) {
            self.expand(index, usize::MAX, budget);
        }
    }

    /// Follows the `rank`th edge of a node, and gives the node that it leads to.
    pub fn follow(&mut self, index: usize, rank: usize, budget: &Budget) -> usize {
        let at = self.nodes[index].edges.start + rank;
        let child = self.node(self.edges[at].step.play(self.nodes[index].board), budget);
        self.edges[at].node = child as u32;
        child
    }

    /// The rank of a node's best edge.
    pub fn best(&self, index: usize) -> Option<usize> {
        let edges = self.edges(index);
        let score = |&rank: &usize| edges[rank].chances.score();
        (0..edges.len()).max_by(|a, b| score(a).total_cmp(&score(b)))
    }

    /// Takes in what searches from other nodes have found about this one's children.
    pub fn catch_up(&mut self, index: usize) {
        for at in self.nodes[index].edges.clone() {
            if self.edges[at].node != UNEXPANDED {
                self.refresh(at);
            }
        }
        self.back_up(index);
    }

    fn refresh(&mut self, at: usize) {
        let edge = &mut self.edges[at];
        let child = &self.nodes[edge.node as usize];
        edge.chances = child.chances.swapped();
        edge.bonus = edge.chances.doubt() / ((child.visits + 1) as f32).sqrt();
    }

    fn back_up(&mut self, index: usize) {
        let edges = self.edges(index).iter();
        let floor = self.nodes[index].floor;
        self.nodes[index].chances = edges.fold(floor, |best, edge| best.or(edge.chances));
    }
}

/// Adds an edge for each move that neither ends the game nor lets the other side win at once.
/// Gives the best of the other moves.
struct Expand<'a, 'b>(&'a mut Tree<'b>, Board);

impl VectorTask for Expand<'_, '_> {
    type Output = Chances;

    fn run<I: InstructionSet>(self) -> Chances {
        let Self(tree, board) = self;
        I::enter(
            #[inline(always)]
            || {
                let (mut own, mut other) = (Threats::<Bits256<I>>::none(), Threats::none());
                own.find(&tree.prover.shapes, board);
                other.find(&tree.prover.shapes, board.swapped());
                let threats = BothThreats::new(board, &own, &other);
                let (mut steps, mut floor) = ([0; 64], Chances::LOST);
                for cell in members(board.empty()) {
                    let outcome = threats.place::<false>(cell);
                    if threats.place::<true>(cell).at_once.words()[0] & 1 == 1 {
                        floor = Chances::WON;
                    } else if outcome.at_once.words()[0] & 1 == 1 {
                        floor = floor.or(Chances::DRAWN);
                    }
                    steps[cell] = axes_into(outcome.open.cast());
                }
                tree.network.judge::<Bits256<I>>(
                    board,
                    &steps,
                    #[inline(always)]
                    |step, chances| {
                        tree.edges.push(Edge {
                            step,
                            chances,
                            bonus: 0.0,
                            node: UNEXPANDED,
                        })
                    },
                );
                floor
            },
        )
    }
}
