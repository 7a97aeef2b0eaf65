//! The screens outside any game, and the cards that menus are made of.

mod board_tiles;
mod cards;
mod collection;
mod global_keys;
mod help;
mod live_board;
mod names;
mod players;
mod quit;
mod rebinding;
mod settings;
mod title;

use bevy::prelude::*;
pub use board_tiles::BoardTiles;
pub use cards::{CardGrid, MenuCard};
pub use collection::OpenCollection;
pub use help::OpenHelp;
pub use names::name_row;
pub use settings::OpenSettings;
pub use title::{
    FLAGSHIP, LastPlace, TITLE_BUTTONS, TITLE_CARDS, TITLE_NOTE, WAY_IN, most_played,
    offer_way_back,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        live_board::plugin,
        names::plugin,
        players::plugin,
        collection::plugin,
        help::plugin,
        settings::plugin,
        rebinding::plugin,
        global_keys::plugin,
        quit::plugin,
    ));
}
