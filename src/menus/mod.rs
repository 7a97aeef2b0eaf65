//! The screens outside any game.

mod global_keys;
mod help;
mod history;
mod rebinding;
mod results;
mod settings;
mod setup;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        setup::plugin,
        help::plugin,
        history::plugin,
        settings::plugin,
        rebinding::plugin,
        global_keys::plugin,
    ));
}
