//! Internal to inarow: whoever answers with a move, a level or an outside program.

mod computer;
mod contestant;
mod failure;
pub mod grid;
mod outside;
mod player;
mod setup;
mod who;

pub use contestant::{Contestant, Interrupted, play_out};
pub use failure::{Failure, record_with_failure};
pub use outside::{
    INTERRUPTED_CODE, Log, adopt_orphans, catch_interrupt, position_command, try_ugi_extras,
};
pub use player::{Player, Reply, Settings};
pub use setup::{GameSetup, leaves_room_to_swap};
pub use who::{CommandLine, Who, WhoError};
