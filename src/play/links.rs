//! How menus and modes reach each other without knowing each other: by these events and slots.

use bevy::prelude::*;
use inarow_engine::{Record, Start, Variant};

use super::MatchRules;
use crate::core::Screen;
use crate::storage::SavedGame;
use crate::ui::Slot;

/// The row of buttons on the title screen.
pub const TITLE_BUTTONS: Slot = Slot("title-buttons");

/// A game's set-up. Its data is a [`ChosenGame`].
pub const SETUP: Screen = Screen("setup");
/// The row of buttons under Start.
pub const SETUP_BUTTONS: Slot = Slot("setup-buttons");

#[derive(Component, Clone, Copy)]
pub struct ChosenGame(pub Variant);

#[derive(Event, Clone)]
pub struct OpenHelp(pub Variant);

#[derive(Event, Clone)]
pub struct OpenSettings;

/// Lists several games, or reviews a lone one.
#[derive(Event)]
pub struct OpenRecords(pub Vec<Record>);

#[derive(Event)]
pub struct OpenReview {
    pub record: Record,
    /// Whether "Try from here" is offered, which leaves every other screen.
    pub may_play_on: bool,
}

#[derive(Event)]
pub struct StartMatch(pub MatchRules);

/// Starts a game from here, between those who are playing, or else as set up.
#[derive(Event, Clone)]
pub struct StartFrom(pub Start);

#[derive(Event)]
pub struct ResumeGame(pub SavedGame);

#[derive(Event, Clone)]
pub struct Quit;
