//! The arrows of the turns that may be made, and of those just made.

use bevy::prelude::*;

use crate::animation::Timeline;
use crate::board::{
    BoardStyle, ChoosingTurn, Marks, Quadrant, Selected, ShownBoard, SideToMove, ThreateningTurns,
    geometry,
};
use crate::ui::Palette;

/// What shows on the tray's rim, or in the dark seams between nine tiles.
fn ink(style: &BoardStyle, palette: &Palette) -> Color {
    match geometry::Quadrants::of(style.variant).have_corners() || palette.is_plain {
        true => palette.furnishing(style.material).tray.ink(),
        false => Color::WHITE,
    }
}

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
    let (ink, variant) = (ink(&marks.style, &palette), marks.style.variant);
    // An arrow between two tiles does not say by itself which is meant.
    if let Some(&(quadrant, Selected(None))) = selected.as_deref()
        && !geometry::Quadrants::of(variant).have_corners()
    {
        marks.frame(variant.quadrant_cells(quadrant.id), palette.side(side.0));
    }
    for &turn in variant.turns() {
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
    // Between nine tiles a white arrow would pass for one that can be pressed.
    let ink = match geometry::Quadrants::of(marks.style.variant).have_corners() {
        true => ink(&marks.style, &palette).with_alpha(0.65),
        false => palette.bad,
    };
    let steps = at_rest.into_iter().flat_map(|shown| shown.recent_steps());
    for turn in steps.filter_map(|step| step.mv.turn()) {
        let mut threats = threats.iter().flat_map(|turns| &turns.0);
        if threats.all(|threat| threat.1 != turn) {
            marks.arrow(turn, ink);
        }
    }
}
