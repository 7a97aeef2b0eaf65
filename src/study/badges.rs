//! The overlays' marks on the board.

use bevy::prelude::*;
use inarow_ai::{Analysis, Distance, Value, threats};
use inarow_engine::{Cell, Cells, Position, Side, Turn};

use crate::board::{Arena, geometry};
use crate::screens::cards;
use crate::ui::{El, Ui};
use crate::variants::Design;

pub(super) fn value_marks(
    analysis: &Analysis,
    position: &Position,
    placed: Option<Cell>,
    arena: &Arena,
    ui: &Ui,
) -> Vec<El> {
    let mark = |(point, value)| badge(value, zoom(arena), ui).around(arena.to_canvas(point));
    spots(analysis, position, placed)
        .into_iter()
        .map(mark)
        .collect()
}

/// The best value on each cell, or once a stone is placed, the value beside each turn's arrow.
fn spots(analysis: &Analysis, position: &Position, placed: Option<Cell>) -> Vec<(Vec2, Value)> {
    let from = |cell: Cell| {
        analysis
            .moves
            .iter()
            .filter(move |(mv, _)| mv.cell() == cell)
    };
    match placed {
        Some(cell) => from(cell)
            .filter_map(|(mv, value)| Some((beside_arrow(mv.turn()?), *value)))
            .collect(),
        None => {
            let best = |cell| {
                Some((
                    geometry::cell_centre(position.variant(), cell),
                    from(cell).map(|(_, value)| *value).max()?,
                ))
            };
            position.playable_cells().iter().filter_map(best).collect()
        }
    }
}

fn beside_arrow(turn: Turn) -> Vec2 {
    let (centre, angle) = geometry::arrow(turn);
    centre + Vec2::from_angle(angle).rotate(vec2(geometry::sign(turn.direction), 0.18)) * 0.98
}

/// Marks grow with the cells, within reason.
fn zoom(arena: &Arena) -> f32 {
    if arena.unit > 110.0 { 1.5 } else { 1.0 }
}

/// A proved value is a solid shape in a frame. An estimate is a bare number from -9 to 9.
fn badge(value: Value, zoom: f32, ui: &Ui) -> El {
    let palette = &ui.palette;
    let soon = |distance: Distance| {
        format!(
            "{}{}",
            if distance.is_exact() { "" } else { "≤" },
            distance.moves()
        )
    };
    let frame = El::row(0.0)
        .centred()
        .size(48.0 * zoom, 26.0 * zoom)
        .radius(13.0 * zoom);
    let (text, colour) = match value {
        Value::Win(distance) => (format!("▲{}", soon(distance)), palette.good),
        Value::Loss(distance) => (format!("▼{}", soon(distance)), palette.bad),
        Value::Draw => ("■".to_owned(), palette.text),
        Value::Estimate(estimate) => {
            let rounded =
                (9.0 * f32::from(estimate) / f32::from(Value::MAX_ESTIMATE)).round() as i32;
            return frame.with(El::text(
                format!("{rounded:+}").replace('-', "−").replace("+0", "±0"),
                15.0 * zoom,
                palette.muted,
            ));
        }
    };
    frame
        .fill(palette.ground)
        .border(1.5, colour)
        .with(El::text(text, 14.0 * zoom, colour).bold())
}

pub(super) fn threat_marks(
    position: &Position,
    design: &Design,
    arena: &Arena,
    ui: &Ui,
) -> Vec<El> {
    let (threats, zoom) = (threats(position), zoom(arena));
    let mut marks = Vec::new();
    for side in Side::BOTH {
        let flag = |point: Vec2| {
            let flag = El::row(3.0)
                .centred()
                .size(40.0 * zoom, 26.0 * zoom)
                .radius(13.0 * zoom)
                .fill(ui.palette.ground)
                .border(1.5, ui.palette.side(side));
            let flag = flag
                .with(cards::mark(design, side, 17.0 * zoom, ui))
                .with(El::text("!", 16.0 * zoom, ui.palette.text).bold());
            flag.around(arena.to_canvas(point + Vec2::Y * [-0.3, 0.3][side.index()]))
        };
        let mut flagged = Cells::NONE;
        for turn in Turn::ALL.map(Some).into_iter().chain([None]) {
            let cells: Cells = threats
                .iter()
                .filter(|threat| threat.side == side && threat.mv.turn() == turn)
                .map(|threat| threat.mv.cell())
                .collect();
            if let Some(turn) = turn.filter(|_| !cells.is_empty()) {
                marks.extend([
                    arena.arrow(turn, ui.palette.side(side)),
                    flag(beside_arrow(turn)),
                ]);
            }
            // A turn that wins wherever the stone goes would flag every cell.
            if turn.is_none() || 2 * cells.len() <= position.playable_cells().len() {
                flagged = flagged | cells;
            }
        }
        marks.extend(
            flagged
                .iter()
                .map(|cell| flag(geometry::cell_centre(design.variant, cell))),
        );
    }
    marks
}
