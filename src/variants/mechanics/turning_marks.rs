//! The arrows at the quadrants' corners.

use bevy::prelude::*;
use inarow_engine::Turn;

use crate::animation::Timeline;
use crate::board::{
    BoardLayout, ChoosingTurn, Quadrant, Selected, ShownBoard, SideToMove, ThreateningTurns,
};
use crate::ui::{El, Layer, Ui};

pub fn draw_choices(
    side: Single<&SideToMove, With<ChoosingTurn>>,
    selected: Option<Single<(&Quadrant, &Selected)>>,
    (layout, shown): (Res<BoardLayout>, Res<ShownBoard>),
    mut ui: Ui,
) {
    if shown.0.as_ref().is_none_or(|shown| shown.pending.is_none()) {
        return;
    }
    let arrows = Turn::ALL.map(|turn| {
        let colour = match selected
            .as_deref()
            .filter(|(quadrant, _)| quadrant.id == turn.quadrant)
        {
            Some((_, selected)) if selected.0 == Some(turn.direction) => ui.palette.side(side.0),
            Some(_) => ui.palette.text,
            None => ui.palette.muted.with_alpha(0.4),
        };
        layout.arrow(turn, colour)
    });
    ui.add(Layer::Marks, El::sheet().with_all(arrows));
}

/// It has the colour of the last stone's halo, and gives way to a threat's arrow.
pub fn draw_last_turn(
    threats: Query<&ThreateningTurns>,
    (layout, shown, timeline): (Res<BoardLayout>, Res<ShownBoard>, Res<Timeline>),
    mut ui: Ui,
) {
    let at_rest = shown
        .0
        .as_ref()
        .filter(|shown| shown.pending.is_none() && !timeline.is_turning());
    if let Some(step) = at_rest.and_then(|shown| shown.steps.last())
        && let Some(turn) = step.mv.turn()
        && threats
            .iter()
            .flat_map(|turns| &turns.0)
            .all(|threat| threat.1 != turn)
    {
        ui.add(Layer::Marks, layout.arrow(turn, ui.palette.last_turn()));
    }
}
