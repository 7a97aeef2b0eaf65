//! How a game is presented, beyond its rules. Each game's plugin registers its own.

use std::collections::HashMap;
use std::sync::Mutex;

use bevy::prelude::*;
use inarow_engine::{Cells, Position, Side, Start, Variant};
use inarow_support::lock;

use crate::board::BoardStyle;
use crate::core::Phrase;
use crate::settings::{Look, Settings};
use crate::ui::art::PropImages;
use crate::ui::{El, Palette};

pub struct VariantPresentation {
    pub style: BoardStyle,
    pub tagline: Phrase,
    /// What to do at the start of a move.
    pub instruction: Phrase,
    /// A won game, for the menu card.
    pub showcase: Sample,
    pub rules: &'static [Phrase],
    pub examples: &'static [Example],
}

pub struct Example {
    pub caption: Phrase,
    pub sample: Sample,
}

/// What a picture shows.
#[derive(Clone, Copy, Debug)]
pub enum Sample {
    /// A position, or the moves to it.
    Start(&'static str),
    /// One side's stones, which may make no shape.
    Shape(Cells),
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

    /// The shapes that its examples show.
    pub fn goal_shapes(&self) -> Vec<Cells> {
        let cells = |example: &Example| match example.sample {
            Sample::Start(start) => self.position(start).shape_cells(),
            Sample::Shape(cells) => cells,
        };
        self.examples
            .iter()
            .map(cells)
            .filter(|&cells| self.variant().has_shape(cells))
            .collect()
    }

    pub fn picture(&self, sample: Sample, size: f32, palette: &Palette) -> El {
        match sample {
            Sample::Start(start) => self.style.picture(&self.position(start), size, palette),
            Sample::Shape(cells) => self.style.shape_picture(cells, size, palette),
        }
    }
}

#[derive(Resource, Default)]
pub struct Games(Mutex<HashMap<Variant, &'static VariantPresentation>>);

impl Games {
    pub fn add(&mut self, presentation: &'static VariantPresentation) {
        lock(&self.0).insert(presentation.variant(), presentation);
    }

    /// That of a designed game is made when first needed, and kept for good, as the engine keeps
    /// its rules.
    pub fn get(&self, variant: Variant) -> &'static VariantPresentation {
        let known = lock(&self.0).get(&variant).copied();
        known.unwrap_or_else(|| {
            assert!(
                !variant.is_built_in(),
                "every game of the engine has a plugin"
            );
            let made = Box::leak(Box::new(super::designed::present(self.style_of(variant))));
            lock(&self.0).insert(variant, made);
            made
        })
    }
}

impl Games {
    /// What a place or a set of pieces looks like.
    pub fn picture_of_look(
        &self,
        look: Look,
        size: f32,
        props: &mut PropImages,
        settings: &Settings,
    ) -> El {
        const SAMPLE: &str = "....../.xo.x./..ox../.o.xo./.x..o./......";
        let mut settings = settings.clone();
        look.apply(&mut settings);
        let (game, tried) = (self.get(Variant::PENTAGOLE), Palette::of(&settings));
        match look {
            Look::Board(_) => game
                .style
                .place_picture(&game.position(SAMPLE), size, &tried, props),
            Look::Pieces(_) => El::empty()
                .size(size, size)
                .with_all(Side::BOTH.map(|side| {
                    game.style
                        .piece_icon(side, 0.52 * size, &tried)
                        .around(Vec2::splat([0.3, 0.7][side.index()] * size))
                })),
        }
    }
}

/// On the board: the next game begins by itself once the result has been shown.
#[derive(Component, Clone)]
pub struct ClearsItself;
