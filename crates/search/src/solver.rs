//! What every solver answers, tuned or not.

use fastrand::Rng;
use inarow_engine::{Move, Position};

use crate::{Budget, RunningAnalysis, Value};

/// Positions are unfinished. `None` means that the budget ended first.
pub trait Solver: Send + Sync {
    /// Improves the values in `running` until they are final or its budget ends.
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis);

    /// Level 8's move, however small the budget is.
    fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)>;

    /// Whether the side to move can force a win within `moves` of its own.
    fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool>;

    /// Whether the other side can force a win within `moves` of its own.
    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool>;

    /// 1, 0 or -1 for the side to move.
    fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        // Short wins are far cheaper to prove than long ones.
        let longest = longest_win(position);
        let shorter = std::iter::successors(Some(1), |moves: &u8| moves.checked_add(1 + moves / 6));
        for moves in shorter
            .take_while(|moves| *moves < longest.saturating_sub(2))
            .chain([longest])
        {
            if self.wins_within(position, moves, budget)? {
                return Some(1);
            } else if self.loses_within(position, moves, budget)? {
                return Some(-1);
            }
        }
        Some(0)
    }

    /// The result with its exact distance.
    fn value(&mut self, position: &Position, budget: &Budget) -> Option<Value> {
        value_by_deepening(self, position, budget)
    }
}

/// No win counts more moves.
pub fn longest_win(position: &Position) -> u8 {
    let per_turn = position.variant().moves_per_turn();
    (position.empty_cells().len().div_ceil(per_turn) / 2 + per_turn) as u8
}

/// [`Solver::value`] by asking for one move more at a time.
pub fn value_by_deepening(
    solver: &mut (impl Solver + ?Sized),
    position: &Position,
    budget: &Budget,
) -> Option<Value> {
    let result = solver.result(position, budget)?;
    for moves in 1..=longest_win(position) {
        if result == 1 && solver.wins_within(position, moves, budget)? {
            return Some(Value::win_in(moves));
        } else if result == -1 && solver.loses_within(position, moves, budget)? {
            return Some(Value::loss_in(moves));
        }
    }
    Some(Value::Draw)
}
