//! Openings from which games are long, even and seldom drawn.

mod deep;
mod fairest;
mod generator;
mod standard;
mod trial;

use inarow_engine::{Start, Variant};
use inarow_search::symmetric_images;
use inarow_solvers::data_lines;

pub use fairest::fairest_openings;
pub use generator::{Generator, Rejection};
pub use standard::Standard;

/// Whether [`balanced_openings`] serves the game. Its list may be empty, where a search has found
/// that it has no opening.
pub fn has_embedded_list(variant: Variant) -> bool {
    variant.restates().is_some()
}

/// The embedded list, which holds one image of each opening. A game may have none.
pub fn balanced_openings(variant: Variant) -> Vec<Start> {
    let list = match variant.restates().unwrap_or(variant) {
        Variant::TIC_TAC_TOE => include_str!("../../data/openings/tic-tac-toe.txt"),
        Variant::CONNECT_FOUR => include_str!("../../data/openings/connect-four.txt"),
        Variant::PENTAGO => include_str!("../../data/openings/pentago.txt"),
        Variant::PENTAGOLE => include_str!("../../data/openings/pentagole.txt"),
        Variant::GOMOKU => include_str!("../../data/openings/gomoku.txt"),
        _ => "",
    };
    data_lines(list)
        .filter_map(|line| Start::parse(variant, line).ok())
        .collect()
}

/// For each of the [`balanced_openings`], its reflections and rotations. Players are given a random
/// one, which makes the list harder to learn by heart.
pub fn balanced_opening_images(variant: Variant) -> Vec<Vec<Start>> {
    symmetric_images(variant, &balanced_openings(variant))
}
