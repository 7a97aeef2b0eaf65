//! Designs in which a stone goes on any cell and a shape wins: proofs, and else the generic search.

mod prover;

use std::io;

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};
use inarow_search::general::{GenericSolver, one_ply_candidates};
use inarow_search::{Budget, Distance, RunningAnalysis, Solver, Value, longest_win};

use prover::Prover;

pub(crate) struct Placing {
    prover: Prover,
    generic: GenericSolver<1>,
}

impl Placing {
    pub fn new(variant: Variant, megabytes: usize) -> io::Result<Self> {
        Ok(Self {
            prover: Prover::new(variant, megabytes)?,
            generic: GenericSolver::new(variant),
        })
    }

    /// The fastest win of more than one move, if the budget finds it.
    fn win(&mut self, position: &Position, budget: &Budget) -> Option<(Move, Value)> {
        let most = budget
            .limits()
            .depth
            .map_or(u8::MAX, |plies| plies.min(65).div_ceil(2) as u8);
        let mut moves = 1;
        while !self.wins_within(position, moves, budget)? {
            moves = Some(moves + 1).filter(|&next| next <= longest_win(position).min(most))?;
        }
        for (candidate, _) in one_ply_candidates(position).iter().filter(|_| moves > 1) {
            let next = position.after(candidate[0]);
            if self.loses_within(&next, moves - 1, budget)? {
                return Some((candidate[0], Value::Win(Distance::Exactly(moves))));
            }
        }
        None
    }
}

impl Solver for Placing {
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis) {
        let win = running.budget.stage(0.2, |stage| self.win(position, stage));
        if let Some((mv, value)) = win {
            running.update(&[mv], value);
        }
        self.generic.analyse(position, running);
    }

    fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        let win = budget.stage(0.3, |stage| self.win(position, stage));
        win.or_else(|| self.generic.best_move(position, budget, rng))
    }

    fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        (self.prover).wins(position, position.to_move(), moves, budget)
    }

    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        (self.prover).wins(position, position.to_move().other(), moves, budget)
    }
}
