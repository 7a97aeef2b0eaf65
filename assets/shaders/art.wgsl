// What every figure is drawn with. Figures are distance fields, so edges are smooth at any size.
// Lengths are in cells from the figure's centre, with y down, and colours are premultiplied.
// With `ON_MESH` it draws in the world, and without it on a UI node. src/ui/art fills in `Art`.

#define_import_path inarow::art

#ifdef ON_MESH
#import bevy_sprite::mesh2d_functions::{get_tag, get_world_from_local, mesh2d_position_local_to_clip}
#endif

struct Art {
    // A material's dark, usual and light colours. A piece's body for x and for o, and its halo.
    colours: array<vec4<f32>, 3>,
    // The cross and the ring.
    marks: array<vec4<f32>, 2>,
    // Of the quad or the node, and of the thing on it.
    extent: vec2<f32>,
    size: vec2<f32>,
    // The columns and rows of a tile's hollows.
    grid: vec2<f32>,
    corner: f32,
    hollow_half_width: f32,
    hollow_corner: f32,
    // Of a rim, a line or a tile's side.
    width: f32,
    // How often the pattern repeats in a cell.
    repeats: f32,
    gloss: f32,
    // What this means is said at each figure that reads it.
    strength: f32,
    // A packed `Appearance`. In the world each mesh has its own, so that one material serves them all.
    tag: u32,
}

#ifdef ON_MESH
@group(2) @binding(0) var<uniform> art: Art;
@group(2) @binding(1) var pattern: texture_2d<f32>;
@group(2) @binding(2) var pattern_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) tag: u32,
}

// Stretches the unit square to the figure's extent.
fn place_corner(index: u32, corner: vec2<f32>) -> Fragment {
    let tag = get_tag(index);
    // A lifted piece needs room for its shadow, and a lit one for its glow.
    let look = unpack(tag);
    let point = corner * art.extent * (1.0 + 1.55 * look.height + 0.18 * look.glow);
    let position = mesh2d_position_local_to_clip(get_world_from_local(index), vec4(point, 0.0, 1.0));
    return Fragment(position, point * vec2(1.0, -1.0), tag);
}
#else
@group(1) @binding(0) var<uniform> art: Art;
@group(1) @binding(1) var pattern: texture_2d<f32>;
@group(1) @binding(2) var pattern_sampler: sampler;

struct Fragment {
    @location(0) uv: vec2<f32>,
}
#endif

const TAU: f32 = 6.2831853;
// On the screen, towards the lamp.
const LAMP: vec2<f32> = vec2(-0.56, -0.83);

struct Appearance {
    is_ring: bool,
    opacity: f32,
    drawn: f32,
    height: f32,
    glow: f32,
    dim: f32,
    is_marked: f32,
    seed: f32,
}

fn unpack(tag: u32) -> Appearance {
    let fields = vec4<f32>((vec4(tag) >> vec4(0u, 6u, 12u, 17u)) & vec4(63u, 63u, 31u, 31u)) / vec4(63.0, 63.0, 31.0, 31.0);
    let rest = vec3<f32>((vec3(tag) >> vec3(22u, 26u, 28u)) & vec3(15u, 1u, 15u));
    return Appearance((tag & (1u << 27u)) != 0u, fields.x, fields.y, fields.z, fields.w, rest.x / 15.0, rest.y, rest.z);
}

// The point of a figure that a fragment shows.
struct Spot {
    p: vec2<f32>,
    // The size of a pixel.
    pixel: f32,
    // The screen's axes and the way to the lamp, as the figure sees them. So light never turns with it.
    right: vec2<f32>,
    down: vec2<f32>,
    lamp: vec2<f32>,
    look: Appearance,
}

fn spot_of(fragment: Fragment) -> Spot {
#ifdef ON_MESH
    let p = fragment.point;
    let tag = fragment.tag;
#else
    let p = (fragment.uv - 0.5) * art.extent;
    let tag = art.tag;
#endif
    let step = dpdx(p);
    let pixel = length(step);
    let right = step / pixel;
    let down = vec2(-right.y, right.x);
    return Spot(p, pixel, right, down, right * LAMP.x + down * LAMP.y, unpack(tag));
}

// How much of a pixel lies inside an edge at distance `d`.
fn cover(d: f32, pixel: f32) -> f32 {
    return saturate(0.5 - d / (1.2 * pixel));
}

// 1 well inside an edge at distance `d`, and 0 well outside it.
fn blurred(d: f32, blur: f32) -> f32 {
    return 1.0 - smoothstep(-blur, blur, d);
}

// The distance to a rounded box in x, and its outward normal in yz.
fn rounded(p: vec2<f32>, half_size: vec2<f32>, corner: f32) -> vec3<f32> {
    let w = abs(p) - half_size + corner;
    let outside = max(w, vec2(0.0));
    let away = length(outside);
    return vec3(away + min(max(w.x, w.y), 0.0) - corner, sign(p) * outside / max(away, 1e-4));
}

// From the nearest point of a segment to `p`.
fn from_segment(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    let along = b - a;
    return p - a - along * saturate(dot(p - a, along) / max(dot(along, along), 1e-6));
}

fn over(under: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    return vec4(colour, 1.0) * alpha + under * (1.0 - alpha);
}

fn shadow(depth: f32) -> vec4<f32> {
    return vec4(0.0, 0.0, 0.0, depth);
}

// Brightens towards white for a positive amount, and darkens for a negative one.
fn shaded(colour: vec3<f32>, amount: f32) -> vec3<f32> {
    let lift = max(amount, 0.0);
    return colour * (1.0 + clamp(amount, -0.85, 0.0)) + (colour * 1.1 + 0.03) * (1.0 - colour) * lift;
}

// The pattern at `p`, from 0 to 1.
fn grain(p: vec2<f32>, pixel: f32) -> f32 {
    let level = log2(pixel * art.repeats * 512.0) - 0.3;
    return textureSampleLevel(pattern, pattern_sampler, p * art.repeats, level).r;
}

fn material(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let shade = 2.0 * grain(p, pixel) - 1.0;
    return mix(art.colours[1].rgb, select(art.colours[0].rgb, art.colours[2].rgb, shade > 0.0), abs(shade));
}

// A surface whose normal leans by `lean`, under the lamp. A level one keeps its colour.
fn lit(colour: vec3<f32>, lean: vec2<f32>, lamp: vec2<f32>) -> vec3<f32> {
    let facing = dot(lean, lamp);
    let diffuse = max(sqrt(saturate(1.0 - dot(lean, lean))) + 1.1 * facing, 0.0);
    let off_mirror = lean - 0.45 * lamp;
    let shine = saturate(1.0 - 5.0 * dot(off_mirror, off_mirror));
    return colour * (0.3 + 0.7 * diffuse) + art.gloss * shine * shine * (0.1 + 0.3 * colour);
}
