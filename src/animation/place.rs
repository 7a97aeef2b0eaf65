//! A placed stone scales in with a small overshoot.

use bevy::prelude::*;

use super::{StepTiming, Timeline, Timing};
use crate::board::{Arriving, Leaving, Pose};
use crate::core::GameEvent;

pub const TIMING: StepTiming = StepTiming {
    place: |_, _| Timing {
        seconds: 0.16,
        events: vec![(0.0, GameEvent::Placed)],
    },
    jump_seconds: 0.25,
};

pub fn pose(timeline: Res<Timeline>, mut stones: Query<(&mut Pose, Has<Arriving>, Has<Leaving>)>) {
    let Some((_, t)) = timeline.now() else {
        return;
    };
    for (mut pose, arriving, leaving) in &mut stones {
        if arriving {
            pose.scale = 0.35.lerp(1.0, EaseFunction::BackOut.sample_clamped(t));
            pose.appearance.opacity = (0.4 + 3.0 * t).min(1.0);
            pose.appearance.drawn = t;
        } else if leaving {
            pose.scale = 1.0 - 0.5 * t * t;
            pose.appearance.opacity = 1.0 - t;
        }
    }
}
