use bevy::prelude::*;
use inarow_engine::Variant;

use super::{Design, Example, Exercise, Goal, Hollow};
use crate::art::PieceStyle;
use crate::theme::Stuff;

pub fn plugin(app: &mut App) {
    super::register(app, &DESIGN);
}

static DESIGN: Design = Design {
    variant: Variant::TIC_TAC_TOE,
    tagline: "Three in a line, on nine squares",
    stuff: Stuff::Baize,
    piece: PieceStyle::Stroke,
    hollow: Hollow {
        half_width: 0.45,
        corner: 0.15,
    },
    instruction: "Choose a square",
    shape: ["line", "a line"],
    showcase: "1 4 5 6 9",
    rules: &[
        "Take turns to mark an empty square.",
        "Three of your marks in a line win: across, down or diagonally.",
        "A full board with no line is a draw.",
    ],
    examples: &[
        Example {
            caption: "Across",
            start: "4 1 5 9 6",
        },
        Example {
            caption: "Down",
            start: "1 3 5 9 7 6",
        },
        Example {
            caption: "Diagonally",
            start: "1 4 5 6 9",
        },
    ],
    pictures_shapes: false,
    clears_itself: true,
    remark: |_| None,
    lesson: &[
        Exercise {
            title: "Three in a line",
            start: "1 4 2 5",
            task: "You play the crosses. Mark the square that gives you three in a line.",
            goal: Goal::Win,
            praise: "That is a win. Columns and diagonals count too.",
        },
        Exercise {
            title: "Block",
            start: "1 5 9 2",
            task: "The rings have two in a line. Take the square that they need.",
            goal: Goal::Block,
            praise: "Blocked. Look for this before every move.",
        },
        Exercise {
            title: "Two threats at once",
            start: "1 2 5 9",
            task: "Find a square that gives you two ways to finish a line.",
            goal: Goal::Fork,
            praise: "They can block only one, so you will win.",
        },
    ],
};
