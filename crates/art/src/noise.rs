//! Noise that repeats on the unit square, so that a pattern made of it has no seam.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

/// From 0 to 1, and the same for the same lattice point.
pub fn random(point: Vec2, seed: u64) -> f32 {
    let [x, y] = point.to_array().map(|coordinate| coordinate as i64 as u64);
    let mixed = x.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ y.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    fastrand::Rng::with_seed(mixed ^ seed.wrapping_mul(0x1656_67b1_9e37_79f9)).f32()
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Gradient noise from about -1 to 1, with so many whole `cells` across and down.
pub fn noise(p: Vec2, cells: [f32; 2], seed: u64) -> f32 {
    let cells = Vec2::from(cells);
    let (corner, within) = ((p * cells).floor(), (p * cells).fract_gl());
    let slope = |x: f32, y: f32| {
        let angle = TAU * random((corner + vec2(x, y)).rem_euclid(cells), seed);
        Vec2::from_angle(angle).dot(within - vec2(x, y))
    };
    let weight = within.map(|t| smoothstep(0.0, 1.0, t));
    let across = |y: f32| slope(0.0, y) * (1.0 - weight.x) + slope(1.0, y) * weight.x;
    1.6 * (across(0.0) * (1.0 - weight.y) + across(1.0) * weight.y)
}

/// Noise with finer and weaker copies of itself added.
pub fn fractal(p: Vec2, cells: [f32; 2], octaves: u32, seed: u64) -> f32 {
    let octave = |index: u32| {
        let scale = (1 << index) as f32;
        noise(p, cells.map(|count| count * scale), seed + u64::from(index)) / scale.powf(0.9)
    };
    0.6 * (0..octaves).map(octave).sum::<f32>()
}

/// Of points scattered one to a cell.
pub struct Nearest {
    /// To the nearest, and to the next, in cells.
    pub distances: [f32; 2],
    /// The nearest one's own number, from 0 to 1.
    pub id: f32,
}

pub fn nearest(p: Vec2, cells: [f32; 2], seed: u64) -> Nearest {
    let cells = Vec2::from(cells);
    let mut found = Nearest {
        distances: [9.0; 2],
        id: 0.0,
    };
    for index in 0..9 {
        let cell = (p * cells).floor() + vec2((index % 3 - 1) as f32, (index / 3 - 1) as f32);
        let own = |salt: u64| random(cell.rem_euclid(cells), seed + salt);
        let distance = (cell + vec2(own(0), own(1))).distance(p * cells);
        if distance < found.distances[0] {
            found = Nearest {
                distances: [distance, found.distances[0]],
                id: own(2),
            };
        } else {
            found.distances[1] = found.distances[1].min(distance);
        }
    }
    found
}
