//! Gives the mirror's entities their place on screen and their art.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{self as engine, Variant};

use super::mirror::{Board, Cell, Part, Plate, Pose, Stone};
use super::{Arena, Cursor, Shown, geometry};
use crate::animation::{Shake, Timeline};
use crate::art::{Art, Finish};
use crate::theme::Palette;
use crate::ui::place;
use crate::variants::Designs;

const GHOST: Finish = Finish {
    opacity: 0.22,
    ..Finish::PLAIN
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Drawn {
    entity: Entity,
    node: &'static mut Node,
    transform: &'static mut UiTransform,
    depth: &'static mut ZIndex,
    art: Option<&'static mut Art>,
}

#[derive(SystemParam)]
pub struct Brush<'w, 's> {
    board: Single<'w, 's, &'static Board>,
    arena: Res<'w, Arena>,
    designs: Res<'w, Designs>,
    palette: Res<'w, Palette>,
    commands: Commands<'w, 's>,
}

/// In cells. The home is where the layout puts a node, and the rest moves it from there.
struct Spot {
    home: Vec2,
    offset: Vec2,
    angle: f32,
    scale: f32,
}

impl Spot {
    fn at(home: Vec2) -> Spot {
        Spot {
            home,
            offset: Vec2::ZERO,
            angle: 0.0,
            scale: 1.0,
        }
    }

    fn of_plate(plate: &Plate) -> Spot {
        Spot {
            home: geometry::plate_centre(plate.quadrant),
            offset: plate.quadrant.map_or(Vec2::ZERO, geometry::outward) * plate.slide,
            angle: plate.angle,
            scale: 1.0.lerp(geometry::LIFT_SCALE, plate.lift),
        }
    }

    fn on_plate(variant: Variant, cell: engine::Cell) -> Spot {
        Spot::at(
            geometry::cell_centre(variant, cell)
                - geometry::plate_centre(geometry::plate_of(variant, cell)),
        )
    }
}

impl Brush<'_, '_> {
    fn draw(&mut self, mut item: DrawnItem, spot: Spot, art: Option<Art>) {
        let unit = self.arena.unit;
        let size = art.map_or(Vec2::ZERO, |art| art.extent());
        let mut node = item.node.clone();
        place(
            &mut node,
            Rect::from_center_size(spot.home * unit, size * unit),
        );
        item.node.set_if_neq(node);
        item.transform.set_if_neq(UiTransform {
            translation: Val2::px(spot.offset.x * unit, spot.offset.y * unit),
            scale: Vec2::splat(spot.scale.max(1e-3)),
            rotation: Rot2::radians(spot.angle),
        });
        match (item.art, art) {
            (Some(mut current), Some(art)) => _ = current.set_if_neq(art),
            // Unrounded, or a stone would sit up to a pixel off its hollow.
            (None, Some(art)) => {
                _ = self.commands.entity(item.entity).insert((
                    art,
                    LayoutConfig {
                        use_rounding: false,
                    },
                ))
            }
            (_, None) => {}
        }
    }
}

pub fn board(item: Single<Drawn, With<Board>>, shake: Res<Shake>, mut brush: Brush) {
    let home = brush.arena.centre / brush.arena.unit;
    brush.draw(
        item.into_inner(),
        Spot {
            offset: Vec2::X * shake.offset(),
            ..Spot::at(home)
        },
        None,
    );
}

pub fn plates(mut plates: Query<(Drawn, &Plate)>, mut brush: Brush) {
    for (mut item, plate) in &mut plates {
        item.depth
            .set_if_neq(ZIndex(if plate.angle == 0.0 && plate.lift == 0.0 {
                1
            } else {
                3
            }));
        brush.draw(item, Spot::of_plate(plate), None);
    }
}

pub fn parts(mut parts: Query<(Drawn, &Part)>, plates: Query<&Plate>, mut brush: Brush) {
    let design = brush.designs.get(brush.board.0);
    let slab = design.slab();
    for (mut item, &part) in &mut parts {
        let (Part::Shadow(plate) | Part::Face(plate)) = part;
        let Ok(plate) = plates.get(plate) else {
            continue;
        };
        let (depth, spot, art) = match part {
            Part::Face(_) => {
                let seed = plate.quadrant.map_or(0, engine::Quadrant::index);
                let art = Art::tile(
                    slab,
                    brush.palette.surface(design.stuff),
                    plate.angle,
                    plate.turned,
                    seed,
                );
                // Stones fall behind a rack's face.
                (if slab.pierced { 3 } else { 0 }, Spot::at(Vec2::ZERO), art)
            }
            Part::Shadow(_) => {
                let mut spot = Spot::of_plate(plate);
                spot.offset += geometry::SHADOW_OFFSET * (1.0 + 1.3 * plate.lift);
                let art = Art::shadow(
                    slab,
                    geometry::SHADOW_BLUR.lerp(0.5, plate.lift),
                    brush.palette.shadow,
                );
                (if plate.lift > 0.3 { 2 } else { 0 }, spot, art)
            }
        };
        item.depth.set_if_neq(ZIndex(depth));
        brush.draw(item, spot, Some(art));
    }
}

pub fn ghosts(
    mut cells: Query<(Drawn, &Cell, &mut Visibility)>,
    cursor: Res<Cursor>,
    shown: Res<Shown>,
    timeline: Res<Timeline>,
    mut brush: Brush,
) {
    let variant = brush.board.0;
    let style = brush.designs.get(variant).piece;
    let is_settled_on = |cell| {
        shown
            .0
            .as_ref()
            .is_some_and(|scene| !scene.position().occupied().contains(cell))
    };
    for (item, &Cell(cell), mut visibility) in &mut cells {
        let side = cursor.side.filter(|_| {
            cursor.ghost == Some(cell) && is_settled_on(cell) && !timeline.is_turning()
        });
        visibility.set_if_neq(if side.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(side) = side {
            let art = Art::piece(style, side, GHOST, &brush.palette);
            brush.draw(item, Spot::on_plate(variant, cell), Some(art));
        }
    }
}

pub fn stones(
    mut stones: Query<(Drawn, &Stone, &Pose, &ChildOf)>,
    plates: Query<&Plate>,
    mut brush: Brush,
) {
    let variant = brush.board.0;
    let style = brush.designs.get(variant).piece;
    for (item, stone, pose, plate) in &mut stones {
        // Against the plate's turn, so that marks and highlights stay upright.
        let angle = plates.get(plate.parent()).map_or(0.0, |plate| -plate.angle);
        let spot = Spot {
            offset: pose.offset,
            scale: pose.scale,
            angle,
            ..Spot::on_plate(variant, stone.cell)
        };
        let art = Art::piece(style, stone.side, pose.finish, &brush.palette);
        brush.draw(item, spot, Some(art));
    }
}
