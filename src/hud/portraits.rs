//! The rivals' faces, built from ovals, spikes and slabs on a square from -1 to 1, with y down.

use std::f32::consts::PI;

use bevy::prelude::*;
use inarow_ai::Rival;
use inarow_players::Who;

use crate::ui::art::{Art, Solid};
use crate::ui::{El, hex};

#[derive(Clone, Copy)]
pub struct Portrait {
    backdrop: u32,
    /// From back to front.
    parts: &'static [Part],
}

#[derive(Clone, Copy)]
struct Part {
    solid: Solid,
    /// The centre, the width and the height.
    place: [f32; 4],
    colour: u32,
    angle: f32,
    is_mirrored: bool,
}

const fn part(solid: Solid, place: [f32; 4], colour: u32) -> Part {
    Part {
        solid,
        place,
        colour,
        angle: 0.0,
        is_mirrored: place[0] > 0.0,
    }
}

/// A part that is right of the middle has a twin on the left.
const fn oval(place: [f32; 4], colour: u32) -> Part {
    part(Solid::Oval, place, colour)
}

const fn spike(place: [f32; 4], colour: u32) -> Part {
    part(Solid::Spike, place, colour)
}

const fn slab(place: [f32; 4], colour: u32) -> Part {
    part(Solid::Slab, place, colour)
}

impl Part {
    const fn turned(self, angle: f32) -> Part {
        Part { angle, ..self }
    }
}

impl Portrait {
    /// `None` for anyone but a rival or the opponent that adapts.
    pub fn of(who: &Who) -> Option<Portrait> {
        let (backdrop, parts) = match who {
            Who::Rival(Rival::Pip) => (0x3f7fa3, CHICK),
            Who::Rival(Rival::Bramble) => (0x5d8a4e, HEDGEHOG),
            Who::Rival(Rival::Rusty) => (0x2f5a63, FOX),
            Who::Rival(Rival::Scuttle) => (0xd9b877, CRAB),
            Who::Rival(Rival::Whirl) => (0x1f6f86, OCTOPUS),
            Who::Rival(Rival::Hoot) => (0x2c3566, OWL),
            Who::Rival(Rival::Cog) => (0xb5652f, ROBOT),
            Who::Rival(Rival::Oracle) => (0x241a45, EYE),
            Who::Adaptive(_) => (0x4a5578, GHOST),
            _ => return None,
        };
        Some(Portrait { backdrop, parts })
    }

    pub fn draw(self, size: f32) -> El {
        self.draw_in(size, hex(self.backdrop), None)
    }

    /// Its outline alone, for a rival who has not been met.
    pub fn silhouette(self, size: f32, backdrop: Color, figure: Color) -> El {
        self.draw_in(size, backdrop, Some(figure))
    }

    fn draw_in(self, size: f32, backdrop: Color, figure: Option<Color>) -> El {
        let parts = self.parts.iter().flat_map(|part| {
            let [x, y, width, height] = part.place;
            let relief = if figure.is_some() { 0.0 } else { 1.0 };
            let art = Art::solid(
                part.solid,
                vec2(width, height),
                figure.unwrap_or(hex(part.colour)),
                relief,
            );
            let sides = [1.0, -1.0]
                .into_iter()
                .take(1 + usize::from(part.is_mirrored));
            sides.map(move |side| {
                El::art(art, size / 2.0)
                    .around((vec2(side * x, y) + 1.0) * size / 2.0)
                    .turned(side * part.angle)
            })
        });
        El::empty()
            .size(size, size)
            .radius(size / 2.0)
            .fill(backdrop)
            .with_all(parts)
    }
}

const INK: u32 = 0x1d1a24;
const WHITE: u32 = 0xfffaf0;

#[rustfmt::skip]
const CHICK: &[Part] = &[
    oval([0.13, -0.58, 0.13, 0.36], 0xffc933).turned(0.6), oval([0.0, -0.63, 0.14, 0.42], 0xffd84d),
    oval([0.66, 0.25, 0.26, 0.5], 0xf5b82e).turned(-0.6), oval([0.0, 0.12, 1.32, 1.28], 0xffd84d),
    oval([0.26, -0.04, 0.17, 0.21], INK), oval([0.24, -0.08, 0.06, 0.06], WHITE),
    oval([0.42, 0.2, 0.22, 0.14], 0xff9f7a), spike([0.0, 0.22, 0.3, 0.24], 0xf07f1d).turned(PI),
];

#[rustfmt::skip]
const HEDGEHOG: &[Part] = &[
    spike([0.0, -0.62, 0.4, 0.52], 0x553826), spike([0.3, -0.54, 0.4, 0.52], 0x553826).turned(0.5),
    spike([0.54, -0.33, 0.4, 0.52], 0x553826).turned(1.0), spike([0.65, -0.02, 0.4, 0.52], 0x553826).turned(1.5),
    spike([0.6, 0.3, 0.4, 0.48], 0x553826).turned(2.0), oval([0.0, 0.05, 1.3, 1.26], 0x6b4830),
    oval([0.38, -0.22, 0.24, 0.24], 0xdfb38c), oval([0.0, 0.22, 1.0, 0.92], 0xf2d5ae),
    oval([0.21, 0.1, 0.14, 0.16], INK), oval([0.19, 0.07, 0.05, 0.05], WHITE),
    oval([0.0, 0.42, 0.44, 0.34], 0xfbe9cf), oval([0.0, 0.35, 0.2, 0.15], INK),
];

#[rustfmt::skip]
const FOX: &[Part] = &[
    spike([0.43, -0.5, 0.52, 0.66], 0xe8702a).turned(0.35), spike([0.42, -0.46, 0.26, 0.38], 0x51271a).turned(0.35),
    spike([0.58, 0.16, 0.42, 0.56], WHITE).turned(1.8), oval([0.0, 0.06, 1.3, 1.04], 0xf07f32),
    oval([0.28, 0.34, 0.7, 0.44], WHITE).turned(-0.55), spike([0.0, 0.3, 0.4, 0.56], 0xf07f32).turned(PI),
    oval([0.27, -0.02, 0.22, 0.12], INK).turned(-0.4), slab([0.28, -0.17, 0.28, 0.05], 0x9c4416).turned(-0.4),
    oval([0.0, 0.54, 0.2, 0.15], INK),
];

#[rustfmt::skip]
const CRAB: &[Part] = &[
    slab([0.56, 0.52, 0.4, 0.1], 0xb8372b).turned(0.8), slab([0.66, 0.34, 0.4, 0.1], 0xb8372b).turned(0.35),
    slab([0.55, -0.04, 0.12, 0.46], 0xb8372b).turned(0.4), oval([0.7, -0.34, 0.24, 0.48], 0xe2503c).turned(0.1),
    oval([0.52, -0.36, 0.17, 0.38], 0xe2503c).turned(-0.45), slab([0.19, -0.2, 0.09, 0.4], 0xb8372b),
    oval([0.0, 0.28, 1.2, 0.8], 0xe2503c), oval([0.19, -0.4, 0.3, 0.32], WHITE), oval([0.16, -0.38, 0.14, 0.16], INK),
    oval([0.0, 0.3, 0.4, 0.2], 0x6e1a16), slab([0.0, 0.245, 0.26, 0.07], WHITE),
];

#[rustfmt::skip]
const OCTOPUS: &[Part] = &[
    oval([0.74, 0.2, 0.18, 0.4], 0x9a5fd0).turned(0.3), oval([0.55, 0.36, 0.54, 0.22], 0x9a5fd0).turned(0.2),
    oval([0.38, 0.52, 0.22, 0.6], 0xa56bdb).turned(-0.65), oval([0.13, 0.58, 0.22, 0.58], 0xb179e6).turned(-0.15),
    oval([0.0, -0.16, 1.14, 1.16], 0xb179e6), oval([0.24, -0.5, 0.13, 0.1], 0xd3aef5), oval([0.0, -0.58, 0.1, 0.08], 0xd3aef5),
    oval([0.23, -0.06, 0.32, 0.36], WHITE), oval([0.21, -0.03, 0.16, 0.2], INK), oval([0.0, 0.24, 0.13, 0.13], 0x53277d),
];

#[rustfmt::skip]
const OWL: &[Part] = &[
    spike([0.46, -0.56, 0.34, 0.48], 0x8a6440).turned(0.55), oval([0.0, 0.1, 1.34, 1.44], 0x9c744b),
    oval([0.0, 0.52, 0.74, 0.54], 0xd9bd92), oval([0.28, -0.1, 0.64, 0.64], 0xf5e6c8),
    oval([0.28, -0.1, 0.38, 0.38], 0xffb62e), oval([0.28, -0.1, 0.21, 0.21], INK),
    slab([0.28, -0.27, 0.5, 0.13], 0x6e4d2e).turned(-0.12), spike([0.0, 0.2, 0.2, 0.3], 0xe8902a).turned(PI),
];

#[rustfmt::skip]
const ROBOT: &[Part] = &[
    slab([0.0, -0.56, 0.07, 0.34], 0x6c7689), oval([0.0, -0.73, 0.2, 0.2], 0xffe066),
    slab([0.64, 0.1, 0.22, 0.44], 0x6c7689), slab([0.0, 0.1, 1.18, 1.04], 0xb9c3d4),
    slab([0.0, -0.05, 0.94, 0.42], 0x1b2536), oval([0.23, -0.05, 0.22, 0.22], 0x5ff0e0),
    slab([0.0, 0.38, 0.6, 0.17], 0x3b465c), slab([0.1, 0.38, 0.04, 0.17], 0xb9c3d4),
];

#[rustfmt::skip]
const EYE: &[Part] = &[
    spike([0.0, -0.72, 0.2, 0.4], 0xffcf5c), spike([0.5, -0.5, 0.16, 0.34], 0xffcf5c).turned(0.785),
    spike([0.72, 0.0, 0.2, 0.4], 0xffcf5c).turned(1.571), spike([0.5, 0.5, 0.16, 0.34], 0xffcf5c).turned(2.356),
    spike([0.0, 0.72, 0.2, 0.4], 0xffcf5c).turned(PI), oval([0.0, 0.0, 1.2, 1.2], 0xe0a93b),
    oval([0.0, 0.0, 1.06, 1.06], 0x38296b), oval([0.0, 0.0, 0.92, 0.54], WHITE),
    oval([0.0, 0.0, 0.48, 0.48], 0x35b6d9), oval([0.0, 0.0, 0.22, 0.22], INK), oval([-0.09, -0.09, 0.09, 0.09], WHITE),
];

#[rustfmt::skip]
const GHOST: &[Part] = &[
    oval([0.6, 0.08, 0.2, 0.42], 0xd5dcf2).turned(0.8), oval([0.35, 0.42, 0.36, 0.62], 0xdde3f5),
    oval([0.0, 0.46, 0.38, 0.62], 0xdde3f5), oval([0.0, -0.06, 1.1, 1.3], 0xf0f3ff),
    oval([0.2, -0.16, 0.17, 0.26], INK), oval([0.35, 0.06, 0.17, 0.1], 0xf5b8cf), oval([0.0, 0.13, 0.15, 0.18], INK),
];
