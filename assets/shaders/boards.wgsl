// The table, and what a board is built of.

#define_import_path inarow::boards

#import inarow::art::{art, Spot, blurred, cover, grain, lit, material, over, rounded, shadow}

// `strength` is how much darker the corners are than the lamp's pool.
fn table(s: Spot) -> vec4<f32> {
    let from_lamp = (s.p / art.size + vec2(0.05, 0.1)) * vec2(1.5, 1.3);
    let light = 1.0 - art.strength * (1.0 - 1.0 / (1.0 + 2.6 * dot(from_lamp, from_lamp)));
    return vec4(material(s.p, s.pixel) * light, 1.0);
}

// A slab's side and its shadow, with `face` on top.
fn slab(s: Spot, face: vec3<f32>, edge: f32, side: f32, blur: f32) -> vec4<f32> {
    let foot = rounded(s.p - s.down * side, art.size / 2.0, art.corner);
    let cast_by = rounded(s.p - s.down * side + s.lamp * 0.45 * blur, art.size / 2.0, art.corner).x;
    let depth = blurred(cast_by, blur);
    var colour = shadow(0.8 * depth * (2.0 - depth) + 0.18 * blurred(foot.x, 0.05));
    let wall = mix(art.colours[0].rgb, art.colours[1].rgb, 0.15) * (0.55 + 0.14 * dot(foot.yz, s.lamp));
    colour = over(colour, wall, cover(foot.x, s.pixel));
    return over(colour, face, cover(edge, s.pixel));
}

// `width` is that of its rim.
fn tray(s: Spot) -> vec4<f32> {
    let half = art.size / 2.0;
    let edge = rounded(s.p, half, art.corner);
    let well_corner = art.corner - 0.62 * art.width;
    let well = rounded(s.p, half - art.width, well_corner);
    let inside = cover(well.x, s.pixel);
    // The rim is four strips, mitred at the corners.
    let beyond = abs(s.p) - half;
    let wood = material(select(s.p, s.p.yx + 1.7, beyond.x > beyond.y && well.x > 0.0), s.pixel);
    let outer = smoothstep(-0.45 * art.width, 0.0, edge.x);
    let inner = 1.0 - smoothstep(0.0, 0.22 * art.width, well.x);
    var face = lit(wood, 0.85 * outer * outer * edge.yz - 0.7 * inner * well.yz, s.lamp);
    face *= 1.0 + 0.3 * dot(s.p, s.lamp) / art.size.x;
    let floor_light = blurred(rounded(s.p + s.lamp * 0.14, half - art.width, well_corner).x, 0.18);
    face = mix(face, wood / (1.0 + 2.5 * art.colours[1].g) * (0.1 + 0.45 * floor_light), inside);
    return slab(s, face, edge.x, 0.26 * art.width, 0.42);
}

struct Hollow {
    // From the middle of the nearest one.
    within: vec2<f32>,
    // As `rounded` gives it.
    edge: vec3<f32>,
}

fn nearest_hollow(p: vec2<f32>) -> Hollow {
    let corner = (art.grid - 1.0) / 2.0;
    let within = p + corner - clamp(round(p + corner), vec2(0.0), art.grid - 1.0);
    return Hollow(within, rounded(within, vec2(art.hollow_half_width), art.hollow_corner));
}

// How deep in the shadow of its own rim a hollow's point is.
fn overhung(s: Spot, hollow: Hollow, depth: f32) -> f32 {
    let rim = rounded(hollow.within + s.lamp * depth, vec2(art.hollow_half_width), art.hollow_corner).x;
    return 1.0 - blurred(rim, 0.1);
}

// A tile's own part of the pattern, a little brighter towards the lamp.
fn tile_face(s: Spot) -> vec3<f32> {
    return material(s.p + s.look.seed * vec2(1.3, 2.9), s.pixel) * (1.0 + 0.2 * dot(s.p, s.lamp) / art.size.x);
}

fn bevel(edge: vec3<f32>) -> vec2<f32> {
    let slope = smoothstep(-0.11, 0.0, edge.x);
    return 0.85 * slope * slope * edge.yz;
}

fn tile(s: Spot) -> vec4<f32> {
    let edge = rounded(s.p, art.size / 2.0, art.corner);
    let hollow = nearest_hollow(s.p);
    let d = hollow.edge.x;
    let inside = cover(d, s.pixel);
    let dish = saturate(1.0 + d / art.hollow_corner);
    let lip = 1.0 - smoothstep(0.0, 0.035, d);
    let lean = bevel(edge) - hollow.edge.yz * mix(0.55 * lip, 0.72 * dish * (0.5 + 0.5 * dish), inside);
    var face = tile_face(s);
    // Light that bounces about in a hollow takes on more of its colour.
    let deepened = face * mix(face / max(max(face.r, face.g), max(face.b, 1e-3)), vec3(1.0), 0.6);
    face = mix(face, deepened * (0.74 - 0.3 * overhung(s, hollow, 0.13)), inside);
    return slab(s, lit(face, lean, s.lamp), edge.x, art.width, 0.09);
}

// The distance to the nearest star point: near each corner, in the middle, and on the largest boards between those.
fn to_star(p: vec2<f32>) -> f32 {
    let side = min(art.grid.x, art.grid.y);
    let corner = (art.grid - 1.0) / 2.0 - select(2.0, 3.0, side > 12.5);
    let has_middle = fract(art.grid / 2.0) > vec2(0.25);
    let q = abs(p);
    var d = select(9.0, length(q - corner), side > 8.5);
    d = min(d, select(9.0, length(q), all(has_middle) && side > 4.5));
    d = min(d, select(9.0, length(q - vec2(0.0, corner.y)), has_middle.x && side > 16.5));
    return min(d, select(9.0, length(q - vec2(corner.x, 0.0)), has_middle.y && side > 16.5));
}

// Flat wood, ruled in lacquer. The outermost lines are heavier.
fn lined_tile(s: Spot) -> vec4<f32> {
    let edge = rounded(s.p, art.size / 2.0, art.corner);
    let away = abs(nearest_hollow(s.p).within);
    let beyond = abs(s.p) - (art.grid - 1.0) / 2.0;
    let frame = max(beyond.x, beyond.y);
    let width = max(0.016, 0.45 * s.pixel);
    let lines = min(max(min(away.x, away.y), frame) - width, abs(frame) - 1.9 * width);
    let face = tile_face(s);
    // Lines that are drawn too wide for a small picture are paler for it.
    let ink = cover(min(lines, to_star(s.p) - 0.1), s.pixel) * 0.94 * sqrt(0.016 / width);
    let lacquer = select(vec3(0.62, 0.56, 0.44), face * 0.03, art.colours[1].g > 0.16);
    return slab(s, lit(mix(face, lacquer, ink), bevel(edge), s.lamp), edge.x, art.width, 0.09);
}

// A standing board, whose hollows go right through.
fn rack(s: Spot) -> vec4<f32> {
    let edge = rounded(s.p, art.size / 2.0, art.corner);
    let hollow = nearest_hollow(s.p);
    let lip = 1.0 - smoothstep(0.0, 0.06, hollow.edge.x);
    let face = lit(tile_face(s), bevel(edge) - 0.8 * lip * hollow.edge.yz, s.lamp);
    let whole = slab(s, face, edge.x, art.width, 0.42);
    return mix(whole, shadow(0.1 + 0.55 * overhung(s, hollow, 0.05)), cover(hollow.edge.x, s.pixel));
}

// Slate, with the grid drawn on it by hand.
fn chalkboard(s: Spot) -> vec4<f32> {
    let edge = rounded(s.p, art.size / 2.0, art.corner);
    let on_grid = s.p + art.grid / 2.0;
    let line = clamp(round(on_grid), vec2(1.0), art.grid - 1.0);
    let waver = 0.012 * sin(1.7 * s.p.yx + 2.3 * line) + 0.004 * sin(6.1 * s.p.yx + line);
    let past_end = max(abs(s.p.yx) - art.grid.yx / 2.0 + 0.1, vec2(0.0));
    let away = abs(on_grid - line + waver) + past_end;
    let tooth = grain(s.p * 2.3, s.pixel * 1.4) - grain(s.p * 2.3 + 0.02, s.pixel * 1.4);
    let chalk = cover(min(away.x, away.y) - 0.013 - 0.08 * tooth, 1.6 * s.pixel) * saturate(0.62 + 4.0 * tooth);
    let rim_shade = 0.45 + 0.55 * blurred(rounded(s.p + s.lamp * 0.05, art.size / 2.0, art.corner).x, 0.08);
    return vec4(mix(tile_face(s), vec3(0.8, 0.8, 0.74), chalk) * rim_shade, 1.0) * cover(edge.x, s.pixel);
}

// Of a lifted tile. It grows soft with `drawn`.
fn tile_shadow(s: Spot) -> vec4<f32> {
    let d = rounded(s.p, art.size / 2.0, art.corner).x;
    return shadow(0.72 * s.look.opacity * blurred(d, 0.1 + 0.35 * s.look.drawn));
}

// Turned from one piece of wood, with a radius of 1.
fn bowl(s: Spot) -> vec4<f32> {
    let r = length(s.p);
    let outward = s.p / max(r, 1e-4);
    let rim = clamp((r - 0.91) / 0.09, -1.0, 1.0);
    let lean = outward * select(0.8 * rim, -0.8 * pow(r / 0.82, 3.0), r < 0.82);
    let shade = 1.0 - blurred(length(s.p + s.lamp * 0.22) - 0.85, 0.2);
    let inside = blurred(r - 0.83, 0.03);
    let face = lit(material(s.p, s.pixel), lean, s.lamp) * (1.15 - inside * (0.38 + 0.4 * shade));
    return slab(s, face, r - 1.0, 0.09, 0.26);
}

// Any of these under high contrast: one colour, with hollows in the dark one and an outline in the light one.
fn plain(s: Spot) -> vec4<f32> {
    let edge = rounded(s.p, art.size / 2.0, art.corner).x;
    let face = mix(art.colours[1].rgb, art.colours[2].rgb, cover(-edge - 2.0 * s.pixel, s.pixel));
    let inside = cover(nearest_hollow(s.p).edge.x, s.pixel);
    return mix(vec4(face, 1.0), art.colours[0], inside) * cover(edge, s.pixel);
}
