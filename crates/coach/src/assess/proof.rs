//! Solves the starting position, a little at a time.

use inarow_engine::{Position, Side};
use inarow_search::{Budget, Distance, Solver, Value, longest_win};
use inarow_solvers::Resources;

use super::Solution;

pub(super) struct Proof {
    start: Position,
    pub solver: Box<dyn Solver>,
    pub no_win_within: u8,
    pub solution: Option<Solution>,
}

impl Proof {
    pub fn new(start: Position) -> Self {
        let variant = start.variant();
        let solver = inarow_solvers::with_resources(variant, Resources::FOR_PLAY);
        Self {
            start,
            solver: solver.unwrap_or_else(|_| inarow_solvers::strongest(variant)),
            no_win_within: 0,
            solution: None,
        }
    }

    /// Takes in a draw that needs no search.
    pub fn note_draw(&mut self) {
        (self.solution, self.no_win_within) = (Some(Solution::Drawn), longest_win(&self.start));
    }

    pub fn is_complete(&self) -> bool {
        match self.solution {
            Some(Solution::Won { moves, .. }) => moves.is_exact(),
            solution => solution.is_some(),
        }
    }

    pub fn advance(&mut self, budget: &Budget) {
        // Some solvers reach a late result far sooner than they rule out each earlier one.
        if self.solution.is_none() {
            let moves = Distance::AtMost(longest_win(&self.start));
            let won = |winner| Solution::Won { winner, moves };
            let result = budget.stage(0.6, |stage| self.solver.result(&self.start, stage));
            self.solution = result.map(|result| match result {
                1 => won(self.start.to_move()),
                -1 => won(self.start.to_move().other()),
                _ => Solution::Drawn,
            });
        }
        match self.solution {
            None => drop(self.deepen(budget)),
            Some(Solution::Drawn) => self.note_draw(),
            Some(Solution::Won { winner, .. }) => {
                if let Some(Value::Win(moves) | Value::Loss(moves)) =
                    self.solver.value(&self.start, budget)
                {
                    self.note_win(winner, moves.moves());
                }
            }
        }
    }

    fn deepen(&mut self, budget: &Budget) -> Option<()> {
        for moves in self.no_win_within + 1..=longest_win(&self.start) {
            if self.solver.wins_within(&self.start, moves, budget)? {
                self.note_win(self.start.to_move(), moves);
                return Some(());
            } else if self.solver.loses_within(&self.start, moves, budget)? {
                self.note_win(self.start.to_move().other(), moves);
                return Some(());
            }
            self.no_win_within = moves;
        }
        self.solution = Some(Solution::Drawn);
        Some(())
    }

    fn note_win(&mut self, winner: Side, moves: u8) {
        self.no_win_within = moves - 1;
        let moves = Distance::Exactly(moves);
        self.solution = Some(Solution::Won { winner, moves });
    }
}
