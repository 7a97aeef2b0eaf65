//! The board shakes its head at a move that cannot be made.

use bevy::prelude::*;

use super::Timeline;
use crate::audio::SoundCue;
use crate::pacing::Pacing;

const SECONDS: f32 = 0.28;

#[derive(Resource, Default)]
pub struct Shake {
    /// From 1 down to 0.
    left: f32,
}

impl Shake {
    /// Sideways, in cells.
    pub fn offset(&self) -> f32 {
        0.08 * self.left * (self.left * 3.0 * std::f32::consts::TAU).sin()
    }
}

pub fn run(
    mut cues: MessageReader<SoundCue>,
    timeline: Res<Timeline>,
    mut shake: ResMut<Shake>,
    mut pacing: ResMut<Pacing>,
) {
    if cues.read().filter(|&&cue| cue == SoundCue::Illegal).count() > 0 {
        shake.left = 1.0;
    }
    shake.left = (shake.left - timeline.step / SECONDS).max(0.0);
    if shake.left > 0.0 {
        pacing.keep_drawing();
    }
}
