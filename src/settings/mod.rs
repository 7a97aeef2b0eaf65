//! The player's preferences. `table.rs` declares them.

mod action;
mod bindings;
mod file;
mod kinds;
mod setting;
mod table;

pub use action::Action;
use bevy::prelude::*;
pub use bindings::{BindingSet, Bindings};
use inarow_players::Who;
pub use kinds::{LONGEST_NAME, Starter, Theme};
pub use setting::{Setting, Tab};
pub use table::Settings;

use crate::core::{FrameSet, Phrase, phrase};

pub fn plugin(app: &mut App) {
    file::load(app.world_mut());
    let save = file::save.run_if(resource_changed::<Settings>);
    app.add_systems(Update, save.in_set(FrameSet::Layout));
}

/// The player on the left is number 0.
impl Settings {
    pub fn names(&self) -> [&String; 2] {
        [&self.first_name, &self.second_name]
    }

    pub fn players(&self) -> [&Who; 2] {
        [&self.first_player, &self.second_player]
    }

    /// A person's name, or the word for the computer.
    pub fn player_title(&self, number: usize) -> Phrase {
        match self.players()[number] {
            Who::Human => Phrase::verbatim(self.names()[number]),
            _ => phrase!("computer"),
        }
    }
}
