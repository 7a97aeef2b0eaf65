//! Level 8's search where stones drop, no proof is in reach and nothing has been learnt.
//!
//! Such games turn on who runs out of safe moves as the board fills. A static score cannot see
//! that, but careful playouts can.

mod playout;
mod rules;

use fastrand::Rng;
use inarow_engine::{Cell, Mechanic, Move, Position, Variant};

use crate::bitset::members;
use crate::tree::{Evaluator, Prior, Tree, Worth};
use crate::{Budget, Value, is_plain};
use playout::playout;
use rules::{Board, Outlook, Rules, State};

/// The move to play in a dropping game. `None` if every move loses at once, or one wins at once.
/// A playout counts as one of the budget's nodes.
pub(crate) fn best_move(
    position: &Position,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<(Move, Value)> {
    let state = Rules::state(position);
    let mut tree = Tree::new(Playouts::new(position.variant(), rng.fork()));
    let root = tree.root(state);
    tree.search((root, state), budget, |tree| tree.has_one_move(root));
    let best = tree.best_edge(root)?;
    let mv = Move::new(Cell::from_index(best.action.into())?, None);
    Some((mv, best.worth.value(state.board.stones())))
}

pub(crate) struct Playouts {
    rules: Rules,
    rng: Rng,
}

impl Playouts {
    pub fn serve(variant: Variant) -> bool {
        variant.mechanic() == Mechanic::Drop && is_plain(variant)
    }

    pub fn new(variant: Variant, rng: Rng) -> Self {
        let rules = Rules::new(variant);
        Self { rules, rng }
    }

    /// 1, 0 or -1 for the side to move, whose stones and threats come first.
    pub fn result(
        &mut self,
        [mine, theirs]: [u64; 2],
        [my_threats, their_threats]: [u64; 2],
    ) -> i8 {
        let board = Board { mine, theirs };
        playout(
            &self.rules,
            State {
                board,
                my_threats,
                their_threats,
            },
            &mut self.rng,
        )
    }
}

impl Evaluator for Playouts {
    type State = State;

    const ESTIMATES_BEFORE_NODE: u32 = 4;

    fn exploration(&self) -> f32 {
        3.2
    }

    /// A little above even, so that few moves go untried.
    fn first_guess(&self, _: f32) -> f32 {
        0.2
    }

    fn visit_cost(&self) -> u64 {
        1
    }

    fn key(&self, state: State) -> Option<[u64; 2]> {
        Some([state.board.mine, state.board.theirs])
    }

    fn after(&self, state: State, action: u16) -> (State, bool) {
        (self.rules.after(state, action.into()), false)
    }

    fn estimate(&mut self, state: State) -> Worth {
        match self.rules.outlook(state) {
            Outlook::Decided(ending) => Worth::Proved(ending),
            Outlook::Open(_) => Worth::Mean(playout(&self.rules, state, &mut self.rng).into()),
        }
    }

    fn expand(&mut self, state: State, moves: &mut Vec<Prior>) -> Worth {
        if let Outlook::Open(cells) = self.rules.outlook(state) {
            moves.extend(members(cells).map(|cell| Prior {
                action: cell as u16,
                weight: self.rules.promise(state.board, cell),
            }));
        }
        self.estimate(state)
    }
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Design, Goal, Shape};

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
                assert!(budget.nodes() <= nodes + 16);
                found.unwrap()
            });
            assert_eq!(first, second);
            assert!(position.play(first.0).is_ok());
        }
    }
}
