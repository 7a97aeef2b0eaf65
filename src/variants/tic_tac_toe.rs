use bevy::prelude::*;
use inarow_engine::Variant;

use super::mechanics::{DigitMoves, Placing};
use super::{AddGame, Exercise, Goal};
use crate::board::{BoardStyle, Hollow};
use crate::core::phrase;
use crate::game::{ClearsItself, Example, Sample, VariantPresentation};
use crate::settings::BoardMaterial;
use crate::ui::art::PieceStyle;

pub fn plugin(app: &mut App) {
    let board = (Placing, DigitMoves, ClearsItself);
    app.add_mechanic(Placing)
        .add_mechanic(DigitMoves)
        .add_game(&PRESENTATION, LESSON, board);
}

static PRESENTATION: VariantPresentation = VariantPresentation {
    style: BoardStyle {
        variant: Variant::TIC_TAC_TOE,
        material: BoardMaterial::School,
        piece: PieceStyle::Chalk,
        hollow: Hollow {
            half_width: 0.45,
            corner: 0.15,
        },
    },
    tagline: phrase!("tic-tac-toe-tagline"),
    instruction: phrase!("choose-a-square"),
    showcase: Sample::Start("1 4 5 6 9"),
    rules: &[
        phrase!("tic-tac-toe-rule-1"),
        phrase!("tic-tac-toe-rule-2"),
        phrase!("tic-tac-toe-rule-3"),
    ],
    examples: &[
        Example {
            caption: phrase!("example-across"),
            sample: Sample::Start("4 1 5 9 6"),
        },
        Example {
            caption: phrase!("example-down"),
            sample: Sample::Start("1 3 5 9 7 6"),
        },
        Example {
            caption: phrase!("example-diagonally"),
            sample: Sample::Start("1 4 5 6 9"),
        },
    ],
};

const LESSON: &[Exercise] = &[
    Exercise {
        id: "tic-tac-toe-1",
        start: "1 4 2 9",
        goal: Goal::Win,
    },
    Exercise {
        id: "tic-tac-toe-2",
        start: "1 5 9 2",
        goal: Goal::Block,
    },
    Exercise {
        id: "tic-tac-toe-3",
        start: "1 2 5 9",
        goal: Goal::Fork,
    },
];
