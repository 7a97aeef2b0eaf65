//! Gives the mirror's entities their place on screen and their art.

use std::f32::consts::TAU;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{self as engine, Variant};

use super::{
    Board, BoardLayout, BoardStyle, Cell, Ghost, Plate, PlatePart, Pose, Shake, Stone, geometry,
};
use crate::core::FrameSet;
use crate::settings::BoardMaterial;
use crate::ui::art::{Art, PieceAppearance};
use crate::ui::{El, Layer, Palette, Ui, fill_rect};

const GHOST: PieceAppearance = PieceAppearance {
    opacity: 0.22,
    ..PieceAppearance::PLAIN
};

pub fn plugin(app: &mut App) {
    let systems = (
        draw_board,
        draw_plates,
        draw_plate_parts,
        draw_ghosts,
        draw_stones,
    );
    app.add_systems(Update, draw_ground.in_set(FrameSet::DrawGround))
        .add_systems(Update, systems.in_set(FrameSet::DrawBoard));
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Drawable {
    entity: Entity,
    node: &'static mut Node,
    transform: &'static mut UiTransform,
    depth: &'static mut ZIndex,
    art: Option<&'static mut Art>,
}

#[derive(SystemParam)]
struct Painter<'w, 's> {
    style: Single<'w, 's, &'static BoardStyle>,
    layout: Res<'w, BoardLayout>,
    palette: Res<'w, Palette>,
    commands: Commands<'w, 's>,
}

/// In cells. The home is where the layout puts a node, and the rest moves it from there.
struct Placement {
    home: Vec2,
    offset: Vec2,
    angle: f32,
    scale: f32,
}

impl Placement {
    fn at(home: Vec2) -> Placement {
        Placement {
            home,
            offset: Vec2::ZERO,
            angle: 0.0,
            scale: 1.0,
        }
    }

    fn of_plate(variant: Variant, plate: &Plate) -> Placement {
        Placement {
            home: geometry::plate_centre(variant, plate.quadrant),
            offset: plate.quadrant.map_or(Vec2::ZERO, geometry::outward) * plate.slide,
            angle: plate.angle,
            scale: 1.0.lerp(geometry::LIFT_SCALE, plate.lift),
        }
    }

    fn on_plate(variant: Variant, cell: engine::Cell) -> Placement {
        let plate = geometry::plate_centre(variant, geometry::plate_of(variant, cell));
        Placement::at(geometry::cell_centre(variant, cell) - plate)
    }
}

impl Painter<'_, '_> {
    fn draw(&mut self, mut item: DrawableItem, placement: Placement, art: Option<Art>) {
        let unit = self.layout.unit;
        let size = art.map_or(Vec2::ZERO, |art| art.extent());
        let mut node = item.node.clone();
        fill_rect(
            &mut node,
            Rect::from_center_size(placement.home * unit, size * unit),
        );
        item.node.set_if_neq(node);
        item.transform.set_if_neq(UiTransform {
            translation: Val2::px(placement.offset.x * unit, placement.offset.y * unit),
            scale: Vec2::splat(placement.scale.max(1e-3)),
            rotation: Rot2::radians(placement.angle),
        });
        // Rounded, a stone would sit up to a pixel off its hollow.
        let unrounded = LayoutConfig {
            use_rounding: false,
        };
        match (item.art, art) {
            (Some(mut current), Some(art)) => _ = current.set_if_neq(art),
            (None, Some(art)) => _ = self.commands.entity(item.entity).insert((art, unrounded)),
            (_, None) => {}
        }
    }
}

/// The table top, which is there on every screen.
fn draw_ground(style: Option<Single<&BoardStyle>>, mut ui: Ui) {
    let surface = ui
        .palette
        .surface(style.map_or(BoardMaterial::Slate, |style| style.material));
    let ground = El::art(Art::ground(surface.glow, ui.palette.ground), 1.0).covering();
    ui.add(Layer::Ground, ground);
}

fn draw_board(board: Single<(Drawable, &Shake), With<Board>>, mut painter: Painter) {
    let (item, &Shake(left)) = board.into_inner();
    let placement = Placement {
        offset: Vec2::X * 0.08 * left * (left * 3.0 * TAU).sin(),
        ..Placement::at(painter.layout.centre / painter.layout.unit)
    };
    painter.draw(item, placement, None);
}

fn draw_plates(mut plates: Query<(Drawable, &Plate)>, mut painter: Painter) {
    for (mut item, plate) in &mut plates {
        let is_at_rest = plate.angle == 0.0 && plate.lift == 0.0;
        item.depth
            .set_if_neq(ZIndex(if is_at_rest { 1 } else { 3 }));
        painter.draw(
            item,
            Placement::of_plate(painter.style.variant, plate),
            None,
        );
    }
}

fn draw_plate_parts(
    mut parts: Query<(Drawable, &PlatePart)>,
    plates: Query<&Plate>,
    mut painter: Painter,
) {
    let (tile, surface) = (
        painter.style.tile(),
        painter.palette.surface(painter.style.material),
    );
    for (mut item, &part) in &mut parts {
        let (PlatePart::Shadow(plate) | PlatePart::Face(plate)) = part;
        let Ok(plate) = plates.get(plate) else {
            continue;
        };
        let (depth, placement, art) = match part {
            PlatePart::Face(_) => {
                let seed = plate.quadrant.map_or(0, engine::Quadrant::index);
                let art = Art::tile(tile, surface, plate.angle, plate.total_angle, seed);
                // Stones fall behind a rack's face.
                (
                    if tile.pierced { 3 } else { 0 },
                    Placement::at(Vec2::ZERO),
                    art,
                )
            }
            PlatePart::Shadow(_) => {
                let mut placement = Placement::of_plate(painter.style.variant, plate);
                placement.offset += geometry::SHADOW_OFFSET * (1.0 + 1.3 * plate.lift);
                let blur = geometry::SHADOW_BLUR.lerp(0.5, plate.lift);
                let art = Art::shadow(tile, blur, painter.palette.shadow);
                (if plate.lift > 0.3 { 2 } else { 0 }, placement, art)
            }
        };
        item.depth.set_if_neq(ZIndex(depth));
        painter.draw(item, placement, Some(art));
    }
}

fn draw_ghosts(
    mut cells: Query<(Drawable, &Cell, Option<&Ghost>, &mut Visibility)>,
    mut painter: Painter,
) {
    let BoardStyle { variant, piece, .. } = **painter.style;
    for (item, &Cell(cell), ghost, mut visibility) in &mut cells {
        visibility.set_if_neq(ghost.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        if let Some(&Ghost(side)) = ghost {
            let art = Art::piece(piece, side, GHOST, &painter.palette);
            painter.draw(item, Placement::on_plate(variant, cell), Some(art));
        }
    }
}

fn draw_stones(
    mut stones: Query<(Drawable, &Stone, &Pose, &ChildOf)>,
    plates: Query<&Plate>,
    mut painter: Painter,
) {
    let BoardStyle { variant, piece, .. } = **painter.style;
    for (item, stone, pose, plate) in &mut stones {
        let placement = Placement {
            offset: pose.offset,
            scale: pose.scale,
            // Against the plate's turn, so that marks and highlights stay upright.
            angle: plates.get(plate.parent()).map_or(0.0, |plate| -plate.angle),
            ..Placement::on_plate(variant, stone.cell)
        };
        let art = Art::piece(piece, stone.side, pose.appearance, &painter.palette);
        painter.draw(item, placement, Some(art));
    }
}
