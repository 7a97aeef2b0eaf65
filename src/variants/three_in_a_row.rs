use bevy::prelude::*;
use inarow_engine::Variant;

use super::{Design, Example, Exercise, Goal, Hollow};
use crate::art::PieceStyle;
use crate::theme::Stuff;

pub fn plugin(app: &mut App) {
    super::register(app, &DESIGN);
}

static DESIGN: Design = Design {
    variant: Variant::THREE_IN_A_ROW,
    tagline: "Three in a line, on a big board",
    stuff: Stuff::Lagoon,
    piece: PieceStyle::Counter,
    hollow: Hollow {
        half_width: 0.39,
        corner: 0.17,
    },
    instruction: "Place a counter",
    shape: ["line", "a line"],
    showcase: "18 17 12 26 24",
    rules: &[
        "Take turns to put a counter on any empty cell. Nothing falls.",
        "Three of your counters in a line win: across, down or diagonally.",
        "A full board with no line is a draw.",
    ],
    examples: &[
        Example {
            caption: "Across",
            start: "17 10 18 26 19",
        },
        Example {
            caption: "Down",
            start: "11 17 18 26 25",
        },
        Example {
            caption: "Diagonally",
            start: "18 17 12 26 24",
        },
    ],
    pictures_shapes: false,
    clears_itself: false,
    remark: |_| None,
    lesson: &[
        Exercise {
            title: "Three in a line",
            start: "17 1 25 7",
            task: "You play the crosses. Put a counter where it makes three in a line.",
            goal: Goal::Win,
            praise: "That is a win. Any direction counts.",
        },
        Exercise {
            title: "Block",
            start: "42 1 20 2",
            task: "The rings have two along the top edge. Take the cell that they need.",
            goal: Goal::Block,
            praise: "Blocked. Lines along an edge count too.",
        },
        Exercise {
            title: "Open at both ends",
            start: "18 1",
            task: "Make two in a line with room at both ends.",
            goal: Goal::Fork,
            praise: "They can block only one end, so you will win.",
        },
    ],
};
