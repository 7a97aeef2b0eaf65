//! A pad shakes when a quadrant settles, and at a win.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use super::{Device, LastDevice};
use crate::audio::SoundCue;

pub(super) fn rumble(
    mut cues: MessageReader<SoundCue>,
    last: Res<LastDevice>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for cue in cues.read() {
        let (intensity, milliseconds) = match cue {
            SoundCue::Settle => (GamepadRumbleIntensity::weak_motor(0.5), 70),
            SoundCue::Win => (GamepadRumbleIntensity::strong_motor(0.5), 250),
            _ => continue,
        };
        if let Device::Pad(gamepad) = last.0 {
            let duration = Duration::from_millis(milliseconds);
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration,
            });
        }
    }
}
