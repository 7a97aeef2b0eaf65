//! Monte Carlo tree search that backs up proofs, and keeps one node for a board however it arises.

use std::collections::HashMap;
use std::ops::Range;

use fastrand::Rng;
use inarow_engine::{Cell, Move, Position};

use super::playout::playout;
use super::rules::{Board, Ending, Outlook, Rules, State};
use crate::bitset::members;
use crate::{Budget, Distance, Value};

/// The weight of a move's promise against its results, which run from -1 to 1.
const EXPLORATION: f32 = 3.2;
/// Every move begins as if one playout had given this, so that few go untried.
const OPTIMISM: f32 = 0.2;
/// A move gets a node of its own after this many playouts...
const PLAYOUTS_BEFORE_NODE: u32 = 4;
/// ...doubled for each this many nodes, so that a long search takes little more memory.
const NODES_PER_DOUBLING: usize = 1 << 15;
const VISITS_PER_CHECK: u32 = 32;
/// Keeps the counts from overflowing.
const MAX_VISITS: u32 = 1 << 30;

/// What is known of a board or a move, for the side to move.
#[derive(Clone, Copy)]
enum Worth {
    /// From -1 to 1.
    Mean(f32),
    Proved(Ending),
}

impl Worth {
    fn is_loss(self) -> bool {
        matches!(self, Self::Proved(Ending { result: -1, .. }))
    }

    /// For the other side.
    fn reversed(self) -> Self {
        match self {
            Self::Mean(mean) => Self::Mean(-mean),
            Self::Proved(ending) => Self::Proved(Ending {
                result: -ending.result,
                ..ending
            }),
        }
    }
}

#[derive(Clone, Copy)]
struct Edge {
    cell: u8,
    /// Its share of the promise of its node's moves.
    prior: f32,
    visits: u32,
    worth: Worth,
    /// The root is nobody's child, so 0 is none.
    child: u32,
}

struct Node {
    edges: Range<u32>,
    visits: u32,
}

struct Tree {
    rules: Rules,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_board: HashMap<Board, u32>,
}

/// The move to play in a dropping game. `None` if every move loses at once, or one wins at once.
/// A playout counts as one of the budget's nodes.
pub(crate) fn best_move(
    position: &Position,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<(Move, Value)> {
    let (rules, state) = (Rules::new(position.variant()), Rules::state(position));
    let Outlook::Open(cells) = rules.outlook(state) else {
        return None;
    };
    let mut tree = Tree {
        rules,
        nodes: Vec::new(),
        edges: Vec::new(),
        by_board: HashMap::new(),
    };
    let root = tree.node_for(state.board, cells);
    for _ in 0..MAX_VISITS / VISITS_PER_CHECK {
        let is_proved =
            (0..VISITS_PER_CHECK).any(|_| matches!(tree.visit(root, state, rng), Worth::Proved(_)));
        let moves_left = (tree.edges_of(root).iter()).filter(|edge| !edge.worth.is_loss());
        if !budget.spend(VISITS_PER_CHECK.into()) || is_proved || moves_left.count() == 1 {
            break;
        }
    }
    let (open, proved): (Vec<&Edge>, _) =
        (tree.edges_of(root).iter()).partition(|edge| matches!(edge.worth, Worth::Mean(_)));
    let most_tried = open.into_iter().max_by_key(|edge| edge.visits);
    let finalists = proved.into_iter().chain(most_tried);
    let best = finalists.max_by_key(|edge| value(edge.worth, state.board))?;
    let cell = Cell::from_index(best.cell.into())?;
    Some((Move::new(cell, None), value(best.worth, state.board)))
}

/// The value of a move from `board`.
fn value(worth: Worth, board: Board) -> Value {
    let Ending { result, stones } = match worth {
        Worth::Mean(mean) => {
            return Value::Estimate((mean * f32::from(Value::MAX_ESTIMATE)) as i16);
        }
        Worth::Proved(ending) => ending,
    };
    let distance = Distance::AtMost((stones - board.stones()).div_ceil(2));
    match result {
        1 => Value::Win(distance),
        0 => Value::Draw,
        _ => Value::Loss(distance),
    }
}

impl Tree {
    fn node_for(&mut self, board: Board, cells: u64) -> u32 {
        *self.by_board.entry(board).or_insert_with(|| {
            let first = self.edges.len();
            self.edges.extend(members(cells).map(|cell| Edge {
                cell: cell as u8,
                prior: self.rules.promise(board, cell),
                visits: 0,
                worth: Worth::Mean(0.0),
                child: 0,
            }));
            let added = &mut self.edges[first..];
            let total: f32 = added.iter().map(|edge| edge.prior).sum();
            added.iter_mut().for_each(|edge| edge.prior /= total);
            let edges = first as u32..self.edges.len() as u32;
            self.nodes.push(Node { edges, visits: 0 });
            self.nodes.len() as u32 - 1
        })
    }

    fn edges_of(&self, node: u32) -> &[Edge] {
        let Range { start, end } = self.nodes[node as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    /// Tries one more line from `node`, and gives its new worth.
    fn visit(&mut self, node: u32, state: State, rng: &mut Rng) -> Worth {
        if let Some((index, mean)) = self.most_urgent(node) {
            let mut edge = self.edges[index];
            edge.worth = self.follow(&mut edge, mean, state, rng);
            edge.visits += 1;
            self.edges[index] = edge;
            self.nodes[node as usize].visits += 1;
        }
        self.worth_of(node)
    }

    /// The index and the mean of the edge to try next. `None` if all are proved.
    fn most_urgent(&self, node: u32) -> Option<(usize, f32)> {
        let Node { edges, visits } = &self.nodes[node as usize];
        let curiosity = EXPLORATION * (*visits as f32 + 1.0).sqrt();
        let mut best = (None, f32::MIN);
        for (index, edge) in (edges.start as usize..).zip(self.edges_of(node)) {
            let Worth::Mean(mean) = edge.worth else {
                continue;
            };
            let visits = edge.visits as f32;
            let urgency = (mean * visits + OPTIMISM + curiosity * edge.prior) / (visits + 1.0);
            if urgency > best.1 {
                best = (Some((index, mean)), urgency);
            }
        }
        best.0
    }

    /// The worth of an unproved `edge` from `state` after one more line through it.
    fn follow(&mut self, edge: &mut Edge, mean: f32, state: State, rng: &mut Rng) -> Worth {
        let next = self.rules.after(state, edge.cell.into());
        let towards = |found: f32, share: f32| Worth::Mean(mean + (found - mean) * share);
        if edge.child == 0 {
            let cells = match self.rules.outlook(next) {
                Outlook::Decided(ending) => return Worth::Proved(ending).reversed(),
                Outlook::Open(cells) => cells,
            };
            if edge.visits < PLAYOUTS_BEFORE_NODE << (self.nodes.len() / NODES_PER_DOUBLING) {
                let result = -playout(&self.rules, next, rng);
                return towards(result.into(), (edge.visits as f32 + 1.0).recip());
            }
            edge.child = self.node_for(next.board, cells);
        }
        let found = self.visit(edge.child, next, rng).reversed();
        match (found, self.nodes[edge.child as usize].visits) {
            // A young node knows less than the playouts that came before it.
            (Worth::Mean(found), visits @ ..PLAYOUTS_BEFORE_NODE) => towards(
                found,
                visits as f32 / (visits + PLAYOUTS_BEFORE_NODE) as f32,
            ),
            _ => found,
        }
    }

    /// Worked out afresh from the edges, so that a move proved to lose stops counting.
    fn worth_of(&self, node: u32) -> Worth {
        let (mut sum, mut visits, mut is_open) = (0.0, 0.0, false);
        // The best proved result, and the slowest way to it.
        let mut proved = (-1, 0);
        for edge in self.edges_of(node) {
            match edge.worth {
                Worth::Proved(Ending { result: 1, .. }) => return edge.worth,
                Worth::Proved(ending) => proved = proved.max((ending.result, ending.stones)),
                Worth::Mean(mean) => {
                    sum += mean * edge.visits as f32;
                    visits += edge.visits as f32;
                    is_open = true;
                }
            }
        }
        let (result, stones) = proved;
        match is_open {
            true => Worth::Mean((sum / visits.max(1.0)).max(result.into())),
            false => Worth::Proved(Ending { result, stones }),
        }
    }
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Design, Goal, Mechanic, Shape, Variant};

    use super::*;
    use crate::{Analysis, Limits, RunningAnalysis, general};

    fn random_variant(goal: Goal, rng: &mut Rng) -> Option<Variant> {
        let stones = Vec::from_iter((0..rng.usize(4..=6)).map(|_| (rng.u8(..3), rng.u8(..4))));
        let mut design = Design::new(rng.usize(3..=8), rng.usize(3..=8), Mechanic::Drop);
        design.goal = goal;
        design.shapes.push(Shape::new(stones, rng.bool()));
        design.variant().ok()
    }

    /// A random game in which nobody has a shape, with `empty` cells left.
    fn late_position(variant: Variant, empty: usize, rng: &mut Rng) -> Option<Position> {
        let mut position = Position::new(variant);
        while position.empty_cells().len() > empty {
            let next = position.legal_moves().map(|mv| position.after(mv));
            let going_on = Vec::from_iter(next.filter(|next| !next.status().is_over()));
            position = rng.choice(going_on)?;
        }
        Some(position)
    }

    #[test]
    fn its_proofs_agree_with_the_exact_search() {
        let mut rng = Rng::with_seed(1);
        for goal in [Goal::Make, Goal::Avoid] {
            let mut results = [0; 3];
            while results.iter().any(|&count| count < 20) {
                let position = random_variant(goal, &mut rng)
                    .and_then(|variant| late_position(variant, rng.usize(5..=10), &mut rng));
                let Some(position) = position else { continue };
                let budget = Budget::unlimited();
                let Some((mv, value)) = best_move(&position, &budget, &mut rng) else {
                    continue;
                };
                let ignore = &mut |_: &Analysis| ();
                let mut running = RunningAnalysis::new(&position, &budget, ignore);
                general::solver(position.variant()).analyse(&position, &mut running);
                let exact = running.finish();
                let Some(result) = value.result() else {
                    let mut others = exact.moves.iter().filter(|(other, _)| *other != mv);
                    let all_lose = others.all(|(_, value)| value.result() == Some(-1));
                    assert!(all_lose, "{position:?} {mv:?}");
                    continue;
                };
                assert_eq!(exact.result(), Some(result), "{position:?}");
                let holds = match (value, exact.value_of(mv).unwrap()) {
                    (Value::Win(bound), Value::Win(distance))
                    | (Value::Loss(bound), Value::Loss(distance)) => {
                        distance.moves() <= bound.moves()
                    }
                    values => values == (Value::Draw, Value::Draw),
                };
                assert!(holds, "{position:?} {mv:?} {value}");
                results[(result + 1) as usize] += 1;
            }
        }
    }

    #[test]
    fn it_keeps_to_its_nodes_and_repeats_under_a_seed() {
        let position = Position::new("falling-ell".parse().unwrap());
        for nodes in [0, 3_000] {
            let [first, second] = [(); 2].map(|()| {
                let budget = Budget::within(Limits::nodes(nodes));
                let found = best_move(&position, &budget, &mut Rng::with_seed(1));
                assert!(budget.nodes() <= nodes + u64::from(VISITS_PER_CHECK));
                found.unwrap()
            });
            assert_eq!(first, second);
            assert!(position.play(first.0).is_ok());
        }
    }
}
