//! The last stone stays marked. A win lights its shape, stone by stone, and dims the rest.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Timeline, between};
use crate::board::{AnimationStep, LastMoved, Leaving, Pose, Winning};

pub fn light_stones(
    timeline: Res<Timeline>,
    mut stones: Query<(&mut Pose, Option<&Winning>, Has<LastMoved>), Without<Leaving>>,
) {
    let t = match timeline.now() {
        Some((AnimationStep::End(_), t)) => t,
        _ => 1.0,
    };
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
