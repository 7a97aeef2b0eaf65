use bevy::prelude::*;
use inarow_engine::Variant;

use super::mechanics::{Placing, Turning};
use super::{AddGame, Exercise, Goal};
use crate::board::{BoardStyle, Hollow};
use crate::core::phrase;
use crate::game::{Example, Sample, VariantPresentation};
use crate::settings::BoardMaterial;
use crate::ui::art::PieceStyle;

pub fn plugin(app: &mut App) {
    let board = (Placing, Turning);
    app.add_mechanic(Placing)
        .add_mechanic(Turning)
        .add_game(&PRESENTATION, LESSON, board);
}

static PRESENTATION: VariantPresentation = VariantPresentation {
    style: BoardStyle {
        variant: Variant::PENTAGO,
        material: BoardMaterial::Cherry,
        piece: PieceStyle::Marble,
        hollow: Hollow::round(0.36),
    },
    tagline: phrase!("pentago-tagline"),
    instruction: phrase!("place-a-marble"),
    showcase: Sample::Start("x...../.x..o./..x.o./.o.x../.o..x./......"),
    rules: &[
        phrase!("pentago-rule-1"),
        phrase!("pentago-rule-2"),
        phrase!("pentago-rule-3"),
        phrase!("pentago-rule-4"),
    ],
    examples: &[
        Example {
            caption: phrase!("example-across"),
            sample: Sample::Start("....../xxxxx./....../....../....../...... o"),
        },
        Example {
            caption: phrase!("example-down"),
            sample: Sample::Start("....../....x./....x./....x./....x./....x. o"),
        },
        Example {
            caption: phrase!("example-diagonally"),
            sample: Sample::Start(".x..../..x.../...x../....x./.....x/...... o"),
        },
    ],
};

const LESSON: &[Exercise] = &[
    Exercise {
        id: "pentago-1",
        start: "....../.x..../....../....../....o./......",
        goal: Goal::AnyMove,
    },
    Exercise {
        id: "pentago-2",
        start: "....../xxxx../....../.o..o./.o..o./......",
        goal: Goal::Win,
    },
    Exercise {
        id: "pentago-3",
        start: "....../xx..x./....x./.o..../.o..o./....o.",
        goal: Goal::Win,
    },
    Exercise {
        id: "pentago-4",
        start: "....../ooo.o./....o./x...../.x..x./..x..x",
        goal: Goal::HandOver,
    },
];
