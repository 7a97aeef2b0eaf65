//! Sparks from the winning shape: a handful for a game, and a shower for a match.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Timeline, between, win};
use crate::board::{Marks, Stone, Winning, depth, geometry};
use crate::core::Ending;
use crate::ui::Palette;
use crate::ui::art::{Appearance, Art};

/// In cells and seconds.
const GRAVITY: f32 = 2.2;
const DRAG: f32 = 2.6;

pub fn draw(
    timeline: Res<Timeline>,
    stones: Query<(&Stone, &Winning)>,
    palette: Res<Palette>,
    mut marks: Marks,
) {
    let Some((ending, now)) = timeline.ending().filter(|_| !palette.is_plain) else {
        return;
    };
    let (each, speed) = match ending {
        Ending::Won => (12, 4.5),
        Ending::Triumph => (40, 9.0),
        _ => return,
    };
    let (spark, variant) = (Art::spark(&palette), marks.style.variant);
    for (stone, &Winning(along)) in &stones {
        // The same numbers on every frame give each spark one path.
        let mut random = fastrand::Rng::with_seed(along.to_bits().into());
        for _ in 0..each {
            let way = Vec2::from_angle(random.f32() * TAU);
            let thrown = way * speed * (0.25 + 0.75 * random.f32());
            let born = win::reached_at(along) + 0.06 * speed * random.f32().powi(2);
            let (age, life) = (
                now - born,
                (win::seconds(ending) - born) * (0.5 + 0.5 * random.f32()),
            );
            if (0.0..life).contains(&age) {
                let left = (-DRAG * age).exp();
                let flown =
                    way * 0.35 + thrown * (1.0 - left) / DRAG + Vec2::Y * GRAVITY * age * age / 2.0;
                let heading = (thrown * left + Vec2::Y * GRAVITY * age).to_angle();
                let fading = Appearance {
                    opacity: 1.0 - between(0.5 * life, life, age),
                    ..Appearance::PLAIN
                };
                marks.put(
                    spark.looking(fading),
                    geometry::cell_centre(variant, stone.cell) + flown,
                    heading,
                    depth::MARKS,
                );
            }
        }
    }
}
