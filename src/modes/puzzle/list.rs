//! A game's puzzles, by grade, with the solved ones ticked.

use bevy::prelude::*;
use inarow_ai::Grade;
use inarow_engine::Variant;

use super::solving::{OpenPuzzle, Solving};
use super::{LIST, PUZZLE, Puzzles, grade_name};
use crate::core::{FrameSet, OpenScreen, Phrase, phrase};
use crate::play::{ChosenGame, SETUP, SETUP_BUTTONS};
use crate::storage::{Achievement, Progress};
use crate::ui::{El, Page, Prompt, Ui};

const PER_PAGE: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenList>, mut commands: Commands| {
        commands.open_screen(LIST, ListedGame(open.0))
    })
    .add_systems(
        Update,
        add_setup_button
            .run_if(in_state(SETUP))
            .in_set(FrameSet::FillSlots),
    )
    .add_systems(
        Update,
        follow_open_puzzle
            .run_if(in_state(PUZZLE))
            .in_set(FrameSet::FillSlots),
    )
    .add_systems(
        Update,
        page.run_if(in_state(LIST)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
struct OpenList(Variant);

#[derive(Component)]
struct ListedGame(Variant);

fn tile_id(index: usize) -> String {
    format!("puzzle-{index}")
}

fn add_setup_button(chosen: Single<&ChosenGame>, puzzles: Res<Puzzles>, mut ui: Ui) {
    if !puzzles.of(chosen.0).is_empty() {
        ui.add_to_slot(
            SETUP_BUTTONS,
            2,
            ui.button(phrase!("puzzles"), OpenList(chosen.0)),
        );
    }
}

/// So that leaving comes back to the puzzle that was open last.
fn follow_open_puzzle(solving: Single<&Solving, Added<Solving>>, mut ui: Ui) {
    ui.focus_on_return(LIST, tile_id(solving.index));
}

fn page(listed: Single<&ListedGame>, puzzles: Res<Puzzles>, progress: Res<Progress>, mut ui: Ui) {
    let (variant, all) = (listed.0, puzzles.of(listed.0));
    let is_solved = |index: usize| progress.has(Achievement::Puzzle, &all[index].id());
    let grades = Vec::from_iter(
        Grade::ALL
            .into_iter()
            .filter(|&grade| all.iter().any(|puzzle| puzzle.grade == grade)),
    );
    let (open, tabs) = ui.tabs(&Vec::from_iter(grades.iter().copied().map(grade_name)));

    let graded = Vec::from_iter((0..all.len()).filter(|&index| all[index].grade == grades[open]));
    let paged = ui.paged(graded.len(), PER_PAGE);
    let shown = &graded[paged.items];
    let tiles = shown.iter().map(|&index| {
        let state = if is_solved(index) {
            El::text(Phrase::verbatim("✓"), 15.0, ui.palette.good).bold()
        } else {
            El::text(
                phrase!("puzzle-length", moves = all[index].moves),
                13.0,
                ui.palette.muted,
            )
        };
        ui.choosable(El::column(0.0).centred().size(63.0, 58.0))
            .button(tile_id(index), OpenPuzzle(variant, index))
            .with(ui.label(Phrase::verbatim(index + 1)).bold())
            .with(state)
    });
    let solved = (0..all.len()).filter(|&index| is_solved(index)).count();
    let content = El::column(12.0).width(561.0).with_all([
        ui.title(phrase!("puzzles-of-game", game = Phrase::game(variant))),
        El::row(0.0).centred().with(ui.small(phrase!(
            "puzzles-solved",
            solved = solved,
            count = all.len()
        ))),
        tabs,
        El::column(0.0)
            .height(322.0)
            .with(El::row(8.0).flowing().with_all(tiles)),
        paged.page_number,
    ]);
    let prompts = Prompt::for_buttons(paged.prompts.into_iter().chain([Prompt::back()]));
    let first_focus = shown
        .iter()
        .find(|&&index| !is_solved(index))
        .map(|&index| tile_id(index).into());
    ui.show(Page {
        content: ui.middle(content),
        prompts,
        first_focus,
    });
}
