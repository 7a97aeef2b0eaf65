//! A game's puzzles by grade, with their boards, and the solved ones ticked.

use bevy::prelude::*;
use inarow_coach::{Grade, rated_puzzles};

use super::page::task;
use super::run::{Kind, OpenPuzzle, Run};
use super::{LIST, PuzzlesOf, grade_name};
use crate::core::{FrameSet, Phrase, phrase};
use crate::game::Games;
use crate::menus::BoardTiles;
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_open_puzzle.in_set(FrameSet::FillSlots))
        .add_systems(
            Update,
            page.run_if(in_state(LIST)).in_set(FrameSet::DrawPage),
        );
}

fn tile_id(index: usize) -> String {
    format!("puzzle-{index}")
}

/// So that leaving comes back to the puzzle that was open last.
fn follow_open_puzzle(open: Single<&OpenPuzzle, Added<OpenPuzzle>>, mut ui: Ui) {
    if let Kind::Listed(index) = open.run.kind {
        ui.focus_on_return(LIST, tile_id(index));
    }
}

fn page(listed: Single<&PuzzlesOf>, (games, progress): (Res<Games>, Res<Progress>), mut ui: Ui) {
    let (variant, all, grid) = (
        listed.0,
        rated_puzzles(listed.0),
        BoardTiles::new(usize::MAX, 140.0, &ui),
    );
    let grades = Vec::from_iter(
        Grade::ALL
            .into_iter()
            .filter(|&grade| all.iter().any(|puzzle| puzzle.grade == grade)),
    );
    let (open, tabs) = ui.tabs(&Vec::from_iter(grades.iter().copied().map(grade_name)));
    let graded = Vec::from_iter((0..all.len()).filter(|&index| all[index].grade == grades[open]));
    let paged = ui.paged(graded.len(), grid.per_page());
    let shown = &graded[paged.items];
    let record = &progress.player().puzzles;
    let is_solved = |index: usize| record.solved.contains(&all[index].id());
    let tiles = shown.iter().map(|&index| {
        let (state, colour) = match (
            is_solved(index),
            record.solved_with_help.contains(&all[index].id()),
        ) {
            (true, _) => (phrase!("ticked", text = phrase!("solved")), ui.palette.good),
            (_, true) => (phrase!("solved-with-help"), ui.palette.accent),
            _ => (task(&all[index]), ui.palette.muted),
        };
        let picture = games.get(variant).style.picture(
            &all[index].position,
            grid.picture_size(),
            &ui.palette,
        );
        grid.tile(
            picture,
            Phrase::list([Phrase::verbatim(index + 1), state]),
            colour,
            &ui,
        )
        .button(tile_id(index), Run::begin(variant, Kind::Listed(index)))
    });
    let content = El::column(8.0).width(grid.width()).with_all([
        ui.title(phrase!("puzzles-of-game", game = Phrase::game(variant))),
        tabs,
        grid.arrange(tiles),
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
