// What points at the board, the light of a win, and the flat shapes that faces are built of.

#define_import_path inarow::marks

#import inarow::art::{art, Spot, blurred, cover, from_segment, over, rounded, shaded, shadow}

// A line at distance `d`, edged in the dark colour so that it shows on any material.
fn edged(d: f32, s: Spot) -> vec4<f32> {
    let edge = art.colours[0] * 0.92 * cover(d - max(0.45 * art.width, s.pixel), s.pixel);
    return over(edge, art.colours[1].rgb, cover(d, s.pixel)) * art.colours[1].a;
}

fn outline(s: Spot) -> vec4<f32> {
    return edged(abs(rounded(s.p, art.size / 2.0, art.corner).x) - art.width / 2.0, s);
}

// An arc through the centre, round a point that is `corner` below it. `strength` is 1 for clockwise, or -1.
fn arrow(s: Spot) -> vec4<f32> {
    let around = s.p * vec2(art.strength, 1.0) - vec2(0.0, art.corner - 0.03);
    let p = vec2(atan2(around.x, -around.y) * art.corner, length(around) - art.corner);
    let tip = vec2(art.size.x / 2.0, 0.0);
    let shaft = from_segment(p, -tip, tip);
    let barb = from_segment(vec2(p.x, abs(p.y)), tip, tip + vec2(-0.15, 0.115));
    return edged(min(length(shaft), length(barb)) - art.width / 2.0, s);
}

// Light that runs from left to right, as far as `drawn`. `gloss` is how much it blooms.
fn beam(s: Spot) -> vec4<f32> {
    let end = vec2(art.size.x / 2.0, 0.0);
    let d = length(from_segment(s.p, -end, mix(-end, end, s.look.drawn)));
    let bloom = saturate(1.0 - d / 0.3);
    let glow = vec4(art.colours[1].rgb * art.gloss * 0.7 * bloom * bloom * bloom * bloom, 0.0);
    return over(glow, mix(art.colours[1].rgb, vec3(1.0), 0.45 * art.gloss), cover(d - art.width / 2.0, s.pixel));
}

fn spark(s: Spot) -> vec4<f32> {
    let core = saturate(1.0 - length(2.0 * s.p / art.extent));
    let heat = core * core * s.look.opacity;
    return vec4(1.6 * art.colours[1].rgb * heat + heat * heat, 0.6 * heat);
}

// The lamp turned down, to a pool of radius `corner`. With no `drawn` the pool is gone too.
fn dusk(s: Spot) -> vec4<f32> {
    let pool = s.look.drawn * blurred(length(s.p) - art.corner, art.corner);
    return shadow(art.strength * s.look.opacity * (1.0 - 0.4 * pool));
}

// A part of a face, whose outline is at distance `d`. `strength` is how rounded it looks.
fn solid(s: Spot, d: f32) -> vec4<f32> {
    let light = -0.3 * s.p.y / art.size.y - 0.12 * smoothstep(-0.12, 0.0, d);
    return vec4(shaded(art.colours[1].rgb, art.strength * light), 1.0) * art.colours[1].a * cover(d, s.pixel);
}

fn oval(s: Spot) -> vec4<f32> {
    let q = s.p / (art.size / 2.0);
    let k = length(q);
    return solid(s, (k - 1.0) * max(k, 1e-4) / max(length(q / (art.size / 2.0)), 1e-4));
}

fn spike(s: Spot) -> vec4<f32> {
    let normal = normalize(vec2(art.size.y, -art.size.x / 2.0));
    let side = dot(vec2(abs(s.p.x), s.p.y + art.size.y / 2.0), normal);
    return solid(s, max(side, s.p.y - art.size.y / 2.0));
}

fn block(s: Spot) -> vec4<f32> {
    return solid(s, rounded(s.p, art.size / 2.0, 0.25 * min(art.size.x, art.size.y)).x);
}
