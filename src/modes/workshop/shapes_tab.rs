//! Drawing the shapes, one at a time, on a grid.

use inarow_engine::{Design, Shape, Side};

use super::board_tab::row;
use super::grid::grid;
use super::{Draft, Edit};
use crate::core::phrase;
use crate::ui::art::{Art, PieceStyle};
use crate::ui::{El, ShowNotice, Ui};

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
        Some(exact_button(shape, ui).id("exact")),
        Some(ui.button(
            phrase!("clear"),
            Edit::new(|draft| draft.design.shapes[draft.shape].stones.clear()),
        )),
        (count < Design::MAX_SHAPES).then(|| ui.button(phrase!("add-shape"), add)),
        (count > 1).then(|| ui.button(phrase!("remove-shape"), remove)),
    ];
    vec![
        row(
            which,
            &Vec::from_iter(0..count),
            draft.shape,
            |draft, shape| draft.shape = shape,
            ui,
        ),
        drawing(&draft.design, shape, buttons.into_iter().flatten(), ui),
    ]
}

fn exact_button(shape: &Shape, ui: &Ui) -> El {
    let toggle = Edit::new(|draft| draft.design.shapes[draft.shape].exact ^= true);
    match (shape.exact, shape.is_line()) {
        (true, _) => ui.button(phrase!("ticked", text = phrase!("exact-length")), toggle),
        (false, true) => ui.button(phrase!("longer-counts"), toggle),
        (false, false) => ui.button(
            phrase!("longer-counts"),
            ShowNotice(phrase!("only-lines-exact")),
        ),
    }
}

fn drawing(design: &Design, shape: &Shape, buttons: impl Iterator<Item = El>, ui: &Ui) -> El {
    let drawn = shape
        .stones
        .iter()
        .map(|&(row, column)| usize::from(row.max(column)) + 1);
    let side = drawn.fold(design.rows.max(design.columns).min(USUAL_SIDE), usize::max) as u8;
    let cell = |frame: El, row: u8, column: u8| {
        let (id, is_set) = (
            format!("cell-{row}-{column}"),
            shape.stones.contains(&(row, column)),
        );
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
        let label = phrase!(
            "grid-cell",
            row = row + 1,
            column = column + 1,
            stones = u8::from(is_set)
        );
        (
            frame.labelled(label),
            is_set.then(|| Art::piece(PieceStyle::Marble, Side::X, &ui.palette)),
        )
    };
    grid((0..side, 0..side), cell, buttons, ui)
}
