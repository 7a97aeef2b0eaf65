//! What things are made of, as grey pictures that repeat. The game's shader colours them: 0 is a
//! material's dark colour, a half its usual one, and 1 its light one.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glam::{Vec2, vec2};

use crate::noise::{fractal, nearest, noise, random, smoothstep};

pub const SIZE: u32 = 512;

/// The departure from the usual colour at a point of the unit square.
type Pattern = fn(Vec2) -> f32;

pub const ALL: [(&str, Pattern); 16] = [
    ("wood", wood),
    ("driftwood", driftwood),
    ("birch", birch),
    ("planks", planks),
    ("felt", felt),
    ("linen", linen),
    ("knit", knit),
    ("leather", leather),
    ("slate", slate),
    ("clay", clay),
    ("veins", veins),
    ("mosaic", mosaic),
    ("moss", moss),
    ("sand", sand),
    ("stars", stars),
    ("water", water),
];

pub fn pixel(pattern: Pattern, index: u32) -> u8 {
    let p = (vec2((index % SIZE) as f32, (index / SIZE) as f32) + 0.5) / SIZE as f32;
    // Even levels alone make the files smaller, and look the same.
    2 * ((0.5 + pattern(p)).clamp(0.0, 1.0) * 127.0).round() as u8
}

/// How much a surface of this height faces the lamp, which stands up and to the left.
fn relief(height: impl Fn(Vec2) -> f32, p: Vec2) -> f32 {
    let step = vec2(0.55, 0.83) / SIZE as f32;
    height(p + step) - height(p - step)
}

fn speckle(p: Vec2, seed: u64) -> f32 {
    random((p.fract_gl() * SIZE as f32).floor(), seed) - 0.5
}

/// 1 on a share of small scattered spots, and 0 elsewhere.
fn spots(p: Vec2, cells: [f32; 2], share: f32, radius: f32, seed: u64) -> f32 {
    let spot = nearest(p, cells, seed);
    let radius = radius * (1.0 - spot.id / share).max(1e-3);
    smoothstep(radius, 0.3 * radius, spot.distances[0])
}

/// Growth rings, cut along the trunk: each darkens slowly and ends at once.
fn rings(p: Vec2, count: f32, seed: u64) -> f32 {
    let drift = 1.9 * noise(p, [1.0, 3.0], seed) + 0.55 * noise(p, [2.0, 7.0], seed + 1);
    let age = p.y * count + drift + 0.09 * noise(p, [12.0, 70.0], seed + 2);
    let strength = 0.35 + random(vec2(age.floor().rem_euclid(count), 0.0), seed);
    let year = age.rem_euclid(1.0);
    0.2 - strength * year.powi(3) * smoothstep(1.0, 0.86, year)
}

fn wood(p: Vec2) -> f32 {
    let bent = p + Vec2::Y * 0.03 * noise(p, [1.0, 3.0], 1);
    0.42 * rings(p, 23.0, 1)
        + 0.17 * fractal(bent, [1.0, 6.0], 3, 10)
        + 0.12 * fractal(bent, [5.0, 110.0], 2, 20)
        - 0.2 * spots(bent, [22.0, 170.0], 0.5, 0.5, 30)
}

fn driftwood(p: Vec2) -> f32 {
    let bent = p + Vec2::Y * 0.04 * fractal(p, [2.0, 3.0], 2, 3);
    let grooves = |p| fractal(p, [3.0, 44.0], 3, 40);
    let cracks = smoothstep(0.035, 0.0, noise(bent, [1.0, 12.0], 50).abs())
        * smoothstep(0.1, 0.5, noise(p, [4.0, 6.0], 51));
    0.3 * rings(p, 15.0, 3)
        + 0.2 * grooves(bent)
        + 0.22 * relief(grooves, bent)
        + 0.15 * fractal(p, [3.0, 4.0], 3, 60)
        - 0.5 * cracks
}

fn birch(p: Vec2) -> f32 {
    let ragged = p + Vec2::Y * 0.002 * noise(p, [60.0, 60.0], 70);
    0.1 + 0.2 * fractal(p, [2.0, 14.0], 4, 71) + 0.08 * noise(p, [10.0, 200.0], 72)
        - 0.6 * spots(ragged, [6.0, 58.0], 0.4, 0.42, 73)
        - 0.25 * spots(ragged, [18.0, 130.0], 0.4, 0.45, 76)
}

fn planks(p: Vec2) -> f32 {
    let (plank, across) = ((p.y * 4.0).floor(), (p.y * 4.0).fract());
    let own = |seed| random(vec2(plank, 0.0), seed);
    let seam = smoothstep(0.022, 0.006, across.min(1.0 - across));
    let bevel = smoothstep(0.05, 0.02, across) - smoothstep(0.95, 0.98, across);
    0.9 * wood(p + vec2(own(1), own(2))) + 0.22 * (own(3) - 0.5) + 0.12 * bevel - 0.7 * seam
}

fn felt(p: Vec2) -> f32 {
    let slanted = vec2(p.x + p.y, p.x - p.y);
    let fibres = noise(slanted, [40.0, 150.0], 80) + noise(slanted, [150.0, 40.0], 81);
    0.1 * fibres + 0.3 * speckle(p, 82) + 0.09 * fractal(p, [6.0, 6.0], 4, 83)
}

fn linen(p: Vec2) -> f32 {
    let weave = (TAU * 64.0 * p.x).sin() * (TAU * 64.0 * p.y).sin();
    let threads = noise(p, [128.0, 7.0], 90) + noise(p, [7.0, 128.0], 91);
    0.15 * weave + 0.17 * threads + 0.14 * speckle(p, 92) + 0.07 * fractal(p, [3.0, 3.0], 3, 93)
}

/// Rows of stitches, with a band of snowflakes in lighter wool.
fn knit(p: Vec2) -> f32 {
    const STITCHES: Vec2 = vec2(32.0, 40.0);
    let stitch = |p: Vec2| {
        let across = ((p.x * STITCHES.x).rem_euclid(1.0) - 0.5).abs();
        (across, p.y * STITCHES.y + 1.7 * across)
    };
    let height = |p| {
        let (across, down) = stitch(p);
        ((TAU * across).sin() * (PI * down.rem_euclid(1.0)).sin())
            .abs()
            .sqrt()
    };
    let cell = vec2(p.x * STITCHES.x, stitch(p).1).floor();
    let from = (cell.rem_euclid(vec2(16.0, 20.0)) - vec2(8.0, 10.0)).abs();
    let is_petal = from.min_element() >= 1.0
        && (1.0..=2.0).contains(&(from.x - from.y).abs())
        && from.max_element() <= 5.0;
    let is_light = is_petal || from == Vec2::ZERO || (from.y == 10.0 && from.x % 2.0 == 0.0);
    let wool = if is_light { 0.27 } else { -0.04 };
    wool + 0.4 * (height(p) - 0.7) + 0.13 * relief(height, p) + 0.13 * speckle(p, 100)
}

fn leather(p: Vec2) -> f32 {
    let pebbled = |p| {
        let [first, second] = nearest(p, [72.0, 72.0], 110).distances;
        smoothstep(0.0, 0.45, second - first)
    };
    0.13 * relief(pebbled, p) + 0.13 * (pebbled(p) - 0.6) + 0.22 * fractal(p, [4.0, 4.0], 5, 113)
}

/// Split stone, with the haze of chalk that was wiped off.
fn slate(p: Vec2) -> f32 {
    let layers = |p: Vec2| {
        let depth = 4.0 * fractal(p, [2.0, 4.0], 6, 120);
        depth.floor() + smoothstep(0.8, 1.0, depth.rem_euclid(1.0))
    };
    let swirled = p + 0.13 * vec2(noise(p, [2.0, 2.0], 130), noise(p, [2.0, 2.0], 131));
    let wiped = smoothstep(-0.2, 0.7, fractal(swirled, [2.0, 3.0], 3, 132));
    0.035 * relief(layers, p)
        + wiped * (0.28 + 0.13 * noise(swirled, [3.0, 70.0], 135))
        + 0.15 * speckle(p, 136)
        - 0.1
}

fn clay(p: Vec2) -> f32 {
    0.24 * fractal(p, [4.0, 4.0], 6, 140) + 0.13 * speckle(p, 147)
        - 0.45 * spots(p, [56.0, 56.0], 0.4, 0.24, 150)
        + 0.4 * spots(p, [70.0, 70.0], 0.3, 0.24, 153)
}

/// Polished stone: clouds, with light veins and flecks.
fn veins(p: Vec2) -> f32 {
    let vein = |cells: f32, width: f32, seed: u64| {
        let along = (p.x + p.y) * cells + 0.9 * fractal(p, [cells, cells], 6, seed);
        let strength = smoothstep(-0.4, 0.6, noise(p, [3.0, 3.0], seed + 9));
        strength * width / (width + (along.rem_euclid(1.0) - 0.5).abs())
    };
    0.3 * fractal(p, [3.0, 3.0], 6, 160)
        + 0.55 * vein(2.0, 0.02, 170)
        + 0.3 * vein(5.0, 0.025, 180)
        + 0.4 * spots(p, [60.0, 60.0], 0.12, 0.22, 190)
        - 0.09
}

/// Glazed stars and crosses, set in mortar.
fn mosaic(p: Vec2) -> f32 {
    let star = |p: Vec2| {
        let within = (p * 4.0).fract_gl() - 0.5;
        let square = |p: Vec2| p.abs().max_element();
        square(within).min(square(Vec2::from_angle(FRAC_PI_4).rotate(within)))
    };
    let from_joint = |p| (star(p) - 0.354).abs().min((star(p) - 0.17).abs());
    let height = |p| smoothstep(0.004, 0.03, from_joint(p));
    let (tone, piece) = match star(p) {
        ..0.17 => (0.3, (p * 4.0).floor()),
        ..0.354 => (0.05, (p * 4.0).floor() + 9.0),
        _ => (-0.22, (p * 4.0).round() % 4.0 + 20.0),
    };
    let glaze = tone + 0.14 * (random(piece, 200) - 0.5) + 0.1 * fractal(p, [16.0, 16.0], 4, 201);
    glaze * height(p) - 0.45 * (1.0 - height(p)) + 0.3 * relief(height, p)
}

fn moss(p: Vec2) -> f32 {
    let shaggy = |p: Vec2| {
        p + 0.012
            * vec2(
                fractal(p, [24.0, 24.0], 2, 210),
                fractal(p, [24.0, 24.0], 2, 213),
            )
    };
    let cushions = |p| 1.0 - nearest(shaggy(p), [7.0, 7.0], 216).distances[0].powi(2);
    let tufts = |p| 1.0 - nearest(p, [100.0, 100.0], 220).distances[0];
    0.5 * (cushions(p) - 0.78)
        + 1.3 * relief(cushions, p)
        + 0.4 * (tufts(p) - 0.57)
        + 0.25 * relief(tufts, p)
        + 0.16 * fractal(p, [5.0, 5.0], 4, 224)
}

fn sand(p: Vec2) -> f32 {
    let ripples = |p: Vec2| {
        let phase = TAU
            * (11.0 * p.y
                + 3.0 * p.x
                + 0.8 * noise(p, [3.0, 3.0], 230)
                + 0.2 * noise(p, [7.0, 7.0], 231));
        (phase + 0.55 * phase.cos()).sin() * (0.75 + 0.4 * noise(p, [4.0, 4.0], 232))
    };
    0.75 * relief(ripples, p)
        + 0.04 * ripples(p)
        + 0.32 * speckle(p, 233)
        + 0.3 * spots(p, [64.0, 64.0], 0.15, 0.2, 234)
}

/// The net of light that ripples throw on a shallow floor.
fn water(p: Vec2) -> f32 {
    let net = |cells: f32, seed: u64| {
        let bent = p + 0.25 / cells
            * vec2(
                noise(p, [cells, cells], seed),
                noise(p, [cells, cells], seed + 1),
            );
        let [first, second] = nearest(bent, [cells, cells], seed + 2).distances;
        0.07 / (0.07 + second - first)
    };
    0.5 * net(5.0, 260)
        + 0.2 * net(9.0, 270)
        + 0.2 * fractal(p, [2.0, 2.0], 3, 280)
        + 0.1 * speckle(p, 284)
        - 0.25
}

/// A chart of the night sky.
fn stars(p: Vec2) -> f32 {
    let circle = (p - 0.5).length();
    let lines = [
        circle - 0.47,
        circle - 0.455,
        circle - 0.3,
        p.x - 0.5,
        p.y - 0.5,
    ]
    .map(|from| smoothstep(0.0022, 0.0004, from.abs()));
    0.22 * fractal(p, [3.0, 3.0], 6, 240) - 0.16
        + 0.2 * lines.into_iter().fold(0.0, f32::max)
        + 0.9 * spots(p, [13.0, 13.0], 0.8, 0.07, 250)
        + 0.5 * spots(p, [44.0, 44.0], 0.6, 0.11, 253)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_patterns_are_these_and_have_no_seam() {
        for (name, pattern) in ALL {
            let shipped = crate::picture::shipped(&format!("patterns/{name}"));
            for index in (0..SIZE * SIZE).step_by(997) {
                assert!(
                    shipped[index as usize].abs_diff(pixel(pattern, index)) <= 2,
                    "{name}"
                );
            }
            // The step from a row or a column to the next, which at the last one wraps round.
            let at = |x: u32, y: u32| shipped[(y % SIZE * SIZE + x % SIZE) as usize];
            let steps = |line: u32| -> u32 {
                let step = |n| {
                    u32::from(at(n, line).abs_diff(at(n, line + 1)))
                        + u32::from(at(line, n).abs_diff(at(line + 1, n)))
                };
                (0..SIZE).map(step).sum()
            };
            let largest_inside = (0..SIZE - 1).map(steps).max().unwrap();
            assert!(10 * steps(SIZE - 1) <= 11 * largest_inside, "{name}");
        }
    }
}
