use bevy::prelude::*;
use inarow_engine::Variant;

use super::{Design, Example, Exercise, Goal, Hollow};
use crate::art::PieceStyle;
use crate::theme::Stuff;

pub fn plugin(app: &mut App) {
    super::register(app, &DESIGN);
}

static DESIGN: Design = Design {
    variant: Variant::CONNECT_FOUR,
    tagline: "Drop discs, and line up four",
    stuff: Stuff::Plum,
    piece: PieceStyle::Disc,
    hollow: Hollow::round(0.4),
    instruction: "Drop a disc",
    shape: ["line", "a line"],
    showcase: "2 3 3 4 4 5 4 5 6 6 5 7 5",
    rules: &[
        "Take turns to drop a disc into a column. It falls to the lowest empty place.",
        "Four of your discs in a line win: across, down or diagonally.",
        "A full rack with no line is a draw.",
    ],
    examples: &[
        Example {
            caption: "Across",
            start: "4 4 5 5 3 3 2",
        },
        Example {
            caption: "Down",
            start: "4 3 4 5 4 3 4",
        },
        Example {
            caption: "Diagonally",
            start: "2 3 3 4 4 5 4 5 5 7 5",
        },
    ],
    pictures_shapes: false,
    clears_itself: false,
    remark: |_| None,
    lesson: &[
        Exercise {
            title: "Drop a disc",
            start: "",
            task: "You play the crosses. Drop a disc into any column.",
            goal: Goal::AnyMove,
            praise: "It falls to the lowest empty place.",
        },
        Exercise {
            title: "Four in a line",
            start: "4 4 5 5 6 6",
            task: "Drop the disc that makes four in a line.",
            goal: Goal::Win,
            praise: "That is a win.",
        },
        Exercise {
            title: "Block",
            start: "1 4 2 4 7 4",
            task: "The rings have three in a line. Stop them.",
            goal: Goal::Block,
            praise: "Blocked. Look for this before every move.",
        },
        Exercise {
            title: "Diagonals",
            start: "1 2 2 3 3 4 3 4 4 7",
            task: "Diagonals are easy to miss. Find the one that wins.",
            goal: Goal::Win,
            praise: "Well spotted.",
        },
        Exercise {
            title: "Two threats at once",
            start: "4 4 5 5",
            task: "Make three in a line with room at both ends.",
            goal: Goal::Fork,
            praise: "They can block only one end, so you will win.",
        },
    ],
};
