//! Presses wait in one queue and are handled one a frame, so each meets the screen that the one
//! before it left, however fast they come.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::WindowRef;

use super::{CurrentPress, Device, Intent, LastDevice, PadFamily, PointerState, Press};
use crate::core::{Pacing, PressTime, UiEvent};

/// The same press again within this time and this many logical pixels is a double press.
const DOUBLE_PRESS: (Duration, f32) = (Duration::from_millis(300), 24.0);

enum Queued {
    Point(Option<Vec2>),
    Press(Press),
}

#[derive(Resource, Default)]
pub(super) struct PressQueue {
    waiting: VecDeque<Queued>,
    /// Where the pointer is once the queue has been worked through.
    pointer: Vec2,
    last_press: Option<(Device, Intent, Vec2, Duration)>,
}

impl PressQueue {
    pub(super) fn point(&mut self, position: Option<Vec2>) {
        self.pointer = position.unwrap_or(self.pointer);
        self.waiting.push_back(Queued::Point(position));
    }

    pub(super) fn press(&mut self, mut press: Press, time: PressTime) {
        if !press.intent.ends_click() {
            press.is_double = self.last_press.is_some_and(|(device, intent, place, at)| {
                (device, intent) == (press.device, press.intent)
                    && time.earliest < at + DOUBLE_PRESS.0
                    && place.distance(self.pointer) < DOUBLE_PRESS.1
            });
            // Timed from the first of a run, so that steady tapping still gets through.
            if !press.is_double {
                self.last_press = Some((press.device, press.intent, self.pointer, time.latest));
            }
        }
        self.waiting.push_back(Queued::Press(press));
    }
}

pub(super) fn take_next(
    mut queue: ResMut<PressQueue>,
    mut current: ResMut<CurrentPress>,
    mut pointer: ResMut<PointerState>,
    mut last: ResMut<LastDevice>,
    pads: Query<Ref<Gamepad>>,
    mut pacing: ResMut<Pacing>,
    mut events: MessageWriter<UiEvent>,
) {
    (current.0, pointer.moved_this_frame) = (None, false);
    if let Some(plugged_in) = pads
        .iter()
        .find(|pad| pad.is_added() && !last.device.is_pad())
    {
        last.pad_family = PadFamily::of(&plugged_in);
    }
    while let Some(queued) = queue.waiting.pop_front_if(|_| current.0.is_none()) {
        match queued {
            Queued::Point(position) => {
                // A window that opens under a resting pointer is not the mouse being used.
                if position.is_some() && pointer.position.is_some() && position != pointer.position
                {
                    pointer.moved_this_frame = true;
                    if last.device != Device::Touch {
                        last.device = Device::Mouse;
                    }
                }
                pointer.position = position;
            }
            Queued::Press(press) => {
                (last.device, last.pressed) = (press.device, press.device);
                if let Device::Pad(pad) = press.device
                    && let Ok(pad) = pads.get(pad)
                {
                    last.pad_family = PadFamily::of(&pad);
                }
                pointer.moved_this_frame |= press.intent == Intent::Click;
                current.0 = Some(press);
            }
        }
    }
    if pointer.moved_this_frame || current.0.is_some() {
        events.write(UiEvent::Input);
    }
    if !queue.waiting.is_empty() {
        pacing.keep_drawing();
    }
}

/// Shows Bevy's picking the pointer as it is at this point of the queue.
pub(super) fn feed_picking(
    pointer: Res<PointerState>,
    current: Res<CurrentPress>,
    window: Single<Entity, With<Window>>,
    mut last_position: Local<Vec2>,
    mut inputs: MessageWriter<PointerInput>,
) {
    let target = RenderTarget::Window(WindowRef::Entity(*window)).normalize(None);
    let Some((position, target)) = pointer.position.zip(target) else {
        return;
    };
    let delta = position - std::mem::replace(&mut *last_position, position);
    let moved = (delta != Vec2::ZERO).then_some(PointerAction::Move { delta });
    let button = current.0.as_ref().and_then(|press| match press.intent {
        Intent::Click => Some(PointerAction::Press(PointerButton::Primary)),
        Intent::Release => Some(PointerAction::Release(PointerButton::Primary)),
        Intent::Cancel => Some(PointerAction::Cancel),
        _ => None,
    });
    let location = Location { target, position };
    for action in moved.into_iter().chain(button) {
        inputs.write(PointerInput::new(
            PointerId::Mouse,
            location.clone(),
            action,
        ));
    }
}
