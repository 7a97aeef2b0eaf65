//! The one analysis interface, for every game.

use fastrand::Rng;
use inarow_engine::{Move, Position, Side, Variant};

use crate::analysis::RunningAnalysis;
use crate::solvers::{self, Solver};
use crate::{Analysis, Budget, Hint, Limits, Stop, Value};

/// Values the moves of one variant's positions. It keeps its tables, so keep it for a whole game.
pub struct Analyser {
    variant: Variant,
    /// Made when first needed, since its tables are large.
    solver: Option<Box<dyn Solver>>,
}

impl Analyser {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            solver: None,
        }
    }

    /// Searches until every value is final, a limit is reached or `stop` is set.
    ///
    /// `report` is called at every change, and always gets a value for every legal move. Wins in
    /// one, and moves that allow one, are known however small the limits are.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let budget = Budget::new(limits, stop);
        let mut running = RunningAnalysis::new(position, &budget, &mut report);
        if !running.analysis.is_final() {
            self.solver(position).analyse(position, &mut running);
        }
        running.finish()
    }

    /// The move that level 8 would play, and why. `None` in a finished game.
    ///
    /// [`Limits::NONE`] means a second at most.
    pub fn hint(&mut self, position: &Position, limits: Limits, stop: &Stop) -> Option<Hint> {
        let budget = Budget::new(limits.or_default(), stop);
        let (mv, value) = self.best_move(position, &budget, &mut Rng::with_seed(0))?;
        Some(Hint::new(position, mv, value))
    }

    /// Whether `winner` has won, or can force a win within `moves` of its own.
    /// `None` if the budget ends first.
    pub fn wins_within(
        &mut self,
        position: &Position,
        winner: Side,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        if position.status().is_over() || moves == 0 {
            Some(position.status().winner() == Some(winner))
        } else if winner == position.to_move() {
            self.solver(position).wins_within(position, moves, budget)
        } else {
            self.solver(position).loses_within(position, moves, budget)
        }
    }

    pub(crate) fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        if position.status().is_over() {
            return None;
        }
        self.solver(position).best_move(position, budget, rng)
    }

    /// 1, 0 or -1 for the side to move in an unfinished game. `None` if the budget ends first.
    pub(crate) fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        self.solver(position).result(position, budget)
    }

    fn solver(&mut self, position: &Position) -> &mut dyn Solver {
        if position.variant() != self.variant {
            *self = Self::new(position.variant());
        }
        &mut **self
            .solver
            .get_or_insert_with(|| solvers::strongest(self.variant))
    }
}
