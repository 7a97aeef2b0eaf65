//! The order of a frame. Whatever a press causes is drawn by the frame that reads it.

use bevy::input::InputSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;

use super::page_is_stale;

/// The first three run in `PreUpdate`, so that a button changes the screen before `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Devices become this frame's one press.
    ReadInput,
    /// Text fields, rebinding and the pads' seats get the first look at the press.
    Capture,
    /// The screen's buttons and shortcuts act on it.
    Dispatch,

    /// What is left goes to the board, and may request a move.
    ChooseMove,
    /// The engine checks the requested move.
    Rules,
    /// Opponents, saves and the server follow the game.
    React,
    /// A change of screen that no button asked for takes effect.
    Navigate,
    /// Decides what the board should show, and where.
    Layout,
    /// The board's entities follow the bitboards.
    Mirror,
    /// The rules mark the cells that can be played.
    MarkCells,
    /// The cursor and the pointer mark what they are on.
    MarkCursor,
    Animation,
    DrawBoard,
    /// The cursor and the arrows, over the board.
    DrawMarks,
    /// The hint, over those.
    DrawHint,
    /// Modes fill the slots that menus leave for them.
    FillSlots,
    DrawPage,
    Mount,
    Paint,
    /// Sound and rumble.
    Feedback,
}

pub fn plugin(app: &mut App) {
    use FrameSet::*;
    let before_picking = (ReadInput, Capture)
        .chain()
        .after(InputSystems)
        .before(PickingSystems::ProcessInput);
    let think = (ChooseMove, Rules, React, Navigate).chain();
    let board = (
        Layout, Mirror, MarkCells, MarkCursor, Animation, DrawBoard, DrawMarks, DrawHint,
    )
        .chain();
    let show = (FillSlots, DrawPage, Mount, Paint, Feedback).chain();
    let elements = (
        MarkCells, MarkCursor, DrawMarks, DrawHint, FillSlots, DrawPage, Mount,
    );
    app.configure_sets(
        PreUpdate,
        (before_picking, Dispatch.after(PickingSystems::Last)),
    )
    .configure_sets(Update, (think, board, show).chain())
    .configure_sets(Update, elements.run_if(page_is_stale));
}
