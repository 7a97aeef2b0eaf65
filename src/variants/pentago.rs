use bevy::prelude::*;
use inarow_engine::Variant;

use super::{Design, Example, Exercise, Goal, Hollow};
use crate::art::PieceStyle;
use crate::theme::Stuff;

pub fn plugin(app: &mut App) {
    super::register(app, &DESIGN);
}

static DESIGN: Design = Design {
    variant: Variant::PENTAGO,
    tagline: "Five in a line, on a board that turns",
    stuff: Stuff::Walnut,
    piece: PieceStyle::Marble,
    hollow: Hollow::round(0.36),
    instruction: "Place a marble",
    shape: ["line", "a line"],
    showcase: "x...../.x..o./..x.o./.o.x../.o..x./......",
    rules: &[
        "Place a marble in any empty hollow. Then turn any one quadrant a quarter turn, either way.",
        "Five of your marbles in a line win: across, down or diagonally.",
        "A marble that completes your line wins at once, with no turn.",
        "A turn that makes only your opponent's line loses. If it makes a line for both, or the board is full with none, the game is a draw.",
    ],
    examples: &[
        Example {
            caption: "Across",
            start: "....../xxxxx./....../....../....../...... o",
        },
        Example {
            caption: "Down",
            start: "....../....x./....x./....x./....x./....x. o",
        },
        Example {
            caption: "Diagonally",
            start: ".x..../..x.../...x../....x./.....x/...... o",
        },
    ],
    pictures_shapes: false,
    clears_itself: false,
    remark: |_| None,
    lesson: &[
        Exercise {
            title: "Place, then turn",
            start: "....../.x..../....../....../....o./......",
            task: "You play the crosses. Place a marble in any hollow. Then turn any quadrant, either way.",
            goal: Goal::AnyMove,
            praise: "That is a whole move. The turn is never optional.",
        },
        Exercise {
            title: "Five in a line",
            start: "....../xxxx../....../.o..o./.o..o./......",
            task: "Place the marble that makes five in a line.",
            goal: Goal::Win,
            praise: "A marble that completes a line wins at once, with no turn.",
        },
        Exercise {
            title: "Win by turning",
            start: "....../xx..x./....x./.o..../.o..o./....o.",
            task: "Fill the gap beside your two marbles on the left. Then turn the top right quadrant to finish the line.",
            goal: Goal::Win,
            praise: "Most games are won this way.",
        },
        Exercise {
            title: "Mind your turn",
            start: "....../ooo.o./....o./x...../.x..x./..x..x",
            task: "A turn moves both sides' marbles. Place anywhere, turn the top right quadrant clockwise, and watch.",
            goal: Goal::HandOver,
            praise: "Your own turn made their line, so they win. Look before you turn.",
        },
    ],
};
