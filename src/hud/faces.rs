//! What each rival's face is built of, on a square from -1 to 1 with y down.

use std::f32::consts::PI;

use crate::ui::art::Solid;

pub const INK: u32 = 0x1d1a24;
pub const WHITE: u32 = 0xfffaf0;

#[derive(Clone, Copy)]
pub struct Face {
    pub backdrop: u32,
    /// What never moves, from back to front.
    pub parts: &'static [Part],
    /// The right one's centre and radius. One in the middle has no twin.
    pub eye: [f32; 3],
    pub eye_colour: u32,
    pub brow_colour: u32,
    /// How far down it is, and its width. A beak has none.
    pub mouth: Option<[f32; 2]>,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub solid: Solid,
    /// The centre, the width and the height.
    pub place: [f32; 4],
    pub colour: u32,
    pub angle: f32,
    pub is_mirrored: bool,
}

pub const fn part(solid: Solid, place: [f32; 4], colour: u32) -> Part {
    Part {
        solid,
        place,
        colour,
        angle: 0.0,
        is_mirrored: place[0] > 0.0,
    }
}

/// A part that is right of the middle has a twin on the left.
pub const fn oval(place: [f32; 4], colour: u32) -> Part {
    part(Solid::Oval, place, colour)
}

pub const fn spike(place: [f32; 4], colour: u32) -> Part {
    part(Solid::Spike, place, colour)
}

pub const fn slab(place: [f32; 4], colour: u32) -> Part {
    part(Solid::Slab, place, colour)
}

impl Part {
    pub const fn turned(self, angle: f32) -> Part {
        Part { angle, ..self }
    }
}

#[rustfmt::skip]
pub const CHICK: Face = Face { backdrop: 0x3f7fa3, eye: [0.26, -0.08, 0.17], eye_colour: WHITE, brow_colour: 0xc98a12, mouth: None, parts: &[
    oval([0.13, -0.58, 0.13, 0.36], 0xffc933).turned(0.6), oval([0.0, -0.63, 0.14, 0.42], 0xffd84d),
    oval([0.66, 0.25, 0.26, 0.5], 0xf5b82e).turned(-0.6), oval([0.0, 0.12, 1.32, 1.28], 0xffd84d),
    oval([0.42, 0.22, 0.22, 0.14], 0xff9f7a), spike([0.0, 0.26, 0.3, 0.24], 0xf07f1d).turned(PI),
] };

#[rustfmt::skip]
pub const HEDGEHOG: Face = Face { backdrop: 0x5d8a4e, eye: [0.21, 0.07, 0.135], eye_colour: WHITE, brow_colour: 0x553826, mouth: Some([0.51, 0.24]), parts: &[
    spike([0.0, -0.62, 0.4, 0.52], 0x553826), spike([0.3, -0.54, 0.4, 0.52], 0x553826).turned(0.5),
    spike([0.54, -0.33, 0.4, 0.52], 0x553826).turned(1.0), spike([0.65, -0.02, 0.4, 0.52], 0x553826).turned(1.5),
    spike([0.6, 0.3, 0.4, 0.48], 0x553826).turned(2.0), oval([0.0, 0.05, 1.3, 1.26], 0x6b4830),
    oval([0.38, -0.22, 0.24, 0.24], 0xdfb38c), oval([0.0, 0.22, 1.0, 0.96], 0xf2d5ae),
    oval([0.0, 0.42, 0.5, 0.42], 0xfbe9cf), oval([0.0, 0.31, 0.19, 0.14], INK),
] };

#[rustfmt::skip]
pub const FOX: Face = Face { backdrop: 0x2f5a63, eye: [0.27, -0.06, 0.155], eye_colour: WHITE, brow_colour: 0x6e2c0c, mouth: Some([0.47, 0.28]), parts: &[
    spike([0.43, -0.5, 0.52, 0.66], 0xe8702a).turned(0.35), spike([0.42, -0.46, 0.26, 0.38], 0x51271a).turned(0.35),
    spike([0.58, 0.2, 0.42, 0.56], WHITE).turned(1.8), oval([0.0, 0.06, 1.3, 1.08], 0xf07f32),
    oval([0.26, 0.39, 0.76, 0.46], WHITE).turned(-0.5), spike([0.0, 0.18, 0.34, 0.34], 0xf07f32).turned(PI),
    oval([0.0, 0.3, 0.19, 0.14], INK),
] };

#[rustfmt::skip]
pub const CRAB: Face = Face { backdrop: 0xd9b877, eye: [0.19, -0.36, 0.16], eye_colour: WHITE, brow_colour: 0x6e1a16, mouth: Some([0.28, 0.42]), parts: &[
    slab([0.56, 0.52, 0.4, 0.1], 0xb8372b).turned(0.8), slab([0.66, 0.34, 0.4, 0.1], 0xb8372b).turned(0.35),
    slab([0.55, -0.04, 0.12, 0.46], 0xb8372b).turned(0.4), oval([0.7, -0.34, 0.24, 0.48], 0xe2503c).turned(0.1),
    oval([0.54, -0.36, 0.17, 0.38], 0xe2503c).turned(-0.45), slab([0.19, -0.16, 0.09, 0.4], 0xb8372b),
    oval([0.19, -0.36, 0.38, 0.4], 0xe2503c), oval([0.0, 0.28, 1.2, 0.8], 0xe2503c),
] };

#[rustfmt::skip]
pub const OCTOPUS: Face = Face { backdrop: 0x1f6f86, eye: [0.23, -0.12, 0.17], eye_colour: WHITE, brow_colour: 0x53277d, mouth: Some([0.22, 0.26]), parts: &[
    oval([0.74, 0.2, 0.18, 0.4], 0x9a5fd0).turned(0.3), oval([0.55, 0.36, 0.54, 0.22], 0x9a5fd0).turned(0.2),
    oval([0.38, 0.52, 0.22, 0.6], 0xa56bdb).turned(-0.65), oval([0.13, 0.58, 0.22, 0.58], 0xb179e6).turned(-0.15),
    oval([0.0, -0.16, 1.14, 1.16], 0xb179e6), oval([0.24, -0.55, 0.13, 0.1], 0xd3aef5), oval([0.0, -0.61, 0.1, 0.08], 0xd3aef5),
] };

#[rustfmt::skip]
pub const OWL: Face = Face { backdrop: 0x2c3566, eye: [0.28, -0.08, 0.19], eye_colour: 0xffb62e, brow_colour: 0x54381e, mouth: None, parts: &[
    spike([0.46, -0.56, 0.34, 0.48], 0x8a6440).turned(0.55), oval([0.0, 0.1, 1.34, 1.44], 0x9c744b),
    oval([0.0, 0.52, 0.74, 0.54], 0xd9bd92), oval([0.28, -0.1, 0.64, 0.64], 0xf5e6c8),
    spike([0.0, 0.22, 0.2, 0.3], 0xe8902a).turned(PI),
] };

#[rustfmt::skip]
pub const ROBOT: Face = Face { backdrop: 0xb5652f, eye: [0.23, 0.0, 0.13], eye_colour: 0x5ff0e0, brow_colour: 0x1b2536, mouth: Some([0.41, 0.46]), parts: &[
    slab([0.0, -0.56, 0.07, 0.34], 0x6c7689), oval([0.0, -0.73, 0.2, 0.2], 0xffe066),
    slab([0.64, 0.1, 0.22, 0.44], 0x6c7689), slab([0.0, 0.1, 1.18, 1.04], 0xb9c3d4), slab([0.0, -0.04, 0.94, 0.54], 0x74839e),
] };

#[rustfmt::skip]
pub const EYE: Face = Face { backdrop: 0x241a45, eye: [0.0, 0.04, 0.29], eye_colour: WHITE, brow_colour: 0xffcf5c, mouth: None, parts: &[
    spike([0.0, -0.72, 0.2, 0.4], 0xffcf5c), spike([0.5, -0.5, 0.16, 0.34], 0xffcf5c).turned(0.785),
    spike([0.72, 0.0, 0.2, 0.4], 0xffcf5c).turned(1.571), spike([0.5, 0.5, 0.16, 0.34], 0xffcf5c).turned(2.356),
    spike([0.0, 0.72, 0.2, 0.4], 0xffcf5c).turned(PI), oval([0.0, 0.0, 1.2, 1.2], 0xe0a93b), oval([0.0, 0.0, 1.06, 1.06], 0x6a55b8),
] };

#[rustfmt::skip]
pub const GHOST: Face = Face { backdrop: 0x4a5578, eye: [0.2, -0.16, 0.14], eye_colour: 0xcdd6f2, brow_colour: 0x4a5578, mouth: Some([0.17, 0.26]), parts: &[
    oval([0.6, 0.08, 0.2, 0.42], 0xd5dcf2).turned(0.8), oval([0.35, 0.42, 0.36, 0.62], 0xdde3f5),
    oval([0.0, 0.46, 0.38, 0.62], 0xdde3f5), oval([0.0, -0.06, 1.1, 1.3], 0xf0f3ff), oval([0.37, 0.08, 0.17, 0.1], 0xf5b8cf),
] };
