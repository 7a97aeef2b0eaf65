//! The solvers that are tuned to particular games.

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};

use super::Solver;
use super::generic::GenericSolver;
use crate::analysis::RunningAnalysis;
use crate::{Budget, Value, connect_four, turning};

const TURNING_MEGABYTES: usize = 64;

/// Enough for fair estimates, in a few milliseconds.
const ESTIMATE_NODES: u64 = 10_000;

pub(super) fn solver(variant: Variant) -> Option<Box<dyn Solver>> {
    Some(match variant {
        Variant::CONNECT_FOUR => Box::new(ConnectFour {
            exact: connect_four::Solver::new(connect_four::MEGABYTES_FOR_PLAY).ok()?,
            estimator: None,
        }),
        _ => Box::new(turning::Solver::new(variant, TURNING_MEGABYTES).ok()?),
    })
}

/// The exact solver knows no estimates and no depths, so the generic search supplies those.
struct ConnectFour {
    exact: connect_four::Solver,
    estimator: Option<GenericSolver>,
}

impl Solver for ConnectFour {
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis) {
        let estimator = self
            .estimator
            .get_or_insert_with(|| GenericSolver::new(position.variant()));
        let budget = running.budget;
        if budget.limits().depth.is_some() {
            return estimator.analyse(position, running);
        }
        budget.stage(0.2, |stage| {
            stage.at_most(ESTIMATE_NODES, |part| {
                estimator.analyse_within(position, running, part)
            });
        });
        self.exact.analyse(position, budget, &mut |mv, value| {
            running.update(&[mv], value)
        });
    }

    fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        self.exact.best_move(position, budget, rng.u64(..))
    }

    fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.exact.wins_within(position, moves, budget)
    }

    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.exact.loses_within(position, moves, budget)
    }

    fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        self.exact.result(position, budget)
    }
}

impl Solver for turning::Solver {
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis) {
        let plies = self.analyse(position, running.budget, &mut |mv, value| {
            running.update(&[mv], value)
        });
        running.analysis.depth = plies;
    }

    fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        self.best_move(position, budget, rng.u64(..))
    }

    fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.wins_within(position, moves, budget)
    }

    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.loses_within(position, moves, budget)
    }

    fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        self.result(position, budget)
    }
}
