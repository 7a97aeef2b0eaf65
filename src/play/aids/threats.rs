//! The overlay that flags each move that would win for a side.

use bevy::prelude::*;
use inarow_ai::{Threat, threats};
use inarow_engine::{Cells, Position, Side, Turn};

use super::{Aids, aided_position, badge_scale, beside_arrow, is_on_show};
use crate::animation::Timeline;
use crate::board::{
    BoardLayout, BoardStyle, Cell, Quadrant, ShownBoard, TargetBoard, Threatened, ThreateningTurns,
    geometry, set_mark,
};
use crate::core::{FrameSet, Phrase};
use crate::ui::{El, Layer, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark.in_set(FrameSet::MarkCells))
        .add_systems(Update, draw.in_set(FrameSet::DrawPage));
}

fn mark(
    (aids, target, shown, timeline): (Res<Aids>, Res<TargetBoard>, Res<ShownBoard>, Res<Timeline>),
    cells: Query<(Entity, &Cell, Option<&Threatened>)>,
    quadrants: Query<(Entity, &Quadrant, Option<&ThreateningTurns>)>,
    mut marked_for: Local<Option<Position>>,
    mut commands: Commands,
) {
    let position = aided_position(&target)
        .filter(|position| aids.threats && is_on_show(position, &shown, &timeline));
    if std::mem::replace(&mut *marked_for, position) == position {
        return;
    }
    let threats = position.as_ref().map(threats).unwrap_or_default();
    let playable = position.map_or(0, |position| position.playable_cells().len());
    let flagged = Side::BOTH.map(|side| flagged_cells(&threats, side, playable));
    for (entity, cell, current) in &cells {
        let sides = Vec::from_iter(
            Side::BOTH
                .into_iter()
                .filter(|side| flagged[side.index()].contains(cell.0)),
        );
        set_mark(
            &mut commands,
            entity,
            current,
            (!sides.is_empty()).then_some(Threatened(sides)),
        );
    }
    for (entity, quadrant, current) in &quadrants {
        let own = Turn::ALL
            .into_iter()
            .filter(|turn| turn.quadrant == quadrant.id);
        let each = own.flat_map(|turn| Side::BOTH.map(|side| (side, turn)));
        let turns = Vec::from_iter(
            each.filter(|&(side, turn)| !cells_of(&threats, side, Some(turn)).is_empty()),
        );
        set_mark(
            &mut commands,
            entity,
            current,
            (!turns.is_empty()).then_some(ThreateningTurns(turns)),
        );
    }
}

fn cells_of(threats: &[Threat], side: Side, turn: Option<Turn>) -> Cells {
    let matching = threats
        .iter()
        .filter(|threat| threat.side == side && threat.mv.turn() == turn);
    matching.map(|threat| threat.mv.cell()).collect()
}

fn flagged_cells(threats: &[Threat], side: Side, playable: usize) -> Cells {
    let by_turn = Turn::ALL.map(|turn| cells_of(threats, side, Some(turn)));
    // A turn that wins wherever the stone goes would flag every cell.
    let specific = by_turn
        .into_iter()
        .filter(|cells| 2 * cells.len() <= playable);
    specific.fold(cells_of(threats, side, None), |all, cells| all | cells)
}

fn draw(
    cells: Query<(&Cell, &Threatened)>,
    turns: Query<&ThreateningTurns>,
    style: Single<&BoardStyle>,
    layout: Res<BoardLayout>,
    mut ui: Ui,
) {
    let (scale, palette) = (badge_scale(&layout), &ui.palette);
    let flag = |side: Side, point: Vec2| {
        El::row(3.0)
            .centred()
            .size(40.0 * scale, 26.0 * scale)
            .radius(13.0 * scale)
            .fill(palette.ground)
            .border(1.5, palette.side(side))
            .with(style.piece_icon(side, 17.0 * scale, palette))
            .with(El::text(Phrase::verbatim("!"), 16.0 * scale, palette.text).bold())
            .around(layout.to_canvas(point + Vec2::Y * [-0.3, 0.3][side.index()]))
    };
    let on_turns = turns.iter().flat_map(|turns| &turns.0);
    let on_turns = on_turns.flat_map(|&(side, turn)| {
        [
            layout.arrow(turn, palette.side(side)),
            flag(side, beside_arrow(turn)),
        ]
    });
    let on_cells = cells.iter().flat_map(|(cell, sides)| {
        sides
            .0
            .iter()
            .map(|&side| flag(side, geometry::cell_centre(style.variant, cell.0)))
    });
    let marks = El::sheet().with_all(on_turns).with_all(on_cells);
    ui.add(Layer::Marks, marks);
}
