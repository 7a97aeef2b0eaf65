//! The board on its table, as entities of the world under a 2D camera. It knows no rules: it is given a
//! [`BoardSnapshot`], and shows it.

mod bowls;
mod camera;
mod components;
pub mod depth;
mod draw;
pub mod geometry;
mod labels;
mod layout;
mod marks;
pub mod mirror;
mod picture;
mod quadrants;
mod snapshot;
mod style;
mod table;

use bevy::prelude::*;
pub use bowls::Bowl;
pub use camera::Lean;
pub use components::*;
pub use layout::{BoardLayout, HEADLINE_HEIGHT, MENU_WIDTH, SidePanels};
pub use marks::Marks;
pub use snapshot::{AnimationStep, BoardSnapshot, BoardView, SetUp, ShownBoard, TargetBoard};
pub use style::{BoardStyle, Hollow};

use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    // Whichever mode wants a board asks again in `Layout`.
    let hide = |mut target: ResMut<TargetBoard>| target.0 = None;
    app.init_resource::<TargetBoard>()
        .init_resource::<ShownBoard>()
        .add_systems(Update, hide.in_set(FrameSet::Navigate))
        .add_plugins((
            layout::plugin,
            mirror::plugin,
            camera::plugin,
            table::plugin,
            bowls::plugin,
            draw::plugin,
            marks::plugin,
            labels::plugin,
        ));
}
