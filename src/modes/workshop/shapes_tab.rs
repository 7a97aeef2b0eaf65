//! Drawing the shapes, one at a time, on a grid.

use bevy::prelude::*;
use inarow_engine::{Design, Shape, Side};

use super::board_tab::row;
use super::{Draft, Edit};
use crate::core::phrase;
use crate::ui::art::{Art, PieceStyle};
use crate::ui::{El, ShowNotice, Ui};

const GRID_SIZE: f32 = 248.0;
/// The grid grows past this only for a shape that is larger.
const USUAL_SIDE: usize = 8;

pub(super) fn rows(draft: &Draft, ui: &Ui) -> Vec<El> {
    let (count, shape) = (draft.design.shapes.len(), &draft.design.shapes[draft.shape]);
    let which = (
        "shape",
        phrase!("drawing"),
        phrase!("shape-of", number = draft.shape + 1, count = count),
    );
    let add = Edit::new(|draft| {
        draft.shape = draft.design.shapes.len();
        draft.design.shapes.push(Shape::new([], true));
    });
    let remove = Edit::new(|draft| {
        draft.design.shapes.remove(draft.shape);
        draft.shape = draft.shape.saturating_sub(1);
    });
    let slant = if shape.diagonal {
        phrase!("diagonal-counts")
    } else {
        phrase!("upright-only")
    };
    let buttons = [
        Some(
            ui.button(
                slant,
                Edit::new(|draft| draft.design.shapes[draft.shape].diagonal ^= true),
            )
            .id("diagonal"),
        ),
        Some(ui.button(
            phrase!("clear"),
            Edit::new(|draft| draft.design.shapes[draft.shape].stones.clear()),
        )),
        (count < Design::MAX_SHAPES).then(|| ui.button(phrase!("add-shape"), add)),
        (count > 1).then(|| ui.button(phrase!("remove-shape"), remove)),
    ];
    let buttons = El::column(8.0)
        .width(0.0)
        .grow()
        .height(GRID_SIZE)
        .with_all(
            buttons
                .into_iter()
                .flatten()
                .map(|button| button.pad(4.0, 0.0)),
        );
    vec![
        row(
            which,
            &Vec::from_iter(0..count),
            draft.shape,
            |draft, shape| draft.shape = shape,
            ui,
        ),
        El::row(10.0)
            .with(grid(&draft.design, shape, ui))
            .with(buttons),
    ]
}

fn grid(design: &Design, shape: &Shape, ui: &Ui) -> El {
    let drawn = shape
        .stones
        .iter()
        .map(|&(row, column)| usize::from(row.max(column)) + 1);
    let side = drawn.fold(design.rows.max(design.columns).min(USUAL_SIDE), usize::max);
    let (pitch, palette) = ((GRID_SIZE / side as f32).floor(), &ui.palette);
    let cell = |row: u8, column: u8| {
        let (id, is_set) = (
            format!("cell-{row}-{column}"),
            shape.stones.contains(&(row, column)),
        );
        let frame = ui
            .choosable(El::empty().size(pitch - 3.0, pitch - 3.0))
            .radius(pitch / 5.0)
            .border(1.5, palette.muted.with_alpha(0.3));
        let toggle = Edit::new(move |draft| {
            let stones = &mut draft.design.shapes[draft.shape].stones;
            if !stones.remove(&(row, column)) {
                stones.insert((row, column));
            }
        });
        let most = *Shape::STONES.end();
        let frame = if is_set || shape.stones.len() < most {
            frame.button(id, toggle)
        } else {
            frame.button(id, ShowNotice(phrase!("most-stones", most = most)))
        };
        let stone = is_set.then(|| {
            El::art(
                Art::piece(PieceStyle::Marble, Side::X, palette),
                pitch - 5.0,
            )
            .around(Vec2::splat(pitch / 2.0 - 3.0))
        });
        frame
            .labelled(phrase!(
                "grid-cell",
                row = row + 1,
                column = column + 1,
                stones = u8::from(is_set)
            ))
            .with_all(stone)
    };
    El::column(3.0)
        .left_to_right()
        .size(GRID_SIZE, GRID_SIZE)
        .with_all(
            (0..side as u8)
                .map(|row| El::row(3.0).with_all((0..side as u8).map(|column| cell(row, column)))),
        )
}
