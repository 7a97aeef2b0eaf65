// The pieces. `FINISH` is their set, numbered as `PieceSet` is.

#define_import_path inarow::pieces

#import inarow::art::{art, Spot, TAU, blurred, cover, from_segment, grain, lit, over, rounded, shaded, shadow}

const MARBLE_RADIUS: f32 = 0.385;

fn own_colour(s: Spot) -> vec3<f32> {
    return select(art.colours[0].rgb, art.colours[1].rgb, s.look.is_ring);
}

// The pattern of a piece's set. It leaves the middle plain, for the mark.
fn finished(body: vec3<f32>, s: Spot) -> vec3<f32> {
    let r = length(s.p);
    let angle = atan2(s.p.y, s.p.x);
    let outer = smoothstep(0.18, 0.22, r);
#if FINISH == 1
    let lean = s.p / 0.44;
    return lit(own_colour(s), lean, s.lamp) * (0.45 + 0.8 * grain(s.p + s.look.seed, s.pixel));
#else if FINISH == 2
    return mix(body, vec3(1.0), 0.6 * outer * smoothstep(0.45, 0.75, sin(4.0 * angle + 17.0 * r)));
#else if FINISH == 3
    let facet = floor(angle / TAU * 8.0 + 0.5) / 8.0 * TAU;
    let outward = vec2(cos(facet), sin(facet));
    let slope = smoothstep(0.2, 0.215, dot(s.p, outward));
    return shaded(own_colour(s), mix(0.2, 0.7 * dot(outward, s.lamp) - 0.15 + 0.16 * cos(4.0 * facet), slope));
#else if FINISH == 4
    let facing = dot(s.p, s.lamp) / max(r, 1e-4);
    let sheen = (0.6 * facing * facing - 0.35) * outer;
    let groove = 1.0 - smoothstep(0.0, 0.02, abs(r - 0.28));
    return shaded(own_colour(s), sheen - 0.05 - 0.45 * groove + 0.16 * smoothstep(0.28, 0.3, r) * sin(28.0 * angle));
#else
    return body;
#endif
}

// With its cross or ring, as seen at `p`.
fn marked(body: vec3<f32>, p: vec2<f32>, s: Spot) -> vec3<f32> {
    let to_cross = length(from_segment(abs(p), vec2(0.0), vec2(0.095)));
    let d = select(to_cross, abs(length(p) - 0.118), s.look.is_ring) - 0.028;
    let ink = select(art.marks[0], art.marks[1], s.look.is_ring);
    return mix(body, ink.rgb, 0.92 * ink.a * cover(d, s.pixel));
}

// Where a piece's shadow has its middle, from the point that is being drawn.
fn from_shadow(s: Spot, at_rest: f32) -> vec2<f32> {
    return s.p + s.lamp * (at_rest + 0.75 * s.look.height);
}

fn piece_shadow(d: f32, s: Spot) -> vec4<f32> {
    return shadow((0.8 - 0.25 * s.look.height) * blurred(d, 0.08 + 0.2 * s.look.height));
}

// Puts a body with outline `d` on `under`, and its halo along the outline `halo`.
// `strength` is how much of its opacity a dimmed piece loses.
fn piece(under: vec4<f32>, body: vec3<f32>, d: f32, halo: f32, s: Spot) -> vec4<f32> {
    let look = s.look;
    let light = art.colours[2].rgb;
    let dimmed = mix(body, vec3(dot(body, vec3(0.2, 0.35, 0.1))), 0.3 * look.dim);
    var colour = over(under, dimmed * (1.0 + 0.3 * look.glow), cover(d, s.pixel));
    let width = max(0.012, 0.6 * s.pixel);
    let ring = max(look.is_marked, look.glow);
    colour = over(colour, vec3(0.0), 0.4 * look.is_marked * cover(abs(halo) - 2.4 * width, s.pixel));
    colour = over(colour, mix(vec3(1.0), light, look.glow), ring * cover(abs(halo) - width, s.pixel));
    let bloom = saturate(1.0 - abs(halo) / 0.24);
    colour += vec4(light * 0.45 * look.glow * art.gloss * bloom * bloom * bloom * bloom, 0.0);
    return colour * look.opacity * (1.0 - art.strength * look.dim);
}

fn marble(s: Spot) -> vec4<f32> {
    let base = own_colour(s);
    let q = s.p / MARBLE_RADIUS;
    let r2 = saturate(dot(q, q));
    let top = sqrt(1.0 - r2);
    // Glass is darkest at its edge, and gathers the light on the side away from the lamp.
    let to_focus = q + s.lamp * 0.52;
    let focus = saturate(1.0 - 1.15 * length(to_focus));
    var body = mix(base * base * 0.13, base * 0.8, smoothstep(0.0, 1.2, top - 0.22 * dot(q, s.lamp)));
    body += mix(base, sqrt(base), 0.6) * 0.8 * focus * focus * smoothstep(0.05, 0.5, top);
    body = marked(finished(body, s), s.p * (0.9 + 0.3 * r2), s);
    var under = piece_shadow(length(from_shadow(s, 0.13)) - 0.37, s);
#if FINISH != 1
#if FINISH != 4
    let along = dot(q, s.lamp);
    let across = dot(q, vec2(-s.lamp.y, s.lamp.x));
    let lamp_image = length(vec2((along - 0.62 + 0.55 * across * across) / 0.115, across / 0.27));
    let rim = (1.0 - top) * (1.0 - top);
    let haze = saturate(1.0 - lamp_image / 3.2);
    body += sqrt(base) * (0.07 * rim * saturate(along + 0.3) + 0.22 * haze * haze);
    body = mix(body, vec3(1.0), 0.93 * blurred(lamp_image - 0.9, 0.12 + 8.0 * s.pixel));
    body += sqrt(base) * 0.4 * blurred(length(vec2((along + 0.8 - 0.6 * across * across) / 0.045, across / 0.34)) - 0.7, 0.6);
    let spot = saturate(1.0 - length(from_shadow(s, 0.4 - 0.3 * s.look.height)) / 0.17);
    under += vec4(base * 0.7 * spot * spot, 0.0);
#endif
#endif
    let d = length(s.p) - MARBLE_RADIUS;
    return piece(under, body, d, d - 0.055, s);
}

// Lacquered wood, turned with a dished middle.
fn disc(s: Spot) -> vec4<f32> {
    let r = length(s.p);
    let slope = 0.75 * smoothstep(0.33, 0.43, r) - 0.6 * (1.0 - smoothstep(0.0, 0.035, abs(r - 0.265))) - 0.5 * r * step(r, 0.26);
    let wood = own_colour(s) * (0.42 + 0.85 * grain(s.p + s.look.seed * 0.7, s.pixel));
    let body = marked(finished(lit(wood, slope * s.p / max(r, 1e-4), s.lamp), s), s.p, s);
    // The halo lies inside the rim, where the rack's face leaves it in view.
    return piece(piece_shadow(length(from_shadow(s, 0.05)) - 0.4, s), body, r - 0.43, r - 0.365, s);
}

// A cushion of glazed clay.
fn counter(s: Spot) -> vec4<f32> {
    let edge = rounded(s.p, vec2(0.355), 0.17);
    let slope = smoothstep(-0.14, 0.0, edge.x);
    let glaze = own_colour(s) * (0.55 + 0.6 * grain(s.p + s.look.seed * 0.7, s.pixel)) * (1.0 - 0.25 * slope);
    let body = marked(finished(lit(glaze, 0.8 * slope * slope * edge.yz + 0.45 * s.p, s.lamp), s), s.p, s);
    let under = piece_shadow(rounded(from_shadow(s, 0.07), vec2(0.345), 0.17).x, s);
    return piece(under, body, edge.x, edge.x - 0.055, s);
}

// A polished lens. Neighbours nearly touch, so the last move is marked on its face.
fn stone(s: Spot) -> vec4<f32> {
    let r = length(s.p);
    let q = s.p / 0.47;
    let lean = q * (0.5 + 0.38 * saturate(dot(q, q)));
    let veined = own_colour(s) * (0.86 + 0.2 * grain(s.p + s.look.seed * 0.7, s.pixel));
    let sheen = saturate(1.0 - length(q - 0.42 * s.lamp) / 0.85);
    // A pale edge sets a black one off from a dark board, where it also has its mark.
    let light = 0.075 * sheen * sheen + (0.02 + 0.14 * art.marks[0].a) * smoothstep(0.4, 0.47, r);
    let diffuse = 0.42 + 0.58 * saturate(sqrt(saturate(1.0 - dot(lean, lean))) + 0.6 * dot(lean, s.lamp));
    var body = marked(finished(veined * diffuse + light, s), s.p, s);
    body = mix(body, vec3(0.9, 0.1, 0.03), s.look.is_marked * cover(abs(r - 0.24) - 0.04, s.pixel));
    var unmarked = s;
    unmarked.look.is_marked = 0.0;
    return piece(piece_shadow(length(from_shadow(s, 0.06)) - 0.44, s), body, r - 0.47, r - 0.46, unmarked);
}

// An eight-sided block with a bar cut in it, so that its outline alone tells it from a piece. With no `gloss` it is flat.
fn neutral_stone(s: Spot) -> vec4<f32> {
    let facet = round(atan2(s.p.y, s.p.x) / TAU * 8.0) / 8.0 * TAU;
    let outward = vec2(cos(facet), sin(facet));
    let d = dot(s.p, outward) - 0.39;
    let relief = min(2.0 * art.gloss, 1.0);
    let granite = art.colours[1].rgb * mix(1.0, 0.3 + 1.4 * grain(s.p + s.look.seed * 0.7, s.pixel), relief);
    var body = lit(granite, 0.62 * relief * outward * cover(-d - 0.1, s.pixel), s.lamp);
    body = mix(body, vec3(0.015), cover(min(rounded(s.p, vec2(0.17, 0.04), 0.02).x, -d - 0.02), s.pixel));
    let under = piece_shadow(length(from_shadow(s, 0.06)) - 0.39, s) * relief;
    return over(under, body, cover(d, s.pixel)) * s.look.opacity;
}

// The distance to the part of a cross or a ring that has been drawn.
fn to_stroke(s: Spot) -> f32 {
    let drawn = s.look.drawn;
    // No two are drawn quite alike.
    let p = s.p + 0.012 * sin(5.0 * s.p.yx + s.look.seed * vec2(2.1, 3.7));
    let a = vec2(-0.23);
    let b = vec2(0.23, -0.23);
    let one = length(from_segment(p, a, mix(a, -a, saturate(2.0 * drawn))));
    let two = length(from_segment(p, b, mix(b, -b, saturate(2.0 * drawn - 1.0))));
    let turn = fract(atan2(-p.x, -p.y) / TAU + 1.0);
    let to_ring = select(1.0, abs(length(p) - 0.255 - 0.03 * turn), turn <= drawn);
    return select(select(one, min(one, two), drawn > 0.5), to_ring, s.look.is_ring);
}

fn chalk(s: Spot) -> vec4<f32> {
    let look = s.look;
    let tooth = grain(s.p + look.seed * 0.37, s.pixel) - 0.5;
    let d = to_stroke(s);
    let line = cover(d - 0.036 - 0.06 * tooth, 0.008 + s.pixel) * saturate(0.86 + 1.6 * tooth);
    // The last move is underlined.
    let rule = length(from_segment(s.p, vec2(-0.17, 0.39), vec2(0.17, 0.38))) - 0.009 - 0.03 * tooth;
    let amount = max(line + 0.05 * blurred(d - 0.05, 0.06), 0.7 * look.is_marked * cover(rule, 1.5 * s.pixel));
    let bloom = saturate(1.0 - d / 0.2);
    let glow = vec4(art.colours[2].rgb * 0.3 * look.glow * bloom * bloom * bloom, 0.0);
    return (vec4(own_colour(s), 1.0) * saturate(amount) + glow) * look.opacity * (1.0 - 0.5 * look.dim);
}

// What a bowl holds, where the game is played with chalk.
fn chalk_stick(s: Spot) -> vec4<f32> {
    let half = vec2(0.55, 0.12);
    let lean = vec2(0.0, 0.9 * clamp(s.p.y / half.y, -1.0, 1.0));
    let body = lit(own_colour(s) * (0.6 + 0.5 * grain(s.p, s.pixel)), lean, s.lamp);
    let under = piece_shadow(rounded(from_shadow(s, 0.05), half, 0.05).x, s);
    return over(under, body, cover(rounded(s.p, half, 0.05).x, s.pixel));
}

// Any piece under high contrast.
fn plain_piece(s: Spot) -> vec4<f32> {
    let d = length(s.p) - 0.37;
    let body = mix(marked(own_colour(s), 0.8 * s.p, s), vec3(0.0), cover(-d - 0.025, s.pixel));
    return piece(vec4(0.0), body, d, d - 0.055, s);
}
