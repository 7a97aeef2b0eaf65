//! A stone goes on any empty cell.

use bevy::prelude::*;

use crate::animation::{self, PoseMoves, StepTiming, Timeline};
use crate::board::{Cell, ChoosingTurn, Cursor, Landing, Marks, SideToMove, TargetBoard};
use crate::core::FrameSet;
use crate::input::LastDevice;
use crate::ui::Palette;

#[derive(Component, Clone)]
#[require(StepTiming = animation::place::TIMING)]
pub struct Placing;

impl Plugin for Placing {
    fn build(&self, app: &mut App) {
        let systems = (
            super::leaping::leap.in_set(FrameSet::ChooseMove),
            mark_landings.in_set(FrameSet::MarkCells),
            animation::place::pose.in_set(PoseMoves),
            draw_cursor.in_set(FrameSet::DrawMarks),
        );
        app.add_systems(
            Update,
            systems.distributive_run_if(any_with_component::<Placing>),
        );
    }
}

fn mark_landings(target: Res<TargetBoard>, mut cells: Query<(&Cell, &mut Landing)>) {
    let playable = target
        .snapshot()
        .map(|target| target.position().playable_cells())
        .unwrap_or_default();
    for (&Cell(cell), mut landing) in &mut cells {
        landing.set_if_neq(Landing(playable.contains(cell).then_some(cell)));
    }
}

fn draw_cursor(
    side: Single<&SideToMove, Without<ChoosingTurn>>,
    cursor: Single<&Cell, With<Cursor>>,
    (timeline, palette, last): (Res<Timeline>, Res<Palette>, Res<LastDevice>),
    mut marks: Marks,
) {
    if !last.device.is_pointer() && !timeline.is_turning() {
        marks.ring(cursor.0, palette.side(side.0));
    }
}
