//! Picks the strongest solver for a variant, and gives them all one interface.

mod generic;
mod placing;
mod scorer;
mod tuned;

use std::io;

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};

use crate::analysis::RunningAnalysis;
use crate::{Budget, Value};
use generic::GenericSolver;

pub use scorer::{Scorer, highest_score};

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
    fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        // Short wins are far cheaper to prove than long ones.
        let longest = longest_win(position);
        let shorter = std::iter::successors(Some(1), |moves| Some(moves + 1 + moves / 6));
        for moves in shorter
            .take_while(|moves| moves + 2 < longest)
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
pub(crate) fn longest_win(position: &Position) -> u8 {
    position.empty_cells().len() as u8 / 2 + 1
}

fn value_by_deepening(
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

/// What a solver may use.
#[derive(Clone, Copy)]
pub(crate) struct Resources {
    pub megabytes: usize,
    pub has_book: bool,
}

impl Resources {
    /// Enough for any one move, and little enough that the whole program stays under 100 MB.
    pub const FOR_PLAY: Self = Self {
        megabytes: crate::connect_four::MEGABYTES_FOR_PLAY,
        has_book: true,
    };
}

/// The generic search serves a game with no solver of its own, or no memory for it.
pub(crate) fn strongest(variant: Variant) -> Box<dyn Solver> {
    let tuned = tuned::solver(variant, Resources::FOR_PLAY).and_then(Result::ok);
    tuned.unwrap_or_else(|| Box::new(GenericSolver::new(variant)))
}

/// The same with a table of a given size, or else an error if the system refuses that.
pub(crate) fn with_resources(
    variant: Variant,
    resources: Resources,
) -> io::Result<Box<dyn Solver>> {
    tuned::solver(variant, resources).unwrap_or_else(|| {
        Ok(Box::new(GenericSolver::within(
            variant,
            resources.megabytes,
        )?))
    })
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Design, Mechanic};

    use super::*;
    use crate::self_play::self_play;

    fn drawn(mechanic: Mechanic, pictures: &[&str]) -> Variant {
        let mut text = "rows = 6\ncolumns = 6\nmechanic = 'place'\n".to_owned();
        for picture in pictures {
            text += &format!("[[shape]]\npicture = '{picture}'\n");
        }
        let design = Design::from_toml(&text).unwrap();
        Design { mechanic, ..design }.variant().unwrap()
    }

    /// The levels use the generic search in these games too.
    #[test]
    fn the_generic_search_finds_the_same_wins_as_the_tuned_solvers() {
        let budget = &Budget::unlimited();
        for (variant, moves) in [
            (Variant::CONNECT_FOUR, 4),
            (Variant::PENTAGO, 2),
            (Variant::PENTAGOLE, 2),
            (
                drawn(Mechanic::PlaceAndTurn, &["xxx/x.x/..x", "x.x.x/..x"]),
                2,
            ),
            (drawn(Mechanic::Place, &["xxx/..x/..x", "xx/xx"]), 3),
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
