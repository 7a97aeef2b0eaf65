//! Picks the strongest solver for a variant, and gives them all one interface.

mod generic;
mod tuned;

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};

use crate::analysis::RunningAnalysis;
use crate::{Budget, Value};
use generic::GenericSolver;

/// Positions are unfinished. `None` means that the budget ended first.
pub(crate) trait Solver: Send + Sync {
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
    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        for mv in position.legal_moves() {
            let next = position.after(mv);
            let loses = match next.status().is_over() {
                true => next.status().winner() == Some(next.to_move()),
                false => self.wins_within(&next, moves, budget)?,
            };
            if !loses {
                return Some(false);
            }
        }
        Some(true)
    }

    /// 1, 0 or -1 for the side to move.
    fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8>;
}

/// The generic search serves a game with no solver of its own, or no memory for it.
pub(crate) fn strongest(variant: Variant) -> Box<dyn Solver> {
    tuned::solver(variant).unwrap_or_else(|| Box::new(GenericSolver::new(variant)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::self_play::self_play;

    /// The levels use the generic search in these games too.
    #[test]
    fn the_generic_search_finds_the_same_wins_as_the_tuned_solvers() {
        let budget = &Budget::unlimited();
        for (variant, moves) in [
            (Variant::CONNECT_FOUR, 4),
            (Variant::PENTAGO, 2),
            (Variant::PENTAGOLE, 2),
        ] {
            let (mut generic, mut tuned) = (GenericSolver::new(variant), strongest(variant));
            let games = (0..12).flat_map(|seed| self_play(Position::new(variant), 6, seed));
            let mut wins = 0;
            for (_, position) in games.filter(|(_, position)| !position.status().is_over()) {
                let won = tuned.wins_within(&position, moves, budget);
                assert_eq!(
                    generic.wins_within(&position, moves, budget),
                    won,
                    "{position}"
                );
                let lost = tuned.loses_within(&position, 1, budget);
                assert_eq!(
                    generic.loses_within(&position, 1, budget),
                    lost,
                    "{position}"
                );
                wins += usize::from(won == Some(true));
            }
            assert!(wins > 12, "{variant}: {wins}");
        }
    }
}
