//! The board on screen. It knows no rules: it is given a [`BoardSnapshot`], and shows it.

mod components;
mod coordinates;
mod draw;
pub mod geometry;
mod layout;
mod marks;
pub mod mirror;
mod picture;
mod snapshot;
mod style;

use bevy::prelude::*;
pub use components::*;
pub use layout::{BoardLayout, HEADLINE_HEIGHT, SidePanels};
pub use snapshot::{AnimationStep, BoardSnapshot, BoardView, ShownBoard, TargetBoard};
pub use style::{BoardStyle, Hollow};

use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    // Whichever mode wants a board asks again in `Layout`.
    let hide = |mut target: ResMut<TargetBoard>| target.0 = None;
    app.init_resource::<TargetBoard>()
        .init_resource::<ShownBoard>()
        .add_systems(Update, hide.in_set(FrameSet::Navigate))
        .add_plugins((layout::plugin, mirror::plugin, draw::plugin));
}
