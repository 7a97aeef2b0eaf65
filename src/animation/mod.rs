//! Motion. The timeline says which step is playing, and each mechanic poses the board for it.

pub mod drop;
mod lamp;
pub mod place;
mod shake;
mod sparks;
mod timeline;
pub mod turn;
mod win;

use bevy::prelude::*;
pub use timeline::{StepTiming, Timeline, Timing};

use crate::board::Pose;
use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    let poses = (
        reset_poses.before(PoseMoves),
        win::light_stones.after(PoseMoves),
        shake::shake_at_refusal,
        lamp::lean_in,
    );
    app.init_resource::<Timeline>()
        .configure_sets(Update, PoseMoves.in_set(FrameSet::Animation))
        .add_systems(Update, timeline::approach_target.in_set(FrameSet::Mirror))
        .add_systems(
            Update,
            (lamp::dim, win::draw_beams, sparks::draw)
                .chain()
                .in_set(FrameSet::DrawMarks),
        )
        .add_systems(Update, poses.in_set(FrameSet::Animation));
}

/// Where each mechanic poses the stones and plates.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PoseMoves;

fn reset_poses(mut poses: Query<&mut Pose>) {
    for mut pose in &mut poses {
        *pose = Pose::default();
    }
}

/// From 0 to 1 as `t` goes from `start` to `end`.
fn between(start: f32, end: f32, t: f32) -> f32 {
    ((t - start) / (end - start)).clamp(0.0, 1.0)
}
