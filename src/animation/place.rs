//! A piece leaves its bowl, arcs over, and settles in its hollow with a wobble. Chalk draws itself in.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{StepTiming, Timeline, Timing, between};
use crate::board::{
    AnimationStep, Arriving, BoardLayout, BoardStyle, Bowl, Leaving, Pose, Stone, geometry,
};
use crate::core::{GameEvent, Impact};
use crate::ui::art::PieceStyle;

/// How far through its step a piece lands.
const LANDING: f32 = 0.66;

pub const TIMING: StepTiming = StepTiming {
    place: |style, _| Timing {
        seconds: 0.33,
        events: match style.piece {
            PieceStyle::Chalk => vec![(0.0, GameEvent::Placed(Impact::Chalk))],
            PieceStyle::Marble => vec![
                (0.0, GameEvent::PickedUp),
                (LANDING, GameEvent::Placed(Impact::Glass)),
            ],
            PieceStyle::Disc | PieceStyle::Counter | PieceStyle::Stone => vec![
                (0.0, GameEvent::PickedUp),
                (LANDING, GameEvent::Placed(Impact::Stone)),
            ],
        },
    },
    jump_seconds: 0.25,
};

pub fn pose(
    (timeline, layout): (Res<Timeline>, Res<BoardLayout>),
    style: Single<&BoardStyle>,
    bowls: Query<&Bowl>,
    mut stones: Query<(&Stone, &mut Pose, Has<Arriving>), Or<(With<Arriving>, With<Leaving>)>>,
) {
    let Some((step, t)) = timeline.now() else {
        return;
    };
    for (stone, mut pose, is_arriving) in &mut stones {
        let there = if is_arriving { t } else { 1.0 - t };
        if step == AnimationStep::Jump {
            (pose.appearance.opacity, pose.scale) = (there, 0.8 + 0.2 * there);
        } else if style.piece == PieceStyle::Chalk {
            pose.appearance.drawn = there;
            // Under high contrast it is a plain piece, with no stroke to draw.
            pose.appearance.opacity = (0.5 + 2.0 * there).min(1.0);
        } else {
            let bowl = bowls
                .iter()
                .find(|bowl| Some(bowl.side) == stone.side)
                .and_then(|bowl| bowl.source(&layout));
            let from_bowl = bowl.map(|(point, scale)| {
                (
                    point - geometry::cell_centre(style.variant, stone.cell),
                    scale,
                )
            });
            fly(
                &mut pose,
                from_bowl,
                if is_arriving { t } else { there * LANDING },
            );
        }
    }
}

/// `from` is where it starts, from its cell, and how large it is there. With none, a hand sets it down.
fn fly(pose: &mut Pose, from: Option<(Vec2, f32)>, t: f32) {
    let (start, scale) = from.unwrap_or((vec2(0.0, 0.9), 1.4));
    let (flown, settled) = (between(0.0, LANDING, t), between(LANDING, 1.0, t));
    let height = (PI * flown).sin().max(0.0);
    let wobble =
        -start.normalize_or_zero() * 0.1 * (1.5 * TAU * settled).sin() * (1.0 - settled).powi(2);
    let arc = Vec2::NEG_Y * 0.12 * start.length() * height;
    pose.offset = start * (1.0 - EaseFunction::SineInOut.sample_clamped(flown)) + arc + wobble;
    pose.scale = scale.lerp(1.0, flown) * (1.0 + 0.42 * height);
    (pose.is_raised, pose.appearance.height) = (flown < 1.0, height);
    if from.is_none() {
        pose.appearance.opacity = (0.4 + 2.0 * flown).min(1.0);
    }
}
