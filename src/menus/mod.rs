//! The screens outside any game.

mod collection;
mod game_list;
mod global_keys;
mod help;
mod history;
mod match_options;
mod names;
mod players;
mod rebinding;
mod record_card;
mod results;
mod settings;
mod setup;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        game_list::plugin,
        setup::plugin,
        match_options::plugin,
        names::plugin,
        players::plugin,
        collection::plugin,
        help::plugin,
        history::plugin,
        settings::plugin,
        rebinding::plugin,
        global_keys::plugin,
    ));
}
