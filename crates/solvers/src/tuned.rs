//! The solvers that are tuned to particular games.

use std::io;

use fastrand::Rng;
use inarow_engine::{Goal, Mechanic, Move, Position, Side, Variant};
use inarow_search::general::GenericSolver;
use inarow_search::{Budget, RunningAnalysis, Solver, Value, is_plain, value_by_deepening};

use crate::connect_four::{AnySize, Grid};
use crate::placing::Placing;
use crate::{Resources, connect_four, five, turning};

/// Enough for fair estimates, in a few milliseconds. Larger boards depend on them for longer.
const ESTIMATE_NODES: u64 = 10_000;

/// `None` for a game that has no solver of its own.
pub(super) fn solver(
    variant: Variant,
    Resources {
        megabytes,
        has_book,
    }: Resources,
) -> Option<io::Result<Box<dyn Solver>>> {
    fn boxed(solver: impl Solver + 'static) -> Box<dyn Solver> {
        Box::new(solver)
    }
    if five::serves(variant) {
        Some(five::Five::new(megabytes).map(boxed))
    } else if !is_plain(variant) {
        None
    } else if variant.restates() == Some(Variant::CONNECT_FOUR) {
        Some(connect_four::Solver::new(megabytes).map(|exact| {
            let exact = if has_book {
                exact
            } else {
                exact.without_book()
            };
            let estimator = None;
            boxed(ConnectFour { exact, estimator })
        }))
    } else if AnySize::of(variant).is_some() {
        let (exact, estimator) = (connect_four::Solver::for_any_size(megabytes), None);
        Some(exact.map(|exact| boxed(ConnectFour { exact, estimator })))
    } else if turning::Solver::serves(variant) {
        let solver = turning::Solver::new(variant, megabytes);
        Some(solver.map(|solver| {
            boxed(if has_book {
                solver
            } else {
                solver.without_book()
            })
        }))
    } else if (variant.mechanic(), variant.goal(), variant.restates())
        == (Mechanic::Place, Goal::Make, None)
    {
        Some(Placing::new(variant, megabytes).map(boxed))
    } else {
        None
    }
}

/// The exact solver knows no estimates and no depths, so the generic search supplies those.
struct ConnectFour<G> {
    exact: connect_four::Solver<G>,
    estimator: Option<GenericSolver<1>>,
}

impl<G: Grid> Solver for ConnectFour<G> {
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis) {
        let estimator = self
            .estimator
            .get_or_insert_with(|| GenericSolver::new(position.variant()));
        let budget = running.budget;
        if budget.limits().depth.is_some() {
            return estimator.analyse(position, running);
        }
        budget.stage(0.2, |stage| {
            let nodes = if G::IS_CLASSIC {
                ESTIMATE_NODES
            } else {
                20 * ESTIMATE_NODES
            };
            stage.at_most(nodes, |part| {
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
        // Other boards have no book, so their openings are seldom solved in time.
        if !G::IS_CLASSIC
            && budget
                .stage(0.35, |stage| self.exact.result(position, stage))
                .is_none()
        {
            let estimator =
                (self.estimator).get_or_insert_with(|| GenericSolver::new(position.variant()));
            let guess = budget.stage(0.7, |stage| estimator.estimate_best(position, stage, rng))?;
            let after = position.after(guess.0);
            if budget.stage(0.8, |stage| self.exact.result(&after, stage)) != Some(1) {
                return Some(guess);
            }
        }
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

    fn value(&mut self, position: &Position, budget: &Budget) -> Option<Value> {
        self.exact.value(position, budget)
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

    fn value(&mut self, position: &Position, budget: &Budget) -> Option<Value> {
        match self.book_distance(position) {
            Some(moves) if position.to_move() == Side::X => Some(Value::win_in(moves)),
            Some(moves) => Some(Value::loss_in(moves)),
            None => value_by_deepening(self, position, budget),
        }
    }
}
