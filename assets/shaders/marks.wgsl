// What points at the board, the light of a win, and the flat shapes that faces are built of.

#define_import_path inarow::marks

#import inarow::art::{art, Spot, TAU, blurred, cover, from_segment, lit, over, rounded, shaded, shadow}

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

// A curved line that sags in the middle, as a smile does.
fn arc(s: Spot) -> vec4<f32> {
    let half = art.size / 2.0;
    let x = clamp(s.p.x / half.x, -1.0, 1.0);
    let from_curve = s.p - vec2(x * half.x, half.y * (1.0 - 2.0 * x * x));
    let slope = 4.0 * half.y * x / half.x * step(abs(s.p.x), half.x);
    return solid(s, length(from_curve) / sqrt(1.0 + slope * slope) - 0.026);
}

// A struck disc of radius 1, with a star on it. With no `gloss` it is flat.
fn medal(s: Spot) -> vec4<f32> {
    let r = length(s.p);
    let outward = s.p / max(r, 1e-4);
    let angle = atan2(s.p.x, -s.p.y);
    // Within the nearest of the star's points, whose two faces slope away from its ridge.
    let from_ridge = (fract(angle / TAU * 5.0 + 0.5) - 0.5) * TAU / 5.0;
    let star = dot(r * vec2(cos(from_ridge), abs(sin(from_ridge))) - vec2(0.6, 0.0), vec2(0.36, 0.93));
    let face = angle - from_ridge + sign(from_ridge) * 1.2;
    let rim = clamp((r - 0.89) / 0.11, -1.0, 1.0) * smoothstep(0.76, 0.8, r);
    let on_star = cover(star, s.pixel);
    let lean = mix(outward * (0.75 * rim - 0.14 * r), 0.5 * vec2(sin(face), -cos(face)), on_star);
    let field = 0.62 + 0.38 * max(on_star, smoothstep(0.76, 0.8, r)) + 0.05 * sin(60.0 * angle) * step(0.8, r);
    let metal = lit(art.colours[1].rgb * field, lean * min(art.gloss, 1.0), s.lamp);
    return over(shadow(0.6 * blurred(length(s.p + s.lamp * 0.06) - 1.0, 0.08)), metal, cover(r - 1.0, s.pixel));
}

fn rays(s: Spot) -> vec4<f32> {
    let fade = saturate(1.0 - length(s.p));
    let ray = smoothstep(-0.1, 0.5, sin(14.0 * atan2(s.p.y, s.p.x)));
    return vec4(art.colours[1].rgb, 0.5) * fade * fade * (0.25 + 0.9 * ray) * s.look.opacity;
}
