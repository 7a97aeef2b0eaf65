use bevy::prelude::*;
use inarow_engine::Variant;

use super::mechanics::Placing;
use super::{AddGame, Exercise, Goal};
use crate::board::{BoardStyle, Hollow};
use crate::core::phrase;
use crate::game::{Example, Sample, VariantPresentation};
use crate::settings::BoardMaterial;
use crate::ui::art::PieceStyle;

pub fn plugin(app: &mut App) {
    let board = Placing;
    app.add_mechanic(Placing)
        .add_game(&PRESENTATION, LESSON, board);
}

static PRESENTATION: VariantPresentation = VariantPresentation {
    style: BoardStyle {
        variant: Variant::THREE_IN_A_ROW,
        material: BoardMaterial::Kitchen,
        piece: PieceStyle::Counter,
        hollow: Hollow {
            half_width: 0.39,
            corner: 0.17,
        },
    },
    tagline: phrase!("three-in-a-row-tagline"),
    instruction: phrase!("place-a-counter"),
    showcase: Sample::Start("18 17 12 26 24"),
    rules: &[
        phrase!("three-in-a-row-rule-1"),
        phrase!("three-in-a-row-rule-2"),
        phrase!("tic-tac-toe-rule-3"),
    ],
    examples: &[
        Example {
            caption: phrase!("example-across"),
            sample: Sample::Start("17 10 18 26 19"),
        },
        Example {
            caption: phrase!("example-down"),
            sample: Sample::Start("11 17 18 26 25"),
        },
        Example {
            caption: phrase!("example-diagonally"),
            sample: Sample::Start("18 17 12 26 24"),
        },
    ],
};

const LESSON: &[Exercise] = &[
    Exercise {
        id: "three-in-a-row-1",
        start: "17 1 25 7",
        goal: Goal::Win,
    },
    Exercise {
        id: "three-in-a-row-2",
        start: "42 1 20 2",
        goal: Goal::Block,
    },
    Exercise {
        id: "three-in-a-row-3",
        start: "18 1",
        goal: Goal::Fork,
    },
];
