//! Reduces the mouse, the keyboard and pads to the same intents.
//!
//! Presses wait in one queue and are handled one a frame, so each meets the screen that the one
//! before it left, however fast they come.

mod bindings;
mod desk;
mod pad;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
pub use bindings::{Action, Bindings, Keyset};
pub use pad::wake_on_pad_events;

use crate::Stage;
use crate::pacing::Pacing;

/// The same press again within this time is a double press.
const DOUBLE_PRESS: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .init_resource::<CurrentInput>()
        .init_resource::<Pointer>()
        .init_resource::<LastDevice>()
        .add_systems(
            Update,
            (desk::read, pad::read, take_next)
                .chain()
                .in_set(Stage::Input),
        )
        .add_systems(Update, pad::rumble.in_set(Stage::Audio));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Pad(Entity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Action(Action),
    Digit(u8),
    Click,
    Release,
    /// A key or button that is bound to nothing.
    Unbound,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub device: Device,
    pub intent: Intent,
    /// The key or button, as the settings name it.
    pub name: String,
    /// What it types.
    pub text: Option<String>,
    /// It repeats the press just before it, as a slip of the finger does.
    pub is_double: bool,
    /// The side to move is another device's.
    pub stays_off_board: bool,
}

impl Press {
    fn new(device: Device, intent: Intent, name: String) -> Press {
        Press {
            device,
            intent,
            name,
            text: None,
            is_double: false,
            stays_off_board: false,
        }
    }
}

/// This frame's press. Whoever acts on it takes it.
#[derive(Resource, Default)]
pub struct CurrentInput(pub Option<Press>);

#[derive(Resource, Default)]
pub struct Pointer {
    /// On the canvas.
    pub position: Option<Vec2>,
    /// On this frame.
    pub moved: bool,
}

#[derive(Resource, Default)]
pub struct LastDevice(pub Device);

enum Queued {
    Point(Option<Vec2>),
    Press(Press),
}

#[derive(Resource, Default)]
struct Queue {
    waiting: VecDeque<Queued>,
    /// Where the pointer is once the queue has been worked through.
    pointer: Vec2,
    last_press: Option<(Device, Intent, Vec2, Duration)>,
}

impl Queue {
    fn point(&mut self, position: Option<Vec2>) {
        self.pointer = position.unwrap_or(self.pointer);
        self.waiting.push_back(Queued::Point(position));
    }

    fn press(&mut self, mut press: Press, now: Duration) {
        if press.intent != Intent::Release {
            press.is_double = self
                .last_press
                .is_some_and(|(device, intent, place, time)| {
                    (device, intent) == (press.device, press.intent)
                        && place.distance(self.pointer) < 8.0
                        && now - time < DOUBLE_PRESS
                });
            // Timed from the first of a run, so that steady tapping still gets through.
            if !press.is_double {
                self.last_press = Some((press.device, press.intent, self.pointer, now));
            }
        }
        self.waiting.push_back(Queued::Press(press));
    }
}

fn take_next(
    mut queue: ResMut<Queue>,
    mut current: ResMut<CurrentInput>,
    mut pointer: ResMut<Pointer>,
    mut last: ResMut<LastDevice>,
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
