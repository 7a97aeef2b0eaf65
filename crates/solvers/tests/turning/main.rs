//! The solver for Pentago and Pentagole, through the crate's interface.

mod exact;
mod limits;
mod minimax;
mod network;
mod pentagole;

use inarow_engine::{Move, Position, Variant};
use inarow_search::{Budget, Limits, Value};
use inarow_solvers::turning::Solver;

const VARIANTS: [Variant; 2] = [Variant::PENTAGO, Variant::PENTAGOLE];

fn solver(variant: Variant) -> Solver {
    Solver::new(variant, 16).unwrap()
}

fn budget(limits: Limits) -> Budget {
    Budget::within(limits)
}

/// The last value reported for each move, in the order of the legal moves.
fn values(solver: &mut Solver, position: &Position, budget: &Budget) -> Vec<(Move, Value)> {
    let mut latest = std::collections::HashMap::new();
    solver.analyse(position, budget, &mut |mv, value| {
        latest.insert(mv, value);
    });
    assert_eq!(latest.len(), position.legal_moves().count());
    position.legal_moves().map(|mv| (mv, latest[&mv])).collect()
}
