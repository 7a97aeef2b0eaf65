//! The last stone stays marked. A win draws a stroke through its shape, lights it stone by stone, and
//! dims the rest.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Timeline, between};
use crate::board::{
    AnimationStep, BoardLayout, LastMoved, Leaving, Pose, ShownBoard, Winning, geometry,
};
use crate::core::Ending;
use crate::ui::{El, Layer, Ui};

/// In cells.
const STROKE_WIDTH: f32 = 0.075;
/// The stroke breaks off this far from a stone's centre, so that its cross or ring stays whole.
const MARK_RADIUS: f32 = 0.27;

/// For the stroke and the stones. Confetti may go on after them.
const LIGHTING_SECONDS: f32 = 0.9;

pub fn seconds(ending: Ending) -> f32 {
    match ending {
        Ending::Won => 1.3,
        Ending::Triumph => 1.95,
        _ => LIGHTING_SECONDS,
    }
}

/// How far the win has played out, from 0 to 1.
fn progress(timeline: &Timeline) -> f32 {
    match timeline.now() {
        Some((AnimationStep::End(ending), t)) => (t * seconds(ending) / LIGHTING_SECONDS).min(1.0),
        _ => 1.0,
    }
}

pub fn light_stones(
    timeline: Res<Timeline>,
    mut stones: Query<(&mut Pose, Option<&Winning>, Has<LastMoved>), Without<Leaving>>,
) {
    let t = progress(&timeline);
    let is_won = stones.iter().any(|(_, winning, _)| winning.is_some());
    for (mut pose, winning, is_last) in &mut stones {
        match winning {
            Some(Winning(along)) => {
                let pulse = between(0.6 * along, 0.6 * along + 0.4, t);
                pose.scale += 0.16 * (PI * pulse).sin();
                pose.appearance.halo = between(0.0, 0.3, pulse);
                pose.appearance.glow = pose.appearance.halo;
            }
            None if is_won => pose.appearance.dim = between(0.0, 0.4, t),
            None if is_last => pose.appearance.halo = 0.85,
            None => {}
        }
    }
}

pub fn draw_strokes(
    timeline: Res<Timeline>,
    shown: Res<ShownBoard>,
    layout: Res<BoardLayout>,
    mut ui: Ui,
) {
    let Some(shown) = shown.0.as_ref().filter(|shown| shown.ending.is_some()) else {
        return;
    };
    let (variant, width) = (shown.initial.variant(), STROKE_WIDTH * layout.unit);
    for shape in shown.winning_shapes() {
        let links_drawn = between(0.05, 0.7, progress(&timeline)) * (shape.len() - 1) as f32;
        for index in 0..links_drawn.ceil() as usize {
            let point = |&cell| layout.to_canvas(geometry::cell_centre(variant, cell));
            // From the nearest stone already reached, since a drawn shape may branch.
            let to = point(&shape[index + 1]);
            let from = shape[..=index]
                .iter()
                .rev()
                .map(point)
                .min_by_key(|from| (from.distance(to) / layout.unit * 2.0).round() as u32)
                .unwrap_or(to);
            let gap = (to - from).normalize() * MARK_RADIUS * layout.unit;
            let (from, to) = (from + gap, to - gap);
            let drawn = (to - from) * (links_drawn - index as f32).min(1.0);
            ui.add(
                Layer::Marks,
                El::line(from, from + drawn, width, ui.palette.win),
            );
        }
    }
}
