//! The board on screen. It knows no rules: it is told a [`Scene`], and shows it.

mod arena;
mod draw;
pub mod geometry;
mod marks;
pub mod mirror;
mod picture;
mod script;

pub use arena::{Arena, Company, HEADLINE_HEIGHT};
use bevy::prelude::*;
use inarow_engine::{Cell, Direction, Quadrant, Side};
pub use picture::picture;
pub use script::{Beat, Scene, Shown, Wanted};

use crate::Stage;
use crate::screens::Screens;
use crate::ui::Canvas;

pub fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .init_resource::<Shown>()
        .init_resource::<Cursor>()
        .init_resource::<Arena>()
        .add_systems(Update, lay_out.in_set(Stage::Mirror))
        .add_systems(
            Update,
            (
                draw::board,
                draw::plates,
                draw::parts,
                draw::ghosts,
                draw::stones,
                marks::table,
                marks::cursor,
            )
                .chain()
                .in_set(Stage::DrawBoard),
        );
}

/// What the person to move is pointing at.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Cursor {
    /// `None` while nobody at this window is to move.
    pub side: Option<Side>,
    pub cell: Option<Cell>,
    /// Where the stone would land.
    pub ghost: Option<Cell>,
    /// The stone is placed, and a turn is being chosen.
    pub turning: bool,
    pub quadrant: Option<Quadrant>,
    pub direction: Option<Direction>,
    /// Where on the board the mouse took hold of the quadrant, and the angle it holds it at.
    pub grip: Option<Vec2>,
    pub dragged: Option<f32>,
}

fn lay_out(
    wanted: Res<Wanted>,
    canvas: Res<Canvas>,
    screens: Res<Screens>,
    mut arena: ResMut<Arena>,
) {
    if let (Some(scene), Some(company)) = (&wanted.0, screens.top().company()) {
        arena.set_if_neq(Arena::new(&canvas, scene.initial.variant(), company));
    }
}
