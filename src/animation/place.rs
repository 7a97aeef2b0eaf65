//! A placed stone scales in with a small overshoot.

use bevy::prelude::*;

use super::Timeline;
use crate::board::mirror::{Arriving, Leaving, Pose};

pub fn pose(timeline: Res<Timeline>, mut stones: Query<(&mut Pose, Has<Arriving>, Has<Leaving>)>) {
    let Some((_, t)) = timeline.now() else {
        return;
    };
    for (mut pose, arriving, leaving) in &mut stones {
        if arriving {
            pose.scale = 0.35.lerp(1.0, EaseFunction::BackOut.sample_clamped(t));
            pose.finish.opacity = (0.4 + 3.0 * t).min(1.0);
            pose.finish.drawn = t;
        } else if leaving {
            pose.scale = 1.0 - 0.5 * t * t;
            pose.finish.opacity = 1.0 - t;
        }
    }
}
