//! Everything that a button or a shortcut can ask for.

use bevy::prelude::*;
use inarow_engine::Variant;

use crate::Stage;
use crate::input::{Action, Device, Keyset};
use crate::online::Ask;
use crate::screens::Screen;
use crate::settings::Setting;

pub fn plugin(app: &mut App) {
    let forget = |mut issued: ResMut<Issued>| issued.command = None;
    app.init_resource::<Issued>()
        .add_systems(Update, forget.in_set(Stage::Input));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open(Screen),
    /// Opens a screen in place of this one.
    Switch(Screen),
    Back,
    MainMenu,
    Quit,

    Start(Variant),
    /// The pad that presses it takes this player's side.
    TakeSide(usize),
    TakeBack,
    Swap,
    Undo,
    Redo,
    Restart,
    NextGame,

    /// A setting's row, which steps forward when chosen.
    Adjust(Setting),
    /// Steps a setting by so many values.
    Nudge(Setting, i32),
    Rebind(Keyset, Action),
    ResetBindings,

    /// A key of the on-screen keyboard.
    Type(char),
    Shift,
    Erase,
    PasteText,
    Enter,

    /// Goes on with, or opens, the saved game at this place in the list.
    OpenSaved(usize),
    /// Turns to this page of a list.
    Page(usize),

    Hint,
    Analysis,
    Threats,
    CopyPosition,
    CopyRecord,
    Paste,
    Review,
    /// Shows a review's position after so many moves.
    GoToMove(usize),
    TryFromHere,
    Puzzle(Variant, usize),
    TryAgain,

    Host,
    Ask(Ask),
}

impl Command {
    /// What left or right means while the focus is on this command, if it isn't moving the focus.
    pub fn adjusted(self, by: i32) -> Option<Command> {
        match self {
            Command::Adjust(setting) => Some(Command::Nudge(setting, by)),
            _ => None,
        }
    }

    /// The row that a part of it belongs to.
    pub fn row(self) -> Command {
        match self {
            Command::Nudge(setting, _) => Command::Adjust(setting),
            other => other,
        }
    }
}

/// This frame's command.
#[derive(Resource, Default)]
pub struct Issued {
    pub command: Option<Command>,
    pub device: Device,
    pub is_double: bool,
}
