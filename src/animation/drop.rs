//! A dropped stone falls under gravity and bounces once. A cleared rack empties through its floor.

use bevy::prelude::*;
use inarow_engine::{Cell, Variant};

use super::{StepTiming, Timeline, Timing, between};
use crate::board::{AnimationStep, Arriving, Board, Leaving, Pose, Stone, geometry};
use crate::core::GameEvent;

/// In cells and seconds.
const GRAVITY: f32 = 110.0;
const BOUNCE_SECONDS: f32 = 0.13;

pub const TIMING: StepTiming = StepTiming {
    place: |style, cell| Timing {
        seconds: seconds(style.variant, cell),
        events: vec![(impact(style.variant, cell), GameEvent::Dropped)],
    },
    jump_seconds: 0.45,
};

fn height(variant: Variant, cell: Cell) -> f32 {
    geometry::cell_centre(variant, cell).y - geometry::drop_height(variant)
}

fn seconds(variant: Variant, cell: Cell) -> f32 {
    (2.0 * height(variant, cell) / GRAVITY).sqrt() + BOUNCE_SECONDS
}

/// How far through its step a stone first lands.
fn impact(variant: Variant, cell: Cell) -> f32 {
    1.0 - BOUNCE_SECONDS / seconds(variant, cell)
}

pub fn pose(
    timeline: Res<Timeline>,
    board: Single<&Board>,
    mut stones: Query<(&Stone, &mut Pose, Has<Arriving>, Has<Leaving>)>,
) {
    let Some((step, t)) = timeline.now() else {
        return;
    };
    for (stone, mut pose, arriving, leaving) in &mut stones {
        let height = height(board.0, stone.cell);
        match step {
            AnimationStep::Place(_) if arriving => {
                let impact = impact(board.0, stone.cell);
                let (fall, bounce) = (between(0.0, impact, t), between(impact, 1.0, t));
                pose.offset.y = -height * (1.0 - fall * fall)
                    - 0.16 * height.sqrt() * 2.5 * bounce * (1.0 - bounce);
            }
            AnimationStep::TakeBack(_) if leaving => {
                pose.offset.y = -height * t;
                pose.appearance.opacity = 1.0 - t * t;
            }
            AnimationStep::Jump if leaving => {
                pose.offset.y = (geometry::size(board.0).y + 1.5).max(8.0) * t * t;
                let below = geometry::cell_centre(board.0, stone.cell).y + pose.offset.y
                    - geometry::size(board.0).y / 2.0;
                pose.appearance.opacity = 1.0 - between(-0.3, 0.9, below);
            }
            AnimationStep::Jump if arriving => pose.appearance.opacity = t,
            _ => {}
        }
    }
}
