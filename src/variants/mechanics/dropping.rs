//! A stone is dropped into a column of a standing rack.

use bevy::prelude::*;

use crate::animation::{self, PoseMoves, StepTiming, Timeline};
use crate::board::{
    BoardStyle, Cell, Cursor, Ghost, Landing, Marks, SideToMove, TargetBoard, depth, geometry,
};
use crate::core::FrameSet;
use crate::input::LastDevice;
use crate::ui::Palette;
use crate::ui::art::Art;

#[derive(Component, Clone)]
#[require(StepTiming = animation::drop::TIMING)]
pub struct Dropping;

impl Plugin for Dropping {
    fn build(&self, app: &mut App) {
        let systems = (
            mark_landings.in_set(FrameSet::MarkCells),
            animation::drop::pose.in_set(PoseMoves),
            draw_waiting_stone.in_set(FrameSet::DrawMarks),
        );
        app.add_systems(
            Update,
            systems.distributive_run_if(any_with_component::<Dropping>),
        );
    }
}

fn mark_landings(target: Res<TargetBoard>, mut cells: Query<(&Cell, &mut Landing)>) {
    let Some(position) = target.snapshot().map(|target| target.position()) else {
        return;
    };
    for (&Cell(cell), mut landing) in &mut cells {
        let (_, column) = position.variant().coordinates(cell);
        landing.set_if_neq(Landing(position.landing_cell(column)));
    }
}

/// The stone above the cursor's column.
fn draw_waiting_stone(
    side: Single<&SideToMove>,
    cursor: Single<&Cell, With<Cursor>>,
    ghosts: Query<(), With<Ghost>>,
    (timeline, palette, last): (Res<Timeline>, Res<Palette>, Res<LastDevice>),
    mut marks: Marks,
) {
    if !timeline.is_playing() && (!ghosts.is_empty() || !last.device.is_pointer()) {
        let BoardStyle { variant, piece, .. } = **marks.style;
        let above = geometry::cell_centre(variant, cursor.0).with_y(geometry::drop_height(variant));
        marks.put(
            Art::piece(piece, side.0, &palette),
            above,
            0.0,
            depth::MARKS,
        );
    }
}
