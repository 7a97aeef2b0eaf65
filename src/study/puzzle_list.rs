//! A game's puzzles, by grade, with the solved ones ticked.

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_ai::{Grade, Puzzle};
use inarow_engine::Variant;

use crate::Stage;
use crate::command::Command;
use crate::screens::{Screen, Screens};
use crate::storage::{Feat, Progress};
use crate::ui::{El, Prompt, Ui, capitalised};

const PER_PAGE: usize = 40;

pub fn plugin(app: &mut App) {
    app.insert_resource(Puzzles(
        Variant::all()
            .map(|variant| (variant, inarow_ai::puzzles(variant)))
            .collect(),
    ))
    .add_systems(Update, page.in_set(Stage::Draw));
}

#[derive(Resource)]
pub struct Puzzles(HashMap<Variant, Vec<Puzzle>>);

impl Puzzles {
    /// The easiest first.
    pub fn of(&self, variant: Variant) -> &[Puzzle] {
        &self.0[&variant]
    }
}

fn page(screens: Res<Screens>, puzzles: Res<Puzzles>, progress: Res<Progress>, mut ui: Ui) {
    let Screen::Puzzles(variant, grade) = screens.top() else {
        return;
    };
    let all = puzzles.of(variant);
    let is_solved = |index: usize| progress.has(Feat::Puzzle, &all[index].id());
    let grades = Grade::ALL
        .into_iter()
        .filter(|&grade| all.iter().any(|puzzle| puzzle.grade == grade));
    let tabs = grades.map(|tab| {
        ui.tab(
            &capitalised(tab.name()),
            tab == grade,
            Command::Switch(Screen::Puzzles(variant, tab)),
        )
    });

    let graded: Vec<usize> = (0..all.len())
        .filter(|&index| all[index].grade == grade)
        .collect();
    let (range, pages, turn_pages) = ui.paged(graded.len(), PER_PAGE, screens.page());
    let first = graded[range.clone()]
        .iter()
        .find(|&&index| !is_solved(index))
        .map(|&index| Command::Puzzle(variant, index));
    let tiles = graded[range].iter().map(|&index| {
        let state = if is_solved(index) {
            El::text("✓", 15.0, ui.palette.good).bold()
        } else {
            El::text(format!("in {}", all[index].moves), 13.0, ui.palette.muted)
        };
        let tile = ui
            .choosable(El::column(0.0).centred().size(63.0, 58.0))
            .button(Command::Puzzle(variant, index));
        tile.with(ui.label((index + 1).to_string()).bold())
            .with(state)
    });
    let solved = (0..all.len()).filter(|&index| is_solved(index)).count();
    let content = El::column(12.0).width(561.0).with_all([
        ui.title(format!("{} puzzles", variant.name())),
        El::row(0.0)
            .centred()
            .with(ui.small(format!("{solved} of {} solved", all.len()))),
        El::row(6.0).with_all(tabs),
        El::column(0.0)
            .height(322.0)
            .with(El::row(8.0).flowing().with_all(tiles)),
        pages,
    ]);
    let prompts = Prompt::for_buttons(turn_pages.into_iter().chain([Prompt::back()]));
    ui.page(ui.middle(content), prompts, first);
}
