//! Internal to inarow: the window. `docs/architecture.md` shows how its parts fit.
#![cfg(feature = "gui")]
// Bevy hands a system everything it needs as arguments, and queries are types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod animation;
mod art;
mod audio;
mod board;
mod command;
mod game;
mod input;
mod launch;
mod online;
mod pacing;
#[doc(hidden)]
pub mod rig;
mod screens;
mod settings;
mod storage;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod variants;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
pub use launch::open;

/// A frame, in order. Whatever a press causes is drawn in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Devices become intents.
    Input,
    /// Text fields, rebinding and the pads' seats get the first look at a press.
    Capture,
    /// A page's buttons and shortcuts turn it into a command.
    Dispatch,
    /// What is left goes to the board, and may request a move.
    Selection,
    Navigate,
    Commands,
    /// The engine checks the requested move.
    Rules,
    /// Opponents, lessons and saves follow the game.
    Follow,
    /// Decides what the board should show.
    Layout,
    Mirror,
    Animation,
    DrawBoard,
    Draw,
    Mount,
    Paint,
    Audio,
}

fn plugin(app: &mut App) {
    use Stage::*;
    let think = (
        Input, Capture, Dispatch, Selection, Navigate, Commands, Rules, Follow,
    )
        .chain();
    let show = (
        Layout, Mirror, Animation, DrawBoard, Draw, Mount, Paint, Audio,
    )
        .chain();
    app.configure_sets(Update, (think, show).chain())
        // The systems are small and in a chain, so threads would only add hand-overs.
        .edit_schedule(Update, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .add_message::<audio::SoundCue>()
        .add_plugins((
            pacing::plugin,
            command::plugin,
            ui::plugin,
            storage::plugin,
            settings::plugin,
        ))
        .add_plugins((
            theme::plugin,
            art::plugin,
            input::plugin,
            board::plugin,
            animation::plugin,
        ))
        .add_plugins((
            game::plugin,
            variants::plugin,
            screens::plugin,
            study::plugin,
            online::plugin,
        ));
}
