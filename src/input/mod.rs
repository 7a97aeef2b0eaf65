//! Reduces the mouse, a touchscreen, the keyboard and pads to the same presses.

mod captions;
mod keyboard;
mod pad;
mod pad_echo;
mod pad_family;
mod pad_waker;
mod queue;
mod rumble;
mod window_events;

use bevy::picking::PickingSystems;
use bevy::picking::input::PointerInputSettings;
use bevy::prelude::*;
pub use pad::PadInUseUnplugged;
pub use pad_echo::PadEchoes;
pub use pad_family::PadFamily;
pub use pad_waker::wake_on_pad_events;
use queue::PressQueue;

use crate::core::FrameSet;
use crate::settings::{Action, BindingSet};

pub fn plugin(app: &mut App) {
    let read = (
        window_events::read,
        pad::forget_unplugged,
        pad::read,
        queue::take_next,
    )
        .chain();
    let feed_picking = queue::feed_picking
        .after(FrameSet::Capture)
        .before(PickingSystems::ProcessInput);
    // Picking would otherwise search every node on every frame of an animation.
    let is_pointing = |pointer: Res<PointerState>, current: Res<CurrentPress>| {
        pointer.moved_this_frame || current.0.is_some()
    };
    app.configure_sets(
        PreUpdate,
        (
            PickingSystems::Backend,
            PickingSystems::Hover,
            PickingSystems::PostHover,
        )
            .run_if(is_pointing),
    )
    .init_resource::<PressQueue>()
    .init_resource::<CurrentPress>()
    .init_resource::<PointerState>()
    .init_resource::<PadEchoes>()
    .init_resource::<LastDevice>()
    // Picking is fed from the queue instead.
    .insert_resource(PointerInputSettings {
        is_touch_enabled: false,
        is_mouse_enabled: false,
    })
    .add_systems(PreUpdate, (read.in_set(FrameSet::ReadInput), feed_picking))
    .add_systems(Update, rumble::rumble.in_set(FrameSet::Feedback));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keys,
    Pad(Entity),
}

impl Device {
    pub fn is_pointer(self) -> bool {
        matches!(self, Device::Mouse | Device::Touch)
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Device::Pad(_))
    }

    pub fn binding_set(self) -> Option<BindingSet> {
        match self {
            Device::Mouse | Device::Touch => None,
            Device::Keys => Some(BindingSet::Keys),
            Device::Pad(_) => Some(BindingSet::Pad),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Action(Action),
    Digit(u8),
    Click,
    Release,
    /// The system took the finger away, for a gesture of its own or as a resting palm.
    Cancel,
    /// A key or button that is bound to nothing.
    Unbound,
}

impl Intent {
    pub fn ends_click(self) -> bool {
        matches!(self, Intent::Release | Intent::Cancel)
    }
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
    /// It comes from holding a key, a button or the stick.
    pub is_held: bool,
}

impl Press {
    /// The name of the mouse's right button, which otherwise goes back.
    pub const RIGHT_CLICK: &str = "RightClick";

    fn new(device: Device, intent: Intent, name: String) -> Press {
        Press {
            device,
            intent,
            name,
            text: None,
            is_double: false,
            is_held: false,
        }
    }
}

/// This frame's press. Whoever acts on it takes it.
#[derive(Resource, Default)]
pub struct CurrentPress(pub Option<Press>);

/// The mouse, or the finger.
#[derive(Resource, Default)]
pub struct PointerState {
    /// In logical pixels.
    pub position: Option<Vec2>,
    pub moved_this_frame: bool,
}

/// The device whose buttons the screens show: the last used, or that of the friend whose turn it is.
#[derive(Resource, Default)]
pub struct LastDevice {
    pub device: Device,
    /// That of the last pad to be used or plugged in.
    pub pad_family: PadFamily,
    /// The one that made the last press.
    pressed: Device,
}
