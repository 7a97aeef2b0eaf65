//! The game on the board: choosing a move, the rules, and how each game is presented.

mod active_game;
mod covering;
mod cursor;
mod designed;
mod move_input;
mod presentation;
mod rules;
mod shown_line;
mod solving;
mod spoken_board;
pub mod wording;

pub use active_game::ActiveGame;
use bevy::prelude::*;
pub use covering::CoversGame;
pub use cursor::{BoardPointer, MarkHovered, MoveCursorTo, cell_towards};
pub use move_input::MoveInput;
pub use presentation::{ClearsItself, Example, Games, Sample, VariantPresentation};
pub use rules::{
    BoardScreens, GameChanged, LookAt, MoveRequested, MovesLocked, OCCASION, OnBoard, QuietEnding,
    Redo, RulesCheck, SwapSides, TakeBack, Undo,
};
pub use shown_line::ShownLine;
pub use solving::{Judged, ShowAnswer, Solving, TryAgain};

pub fn plugin(app: &mut App) {
    app.init_resource::<Games>().add_plugins((
        rules::plugin,
        covering::plugin,
        cursor::plugin,
        shown_line::plugin,
        solving::plugin,
        spoken_board::plugin,
    ));
}
