//! Puzzles: find the forced win, against the defence that holds out longest.

mod list;
mod page;
mod solving;

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_ai::{Grade, Puzzle};
use inarow_engine::Variant;

use crate::core::{Phrase, Screen};

const LIST: Screen = Screen("puzzles");
/// Its data is a `Solving` with its `ActiveGame`.
const PUZZLE: Screen = Screen("puzzle");

pub fn plugin(app: &mut App) {
    let puzzles = Variant::all().map(|variant| (variant, inarow_ai::puzzles(variant)));
    app.insert_resource(Puzzles(puzzles.collect()))
        .add_plugins((list::plugin, solving::plugin, page::plugin));
}

#[derive(Resource)]
struct Puzzles(HashMap<Variant, Vec<Puzzle>>);

impl Puzzles {
    /// The easiest first.
    fn of(&self, variant: Variant) -> &[Puzzle] {
        &self.0[&variant]
    }
}

fn grade_name(grade: Grade) -> Phrase {
    Phrase::of("grade", grade.name())
}
