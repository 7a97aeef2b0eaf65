//! A grid of cells, each of which is a button that sets or clears a stone.

use std::ops::Range;

use bevy::prelude::*;

use crate::ui::art::Art;
use crate::ui::{El, Ui};

const SIZE: f32 = 248.0;
const GAP: f32 = 3.0;

/// `cell` makes a button of the frame at a row and a column, and gives its stone. The `buttons` stand
/// beside the grid.
pub(super) fn grid(
    (rows, columns): (Range<u8>, Range<u8>),
    cell: impl Fn(El, u8, u8) -> (El, Option<Art>),
    buttons: impl IntoIterator<Item = El>,
    ui: &Ui,
) -> El {
    let pitch = (SIZE / rows.len().max(columns.len()) as f32).floor();
    let cell = |row, column| {
        let frame = ui
            .choosable(El::empty().size(pitch - GAP, pitch - GAP))
            .radius(pitch / 5.0)
            .border(1.5, ui.palette.muted.with_alpha(0.3));
        let (button, stone) = cell(frame, row, column);
        button.with_all(
            stone.map(|art| El::art(art, pitch - 5.0).around(Vec2::splat(pitch / 2.0 - GAP))),
        )
    };
    let rows =
        rows.map(|row| El::row(GAP).with_all(columns.clone().map(|column| cell(row, column))));
    let buttons = buttons.into_iter().map(|button| button.pad(4.0, 0.0));
    El::row(10.0).with_all([
        El::column(GAP)
            .left_to_right()
            .size(SIZE, SIZE)
            .with_all(rows),
        El::column(7.0)
            .width(0.0)
            .grow()
            .height(SIZE)
            .with_all(buttons),
    ])
}
