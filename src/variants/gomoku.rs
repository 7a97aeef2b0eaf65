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
        variant: Variant::GOMOKU,
        material: BoardMaterial::Kaya,
        piece: PieceStyle::Stone,
        hollow: Hollow::round(0.41),
    },
    tagline: phrase!("gomoku-tagline"),
    instruction: phrase!("place-a-stone"),
    showcase: Sample::Start("h8 i8 i7 g9 h7 h9 g7 j7 f9 g8 i9 f7 f6 e5 j10"),
    rules: &[
        phrase!("gomoku-rule-1"),
        phrase!("gomoku-rule-2"),
        phrase!("tic-tac-toe-rule-3"),
    ],
    examples: &[
        Example {
            caption: phrase!("example-across"),
            sample: Sample::Start("f8 g7 g8 h7 h8 i9 i8 e8 j8"),
        },
        Example {
            caption: phrase!("example-down"),
            sample: Sample::Start("h6 g7 h7 i8 h8 g9 h9 h5 h10"),
        },
        Example {
            caption: phrase!("example-diagonally"),
            sample: Sample::Start("h8 h7 g7 i8 i9 g6 f6 e5 j10"),
        },
    ],
};

const LESSON: &[Exercise] = &[
    Exercise {
        id: "gomoku-1",
        start: "g8 f8 h8 h7 i8 i9 j8 g9",
        goal: Goal::Win,
    },
    Exercise {
        id: "gomoku-2",
        start: "f6 g7 h7 h8 i8 i9 g9 j10",
        goal: Goal::Block,
    },
    Exercise {
        id: "gomoku-3",
        start: "e8 f7 f8 g9 g8 d8 i8 i7 j8 k8",
        goal: Goal::Win,
    },
    Exercise {
        id: "gomoku-4",
        start: "h7 g7 h8 i9 h9 g9",
        goal: Goal::Fork,
    },
];
