//! Playing and watching at a server. The server judges; the window shows what it last said.

mod door;
mod game;
mod game_menu;
mod game_page;
mod hosting;
mod lobby;
mod news;
mod requests;
mod standings;

use std::sync::Arc;

use bevy::prelude::*;
pub use door::{Door, join};
use inarow_online::wire::Rules;
use inarow_online::{Client, Snapshot};
pub use requests::Ask;

use crate::Stage;

pub fn plugin(app: &mut App) {
    app.add_plugins(door::plugin)
        .add_systems(Update, requests::obey.in_set(Stage::Commands))
        .add_systems(
            Update,
            (
                game::send_moves,
                news::refresh,
                game::save_finished,
                game::follow,
            )
                .chain()
                .in_set(Stage::Follow),
        )
        .add_systems(
            Update,
            (lobby::page, game_page::page, game_menu::page).in_set(Stage::Draw),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
    Competition,
}

#[derive(Resource)]
pub struct Online {
    client: Client,
    /// As last drawn.
    seen: Arc<Snapshot>,
    /// The server's address, as a friend would type it.
    address: String,
    /// The server of "Host a game", which stops when this is dropped.
    host: Option<Box<dyn Send + Sync>>,
    /// A game to get a code for, once signed in.
    to_open: Option<Rules>,
    /// The host has challenged the friend who came.
    has_greeted: bool,
    /// What could cost a competition takes a second press.
    armed: Option<Ask>,
}
