use bevy::prelude::*;
use inarow_engine::Variant;

use super::AddGame;
use super::mechanics::Placing;
use crate::board::{BoardStyle, Hollow};
use crate::core::phrase;
use crate::game::{Example, Sample, VariantPresentation};
use crate::settings::BoardMaterial;
use crate::ui::art::PieceStyle;

pub fn plugin(app: &mut App) {
    let board = Placing;
    app.add_mechanic(Placing)
        .add_game(&PRESENTATION, &[], board);
}

static PRESENTATION: VariantPresentation = VariantPresentation {
    style: BoardStyle {
        variant: Variant::GOMOKU,
        material: BoardMaterial::Kitchen,
        piece: PieceStyle::Counter,
        hollow: Hollow {
            half_width: 0.39,
            corner: 0.17,
        },
    },
    tagline: phrase!("gomoku-tagline"),
    instruction: phrase!("place-a-counter"),
    showcase: Sample::Start("h8 h7 g7 i8 i9 g6 f6 e5 j10"),
    rules: &[
        phrase!("three-in-a-row-rule-1"),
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
