//! What every mode plays with: the game, choosing a move, the rules, and the words round the board.

mod active_game;
mod aids;
mod as_set_up;
mod board_tiles;
mod cards;
mod clipboard;
mod cursor;
mod designed;
mod hud;
mod links;
mod menu_cards;
mod move_input;
mod pad_seats;
mod participant;
mod portraits;
mod presentation;
mod rating_graph;
mod rules;
mod saved_series;
mod series;
mod shown_line;
mod solving;
mod spoken_board;
mod terms;
pub mod wording;

pub use active_game::ActiveGame;
pub use aids::{Aid, AskForHint, SharedProofs, ShowAid, Suggestion};
pub use as_set_up::offers_fair_openings;
use bevy::prelude::*;
pub use board_tiles::BoardTiles;
pub use cards::Card;
#[cfg(test)]
pub use clipboard::Pasted;
pub use clipboard::{CopyText, Paste};
pub use cursor::{BoardPointer, MarkHovered, MoveCursorTo};
pub use hud::Hud;
pub use links::*;
pub use menu_cards::{CardGrid, MenuCard};
pub use move_input::MoveInput;
pub use pad_seats::PadSeats;
pub use participant::Participant;
pub use portraits::Portrait;
pub use presentation::{ClearsItself, Example, Games, GoalPictures, Sample, VariantPresentation};
pub use rating_graph::{rating_graph, rating_label};
pub use rules::{BoardScreens, GameChanged, MoveRequested, MovesLocked, Redo, RulesCheck, Undo};
pub use saved_series::{GameKind, can_go_on, was_helped};
pub use series::{GameFinished, Series};
pub use shown_line::ShownLine;
pub use solving::{Judged, Solving};
pub use terms::{Length, MatchResult, Terms, half_points};

pub fn plugin(app: &mut App) {
    app.init_resource::<Games>().add_plugins((
        rules::plugin,
        cursor::plugin,
        pad_seats::plugin,
        aids::plugin,
        shown_line::plugin,
        solving::plugin,
        spoken_board::plugin,
        clipboard::plugin,
    ));
}
