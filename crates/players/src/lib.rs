//! Internal to inarow: built-in levels and outside bots as players.

mod blocking;
mod computer;
mod failure;
pub mod gomocup;
pub mod grid;
mod outside;
mod player;
mod setup;
mod who;

pub use blocking::{BlockingPlayer, Interrupted, play_game};
pub use failure::{Failure, record_with_failure};
pub use outside::{
    INTERRUPTED_CODE, Log, adopt_orphans, catch_interrupt, first_request, position_command,
    try_extras,
};
pub use player::{Player, Reply, Settings};
pub use setup::{GameSetup, leaves_room_to_swap};
pub use who::{CommandLine, Who, WhoError};
