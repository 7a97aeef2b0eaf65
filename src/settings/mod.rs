//! The player's preferences. `table.rs` declares them.

mod action;
mod bindings;
mod file;
mod kinds;
mod looks;
mod matches;
mod seats;
mod setting;
mod table;

pub use action::Action;
use bevy::prelude::*;
pub use bindings::{BindingSet, Bindings};
use inarow_players::Who;
pub use kinds::{Starter, Theme};
pub use looks::{BoardMaterial, Look, PieceSet, Price};
pub use matches::{Handicap, MatchLength, USUAL_LEVEL};
pub use setting::{Setting, Tab};
pub use table::Settings;

use crate::core::{FrameSet, Phrase, phrase};
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    file::load(app.world_mut());
    let save = file::save.run_if(resource_changed::<Settings>);
    let has_changed = resource_changed::<Settings>.or_eager(resource_changed::<Progress>);
    let follow = seats::follow.run_if(has_changed);
    app.init_resource::<seats::LastNames>()
        .add_systems(Update, (follow, save).chain().in_set(FrameSet::Layout));
    let seated = app.world_mut().run_system_cached(seats::follow);
    seated.expect("its resources are there");
}

/// The player on the left is number 0.
impl Settings {
    pub fn names(&self) -> [&String; 2] {
        [&self.first_name, &self.second_name]
    }

    fn name_mut(&mut self, number: usize) -> &mut String {
        if number == 0 {
            &mut self.first_name
        } else {
            &mut self.second_name
        }
    }

    /// A person's name, or the word for the computer.
    fn player_title(&self, number: usize) -> Phrase {
        match &self.second_player {
            Who::Level(_) if number == 1 => phrase!("computer"),
            _ => Phrase::verbatim(self.names()[number]),
        }
    }
}
