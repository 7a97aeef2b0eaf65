//! The solvers that are tuned to particular games.

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};

use super::Solver;
use crate::analysis::Stream;
use crate::{Budget, Value, turning};

const MEGABYTES: usize = 64;

pub(super) fn solver(variant: Variant) -> Option<Box<dyn Solver>> {
    Some(Box::new(turning::Solver::new(variant, MEGABYTES).ok()?))
}

impl Solver for turning::Solver {
    fn analyse(&mut self, position: &Position, stream: &mut Stream) {
        let plies = self.analyse(position, stream.budget, &mut |mv, value| {
            stream.learn(&[mv], value)
        });
        stream.analysis.depth = plies;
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
