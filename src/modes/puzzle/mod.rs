//! Puzzles: find the forced win or the one defence, in a run of some kind.

mod calendar;
mod hub;
mod list;
mod mistakes;
mod page;
mod rewards;
mod run;
mod scoring;
mod themes;

use bevy::prelude::*;
pub use hub::{OpenPuzzles, puzzle_game};
use inarow_coach::{Grade, Theme};
use inarow_engine::Variant;
pub use rewards::feat_goal;

use crate::core::{Phrase, Screen};

/// Its data is a [`PuzzlesOf`].
const HUB: Screen = Screen("puzzles");
const LIST: Screen = Screen("puzzle-list");
/// Its data is a `Month`.
const CALENDAR: Screen = Screen("calendar");
const THEMES: Screen = Screen("themes");
/// Its data is a `Run`, with the `Solving` of its puzzle.
const PUZZLE: Screen = Screen("puzzle");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hub::plugin,
        calendar::plugin,
        rewards::plugin,
        list::plugin,
        themes::plugin,
        run::plugin,
        scoring::plugin,
        mistakes::plugin,
        page::plugin,
    ));
}

#[derive(Component, Clone, Copy)]
struct PuzzlesOf(Variant);

fn grade_name(grade: Grade) -> Phrase {
    Phrase::of("grade", grade.name())
}

fn theme_name(theme: Theme, variant: Variant) -> Phrase {
    crate::game::wording::about_shape(Phrase::of("puzzle-theme", theme.name()), variant)
}
