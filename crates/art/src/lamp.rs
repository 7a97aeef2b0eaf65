//! Lights a shape from above, by its heights, and casts its shadow on the table.

use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use crate::noise::smoothstep;

pub const SIZE: u32 = 320;
/// Samples along each side of a pixel.
const DETAIL: u32 = 2;
/// Towards the lamp, with y down, as the game's shader has it.
const LIGHT: Vec3 = vec3(-0.42, -0.62, 0.66);

/// The top of a thing, over one point of the table.
#[derive(Clone, Copy)]
pub struct Top {
    pub height: f32,
    /// In linear light.
    pub colour: Vec3,
    pub gloss: f32,
    /// How much light it gives by itself.
    pub glow: f32,
}

impl Top {
    pub fn new(height: f32, colour: Vec3, gloss: f32) -> Top {
        Top {
            height,
            colour,
            gloss,
            glow: 0.0,
        }
    }
}

/// A thing on the square from -1 to 1.
pub type Shape = fn(Vec2) -> Option<Top>;

/// RGBA pixels.
pub fn render(shape: Shape) -> Vec<u8> {
    let side = SIZE * DETAIL;
    let point = |x: u32, y: u32| (vec2(x as f32, y as f32) + 0.5) / side as f32 * 2.0 - 1.0;
    let tops =
        Vec::from_iter((0..side * side).map(|index| shape(point(index % side, index / side))));
    let top_at = |p: Vec2| {
        let at = ((p + 1.0) / 2.0 * side as f32).clamp(Vec2::ZERO, Vec2::splat(side as f32 - 1.0));
        tops[at.y as usize * side as usize + at.x as usize]
    };
    let pixel = |index: u32| {
        let samples = (0..DETAIL * DETAIL).map(|sample| {
            let p = point(
                index % SIZE * DETAIL + sample % DETAIL,
                index / SIZE * DETAIL + sample / DETAIL,
            );
            shade(p, 2.0 / side as f32, top_at)
        });
        let mean = samples.sum::<Vec4>() / (DETAIL * DETAIL) as f32;
        let colour = (mean.truncate() / mean.w.max(1e-4))
            .min(Vec3::ONE)
            .powf(1.0 / 2.2);
        colour
            .extend(mean.w)
            .to_array()
            .map(|part| (part * 255.0).round() as u8)
    };
    (0..SIZE * SIZE).flat_map(pixel).collect()
}

/// Premultiplied.
fn shade(p: Vec2, step: f32, top_at: impl Fn(Vec2) -> Option<Top>) -> Vec4 {
    const RAYS: u32 = 96;
    let height = |p| top_at(p).map_or(0.0, |top| top.height);
    // Points along a cone towards the lamp, which makes a shadow softer the further it falls.
    let hidden = (0..RAYS).map(|ray| {
        let along = 0.3 * (ray as f32 + 1.0) / RAYS as f32;
        let aside = Vec2::from_angle(2.4 * ray as f32) * (0.015 + 0.45 * along);
        let above = height(p + LIGHT.truncate() * along + aside) - height(p) - 1.1 * along;
        smoothstep(0.0, 0.05, above)
    });
    let shadow = 1.0 - (-5.0 * hidden.sum::<f32>() / RAYS as f32).exp();
    let Some(top) = top_at(p) else {
        return Vec4::W * 0.75 * shadow;
    };
    let slope = |way: Vec2| {
        ((height(p - way * step) - height(p + way * step)) / (2.0 * step)).clamp(-3.0, 3.0)
    };
    let normal = vec3(slope(Vec2::X), slope(Vec2::Y), 1.0).normalize();
    let lit = 0.24 + 1.0 * normal.dot(LIGHT).max(0.0) * (1.0 - 0.8 * shadow);
    let shine = normal
        .dot((LIGHT + Vec3::Z).normalize())
        .max(0.0)
        .powf(20.0 + 140.0 * top.gloss);
    (top.colour * (lit + top.glow) + 0.7 * top.gloss * shine * (1.0 - shadow)).extend(1.0)
}
