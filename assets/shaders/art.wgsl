// Every picture in the game, as distance fields, so that edges are smooth at any size.
// Lengths are in cells, from the node's centre, with y down. src/ui/art.rs fills in `Art`.

#import bevy_ui::ui_vertex_output::UiVertexOutput

struct Art {
    colour: vec4<f32>,
    // The ground's corners, a tile's hollows (with no alpha for holes), or a piece's mark.
    detail_colour: vec4<f32>,
    halo_colour: vec4<f32>,
    // The node's size.
    extent: vec2<f32>,

    // Tiles and their shadows.
    size: vec2<f32>,
    // Columns and rows.
    grid: vec2<f32>,
    corner: f32,
    blur: f32,
    // How much of a shadow's middle is left out.
    see_through: f32,
    hollow_half_width: f32,
    hollow_corner: f32,
    angle: f32,
    grain: f32,
    grain_angle: f32,
    grain_seed: f32,

    // Pieces. Each runs from 0 to 1.
    is_ring: f32,
    opacity: f32,
    dim: f32,
    // How much of a stroke has been drawn.
    drawn: f32,
    halo: f32,
    glow: f32,
    // How much opacity a dimmed piece loses.
    fade: f32,

    // Arrows.
    radius: f32,
    half_length: f32,
    // 1 for clockwise, or -1.
    direction: f32,

    // A piece's set, numbered as `PieceSet` is.
    finish: f32,
    // How rounded a part of a portrait looks.
    relief: f32,
}

@group(1) @binding(0) var<uniform> art: Art;

const TAU: f32 = 6.2831853;
// Towards the lamp.
const LIGHT: vec2<f32> = vec2(-0.5, -0.866);

fn point(in: UiVertexOutput) -> vec2<f32> {
    return (in.uv - 0.5) * art.extent;
}

fn pixel(in: UiVertexOutput) -> f32 {
    return art.extent.x / in.size.x;
}

// How much of a pixel lies inside an edge at distance `d`.
fn cover(d: f32, px: f32) -> f32 {
    return saturate(0.5 - d / (1.2 * px));
}

fn rotated(p: vec2<f32>, angle: f32) -> vec2<f32> {
    let c = cos(angle);
    let s = sin(angle);
    return vec2(c * p.x - s * p.y, s * p.x + c * p.y);
}

// The distance to a rounded box in x, and its outward normal in yz.
fn rounded(p: vec2<f32>, half_size: vec2<f32>, corner: f32) -> vec3<f32> {
    let w = abs(p) - half_size + corner;
    let outside = max(w, vec2(0.0));
    let d = length(outside) + min(max(w.x, w.y), 0.0) - corner;
    return vec3(d, sign(p) * outside / max(length(outside), 1e-4));
}

// From the nearest point of a segment to `p`.
fn from_segment(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    let along = b - a;
    return p - a - along * saturate(dot(p - a, along) / max(dot(along, along), 1e-6));
}

fn hash(p: vec2<f32>) -> f32 {
    let a = fract(p * vec2(0.1031, 0.1173));
    let b = a + dot(a, a.yx + 33.33);
    return fract((b.x + b.y) * b.x);
}

fn noise(p: vec2<f32>) -> f32 {
    let i = floor(p);
    let f = smoothstep(vec2(0.0), vec2(1.0), fract(p));
    let top = mix(hash(i), hash(i + vec2(1.0, 0.0)), f.x);
    return mix(top, mix(hash(i + vec2(0.0, 1.0)), hash(i + 1.0), f.x), f.y);
}

// Lays `colour` over `under`, which is premultiplied, as the result is.
fn over(under: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    return vec4(colour, 1.0) * alpha + under * (1.0 - alpha);
}

// Brightens towards white for a positive amount, and darkens for a negative one.
fn shaded(colour: vec3<f32>, amount: f32) -> vec3<f32> {
    let lift = max(amount, 0.0);
    return colour * (1.0 + min(amount, 0.0)) + (colour * 1.1 + 0.03) * (1.0 - colour) * lift;
}

@fragment
fn ground(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = (in.uv - vec2(0.5, 0.45)) * vec2(1.5, 1.25);
    let colour = mix(art.colour.rgb, art.detail_colour.rgb, smoothstep(0.0, 0.95, length(p)));
    // Dither hides the bands of so slow a gradient.
    return vec4(colour + (hash(in.position.xy) - 0.5) * 0.007 * sqrt(colour), 1.0);
}

@fragment
fn shadow(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let d = rounded(point(in), art.size / 2.0, art.corner).x;
    let middle = art.see_through * (1.0 - smoothstep(-0.5, -0.15, d));
    let depth = (1.0 - smoothstep(-art.blur, art.blur, d)) * (1.0 - middle);
    return vec4(art.colour.rgb, art.colour.a * depth * depth * (2.0 - depth));
}

@fragment
fn tile(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = point(in);
    let px = pixel(in);
    let light = rotated(LIGHT, -art.angle);
    let edge = rounded(p, art.size / 2.0, art.corner);

    let g = rotated(p, -art.grain_angle) + 7.0 * art.grain_seed + 20.0;
    let wave = noise(g * vec2(0.35, 1.1));
    let grain = 0.6 * noise(vec2(g.x * 0.7, g.y * 15.0 + wave * 9.0)) + 0.4 * wave - 0.5;
    var face = shaded(art.colour.rgb, 0.26 * dot(p, light) / art.size.x + art.grain * grain);
    let bevel = smoothstep(-0.1, 0.0, edge.x);
    face = shaded(face, bevel * bevel * 0.75 * dot(edge.yz, light));
    face = shaded(face, 0.45 * cover(-edge.x - px, px));

    let corner = (art.grid - 1.0) / 2.0;
    let within = p + corner - clamp(round(p + corner), vec2(0.0), art.grid - 1.0);
    let hollow = rounded(within, vec2(art.hollow_half_width), art.hollow_corner);
    let lip = 1.0 - smoothstep(0.0, 0.04, hollow.x);
    face = shaded(face, -lip * 0.7 * dot(hollow.yz, light));
    let overhang = rounded(within + light * 0.075, vec2(art.hollow_half_width), art.hollow_corner).x;
    let dark = smoothstep(-0.11, 0.07, overhang);
    let well = shaded(art.detail_colour.rgb, 0.12 - 0.62 * dark) * art.detail_colour.a;
    let inside = cover(hollow.x, px);
    let colour = mix(vec4(face, 1.0), vec4(well, max(art.detail_colour.a, 0.55 * dark)), inside);
    return vec4(colour.rgb / max(colour.a, 1e-4), colour.a * cover(edge.x, px));
}

// The pattern of a piece's set. It leaves the middle plain, for the mark.
fn finished(body: vec3<f32>, p: vec2<f32>) -> vec3<f32> {
    let r = length(p);
    let angle = atan2(p.y, p.x);
    let outer = smoothstep(0.17, 0.21, r);
    switch i32(art.finish) {
        case 1: {
            let speckles = noise(p * 34.0 + 40.0) + 0.6 * noise(p * 9.0 + 20.0) - 0.8;
            return shaded(mix(body, art.colour.rgb * 0.8, 0.35), 0.5 * speckles);
        }
        case 2: {
            return mix(body, vec3(1.0), 0.55 * outer * smoothstep(0.45, 0.75, sin(3.0 * angle + 15.0 * r)));
        }
        case 3: {
            let facet = (floor(angle / TAU * 8.0 + 0.5)) / 8.0 * TAU;
            let out = vec2(cos(facet), sin(facet));
            let slope = smoothstep(0.2, 0.215, dot(p, out));
            return shaded(art.colour.rgb, mix(0.2, 0.6 * dot(out, LIGHT) - 0.15 + 0.12 * cos(4.0 * facet), slope));
        }
        case 4: {
            let rim = smoothstep(0.28, 0.3, r);
            let sheen = 0.25 * cos(2.0 * angle - 2.1) * outer;
            let groove = 1.0 - smoothstep(0.0, 0.02, abs(r - 0.28));
            return shaded(art.colour.rgb, sheen - 0.1 - 0.45 * groove + 0.16 * rim * sin(28.0 * angle));
        }
        default: {
            return body;
        }
    }
}

fn marked(plain: vec3<f32>, p: vec2<f32>, px: f32) -> vec3<f32> {
    let body = finished(plain, p);
    let folded = abs(p);
    let cross_distance = length(from_segment(folded, vec2(0.0), vec2(0.105)));
    let d = mix(cross_distance, abs(length(p) - 0.125), art.is_ring) - 0.031;
    return mix(body, art.detail_colour.rgb, 0.94 * cover(d, px));
}

// Puts a body with outline `d` on its shadow, and a halo round the outline `halo`.
fn piece(body: vec3<f32>, d: f32, shadow_d: f32, halo: f32, px: f32) -> vec4<f32> {
    var colour = vec4(0.0, 0.0, 0.0, 0.55 * (1.0 - smoothstep(-0.06, 0.08, shadow_d)));
    let glow = 1.0 - smoothstep(0.0, 0.2, halo);
    colour = over(colour, art.colour.rgb, 0.4 * art.glow * glow * glow * glow);
    let grey = vec3(dot(body, vec3(0.3, 0.5, 0.2)));
    colour = over(colour, mix(body, grey, 0.45 * art.dim), cover(d, px));
    let width = max(0.013 + 0.011 * art.glow, 0.6 * px);
    colour = over(colour, art.halo_colour.rgb, art.halo * cover(abs(halo) - width, px));
    return vec4(colour.rgb / max(colour.a, 1e-4), colour.a * art.opacity * (1.0 - art.fade * art.dim));
}

// A glossy surface whose normal leans by `lean`.
fn glossy(lean: vec2<f32>) -> vec3<f32> {
    let normal = vec3(lean, sqrt(saturate(1.0 - dot(lean, lean))));
    let lit = saturate(dot(normal, normalize(vec3(LIGHT * 0.62, 0.78))));
    let base = art.colour.rgb;
    // Shade deepens the hue, as in glass, instead of greying it.
    var colour = mix(base * base * 0.38, base, smoothstep(-0.1, 1.0, lit));
    let bounce = saturate(dot(lean, -LIGHT));
    colour += base * 0.2 * bounce * bounce * bounce * bounce * bounce;
    return mix(colour, vec3(1.0), 0.14 * pow(lit, 14.0) + 0.7 * pow(lit, 130.0));
}

@fragment
fn marble(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = point(in);
    let px = pixel(in);
    let d = length(p) - 0.385;
    let body = marked(glossy(p / 0.385), p, px);
    return piece(body, d, length(p + LIGHT * 0.06) - 0.37, d - 0.06, px);
}

@fragment
fn disc(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = point(in);
    let px = pixel(in);
    let r = length(p);
    let facing = dot(p, LIGHT) / max(r, 1e-4);
    let step_down = 1.0 - smoothstep(0.0, 0.03, abs(r - 0.27));
    let dished = cover(r - 0.27, px) * (0.1 + 0.45 * dot(p, LIGHT));
    let relief = smoothstep(0.34, 0.43, r) * facing * 0.5 - step_down * facing * 0.55 - dished;
    // The halo lies inside the rim, where the rack's face leaves it in view.
    let halo = max(abs(r - 0.37) - 0.02, 0.0);
    return piece(marked(shaded(art.colour.rgb, relief), p, px), r - 0.43, 1.0, halo, px);
}

@fragment
fn counter(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = point(in);
    let px = pixel(in);
    let edge = rounded(p, vec2(0.365), 0.16);
    let relief = smoothstep(-0.08, 0.0, edge.x) * (0.6 * dot(edge.yz, LIGHT) - 0.12);
    let body = marked(shaded(art.colour.rgb, relief + 0.4 * dot(p, LIGHT) - 0.04), p, px);
    return piece(body, edge.x, rounded(p + LIGHT * 0.05, vec2(0.35), 0.16).x, edge.x - 0.055, px);
}

// From the middle of the stroke of a cross or a ring, of which `art.drawn` is drawn.
fn from_stroke(p: vec2<f32>) -> vec2<f32> {
    let drawn = art.drawn;
    let a = vec2(-0.19);
    let b = vec2(0.19, -0.19);
    let one = from_segment(p, a, mix(a, -a, saturate(2.0 * drawn)));
    let two = from_segment(p, b, mix(b, -b, saturate(2.0 * drawn - 1.0)));
    let of_cross = select(one, two, drawn > 0.5 && dot(two, two) < dot(one, one));

    let top = vec2(0.0, -0.225);
    let to_start = p - top;
    let to_end = p - rotated(top, drawn * TAU);
    let to_tip = select(to_start, to_end, dot(to_end, to_end) < dot(to_start, to_start));
    let on_arc = fract(atan2(p.x, -p.y) / TAU + 1.0) <= drawn;
    let of_ring = select(to_tip, p - 0.225 * normalize(p + 1e-5), on_arc);
    return select(of_cross, of_ring, art.is_ring > 0.5);
}

@fragment
fn stroke(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = point(in);
    let offset = from_stroke(p);
    let shadow_d = length(from_stroke(p + LIGHT * 0.025)) - 0.05;
    let halo = abs(rounded(p, vec2(0.425), 0.13).x) + 0.008;
    return piece(glossy(offset / 0.085), length(offset) - 0.068, shadow_d, halo, pixel(in));
}

// An arc through the centre, round a point below it.
@fragment
fn arrow(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let around = point(in) * vec2(art.direction, 1.0) - vec2(0.0, art.radius);
    let p = vec2(atan2(around.x, -around.y) * art.radius, length(around) - art.radius);
    let tip = vec2(art.half_length, 0.0);
    let shaft = from_segment(p, -tip, tip);
    let barb = from_segment(vec2(p.x, abs(p.y)), tip, tip + vec2(-0.2, 0.17));
    let d = min(length(shaft), length(barb)) - 0.047;
    return vec4(art.colour.rgb, art.colour.a * cover(d, pixel(in)));
}

// A part of a portrait, whose outline is at distance `d`.
fn solid(in: UiVertexOutput, d: f32) -> vec4<f32> {
    let lit = -0.3 * point(in).y / art.size.y - 0.12 * smoothstep(-0.12, 0.0, d);
    return vec4(shaded(art.colour.rgb, art.relief * lit), cover(d, pixel(in)));
}

@fragment
fn oval(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let q = point(in) / (art.size / 2.0);
    let k = length(q);
    return solid(in, (k - 1.0) * max(k, 1e-4) / max(length(q / (art.size / 2.0)), 1e-4));
}

@fragment
fn spike(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let p = point(in);
    let normal = normalize(vec2(art.size.y, -art.size.x / 2.0));
    let side = dot(vec2(abs(p.x), p.y + art.size.y / 2.0), normal);
    return solid(in, max(side, p.y - art.size.y / 2.0));
}

@fragment
fn slab(in: UiVertexOutput) -> @location(0) vec4<f32> {
    return solid(in, rounded(point(in), art.size / 2.0, 0.25 * min(art.size.x, art.size.y)).x);
}
