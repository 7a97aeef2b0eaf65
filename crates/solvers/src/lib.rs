//! The tuned solvers, and the choice of the strongest for a variant. Internal to inarow.

pub mod connect_four;
mod embedded;
pub mod five;
mod placing;
mod scorer;
mod tuned;
pub mod turning;

use std::io;

use inarow_engine::Variant;
use inarow_search::{Solver, general, usual_nodes};

pub use embedded::data_lines;
pub use scorer::{Scorer, highest_score};

/// The nodes of one search that takes about a tenth of a second. Connect Four's are far cheaper.
pub fn search_nodes(variant: Variant) -> u64 {
    match variant.restates() {
        Some(Variant::CONNECT_FOUR) => 2_000_000,
        _ if turning::Solver::serves(variant) => 200_000,
        _ if five::serves(variant) => 150_000,
        _ => usual_nodes(variant),
    }
}

/// What a solver may use.
#[derive(Clone, Copy)]
pub struct Resources {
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
pub fn strongest(variant: Variant) -> Box<dyn Solver> {
    let tuned = tuned::solver(variant, Resources::FOR_PLAY).and_then(Result::ok);
    tuned.unwrap_or_else(|| general::solver(variant))
}

/// The same with a table of a given size, or else an error if the system refuses that.
pub fn with_resources(variant: Variant, resources: Resources) -> io::Result<Box<dyn Solver>> {
    let tuned = tuned::solver(variant, resources);
    tuned.unwrap_or_else(|| general::solver_within(variant, resources.megabytes))
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Design, Mechanic, Position};
    use inarow_search::Budget;
    use inarow_search::general::{Lookahead, Perception, choose};

    use super::*;

    fn drawn(mechanic: Mechanic, pictures: &[&str]) -> Variant {
        let mut text = "rows = 6\ncolumns = 6\nmechanic = 'place'\n".to_owned();
        for picture in pictures {
            text += &format!("[[shape]]\npicture = '{picture}'\n");
        }
        let mut design = Design::from_toml(&text).unwrap();
        design.mechanic = mechanic;
        design.variant().unwrap()
    }

    /// The unfinished positions of a game between two fair players.
    fn game(variant: Variant, seed: u64) -> impl Iterator<Item = Position> {
        let (mut rng, budget) = (fastrand::Rng::with_seed(seed), Budget::unlimited());
        let lookahead = Lookahead {
            plies: 3,
            width: 6,
            noise: 0.07,
            perception: Perception::FULL,
            table_bits: 10,
        };
        std::iter::successors(Some(Position::new(variant)), move |position| {
            let (mv, ..) = choose(position, lookahead, &budget, &mut rng, &|_| 0.0)?;
            Some(position.after(mv)).filter(|next| !next.status().is_over())
        })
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
            let (mut generic, mut tuned) = (general::solver(variant), strongest(variant));
            let mut wins = 0;
            for position in (0..12).flat_map(|seed| game(variant, seed)) {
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
