//! The one table of actions, with their usual keys and pad buttons.

use bevy::prelude::*;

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
}

/// In the order of [`Action`]: its name in the settings file, its label, its key and its button.
pub(super) const TABLE: [(Action, &str, &str, &str, &str); 19] = [
    (Action::Up, "up", "Up", "ArrowUp", "DPadUp"),
    (Action::Down, "down", "Down", "ArrowDown", "DPadDown"),
    (Action::Left, "left", "Left", "ArrowLeft", "DPadLeft"),
    (Action::Right, "right", "Right", "ArrowRight", "DPadRight"),
    (Action::Choose, "choose", "Choose", "Enter", "South"),
    (Action::Back, "back", "Back", "Escape", "East"),
    (Action::Pause, "pause", "Pause", "P", "Start"),
    (
        Action::Anticlockwise,
        "anticlockwise",
        "Anticlockwise",
        "Q",
        "LeftTrigger",
    ),
    (
        Action::Clockwise,
        "clockwise",
        "Clockwise",
        "E",
        "RightTrigger",
    ),
    (Action::Undo, "undo", "Undo", "Z", "West"),
    (Action::Redo, "redo", "Redo", "Y", "RightTrigger2"),
    (Action::Hint, "hint", "Hint", "H", "North"),
    (
        Action::Analysis,
        "analysis",
        "Analysis",
        "A",
        "LeftTrigger2",
    ),
    (Action::Threats, "threats", "Threats", "T", "RightThumb"),
    (Action::Swap, "swap", "Swap", "S", "Select"),
    (Action::Mute, "mute", "Mute", "M", ""),
    (Action::FullScreen, "full_screen", "Full screen", "F11", ""),
    (Action::Copy, "copy", "Copy", "Ctrl+C", ""),
    (Action::Paste, "paste", "Paste", "Ctrl+V", ""),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn label(self) -> &'static str {
        TABLE[self as usize].2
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

    pub(super) fn repeats(self) -> bool {
        self.direction().is_some()
    }
}
