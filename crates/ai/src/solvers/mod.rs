//! Picks the strongest solver for a variant, and gives them all one interface.

mod generic;
mod placing;
mod scorer;
mod tuned;

use std::io;

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};

use crate::analysis::RunningAnalysis;
use crate::search::with_words;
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
pub(crate) fn longest_win(position: &Position) -> u8 {
    let per_turn = position.variant().moves_per_turn();
    (position.empty_cells().len().div_ceil(per_turn) / 2 + per_turn) as u8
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

/// Whether one word holds the board, and each side in turn puts down one stone that never spoils a
/// shape of its own. The tuned searches need all that.
pub(crate) fn is_plain(variant: Variant) -> bool {
    variant.is_small()
        && (variant.moves_per_turn(), variant.tiles()) == (1, 2)
        && variant.neutral().is_empty()
        && !variant.shape_set().has_exact()
}

/// About how many times longer a node of the generic search takes than in the classic games.
/// Work that is counted in nodes is divided by it, so that it takes as long in any design.
pub(crate) fn node_cost(variant: Variant) -> u64 {
    let shapes = variant.shape_set();
    let words = variant.cell_count().div_ceil(64);
    let tests = (2 + variant.turns().len()) * shapes.patterns().len() * words;
    let halves = 1 + variant.moves_per_turn();
    (halves * (tests + shapes.count() / 2) / 120).max(1) as u64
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
    tuned.unwrap_or_else(
        || with_words!(variant, WORDS => Box::new(GenericSolver::<WORDS>::new(variant))),
    )
}

/// The same with a table of a given size, or else an error if the system refuses that.
pub(crate) fn with_resources(
    variant: Variant,
    resources: Resources,
) -> io::Result<Box<dyn Solver>> {
    tuned::solver(variant, resources).unwrap_or_else(|| {
        with_words!(variant, WORDS => Ok(Box::new(GenericSolver::<WORDS>::within(variant, resources.megabytes)?)))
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
        let mut design = Design::from_toml(&text).unwrap();
        design.mechanic = mechanic;
        design.variant().unwrap()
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
            let (mut generic, mut tuned) = (GenericSolver::<1>::new(variant), strongest(variant));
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
