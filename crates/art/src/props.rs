//! The things that lie on the tables, beside the game.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use crate::lamp::{Shape, Top};
use crate::noise::{fractal, nearest, noise, smoothstep};

pub const ALL: [(&str, Shape); 10] = [
    ("cup", cup),
    ("pencil", pencil),
    ("leaves", leaves),
    ("pebbles", pebbles),
    ("starfish", starfish),
    ("shell", shell),
    ("lemons", lemons),
    ("compass", compass),
    ("candle", candle),
    ("book", book),
];

const BRASS: u32 = 0xd2a549;

fn hex(rgb: u32) -> Vec3 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|part| f32::from(part) / 255.0);
    vec3(red, green, blue).powf(2.2)
}

fn blend(from: u32, to: u32, share: f32) -> Vec3 {
    hex(from).lerp(hex(to), share.clamp(0.0, 1.0))
}

fn highest(tops: impl IntoIterator<Item = Option<Top>>) -> Option<Top> {
    tops.into_iter()
        .flatten()
        .max_by(|a, b| a.height.total_cmp(&b.height))
}

/// The point as seen by a thing that lies at `centre`, turned by `angle`.
fn placed(p: Vec2, centre: [f32; 2], angle: f32) -> Vec2 {
    Vec2::from_angle(-angle).rotate(p - Vec2::from(centre))
}

/// The height of a round body, from 1 at its middle to 0 at a `distance` of 1.
fn dome(distance: f32) -> Option<f32> {
    (distance.abs() < 1.0).then(|| (1.0 - distance * distance).sqrt())
}

/// A round ridge along a line that is `distance` away.
fn ridge(distance: f32, width: f32, base: f32, colour: u32) -> Option<Top> {
    dome(distance / width).map(|height| Top::new(base + width * height, hex(colour), 0.9))
}

fn cup(p: Vec2) -> Option<Top> {
    const CHINA: u32 = 0xf1e9da;
    let p = placed(p, [-0.06, -0.08], 2.4);
    let r = p.length();
    let band = if (0.6..0.63).contains(&r) {
        BRASS
    } else {
        CHINA
    };
    let froth = smoothstep(0.24, 0.35, r + 0.06 * fractal(p, [3.0, 3.0], 3, 1));
    highest([
        (r < 0.7).then(|| Top::new(0.03 + 0.07 * smoothstep(0.4, 0.72, r), hex(band), 0.7)),
        ridge(r - 0.69, 0.025, 0.085, CHINA),
        ridge(
            p.distance(vec2(p.x.clamp(0.47, 0.6), 0.0)),
            0.055,
            0.22,
            CHINA,
        ),
        ridge(r - 0.42, 0.03, 0.33, CHINA),
        (r < 0.42).then(|| match r {
            ..0.345 => Top::new(0.24, blend(0x3d1f0e, 0xb07a42, froth), 0.8),
            _ => Top::new(0.24 + 1.2 * (r - 0.345), hex(CHINA), 0.5),
        }),
    ])
}

fn pencil(p: Vec2) -> Option<Top> {
    let one = |p: Vec2, paint: u32| {
        let width = 0.055f32.min(0.24 * (p.x + 0.82));
        let colour = match p.x {
            ..-0.75 => 0x2a2a2e,
            ..-0.59 => 0xe6c79a,
            ..0.58 => paint,
            ..0.69 => BRASS,
            _ => 0xd98a86,
        };
        let height = 0.04 + (width - p.y.abs()).min(0.035);
        (p.y.abs() < width && p.x < 0.78).then(|| Top::new(height, hex(colour), 0.4))
    };
    highest([
        one(placed(p, [-0.05, -0.12], -0.75), 0xe9b22a),
        one(placed(p, [0.06, 0.1], -0.55), 0xb8392e),
    ])
}

/// Its stalk ends at the origin, and it points along x.
fn leaf(p: Vec2, length: f32, base: f32, colours: [u32; 2]) -> Option<Top> {
    let p = vec2(p.x, p.y - 0.18 * p.x * p.x) / length;
    let width = 0.25 * (PI * p.x.clamp(0.0, 1.0).powf(0.8)).sin();
    let ribs = (TAU * 6.0 * (p.x - 0.9 * p.y.abs())).cos();
    let vein = smoothstep(0.014, 0.004, p.y.abs()).max(0.5 * smoothstep(0.93, 1.0, ribs));
    let colour = blend(
        colours[0],
        colours[1],
        0.4 + 0.6 * fractal(p, [3.0, 3.0], 4, 5) + 0.6 * vein,
    );
    let is_stalk = (-0.2..0.1).contains(&p.x) && p.y.abs() < 0.012;
    (p.y.abs() < width || is_stalk)
        .then(|| Top::new(base + 0.22 * p.y.abs() - 0.002 * ribs, colour, 0.25))
}

fn leaves(p: Vec2) -> Option<Top> {
    let maple = |centre: [f32; 2], angle: f32, size: f32, base: f32, colours: [u32; 2]| {
        highest((-3..=3).map(|lobe: i32| {
            let p = placed(p, centre, angle + 0.66 * lobe as f32);
            let length = size * (1.0 - 0.055 * (lobe * lobe) as f32);
            leaf(p * vec2(1.0, 1.15), length, base, colours).filter(|_| lobe == 0 || p.x > 0.0)
        }))
    };
    highest([
        maple([0.2, -0.3], 0.2, 0.55, 0.03, [0xd9821e, 0xf2c14a]),
        maple([-0.15, 0.05], 2.2, 0.66, 0.08, [0xa82214, 0xe8642a]),
    ])
}

fn pebbles(p: Vec2) -> Option<Top> {
    let stones = [
        ([-0.22, -0.18], 0.5, 0.48, 0x77787a),
        ([0.4, 0.12], -0.9, 0.3, 0xb9b0a0),
        ([-0.12, 0.46], 0.1, 0.22, 0x494c52),
    ];
    highest(stones.map(|(centre, angle, size, colour)| {
        let q = placed(p, centre, angle) / size;
        let height =
            dome((q * vec2(1.0, 1.3)).length() + 0.07 * noise(q / 4.0, [3.0, 3.0], colour.into()))?;
        let stripe = smoothstep(0.05, 0.02, (q.x + 0.3 * q.y * q.y - 0.2).abs());
        let colour =
            blend(colour, 0xe8e2d6, 0.6 * stripe) * (1.0 + 0.3 * fractal(p, [14.0, 14.0], 4, 7));
        Some(Top::new(0.04 + 0.5 * size * height, colour, 0.12))
    }))
}

fn starfish(p: Vec2) -> Option<Top> {
    let p = placed(p, [-0.04, -0.04], 0.3 + 0.22 * p.length());
    let arms = (0..5).map(|arm| {
        let q = Vec2::from_angle(TAU * arm as f32 / 5.0).rotate(p);
        let along = q.x.clamp(0.0, 0.7);
        0.19 - 0.21 * along - q.distance(vec2(along, 0.0))
    });
    // A smooth maximum joins the arms.
    let inside = arms.map(|inside| (30.0 * inside).exp()).sum::<f32>().ln() / 30.0;
    let bump = smoothstep(0.42, 0.1, nearest(p, [15.0, 15.0], 9).distances[0]);
    (inside > 0.0).then(|| {
        Top::new(
            0.03 + 0.33 * inside.sqrt() + 0.008 * bump,
            blend(0xd6582a, 0xffd9a6, 0.7 * bump),
            0.1,
        )
    })
}

fn shell(p: Vec2) -> Option<Top> {
    let p = placed(p, [0.3, 0.34], -2.3);
    let (r, angle) = (p.length(), p.to_angle());
    let ribs = (24.0 * angle).cos();
    let body =
        dome((p.distance(vec2(0.5, 0.0)) - 0.012 * ribs * r) / 0.53).filter(|_| angle.abs() < 0.95);
    let colour = blend(
        0xf6e7d2,
        0xd9826a,
        0.35 + 0.35 * (17.0 * r).sin() * (5.0 * r).sin() - 0.15 * ribs,
    );
    let has_ears = (0.0..0.24).contains(&p.x) && p.y.abs() < 0.27 - 0.2 * p.x;
    highest([
        body.map(|height| {
            Top::new(
                0.04 + 0.2 * height * (1.0 - 0.6 * angle * angle) + 0.012 * ribs * r,
                colour,
                0.3,
            )
        }),
        has_ears.then(|| Top::new(0.035 + 0.003 * ribs, colour, 0.2)),
    ])
}

fn lemons(p: Vec2) -> Option<Top> {
    let lemon = |q: Vec2, size: f32| {
        let q = q / size;
        let tip = 0.2 * (-28.0 * q.y * q.y).exp() * q.x.abs().powi(3).min(1.0);
        let height = dome((q * vec2(1.0, 1.3)).length() - tip)?;
        let colour = blend(0xf2c81e, 0xc9c42c, 0.3 + fractal(p, [2.0, 2.0], 2, 11));
        Some(Top::new(
            0.08 + 0.62 * size * height + 0.0014 * noise(p, [40.0, 40.0], 13),
            colour,
            0.45,
        ))
    };
    let green = [0x24501c, 0x5c8f34];
    highest([
        lemon(placed(p, [-0.2, 0.08], 0.9), 0.42),
        lemon(placed(p, [0.33, -0.27], -0.3), 0.33),
        leaf(placed(p, [0.05, 0.0], 0.55), 0.75, 0.03, green),
        leaf(placed(p, [0.0, -0.15], -2.6), 0.75, 0.03, green),
    ])
}

fn compass(p: Vec2) -> Option<Top> {
    let p = placed(p, [-0.05, -0.02], -0.5);
    let (r, angle) = (p.length(), p.to_angle());
    let from_ray = |count: f32| r * ((angle / TAU * count).rem_euclid(1.0) - 0.5) * TAU / count;
    let on_point =
        |count: f32, length: f32| r * PI / count - from_ray(count).abs() < 0.16 * (length - r);
    let is_inked = on_point(4.0, 0.4)
        || on_point(8.0, 0.28)
        || (r > 0.42 && from_ray(48.0).abs() < 0.006)
        || (r - 0.42).abs() < 0.004;
    let q = placed(p, [0.0; 2], -0.5);
    let needle = 0.11 * (0.42 - q.x.abs()) - q.y.abs();
    highest([
        (r < 0.53).then(|| Top::new(0.1, hex(if is_inked { 0x3a3326 } else { 0xeadfc0 }), 0.2)),
        (needle > 0.0).then(|| {
            Top::new(
                0.13 + 0.5 * needle,
                hex(if q.x > 0.0 { 0xc2301f } else { 0x39496b }),
                0.6,
            )
        }),
        ridge(r, 0.04, 0.15, BRASS),
        ridge(r - 0.54, 0.05, 0.13, BRASS),
        ridge(r - 0.6, 0.035, 0.09, BRASS),
        ridge(p.distance(vec2(0.0, -0.72)) - 0.11, 0.025, 0.04, BRASS),
    ])
}

fn candle(p: Vec2) -> Option<Top> {
    let p = placed(p, [-0.06, -0.08], 2.5);
    let r = p.length();
    let edge = 0.3 + 0.015 * noise(p, [3.0, 3.0], 15);
    let flame = smoothstep(0.12, 0.03, (p * vec2(0.7, 1.0)).length());
    let wax = dome((r / edge).powi(6)).map(|height| Top {
        glow: 0.8 * smoothstep(0.3, 0.0, r) + 2.5 * flame,
        ..Top::new(
            0.27 + 0.07 * height - 0.05 * smoothstep(0.25, 0.15, r),
            blend(0xf0dcae, 0xffa126, smoothstep(0.3, 0.1, r)).lerp(hex(0xfff4c8), flame),
            0.3,
        )
    });
    highest([
        (r < 0.6).then(|| {
            Top::new(
                0.03 + 0.06 * smoothstep(0.38, 0.62, r) + 0.002 * (90.0 * r).sin(),
                hex(BRASS),
                0.8,
            )
        }),
        ridge(r - 0.6, 0.035, 0.08, BRASS),
        ridge(r - 0.33, 0.04, 0.14, BRASS),
        ridge(p.distance(vec2(0.7, 0.0)) - 0.11, 0.03, 0.08, BRASS),
        wax,
    ])
}

fn book(p: Vec2) -> Option<Top> {
    let p = placed(p, [-0.05, -0.06], 0.35);
    let inside = (vec2(0.46, 0.62) - p.abs()).min_element();
    let ornament = (p.abs() * vec2(1.4, 1.0)).element_sum();
    let is_gilt = [
        inside - 0.1,
        inside - 0.13,
        ornament - 0.26,
        ornament - 0.22,
        ornament - 0.06,
    ]
    .iter()
    .any(|from| from.abs() < 0.006);
    let colour =
        hex(if is_gilt { BRASS } else { 0x2c4a3c }) * (1.0 + 0.35 * fractal(p, [8.0, 8.0], 5, 17));
    let hinge = 0.012 * smoothstep(0.025, 0.0, (p.x + 0.4).abs());
    highest([
        (inside > 0.0).then(|| {
            Top::new(
                0.15 + 0.03 * smoothstep(-0.03, 0.03, inside) - hinge,
                colour,
                0.2,
            )
        }),
        ((p.x - 0.15).abs() < 0.035 && (0.0..0.78 + (p.x - 0.15).abs()).contains(&p.y))
            .then(|| Top::new(0.03, hex(0xb02a24), 0.3)),
    ])
}

#[cfg(test)]
mod tests {
    use crate::lamp::SIZE;

    #[test]
    fn no_shipped_prop_or_shadow_is_cut_off_by_its_edge() {
        for (name, _) in super::ALL {
            let pixels = crate::picture::shipped(&format!("props/{name}"));
            let alpha = |x: u32, y: u32| pixels[4 * (y * SIZE + x) as usize + 3];
            let edges = (0..SIZE).flat_map(|n| {
                [
                    alpha(n, 0),
                    alpha(0, n),
                    alpha(n, SIZE - 1),
                    alpha(SIZE - 1, n),
                ]
            });
            assert!(edges.max() < Some(8), "{name}");
            assert!(pixels.chunks(4).any(|pixel| pixel[3] == 255), "{name}");
        }
    }
}
