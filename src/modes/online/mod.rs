//! Playing and watching at a server. The server judges; the window shows what it last said.

mod connect;
mod game;
mod game_menu;
mod game_page;
mod hosting;
mod invitation;
mod lobby;
pub mod nearby;
mod offer;
mod requests;
mod sentences;
mod session;
mod standings;

use bevy::prelude::*;
pub use connect::Connect;
#[cfg(test)]
pub use hosting::HostAddress;

use crate::core::Screen;

/// Its data is a `ConnectForm`.
const CONNECT: Screen = Screen("connect");
/// Its data is the `Session`, so closing it disconnects.
const LOBBY: Screen = Screen("lobby");
/// Its data is an `OnlineGame` with its `ActiveGame`.
const GAME: Screen = Screen("online-game");
const GAME_MENU: Screen = Screen("online-menu");

pub fn plugin(app: &mut App) {
    app.init_resource::<hosting::HostAddress>().add_plugins((
        connect::plugin,
        session::plugin,
        requests::plugin,
        lobby::plugin,
        offer::plugin,
        invitation::plugin,
        game::plugin,
        game_page::plugin,
        game_menu::plugin,
    ));
}
