//! Pictures drawn by `assets/shaders/art.wgsl`. Put an [`Art`] on a node, and it is painted.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType};
use bevy::shader::ShaderRef;
use inarow_engine::{Direction, Side};

use super::{Palette, Surface};
use crate::core::FrameSet;

const SHADER: Handle<Shader> = uuid_handle!("6d1c0b0e-57a4-4b0c-9a55-1b7c3f0e9d21");

/// A piece's node, in cells. It is wider than its cell, for the shadow and the halo.
const PIECE_EXTENT: f32 = 1.4;

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/art.wgsl"), "art.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&SHADER, shader)
        .expect("a fixed id is always valid");
    app.add_plugins(UiMaterialPlugin::<Art>::default())
        .add_systems(Update, paint.in_set(FrameSet::Paint));
}

/// The shader's entry point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure(&'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceStyle {
    Marble,
    Disc,
    Counter,
    /// A bare cross or ring, which draws itself in.
    Stroke,
}

/// What portraits and medals are built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Oval,
    /// A triangle that points up.
    Spike,
    Slab,
}

#[derive(Component, Asset, TypePath, AsBindGroup, Clone, Copy, Debug, PartialEq)]
#[bind_group_data(Figure)]
pub struct Art {
    figure: Figure,
    #[uniform(0)]
    parameters: Parameters,
}

/// The shader's `Art`, which says what each field means. A figure reads only its own.
#[derive(ShaderType, Clone, Copy, Debug, Default, PartialEq)]
struct Parameters {
    colour: Vec4,
    detail_colour: Vec4,
    halo_colour: Vec4,
    extent: Vec2,
    size: Vec2,
    grid: Vec2,
    corner: f32,
    blur: f32,
    see_through: f32,
    hollow_half_width: f32,
    hollow_corner: f32,
    angle: f32,
    grain: f32,
    grain_angle: f32,
    grain_seed: f32,
    is_ring: f32,
    opacity: f32,
    dim: f32,
    drawn: f32,
    halo: f32,
    glow: f32,
    fade: f32,
    radius: f32,
    half_length: f32,
    direction: f32,
    finish: f32,
    relief: f32,
}

/// How a piece looks at one moment. Each field runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceAppearance {
    pub opacity: f32,
    pub dim: f32,
    pub drawn: f32,
    pub halo: f32,
    pub glow: f32,
}

impl PieceAppearance {
    pub const PLAIN: PieceAppearance = PieceAppearance {
        opacity: 1.0,
        dim: 0.0,
        drawn: 1.0,
        halo: 0.0,
        glow: 0.0,
    };
}

/// A tile with a grid of hollows. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileShape {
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
    fn new(figure: &'static str, parameters: Parameters) -> Art {
        Art {
            figure: Figure(figure),
            parameters,
        }
    }

    /// The size that its node must have, in cells.
    pub fn extent(&self) -> Vec2 {
        self.parameters.extent
    }

    pub fn ground(centre: Color, corners: Color) -> Art {
        let (colour, detail_colour) = (linear(centre), linear(corners));
        Art::new(
            "ground",
            Parameters {
                colour,
                detail_colour,
                extent: Vec2::ONE,
                ..default()
            },
        )
    }

    pub fn shadow(shape: TileShape, blur: f32, colour: Color) -> Art {
        let parameters = Parameters {
            colour: linear(colour),
            extent: shape.size + 1.2,
            size: shape.size,
            corner: shape.corner,
            blur,
            // Light comes through a rack's holes.
            see_through: if shape.pierced { 0.75 } else { 0.0 },
            ..default()
        };
        Art::new("shadow", parameters)
    }

    /// `angle` is how far the node is turned, so that the light can stay where it is.
    pub fn tile(
        shape: TileShape,
        surface: Surface,
        angle: f32,
        grain_angle: f32,
        seed: usize,
    ) -> Art {
        let parameters = Parameters {
            colour: linear(surface.face),
            detail_colour: linear(surface.hollow).with_w(if shape.pierced { 0.0 } else { 1.0 }),
            extent: shape.size + 0.2,
            size: shape.size,
            grid: shape.grid,
            corner: shape.corner,
            hollow_half_width: shape.hollow_half_width,
            hollow_corner: shape.hollow_corner,
            angle,
            grain: surface.grain,
            grain_angle,
            grain_seed: seed as f32,
            ..default()
        };
        Art::new("tile", parameters)
    }

    pub fn piece(
        style: PieceStyle,
        side: Side,
        appearance: PieceAppearance,
        palette: &Palette,
    ) -> Art {
        let figure = match style {
            PieceStyle::Marble => "marble",
            PieceStyle::Disc => "disc",
            PieceStyle::Counter => "counter",
            PieceStyle::Stroke => "stroke",
        };
        let parameters = Parameters {
            colour: linear(palette.side(side)),
            detail_colour: linear(palette.marks[side.index()]),
            halo_colour: linear(palette.win),
            extent: Vec2::splat(PIECE_EXTENT),
            is_ring: side.index() as f32,
            opacity: appearance.opacity,
            dim: appearance.dim,
            drawn: appearance.drawn,
            halo: appearance.halo,
            glow: appearance.glow,
            fade: palette.fade,
            finish: f32::from(palette.pieces as u8),
            ..default()
        };
        Art::new(figure, parameters)
    }

    /// With a `relief` of 0 it is flat.
    pub fn solid(solid: Solid, size: Vec2, colour: Color, relief: f32) -> Art {
        let figure = ["oval", "spike", "slab"][solid as usize];
        Art::new(
            figure,
            Parameters {
                colour: linear(colour),
                extent: size + 0.2,
                size,
                relief,
                ..default()
            },
        )
    }

    /// The top of a circle of `radius`.
    pub fn arrow(radius: f32, length: f32, direction: Direction, colour: Color) -> Art {
        let parameters = Parameters {
            colour: linear(colour),
            extent: vec2(length + 0.3, 0.8),
            radius,
            half_length: length / 2.0,
            direction: if direction == Direction::Clockwise {
                1.0
            } else {
                -1.0
            },
            ..default()
        };
        Art::new("arrow", parameters)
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
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(key.bind_group_data.0.into());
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
