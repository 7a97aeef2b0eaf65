use bevy::prelude::*;
use inarow_engine::{Position, Side, Variant};

use super::{Design, Example, Exercise, Goal, Hollow};
use crate::art::PieceStyle;
use crate::theme::Stuff;

pub fn plugin(app: &mut App) {
    super::register(app, &DESIGN);
}

static DESIGN: Design = Design {
    variant: Variant::PENTAGOLE,
    tagline: "Make an L, on a board that turns",
    stuff: Stuff::Slate,
    piece: PieceStyle::Marble,
    hollow: Hollow::round(0.36),
    instruction: "Place a marble",
    shape: ["L", "an L"],
    showcase: "....../.xxxx./.o..x./..o.../.o..o./......",
    rules: &[
        "Place a marble in any empty hollow. Then turn any one quadrant a quarter turn, either way.",
        "An L wins: four marbles in a line, and a fifth beside either end, at a right angle. The line may be diagonal. Five in a straight line do not win.",
        "A marble that completes your L wins at once, with no turn.",
        "A turn that makes only your opponent's L loses. If it makes an L for both, or the board is full with none, the game is a draw.",
    ],
    examples: &[
        Example {
            caption: "Upright L",
            start: "....../.xxxx./....x./....../....../...... o",
        },
        Example {
            caption: "Diagonal L",
            start: "....../x...../.x..../..x.x./...x../...... o",
        },
        Example {
            caption: "Five: no win",
            start: "....../xxxxx./....../....../....../...... o",
        },
    ],
    pictures_shapes: true,
    clears_itself: false,
    remark: straight_five,
    lesson: &[
        Exercise {
            title: "Place, then turn",
            start: "....../.x..../....../....../....o./......",
            task: "You play the crosses. Place a marble in any hollow. Then turn any quadrant, either way.",
            goal: Goal::AnyMove,
            praise: "That is a whole move. The turn is never optional.",
        },
        Exercise {
            title: "The upright L",
            start: "....../.xxxx./....../.o..o./.o..o./......",
            task: "An L is four in a line, and a fifth at a right angle beside either end. A straight five does not win. Finish your L.",
            goal: Goal::Win,
            praise: "A marble that completes an L wins at once, with no turn.",
        },
        Exercise {
            title: "The diagonal L",
            start: "....o./x...o./.x...o/..x.../.o.x../......",
            task: "The line may be diagonal. Its foot then lies on the other diagonal, touching an end marble by a corner. Finish this L.",
            goal: Goal::Win,
            praise: "That is the L that people miss.",
        },
        Exercise {
            title: "Win by turning",
            start: "....../.xx.x./....x./.o..../.o..o./....o.",
            task: "Place a foot under your leftmost marble. Then turn the top right quadrant to join up the line.",
            goal: Goal::Win,
            praise: "Most games are won this way.",
        },
        Exercise {
            title: "Mind your turn",
            start: "....../.oo.o./.o..o./x...../.x..x./..x..x",
            task: "A turn moves both sides' marbles. Place anywhere, turn the top right quadrant clockwise, and watch.",
            goal: Goal::HandOver,
            praise: "Your own turn made their L, so they win. Look before you turn.",
        },
    ],
};

fn straight_five(position: &Position) -> Option<&'static str> {
    let has_five = |side| Variant::PENTAGO.has_shape(position.stones(side));
    Side::BOTH
        .into_iter()
        .any(has_five)
        .then_some("Five in a straight line don't win here: it takes an L")
}
