//! Confetti from the winning shape: a handful for a game, and a shower for a match.

use std::f32::consts::TAU;

use bevy::prelude::*;
use inarow_engine::Side;

use super::{Timeline, between};
use crate::board::{AnimationStep, BoardLayout, ShownBoard, geometry};
use crate::core::Ending;
use crate::ui::{El, Layer, Ui};

/// In cells, over the whole burst.
const FALL: f32 = 3.0;

pub fn draw(timeline: Res<Timeline>, shown: Res<ShownBoard>, layout: Res<BoardLayout>, mut ui: Ui) {
    let (Some((AnimationStep::End(ending), t)), Some(shown)) = (timeline.now(), &shown.0) else {
        return;
    };
    let (count, reach) = match ending {
        Ending::Won => (28, 1.8),
        Ending::Triumph => (110, 6.0),
        _ => return,
    };
    let variant = shown.initial.variant();
    let sources = Vec::from_iter(
        shown
            .winning_shapes()
            .concat()
            .into_iter()
            .map(|cell| geometry::cell_centre(variant, cell)),
    );
    let palette = &ui.palette;
    let colours = [
        palette.side(Side::X),
        palette.side(Side::O),
        palette.win,
        palette.good,
    ];
    // The same numbers on every frame give each scrap one path.
    let mut random = fastrand::Rng::with_seed(shown.steps.len() as u64);
    let scraps = (0..count).filter_map(|index| {
        let from = random.choice(&sources).copied().unwrap_or_default();
        let way = Vec2::from_angle(random.f32() * TAU) * reach * (0.35 + 0.65 * random.f32());
        let (spin, age) = (
            random.f32() * 16.0 - 8.0,
            between(0.2 + 0.15 * random.f32(), 1.0, t),
        );
        let point = from
            + way * EaseFunction::CubicOut.sample_clamped(age)
            + Vec2::Y * FALL * age * age * reach / 6.0;
        let colour = colours[index % colours.len()].with_alpha(1.0 - between(0.65, 1.0, age));
        let scrap = El::empty()
            .size(0.17 * layout.unit, 0.08 * layout.unit)
            .radius(2.0)
            .fill(colour);
        (age > 0.0).then(|| scrap.around(layout.to_canvas(point)).turned(spin * age))
    });
    let scraps = El::sheet().with_all(scraps);
    ui.add(Layer::Marks, scraps);
}
