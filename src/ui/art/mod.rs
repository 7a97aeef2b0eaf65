//! Pictures drawn by the shaders in `assets/shaders`. Put an [`Art`] on a UI node or on an entity of the
//! world, and it is painted.

mod appearance;
mod paint;
mod textures;

pub use appearance::Appearance;
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use inarow_engine::{Direction, Side};
#[cfg(test)]
pub use paint::ArtMaterial;
pub use paint::plugin;
pub use textures::{Pattern, Prop, PropImages};

use super::Palette;
use super::places::{GRANITE, SLATE_AND_SHELL, Stuff};
use crate::settings::PieceSet;

/// Of a piece's picture, in cells. It is wider than its cell, for the shadow and the halo.
const PIECE_EXTENT: f32 = 1.16;

/// The one figure that hides what lies under it, so that a software renderer need not draw that.
const OPAQUE: &str = "core";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceStyle {
    Marble,
    Disc,
    Counter,
    /// A lens of slate or of shell, for the crossings of a lined board.
    Stone,
    /// A cross or a ring in chalk, which draws itself in.
    Chalk,
}

impl PieceStyle {
    /// By side: of the pieces, and of the marks on them.
    pub fn colours(self, palette: &Palette) -> ([Color; 2], [Color; 2]) {
        match self {
            _ if palette.is_plain => (palette.bodies, palette.marks),
            PieceStyle::Chalk => (palette.sides, palette.marks),
            PieceStyle::Stone if palette.pieces == PieceSet::Classic => {
                let [black, white] = SLATE_AND_SHELL;
                // On a board of the Collection, one or the other may need its mark to show.
                let marks = palette.place.map_or([Color::NONE; 2], |_| [white, black]);
                (SLATE_AND_SHELL, marks)
            }
            _ => (palette.bodies, palette.marks),
        }
    }
}

/// What portraits and medals are built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Oval,
    /// A triangle that points up.
    Spike,
    Slab,
    /// A line that sags in the middle.
    Arc,
}

/// A slab, which may have a grid of hollows. Lengths are in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TileShape {
    pub size: Vec2,
    pub corner: f32,
    pub grid: Vec2,
    pub hollow_half_width: f32,
    pub hollow_corner: f32,
    pub kind: TileKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileKind {
    #[default]
    Hollowed,
    /// The hollows go right through.
    Pierced,
    Chalkboard,
    /// Lines cross where the hollows would be.
    Lined,
}

impl TileShape {
    pub fn without_hollows(size: Vec2, corner: f32) -> TileShape {
        TileShape {
            size,
            corner,
            grid: Vec2::ONE,
            hollow_half_width: -1.0,
            hollow_corner: 0.01,
            kind: TileKind::Hollowed,
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Art {
    figure: Figure,
    pattern: Option<Pattern>,
    parameters: Parameters,
    pub appearance: Appearance,
}

/// What a pipeline is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    /// In `figures.wgsl`.
    entry_point: &'static str,
    finish: u8,
}

/// The shader's `Art`, which says what each field means. A figure reads only its own.
#[derive(ShaderType, Clone, Copy, Debug, Default, PartialEq)]
struct Parameters {
    colours: [Vec4; 3],
    marks: [Vec4; 2],
    extent: Vec2,
    size: Vec2,
    grid: Vec2,
    corner: f32,
    hollow_half_width: f32,
    hollow_corner: f32,
    width: f32,
    repeats: f32,
    gloss: f32,
    strength: f32,
    tag: u32,
}

fn linear(colour: Color) -> Vec4 {
    colour.to_linear().to_vec4()
}

impl Art {
    /// A figure of `size`, with `margin` round it for its shadow or its glow.
    fn new(entry_point: &'static str, size: Vec2, margin: f32) -> Art {
        Art {
            figure: Figure {
                entry_point,
                finish: 0,
            },
            pattern: None,
            parameters: Parameters {
                size,
                extent: size + 2.0 * margin,
                ..default()
            },
            appearance: Appearance::PLAIN,
        }
    }

    fn set(mut self, change: impl FnOnce(&mut Parameters)) -> Art {
        change(&mut self.parameters);
        self
    }

    /// With no pattern, it is drawn flat.
    fn made_of(mut self, stuff: Stuff) -> Art {
        self.pattern = stuff.pattern;
        if stuff.pattern.is_none() {
            self.figure.entry_point = "plain";
        }
        self.set(|it| {
            (it.colours, it.repeats, it.gloss) =
                (stuff.colours.map(linear), 1.0 / stuff.span, stuff.gloss)
        })
    }

    fn slab(entry_point: &'static str, shape: TileShape, margin: f32, stuff: Stuff) -> Art {
        Art::new(entry_point, shape.size, margin)
            .made_of(stuff)
            .set(|it| {
                (it.corner, it.grid) = (shape.corner, shape.grid);
                (it.hollow_half_width, it.hollow_corner) =
                    (shape.hollow_half_width, shape.hollow_corner);
            })
    }

    fn coloured(self, colour: Color) -> Art {
        self.set(|it| it.colours[1] = linear(colour))
    }

    /// Edged in black or white, whichever shows against `colour`.
    fn line(self, width: f32, colour: Color) -> Art {
        let edge = if colour.luminance() < 0.12 {
            Color::WHITE
        } else {
            Color::BLACK
        };
        self.coloured(colour)
            .set(|it| (it.colours[0], it.width) = (linear(edge), width))
    }

    pub fn looking(self, appearance: Appearance) -> Art {
        Art { appearance, ..self }
    }

    /// The size that its node must have, in cells.
    pub fn extent(&self) -> Vec2 {
        self.parameters.extent
    }

    /// `size` is in the canvas's units, as a table's pattern is.
    pub fn table(size: Vec2, stuff: Stuff, palette: &Palette) -> Art {
        Art::slab(
            "table",
            TileShape::without_hollows(size + 8.0, 0.0),
            0.0,
            stuff,
        )
        .set(|it| it.strength = palette.dimming)
    }

    pub fn tray(size: Vec2, corner: f32, rim: f32, stuff: Stuff) -> Art {
        Art::slab(
            "tray",
            TileShape::without_hollows(size, corner),
            0.66,
            stuff,
        )
        .set(|it| it.width = rim)
    }

    pub fn tile(shape: TileShape, stuff: Stuff) -> Art {
        let (entry_point, margin) = match shape.kind {
            TileKind::Hollowed => ("tile", 0.19),
            TileKind::Lined => ("lined_tile", 0.19),
            TileKind::Pierced => ("rack", 0.6),
            TileKind::Chalkboard => ("chalkboard", 0.02),
        };
        let mut art = Art::slab(entry_point, shape, margin, stuff).set(|it| it.width = 0.075);
        if shape.kind == TileKind::Pierced && stuff.pattern.is_none() {
            art.parameters.colours[0] = Vec4::ZERO;
        }
        art
    }

    /// Drawn first and just under a tile's face, it saves drawing the tray and the table there.
    pub fn tile_core(shape: TileShape) -> Option<Art> {
        (shape.kind != TileKind::Pierced)
            .then(|| Art::new(OPAQUE, shape.size, -0.3 * shape.corner - 0.03))
    }

    pub fn tile_shadow(shape: TileShape) -> Art {
        Art::new("tile_shadow", shape.size, 0.45).set(|it| it.corner = shape.corner)
    }

    /// Its radius is 1.
    pub fn bowl(stuff: Stuff) -> Art {
        Art::slab(
            "bowl",
            TileShape::without_hollows(Vec2::splat(2.0), 1.0),
            0.46,
            stuff,
        )
    }

    pub fn piece(style: PieceStyle, side: Side, palette: &Palette) -> Art {
        let (entry_point, pattern, repeats) = match style {
            _ if palette.is_plain => ("plain_piece", None, 0.0),
            PieceStyle::Chalk => ("chalk", Some(Pattern::Felt), 0.32),
            PieceStyle::Marble => ("marble", None, 0.0),
            PieceStyle::Disc => ("disc", Some(Pattern::Wood), 0.3),
            PieceStyle::Counter => ("counter", Some(Pattern::Clay), 0.3),
            PieceStyle::Stone => ("stone", Some(Pattern::Wood), 0.3),
        };
        let is_pebble =
            palette.pieces == PieceSet::Pebbles && !palette.is_plain && style != PieceStyle::Chalk;
        let (pattern, repeats) = if is_pebble {
            (Some(Pattern::Clay), 0.5)
        } else {
            (pattern, repeats)
        };
        let ([x, o], marks) = style.colours(palette);
        let mut art = Art::new(entry_point, Vec2::splat(PIECE_EXTENT), 0.0).set(|it| {
            (it.colours, it.marks) = ([x, o, palette.win].map(linear), marks.map(linear));
            (it.repeats, it.gloss, it.strength) = (repeats, 1.0, 0.0);
            if palette.is_plain {
                (it.gloss, it.strength) = (0.0, 0.6);
            }
        });
        (art.pattern, art.figure.finish, art.appearance.side) =
            (pattern, palette.pieces as u8, side);
        art
    }

    /// A block of granite, which belongs to no set of pieces.
    pub fn neutral_stone(palette: &Palette) -> Art {
        let mut art = Art::new("neutral_stone", Vec2::splat(PIECE_EXTENT), 0.0).coloured(GRANITE);
        art.pattern = Some(Pattern::Clay);
        art.set(|it| (it.repeats, it.gloss) = (0.9, if palette.is_plain { 0.0 } else { 0.5 }))
    }

    /// A piece as it lies in its bowl.
    pub fn spare_piece(style: PieceStyle, side: Side, palette: &Palette) -> Art {
        let mut art = Art::piece(style, side, palette);
        if art.figure.entry_point == "chalk" {
            art.figure.entry_point = "chalk_stick";
            art.parameters.gloss = 0.0;
        }
        art
    }

    pub fn outline(size: Vec2, corner: f32, width: f32, colour: Color) -> Art {
        Art::new("outline", size, 2.0 * width)
            .line(width, colour)
            .set(|it| it.corner = corner)
    }

    /// The top of a circle of `radius`.
    pub fn arrow(radius: f32, length: f32, direction: Direction, colour: Color) -> Art {
        let sign = if direction == Direction::Clockwise {
            1.0
        } else {
            -1.0
        };
        Art::new("arrow", vec2(length, 0.3), 0.12)
            .line(0.075, colour)
            .set(|it| (it.corner, it.strength) = (radius, sign))
    }

    pub fn beam(length: f32, palette: &Palette) -> Art {
        let bloom = if palette.is_plain { 0.0 } else { 1.0 };
        Art::new("beam", vec2(length, 0.0), 0.3)
            .coloured(palette.win)
            .set(|it| (it.width, it.gloss) = (0.06, bloom))
    }

    pub fn spark(palette: &Palette) -> Art {
        Art::new("spark", vec2(0.34, 0.11), 0.0).coloured(palette.win)
    }

    /// Darkness over the whole table, but for a pool of light of this `radius`.
    pub fn dusk(radius: f32, palette: &Palette) -> Art {
        Art::new("dusk", Vec2::splat(200.0), 0.0)
            .set(|it| (it.corner, it.strength) = (radius, palette.dimming))
    }

    /// Its radius is 1.
    pub fn medal(colour: Color, palette: &Palette) -> Art {
        Art::new("medal", Vec2::splat(2.0), 0.16)
            .coloured(colour)
            .set(|it| it.gloss = if palette.is_plain { 0.0 } else { 1.4 })
    }

    /// Its radius is 1.
    pub fn rays(colour: Color) -> Art {
        Art::new("rays", Vec2::splat(2.0), 0.0).coloured(colour)
    }

    /// With a `relief` of 0 it is flat.
    pub fn solid(solid: Solid, size: Vec2, colour: Color, relief: f32) -> Art {
        Art::new(["oval", "spike", "block", "arc"][solid as usize], size, 0.1)
            .coloured(colour)
            .set(|it| it.strength = relief)
    }
}
