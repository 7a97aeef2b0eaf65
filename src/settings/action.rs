//! The one table of actions, with their usual keys and pad buttons.

use bevy::prelude::*;

use crate::core::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Pause,
    Anticlockwise,
    Clockwise,
    Undo,
    Redo,
    Hint,
    Analysis,
    Threats,
    Swap,
    Mute,
    FullScreen,
    Copy,
    Paste,
    /// For a screen reader.
    ReadRow,
    ReadBoard,
}

/// In the order of [`Action`]: its name in the settings file, its key and its button.
pub(super) const TABLE: [(Action, &str, &str, &str); 21] = [
    (Action::Up, "up", "ArrowUp", "DPadUp"),
    (Action::Down, "down", "ArrowDown", "DPadDown"),
    (Action::Left, "left", "ArrowLeft", "DPadLeft"),
    (Action::Right, "right", "ArrowRight", "DPadRight"),
    (Action::Choose, "choose", "Enter", "South"),
    (Action::Back, "back", "Escape", "East"),
    (Action::Pause, "pause", "P", "Start"),
    (Action::Anticlockwise, "anticlockwise", "Q", "LeftTrigger"),
    (Action::Clockwise, "clockwise", "E", "RightTrigger"),
    (Action::Undo, "undo", "Z", "West"),
    (Action::Redo, "redo", "Y", "RightTrigger2"),
    (Action::Hint, "hint", "H", "North"),
    (Action::Analysis, "analysis", "A", "LeftTrigger2"),
    (Action::Threats, "threats", "T", "RightThumb"),
    (Action::Swap, "swap", "S", "Select"),
    (Action::Mute, "mute", "M", ""),
    (Action::FullScreen, "full_screen", "F11", ""),
    (Action::Copy, "copy", "Ctrl+C", ""),
    (Action::Paste, "paste", "Ctrl+V", ""),
    (Action::ReadRow, "read_row", "R", ""),
    (Action::ReadBoard, "read_board", "B", "LeftThumb"),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn label(self) -> Phrase {
        Phrase::of("action", self.id())
    }

    /// With y down.
    pub fn direction(self) -> Option<IVec2> {
        match self {
            Action::Up => Some(IVec2::NEG_Y),
            Action::Down => Some(IVec2::Y),
            Action::Left => Some(IVec2::NEG_X),
            Action::Right => Some(IVec2::X),
            _ => None,
        }
    }
}
