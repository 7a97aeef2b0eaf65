//! How menus and modes reach each other without knowing each other: by these events and slots.

use bevy::prelude::*;
use inarow_engine::{Game, Record, Start, Variant};

use super::Series;
use crate::core::Screen;
use crate::storage::{Activity, SavedGame};
use crate::ui::{Prompt, Slot};

/// The row of cards on the title screen.
pub const TITLE_CARDS: Slot = Slot("title-cards");

/// A game's set-up. Its data is a [`ChosenGame`].
pub const SETUP: Screen = Screen("setup");

/// The row of buttons under Start.
pub const SETUP_BUTTONS: Slot = Slot("setup-buttons");

/// Under the left and the right player's card. Each is [`Hud::note_width`](super::Hud) wide.
pub const CARD_NOTES: [Slot; 2] = [Slot("left-note"), Slot("right-note")];

#[derive(Component, Clone, Copy)]
pub struct ChosenGame(pub Variant);

/// Opens a game's set-up, career, puzzles or lessons.
#[derive(Event, Clone, Copy)]
pub struct OpenActivity(pub Activity, pub Variant);

/// Begins a game's first lesson.
#[derive(Event, Clone, Copy)]
pub struct LearnToPlay(pub Variant);

/// Opens a game's rules in the Workshop.
#[derive(Event, Clone)]
pub struct OpenDesign(pub inarow_engine::Design);

#[derive(Event, Clone)]
pub struct OpenHelp(pub Variant);

#[derive(Event, Clone)]
pub struct OpenSettings;

#[derive(Event, Clone)]
pub struct OpenCollection;

/// Lists several games, or reviews a lone one.
#[derive(Event)]
pub struct OpenRecords(pub Vec<Record>);

#[derive(Event)]
pub struct OpenReview {
    pub record: Record,
    /// Whether "Try from here" is offered.
    pub may_play_on: bool,
}

/// A review has judged every move.
#[derive(Event)]
pub struct Reviewed {
    pub record: Record,
    pub judgements: Vec<inarow_ai::Judgement>,
}

#[derive(Event)]
pub struct StartSeries {
    pub series: Series,
    /// A game to go on with, in place of a new one.
    pub game: Option<Game>,
    pub seed: Option<u64>,
}

impl From<Series> for StartSeries {
    fn from(series: Series) -> StartSeries {
        StartSeries {
            series,
            game: None,
            seed: None,
        }
    }
}

/// Beside a [`Series`] whose match is over: what is offered in place of another.
#[derive(Component)]
pub struct AfterMatch(pub Box<dyn Fn() -> Prompt + Send + Sync>);

/// Starts a game from here, between those who are playing, or else as set up.
#[derive(Event, Clone)]
pub struct StartFrom(pub Start);

#[derive(Event, Clone)]
pub struct ResumeGame(pub SavedGame);

#[derive(Event, Clone)]
pub struct Quit;
