//! The last turn's stones stay marked. At a win, light runs through the shape stone by stone.

use std::f32::consts::PI;

use bevy::prelude::*;
use inarow_engine::Cell;

use super::{Timeline, between};
use crate::board::{LastMoved, Leaving, Marks, Pose, ShownBoard, Winning, depth, geometry};
use crate::core::Ending;
use crate::ui::Palette;
use crate::ui::art::{Appearance, Art};

/// The beam breaks off this far from a stone's centre, so that a cross or a ring in chalk stays whole.
const MARK_RADIUS: f32 = 0.36;

/// Until the light has run through the shape, and the result is told. Sparks may go on after that.
pub const LIGHTING_SECONDS: f32 = 0.9;

pub fn seconds(ending: Ending) -> f32 {
    match ending {
        Ending::Won => 1.6,
        Ending::Triumph => 2.3,
        Ending::Lost | Ending::Drawn | Ending::Reviewed => LIGHTING_SECONDS,
    }
}

/// When the light reaches the stone that lies so far along its shape.
pub fn reached_at(along: f32) -> f32 {
    0.1 + 0.62 * along
}

/// Seconds since the game's end began to play out.
pub fn elapsed(timeline: &Timeline) -> f32 {
    timeline.ending().map_or(f32::INFINITY, |(_, now)| now)
}

pub fn light_stones(
    timeline: Res<Timeline>,
    mut stones: Query<(&mut Pose, Option<&Winning>, Has<LastMoved>), Without<Leaving>>,
) {
    let now = elapsed(&timeline);
    let is_won = stones.iter().any(|(_, winning, _)| winning.is_some());
    for (mut pose, winning, is_last) in &mut stones {
        match winning {
            Some(&Winning(along)) => {
                let pulse = between(reached_at(along), reached_at(along) + 0.28, now);
                pose.scale += 0.18 * (PI * pulse).sin();
                pose.appearance.glow = between(0.0, 0.3, pulse);
                pose.is_raised = true;
            }
            None if is_won => pose.appearance.dim = between(0.0, 0.35, now),
            None => {
                pose.appearance.is_marked =
                    is_last && !pose.is_raised && pose.appearance.drawn == 1.0
            }
        }
    }
}

pub fn draw_beams(
    timeline: Res<Timeline>,
    shown: Res<ShownBoard>,
    palette: Res<Palette>,
    mut marks: Marks,
) {
    let Some(shown) = shown
        .snapshot
        .as_ref()
        .filter(|shown| shown.ending.is_some())
    else {
        return;
    };
    let point = |cell: &Cell| geometry::cell_centre(shown.initial.variant(), *cell);
    let shapes = shown.winning_shapes();
    let (count, mut lit) = (shapes.concat().len() as f32, 0.0);
    for shape in shapes {
        for (index, to) in shape.iter().map(point).enumerate().skip(1) {
            // From the nearest stone already reached, since a drawn shape may branch.
            let earlier = shape[..index].iter().rev().map(point);
            let from = earlier
                .min_by_key(|from| (from.distance(to) * 2.0).round() as u32)
                .unwrap_or(to);
            let [leaves, arrives] =
                [index - 1, index].map(|stone| reached_at((lit + stone as f32) / count));
            let drawn = between(leaves, arrives, elapsed(&timeline));
            if drawn > 0.0 {
                let beam = Art::beam(from.distance(to) - 2.0 * MARK_RADIUS, &palette);
                let beam = beam.looking(Appearance {
                    drawn,
                    ..Appearance::PLAIN
                });
                marks.put(
                    beam,
                    from.midpoint(to),
                    (to - from).to_angle(),
                    depth::BEAMS,
                );
            }
        }
        lit += shape.len() as f32;
    }
}
