//! The arrows on the tray's rim.

use bevy::prelude::*;

use crate::animation::Timeline;
use crate::board::{
    ChoosingTurn, Marks, Quadrant, Selected, ShownBoard, SideToMove, ThreateningTurns,
};
use crate::ui::Palette;

pub fn draw_choices(
    side: Single<&SideToMove, With<ChoosingTurn>>,
    selected: Option<Single<(&Quadrant, &Selected)>>,
    (shown, palette): (Res<ShownBoard>, Res<Palette>),
    mut marks: Marks,
) {
    if shown
        .snapshot
        .as_ref()
        .is_none_or(|shown| shown.pending.is_none())
    {
        return;
    }
    let ink = palette.furnishing(marks.style.material).tray.ink();
    for &turn in marks.style.variant.turns() {
        let colour = match selected
            .as_deref()
            .filter(|(quadrant, _)| quadrant.id == turn.quadrant)
        {
            Some((_, selected)) if selected.0 == Some(turn.direction) => palette.side(side.0),
            Some(_) => ink,
            None => ink.with_alpha(0.5),
        };
        marks.arrow(turn, colour);
    }
}

/// It gives way to a threat's arrow.
pub fn draw_last_turn(
    threats: Query<&ThreateningTurns>,
    (shown, timeline, palette): (Res<ShownBoard>, Res<Timeline>, Res<Palette>),
    mut marks: Marks,
) {
    let at_rest = shown
        .snapshot
        .as_ref()
        .filter(|shown| shown.pending.is_none() && !timeline.is_turning());
    if let Some(step) = at_rest.and_then(|shown| shown.steps.last())
        && let Some(turn) = step.mv.turn()
        && threats
            .iter()
            .flat_map(|turns| &turns.0)
            .all(|threat| threat.1 != turn)
    {
        let ink = palette.furnishing(marks.style.material).tray.ink();
        marks.arrow(turn, ink.with_alpha(0.65));
    }
}
