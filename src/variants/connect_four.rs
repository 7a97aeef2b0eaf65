use bevy::prelude::*;
use inarow_engine::Variant;

use super::mechanics::{DigitMoves, Dropping};
use super::{AddGame, Exercise, Goal};
use crate::board::{BoardStyle, Hollow};
use crate::core::phrase;
use crate::game::{Example, Sample, VariantPresentation};
use crate::settings::BoardMaterial;
use crate::ui::art::PieceStyle;

pub fn plugin(app: &mut App) {
    let board = (Dropping, DigitMoves);
    app.add_mechanic(Dropping)
        .add_mechanic(DigitMoves)
        .add_game(&PRESENTATION, LESSON, board);
}

static PRESENTATION: VariantPresentation = VariantPresentation {
    style: BoardStyle {
        variant: Variant::CONNECT_FOUR,
        material: BoardMaterial::Oak,
        piece: PieceStyle::Disc,
        hollow: Hollow::round(0.4),
    },
    tagline: phrase!("connect-four-tagline"),
    instruction: phrase!("drop-a-disc"),
    showcase: Sample::Start("2 3 3 4 4 5 4 5 6 6 5 7 5"),
    rules: &[
        phrase!("connect-four-rule-1"),
        phrase!("connect-four-rule-2"),
        phrase!("connect-four-rule-3"),
    ],
    examples: &[
        Example {
            caption: phrase!("example-across"),
            sample: Sample::Start("4 4 5 5 3 3 2"),
        },
        Example {
            caption: phrase!("example-down"),
            sample: Sample::Start("4 3 4 5 4 3 4"),
        },
        Example {
            caption: phrase!("example-diagonally"),
            sample: Sample::Start("2 3 3 4 4 5 4 5 5 7 5"),
        },
    ],
};

const LESSON: &[Exercise] = &[
    Exercise {
        id: "connect-four-1",
        start: "",
        goal: Goal::AnyMove,
    },
    Exercise {
        id: "connect-four-2",
        start: "4 4 5 5 6 6",
        goal: Goal::Win,
    },
    Exercise {
        id: "connect-four-3",
        start: "1 4 2 4 7 4",
        goal: Goal::Block,
    },
    Exercise {
        id: "connect-four-4",
        start: "1 2 2 3 4 3 3 4 7 4",
        goal: Goal::Win,
    },
    Exercise {
        id: "connect-four-5",
        start: "4 4 5 5",
        goal: Goal::Fork,
    },
];
