use bevy::prelude::*;
use inarow_engine::{Cells, Side, Variant};

use super::mechanics::{Placing, Turning};
use super::{AddGame, Exercise, Goal};
use crate::board::{BoardStyle, Hollow, Leaving, Remark, Stone};
use crate::core::{FrameSet, phrase};
use crate::game::{Example, Sample, VariantPresentation};
use crate::settings::BoardMaterial;
use crate::ui::art::PieceStyle;

pub fn plugin(app: &mut App) {
    let board = (Placing, Turning, NeedsAnL);
    app.add_mechanic(Placing)
        .add_mechanic(Turning)
        .add_game(&PRESENTATION, LESSON, board)
        .add_systems(Update, explain_straight_five.in_set(FrameSet::MarkCells));
}

static PRESENTATION: VariantPresentation = VariantPresentation {
    style: BoardStyle {
        variant: Variant::PENTAGOLE,
        material: BoardMaterial::Baize,
        piece: PieceStyle::Marble,
        hollow: Hollow::round(0.36),
    },
    tagline: phrase!("pentagole-tagline"),
    instruction: phrase!("place-a-marble"),
    showcase: Sample::Start("....../.xxxx./.o..x./..o.../.o..o./......"),
    rules: &[
        phrase!("pentago-rule-1"),
        phrase!("pentagole-rule-2"),
        phrase!("pentagole-rule-3"),
        phrase!("pentagole-rule-4"),
    ],
    examples: &[
        Example {
            caption: phrase!("example-upright-l"),
            sample: Sample::Start("....../.xxxx./....x./....../....../...... o"),
        },
        Example {
            caption: phrase!("example-diagonal-l"),
            sample: Sample::Start("....../x...../.x..../..x.x./...x../...... o"),
        },
        Example {
            caption: phrase!("example-five-no-win"),
            sample: Sample::Start("....../xxxxx./....../....../....../...... o"),
        },
    ],
};

const LESSON: &[Exercise] = &[
    Exercise {
        id: "pentagole-1",
        start: "....../.x..../....../....../....o./......",
        goal: Goal::AnyMove,
    },
    Exercise {
        id: "pentagole-2",
        start: "....../.xxxx./....../o....o/..o.../....o.",
        goal: Goal::Win,
    },
    Exercise {
        id: "pentagole-3",
        start: "....o./x...o./.x...o/..x.../.o.x../......",
        goal: Goal::Win,
    },
    Exercise {
        id: "pentagole-4",
        start: "....../xxx.../...oxo/o...../....../....o.",
        goal: Goal::Win,
    },
    Exercise {
        id: "pentagole-5",
        start: "....../.oo.o./.o..o./x...../.x..x./..x..x",
        goal: Goal::HandOver,
    },
];

#[derive(Component, Clone)]
struct NeedsAnL;

fn explain_straight_five(
    mut remark: Single<&mut Remark, With<NeedsAnL>>,
    stones: Query<&Stone, Without<Leaving>>,
) {
    let has_five = |side: Side| {
        let own: Cells = stones
            .iter()
            .filter(|stone| stone.side == Some(side))
            .map(|stone| stone.cell)
            .collect();
        Variant::PENTAGO.has_shape(own)
    };
    remark.set_if_neq(Remark(
        Side::BOTH
            .into_iter()
            .any(has_five)
            .then_some(phrase!("pentagole-straight-five")),
    ));
}
