//! A pad shakes when a quadrant settles, and at a win.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use super::{Device, LastDevice};
use crate::core::{Ending, GameEvent};

pub(super) fn rumble(
    mut events: MessageReader<GameEvent>,
    last: Res<LastDevice>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for event in events.read() {
        let (intensity, milliseconds) = match event {
            GameEvent::Turned => (GamepadRumbleIntensity::weak_motor(0.5), 70),
            GameEvent::Ended(Ending::Won) => (GamepadRumbleIntensity::strong_motor(0.5), 250),
            GameEvent::Ended(Ending::Triumph) => (GamepadRumbleIntensity::strong_motor(0.7), 500),
            _ => continue,
        };
        if let Device::Pad(gamepad) = last.pressed {
            let duration = Duration::from_millis(milliseconds);
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration,
            });
        }
    }
}
