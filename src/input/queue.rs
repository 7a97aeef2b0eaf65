//! Presses wait in one queue and are handled one a frame, so each meets the screen that the one
//! before it left, however fast they come.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::{CurrentInput, Device, Intent, LastDevice, Pointer, Press};
use crate::pacing::Pacing;

/// The same press again within this time is a double press.
const DOUBLE_PRESS: Duration = Duration::from_millis(300);

enum Queued {
    Point(Option<Vec2>),
    Press(Press),
}

#[derive(Resource, Default)]
pub(super) struct Queue {
    waiting: VecDeque<Queued>,
    /// Where the pointer is once the queue has been worked through.
    pointer: Vec2,
    last_press: Option<(Device, Intent, Vec2, Duration)>,
}

impl Queue {
    pub(super) fn point(&mut self, position: Option<Vec2>) {
        self.pointer = position.unwrap_or(self.pointer);
        self.waiting.push_back(Queued::Point(position));
    }

    pub(super) fn press(&mut self, mut press: Press, earliest: Duration, now: Duration) {
        if press.intent != Intent::Release {
            press.is_double = self
                .last_press
                .is_some_and(|(device, intent, place, time)| {
                    (device, intent) == (press.device, press.intent)
                        && place.distance(self.pointer) < 24.0
                        && earliest < time + DOUBLE_PRESS
                });
            // Timed from the first of a run, so that steady tapping still gets through.
            if !press.is_double {
                self.last_press = Some((press.device, press.intent, self.pointer, now));
            }
        }
        self.waiting.push_back(Queued::Press(press));
    }
}

pub(super) fn take_next(
    mut queue: ResMut<Queue>,
    mut current: ResMut<CurrentInput>,
    mut pointer: ResMut<Pointer>,
    mut last: ResMut<LastDevice>,
    pads: Query<&Gamepad>,
    mut pacing: ResMut<Pacing>,
) {
    current.0 = None;
    pointer.moved = false;
    while current.0.is_none() {
        match queue.waiting.pop_front() {
            Some(Queued::Point(position)) => {
                // A window that opens under a resting pointer is not the mouse being used.
                if position.is_some() && pointer.position.is_some() && position != pointer.position
                {
                    (last.0, pointer.moved) = (Device::Mouse, true);
                }
                pointer.position = position;
            }
            Some(Queued::Press(press)) => {
                last.0 = press.device;
                if let Device::Pad(pad) = press.device {
                    last.1 = pads.get(pad).map_or(last.1, super::PadFamily::of);
                }
                pointer.moved |= press.intent == Intent::Click;
                current.0 = Some(press);
            }
            None => return,
        }
    }
    if !queue.waiting.is_empty() {
        pacing.keep_drawing();
    }
}
