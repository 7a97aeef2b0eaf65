//! What every mode plays with: the game, choosing a move, the rules, and the words round the board.

mod active_game;
mod aids;
mod cards;
mod clipboard;
mod cursor;
mod hud;
mod links;
mod move_input;
mod pad_seats;
mod participant;
mod presentation;
mod rules;
pub mod wording;

pub use active_game::ActiveGame;
pub use aids::{Aid, Aids, Suggestion, ToggleAid};
use bevy::prelude::*;
pub use cards::Card;
#[cfg(test)]
pub use clipboard::Pasted;
pub use clipboard::{CopyText, Paste};
pub use cursor::{BoardPointer, MarkHovered, MoveCursorTo};
pub use hud::Hud;
pub use links::*;
pub use move_input::MoveInput;
pub use pad_seats::PadSeats;
pub use participant::{MatchRules, Participant};
pub use presentation::{ClearsItself, Example, Games, GoalPictures, VariantPresentation};
pub use rules::{BoardScreens, GameChanged, MoveRequested, MovesLocked, Redo, RulesCheck, Undo};

pub fn plugin(app: &mut App) {
    app.init_resource::<Games>().add_plugins((
        rules::plugin,
        cursor::plugin,
        pad_seats::plugin,
        aids::plugin,
        clipboard::plugin,
    ));
}
