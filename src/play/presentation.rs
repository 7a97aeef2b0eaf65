//! How a game is presented, beyond its rules. Each game's plugin registers its own.

use bevy::prelude::*;
use inarow_engine::{Position, Start, Variant};

use crate::board::BoardStyle;
use crate::core::Phrase;
use crate::ui::{El, Palette};

pub struct VariantPresentation {
    pub style: BoardStyle,
    pub tagline: Phrase,
    /// What to do at the start of a move.
    pub instruction: Phrase,
    /// A won game, for the menu card.
    pub showcase: &'static str,
    pub rules: &'static [Phrase],
    pub examples: &'static [Example],
}

pub struct Example {
    pub caption: Phrase,
    pub start: &'static str,
}

impl VariantPresentation {
    pub fn variant(&self) -> Variant {
        self.style.variant
    }

    pub fn name(&self) -> Phrase {
        Phrase::game(self.variant())
    }

    /// One of this game's own starts, all of which the tests read.
    pub fn position(&self, start: &str) -> Position {
        Start::parse(self.variant(), start)
            .expect("a game's own starts are valid")
            .position()
    }

    pub fn picture(&self, start: &str, size: f32, palette: &Palette) -> El {
        self.style.picture(&self.position(start), size, palette)
    }
}

/// The games, in the menu's order.
#[derive(Resource, Default)]
pub struct Games(pub Vec<&'static VariantPresentation>);

impl Games {
    pub fn get(&self, variant: Variant) -> &'static VariantPresentation {
        let found = self.0.iter().find(|game| game.variant() == variant);
        found.expect("every game of the engine has a plugin")
    }
}

/// On the board: winning shapes that stay pictured beside it in play.
#[derive(Component, Clone)]
pub struct GoalPictures(pub &'static [Example]);

/// On the board: the next game begins by itself once the result has been shown.
#[derive(Component, Clone)]
pub struct ClearsItself;
