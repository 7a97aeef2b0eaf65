//! Accounts and games as data, in the form that is stored. Nothing here does I/O.

mod account;
mod board;
mod end_note;
mod game;
mod game_view;
mod thinking;

pub(crate) use account::{Account, PlayerId, name_hashes};
pub(crate) use board::{board_of, choices_in, legal_moves};
pub(crate) use end_note::EndNote;
pub(crate) use game::{GameDetails, SavedGame, ServerGame, uptime};
pub(crate) use game_view::{Caption, Ruling};
pub(crate) use thinking::{Thinking, Thought};
