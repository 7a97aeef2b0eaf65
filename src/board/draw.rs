//! Gives the mirror's entities their `Transform` and their art. The board's own scale is the size of a cell.

use std::f32::consts::TAU;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use inarow_engine::{self as engine, Side, Variant};

use super::camera::in_world;
use super::{
    Board, BoardLayout, BoardPart, BoardStyle, Cell, Ghost, Plate, Pose, Shake, Stone, depth,
    geometry,
};
use crate::core::FrameSet;
use crate::ui::art::{Appearance, Art, TileKind};
use crate::ui::{Canvas, Palette};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place_board,
        place_plates,
        draw_parts,
        draw_ghosts,
        draw_stones,
    );
    app.add_systems(Update, systems.in_set(FrameSet::DrawBoard));
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Drawable {
    entity: Entity,
    transform: &'static mut Transform,
    visibility: &'static mut Visibility,
    art: Option<&'static mut Art>,
}

impl DrawableItem<'_, '_> {
    /// `None` hides it.
    pub(super) fn show(mut self, drawn: Option<(Art, Transform)>, commands: &mut Commands) {
        self.visibility
            .set_if_neq(drawn.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        if let Some((art, transform)) = drawn {
            self.transform.set_if_neq(transform);
            match self.art {
                Some(mut current) => _ = current.set_if_neq(art),
                None => _ = commands.entity(self.entity).insert(art),
            }
        }
    }
}

/// From the board's geometry, which has y down and angles clockwise.
pub(super) fn transform(point: Vec2, depth: f32, angle: f32, scale: f32) -> Transform {
    Transform {
        translation: vec3(point.x, -point.y, depth),
        rotation: Quat::from_rotation_z(-angle),
        scale: vec3(scale, scale, 1.0),
    }
}

impl Plate {
    fn transform(&self, variant: Variant, shift: Vec2, depth: f32) -> Transform {
        let rest = geometry::plate_centre(variant, self.quadrant);
        let centre = rest + rest.signum() * self.slide + self.shiver;
        let scale = 1.0.lerp(geometry::Quadrants::of(variant).lift_scale, self.lift);
        transform(centre + shift, depth, self.total_angle + self.angle, scale)
    }

    /// Where a point beside one of its cells is on it, however often it has turned.
    fn carries(&self, variant: Variant, cell: engine::Cell, offset: Vec2) -> Vec2 {
        let from_centre =
            geometry::cell_centre(variant, cell) - geometry::plate_centre(variant, self.quadrant);
        Vec2::from_angle(-self.total_angle).rotate(from_centre + offset)
    }
}

fn place_board(
    board: Single<(&mut Transform, &Shake), With<Board>>,
    (layout, canvas): (Res<BoardLayout>, Res<Canvas>),
) {
    let (mut transform, &Shake(left)) = board.into_inner();
    let centre = layout.to_canvas(Vec2::X * 0.08 * left * (left * 3.0 * TAU).sin());
    let scale = vec3(layout.unit, layout.unit, 1.0);
    transform.set_if_neq(
        Transform::from_translation(in_world(centre, &canvas).extend(0.0)).with_scale(scale),
    );
}

fn place_plates(mut plates: Query<(&mut Transform, &Plate)>, board: Single<&Board>) {
    for (mut transform, plate) in &mut plates {
        // A nearer tile hides the shadow of the one behind it.
        let resting = depth::PLATE
            + 0.001 * geometry::plate_centre(board.0, plate.quadrant).dot(vec2(0.1, 1.0));
        let depth = if plate.lift > 0.0 {
            depth::LIFTED_PLATE
        } else {
            resting
        };
        transform.set_if_neq(plate.transform(board.0, Vec2::ZERO, depth));
    }
}

fn draw_parts(
    mut parts: Query<(Drawable, &BoardPart)>,
    plates: Query<&Plate>,
    style: Single<&BoardStyle>,
    palette: Res<Palette>,
    mut commands: Commands,
) {
    for (item, &part) in &mut parts {
        let drawn = match part {
            BoardPart::Stand(index) => style
                .stand(&palette)
                .nth(index)
                .map(|(art, point)| (art, transform(point, depth::TRAY, 0.0, 1.0))),
            BoardPart::Face(plate) => plates.get(plate).ok().map(|plate| {
                // Stones fall behind a rack's face.
                let depth = if style.tile().kind == TileKind::Pierced {
                    depth::RACK_FACE
                } else {
                    0.0
                };
                (
                    style.face(plate.quadrant, &palette),
                    Transform::from_xyz(0.0, 0.0, depth),
                )
            }),
            BoardPart::Core => Art::tile_core(style.tile())
                .map(|art| (art, Transform::from_xyz(0.0, 0.0, depth::CORE))),
            BoardPart::Shadow(plate) => plates
                .get(plate)
                .ok()
                .filter(|plate| plate.lift > 0.0 && !palette.is_plain)
                .map(|plate| {
                    let appearance = Appearance {
                        opacity: (3.0 * plate.lift).min(1.0),
                        drawn: plate.lift,
                        ..Appearance::PLAIN
                    };
                    let shift = vec2(0.26, 0.46) * plate.lift;
                    (
                        Art::tile_shadow(style.tile()).looking(appearance),
                        plate.transform(style.variant, shift, depth::LIFTED_SHADOW),
                    )
                }),
        };
        item.show(drawn, &mut commands);
    }
}

fn draw_ghosts(
    mut cells: Query<(Drawable, &Cell, Option<&Ghost>, &ChildOf)>,
    plates: Query<&Plate>,
    style: Single<&BoardStyle>,
    palette: Res<Palette>,
    mut commands: Commands,
) {
    for (item, &Cell(cell), ghost, parent) in &mut cells {
        let drawn = ghost.and_then(|&Ghost(side)| {
            let point = plates
                .get(parent.parent())
                .ok()?
                .carries(style.variant, cell, Vec2::ZERO);
            let faint = Appearance {
                opacity: 0.42,
                side,
                ..Appearance::PLAIN
            };
            Some((
                Art::piece(style.piece, side, &palette).looking(faint),
                transform(point, depth::GHOST, 0.0, 0.94),
            ))
        });
        item.show(drawn, &mut commands);
    }
}

fn draw_stones(
    mut stones: Query<(Drawable, &Stone, &Pose, &ChildOf)>,
    plates: Query<&Plate>,
    style: Single<&BoardStyle>,
    palette: Res<Palette>,
    mut commands: Commands,
) {
    let (piece, neutral) = (
        Art::piece(style.piece, Side::X, &palette),
        Art::neutral_stone(&palette),
    );
    for (item, stone, pose, parent) in &mut stones {
        let drawn = plates.get(parent.parent()).ok().map(|plate| {
            let appearance = Appearance {
                side: stone.side.unwrap_or(Side::X),
                seed: item.entity.index_u32() as usize,
                ..pose.appearance
            };
            let depth = if pose.is_raised {
                depth::RAISED_STONE
            } else {
                depth::STONE
            };
            let point = plate.carries(style.variant, stone.cell, pose.offset);
            (
                stone.side.map_or(neutral, |_| piece).looking(appearance),
                transform(point, depth, 0.0, pose.scale),
            )
        });
        item.show(drawn, &mut commands);
    }
}
