//! Exact scores for any game.

use std::io;

use inarow_engine::{Goal, Mechanic, Position, Variant};
use inarow_search::{Budget, Solver, Value};

use crate::Resources;

/// What a win with the first stone would score: 1, unless stones drop and a shape wins, with one
/// move a turn and no neutral stone.
pub fn highest_score(variant: Variant) -> i32 {
    match (variant.mechanic(), variant.goal()) {
        (Mechanic::Drop, Goal::Make)
            if variant.moves_per_turn() == 1 && variant.neutral().is_empty() =>
        {
            1 + (variant.cells().len() as i32 - 1) / 2
        }
        _ => 1,
    }
}

/// Solves unfinished positions of one variant. Its methods give `None` if the budget ends first.
pub struct Scorer(Box<dyn Solver>);

impl Scorer {
    /// Fails if the system refuses a table of `megabytes`.
    pub fn new(variant: Variant, megabytes: usize, has_book: bool) -> io::Result<Self> {
        let resources = Resources {
            megabytes,
            has_book,
        };
        super::with_resources(variant, resources).map(Self)
    }

    /// 1, 0 or -1 for the side to move.
    pub fn result(&mut self, position: &Position, budget: &Budget) -> Option<i32> {
        self.0.result(position, budget).map(i32::from)
    }

    /// Where stones drop and a shape wins, a win is 1 + half the cells that it leaves empty, and a
    /// loss is the negative of that. In other games it is the [`result`](Self::result).
    pub fn score(&mut self, position: &Position, budget: &Budget) -> Option<i32> {
        if highest_score(position.variant()) == 1 {
            return self.result(position, budget);
        }
        let after = |plies: i32| 1 + (position.empty_cells().len() as i32 - plies) / 2;
        Some(match self.0.value(position, budget)? {
            Value::Win(distance) => after(2 * i32::from(distance.moves()) - 1),
            Value::Loss(distance) => -after(2 * i32::from(distance.moves())),
            _ => 0,
        })
    }
}
