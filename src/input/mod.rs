//! Reduces the mouse, the keyboard and pads to the same intents.

mod action;
mod bindings;
mod desk;
mod pad;
mod pad_echo;
mod pad_family;
mod pad_waker;
mod queue;
mod rumble;

pub use action::Action;
use bevy::prelude::*;
pub use bindings::{Bindings, Keyset};
pub use pad_echo::PadEchoes;
pub use pad_family::PadFamily;
pub use pad_waker::wake_on_pad_events;
use queue::Queue;

use crate::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .init_resource::<CurrentInput>()
        .init_resource::<Pointer>()
        .init_resource::<PadEchoes>()
        .init_resource::<LastDevice>()
        .add_systems(
            Update,
            (desk::read, pad::read, queue::take_next)
                .chain()
                .in_set(Stage::Input),
        )
        .add_systems(Update, rumble::rumble.in_set(Stage::Audio));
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
pub struct LastDevice(pub Device, pub PadFamily);
