//! One plugin for each game. Nothing outside this folder asks which game it is.

mod connect_four;
mod design;
mod exercise;
mod mechanics;
mod pentago;
mod pentagole;
mod three_in_a_row;
mod tic_tac_toe;

use bevy::prelude::*;
pub use design::{Design, Example, Hollow};
pub use exercise::{Exercise, Goal};
use inarow_engine::Variant;

pub fn plugin(app: &mut App) {
    app.init_resource::<Designs>().add_plugins((
        tic_tac_toe::plugin,
        three_in_a_row::plugin,
        connect_four::plugin,
        pentago::plugin,
        pentagole::plugin,
    ));
}

/// The games, in the menu's order.
#[derive(Resource, Default)]
pub struct Designs(Vec<&'static Design>);

impl Designs {
    pub fn all(&self) -> &[&'static Design] {
        &self.0
    }

    pub fn get(&self, variant: Variant) -> &'static Design {
        let design = self.0.iter().find(|design| design.variant == variant);
        design.expect("every game of the engine has a plugin")
    }
}

/// Gives a game its menu card, look, help and lesson, and its mechanic's input and animation.
fn register(app: &mut App, design: &'static Design) {
    app.world_mut().resource_mut::<Designs>().0.push(design);
    mechanics::add(app, design.variant.mechanic());
}
