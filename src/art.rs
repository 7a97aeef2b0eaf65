//! Pictures drawn by `assets/shaders/art.wgsl`. Put an [`Art`] on a node, and it is painted.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor};
use bevy::shader::ShaderRef;
use inarow_engine::{Direction, Side};

use crate::Stage;
use crate::theme::{Palette, Surface};

const SHADER: Handle<Shader> = uuid_handle!("6d1c0b0e-57a4-4b0c-9a55-1b7c3f0e9d21");

/// A piece's node, in cells. It is wider than its cell, for the shadow and the halo.
const PIECE_EXTENT: f32 = 1.4;

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../assets/shaders/art.wgsl"), "art.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&SHADER, shader)
        .expect("a fixed id is always valid");
    app.add_plugins(UiMaterialPlugin::<Art>::default())
        .add_systems(Update, paint.in_set(Stage::Paint));
}

/// The shader's entry points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Ground,
    Shadow,
    Tile,
    Arrow,
    Piece(PieceStyle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceStyle {
    Marble,
    Disc,
    Counter,
    /// A bare cross or ring, which draws itself in.
    Stroke,
}

/// The shader says what the fields mean for each figure.
#[derive(Component, Asset, TypePath, AsBindGroup, Clone, Copy, Debug, PartialEq)]
#[bind_group_data(Figure)]
pub struct Art {
    figure: Figure,
    #[uniform(0)]
    first: Vec4,
    #[uniform(0)]
    second: Vec4,
    #[uniform(0)]
    third: Vec4,
    #[uniform(0)]
    extent: Vec4,
    #[uniform(0)]
    p: Vec4,
    #[uniform(0)]
    q: Vec4,
}

/// How a piece looks at one moment. Each field runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub opacity: f32,
    pub dim: f32,
    pub drawn: f32,
    pub halo: f32,
    pub glow: f32,
}

impl Finish {
    pub const PLAIN: Finish = Finish {
        opacity: 1.0,
        dim: 0.0,
        drawn: 1.0,
        halo: 0.0,
        glow: 0.0,
    };
}

/// A slab with a grid of hollows. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub size: Vec2,
    pub grid: Vec2,
    pub corner: f32,
    pub hollow_half_width: f32,
    pub hollow_corner: f32,
    /// The hollows go right through.
    pub pierced: bool,
}

fn linear(colour: Color) -> Vec4 {
    colour.to_linear().to_vec4()
}

impl Art {
    fn new(figure: Figure, colour: Color, extent: Vec2, size: Vec2) -> Art {
        Art {
            figure,
            first: linear(colour),
            second: Vec4::ZERO,
            third: Vec4::ZERO,
            extent: vec4(extent.x, extent.y, size.x, size.y),
            p: Vec4::ZERO,
            q: Vec4::ZERO,
        }
    }

    /// The size that its node must have, in cells.
    pub fn extent(&self) -> Vec2 {
        self.extent.xy()
    }

    pub fn ground(centre: Color, corners: Color) -> Art {
        Art {
            second: linear(corners),
            ..Art::new(Figure::Ground, centre, Vec2::ONE, Vec2::ONE)
        }
    }

    pub fn shadow(slab: Slab, blur: f32, colour: Color) -> Art {
        Art {
            // Light comes through a rack's holes.
            p: vec4(
                slab.corner,
                blur,
                if slab.pierced { 0.75 } else { 0.0 },
                0.0,
            ),
            ..Art::new(Figure::Shadow, colour, slab.size + 1.2, slab.size)
        }
    }

    /// `angle` is how far the node is turned, so that the light can stay where it is.
    pub fn tile(slab: Slab, surface: Surface, angle: f32, grain_angle: f32, seed: usize) -> Art {
        Art {
            second: linear(surface.hollow).with_w(if slab.pierced { 0.0 } else { 1.0 }),
            third: Vec4::X * surface.grain,
            p: vec4(
                slab.grid.x,
                slab.grid.y,
                slab.corner,
                slab.hollow_half_width,
            ),
            q: vec4(slab.hollow_corner, angle, grain_angle, seed as f32),
            ..Art::new(Figure::Tile, surface.face, slab.size + 0.2, slab.size)
        }
    }

    pub fn piece(style: PieceStyle, side: Side, finish: Finish, palette: &Palette) -> Art {
        let extent = Vec2::splat(PIECE_EXTENT);
        Art {
            second: linear(palette.marks[side.index()]),
            third: linear(palette.win),
            p: vec4(
                side.index() as f32,
                finish.opacity,
                finish.dim,
                finish.drawn,
            ),
            q: vec4(finish.halo, finish.glow, palette.fade, 0.0),
            ..Art::new(Figure::Piece(style), palette.side(side), extent, extent)
        }
    }

    /// A piece of a circle of `radius`, at its top.
    pub fn arrow(radius: f32, length: f32, direction: Direction, colour: Color) -> Art {
        let way = if direction == Direction::Clockwise {
            1.0
        } else {
            -1.0
        };
        let extent = vec2(length + 0.3, 0.8);
        Art {
            p: vec4(radius, length / 2.0, way, 0.0),
            ..Art::new(Figure::Arrow, colour, extent, extent)
        }
    }
}

impl From<&Art> for Figure {
    fn from(art: &Art) -> Figure {
        art.figure
    }
}

impl UiMaterial for Art {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// A pipeline for each figure: a software renderer would run every branch of a shared one.
    fn specialize(descriptor: &mut RenderPipelineDescriptor, key: UiMaterialKey<Art>) {
        let entry_point = match key.bind_group_data {
            Figure::Ground => "ground",
            Figure::Shadow => "shadow",
            Figure::Tile => "tile",
            Figure::Arrow => "arrow",
            Figure::Piece(PieceStyle::Marble) => "marble",
            Figure::Piece(PieceStyle::Disc) => "disc",
            Figure::Piece(PieceStyle::Counter) => "counter",
            Figure::Piece(PieceStyle::Stroke) => "stroke",
        };
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(entry_point.into());
        }
    }
}

fn paint(
    changed: Query<(Entity, &Art, Option<&MaterialNode<Art>>), Changed<Art>>,
    mut materials: ResMut<Assets<Art>>,
    mut commands: Commands,
) {
    for (entity, art, node) in &changed {
        if let Some(mut material) = node.and_then(|node| materials.get_mut(node)) {
            *material = *art;
            continue;
        }
        commands
            .entity(entity)
            .insert(MaterialNode(materials.add(*art)));
    }
}
