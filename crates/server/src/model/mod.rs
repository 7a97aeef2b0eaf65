//! Accounts and games as data, in the form that is stored. Nothing here does I/O.

mod account;
mod game;
mod game_view;

pub(crate) use account::{Account, PlayerId};
pub(crate) use game::{GameDetails, SavedGame, ServerGame};
pub(crate) use game_view::{board_of, legal_moves};
