//! Where everything lies on a board, in cells from its centre, with y down.

use bevy::prelude::*;
use inarow_engine::{Cell, Cells, Direction, Mechanic, Quadrant, Variant};

pub use super::quadrants::{QUADRANT_CORNER, Quadrants};

/// Between the tiles and their tray's rim.
pub(super) const TRAY_PLAY: f32 = 0.08;
/// Of a tray that carries arrows.
pub(super) const WIDEST_RIM: f32 = 0.38;

/// 1 for clockwise, which is the way that angles grow.
pub fn sign(direction: Direction) -> f32 {
    if direction == Direction::Clockwise {
        1.0
    } else {
        -1.0
    }
}

/// The columns and the rows.
pub fn grid(variant: Variant) -> Vec2 {
    vec2(variant.columns() as f32, variant.rows() as f32)
}

/// The plates that a board is made of: its quadrants, or one for the whole.
pub fn plates(variant: Variant) -> Vec<Option<Quadrant>> {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => variant.quadrants().iter().copied().map(Some).collect(),
        _ => vec![None],
    }
}

pub fn plate_of(variant: Variant, cell: Cell) -> Option<Quadrant> {
    (variant.mechanic() == Mechanic::PlaceAndTurn).then(|| variant.quadrant_of(cell))
}

pub fn plate_centre(variant: Variant, plate: Option<Quadrant>) -> Vec2 {
    plate.map_or(Vec2::ZERO, |quadrant| {
        Quadrants::of(variant).centre(quadrant)
    })
}

pub fn cell_centre(variant: Variant, cell: Cell) -> Vec2 {
    let (row, column) = variant.coordinates(cell);
    let (on_grid, plate) = (vec2(column as f32, row as f32), plate_of(variant, cell));
    let cells = plate_grid(variant);
    plate_centre(variant, plate) + on_grid % cells - (cells - 1.0) / 2.0
}

/// The columns and the rows of each plate.
pub fn plate_grid(variant: Variant) -> Vec2 {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => Vec2::splat(variant.quadrant_side() as f32),
        _ => grid(variant),
    }
}

/// Round the centres of `cells`.
pub fn bounds(variant: Variant, cells: Cells) -> Rect {
    let centres = cells.iter().map(|cell| cell_centre(variant, cell));
    centres.fold(Rect::EMPTY, |area, centre| area.union_point(centre))
}

/// The tiles at rest.
pub fn size(variant: Variant) -> Vec2 {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => Vec2::splat(Quadrants::of(variant).span()),
        Mechanic::Drop => grid(variant) + 0.5,
        _ => grid(variant) + 0.04 * grid(variant).max_element().min(7.0),
    }
}

/// The width of the tray's rim. A rack has no tray.
pub fn rim(variant: Variant) -> Option<f32> {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => Some(WIDEST_RIM),
        Mechanic::Drop => None,
        _ => Some((0.055 * grid(variant).max_element()).min(WIDEST_RIM)),
    }
}

/// With the tray.
pub fn outer_size(variant: Variant) -> Vec2 {
    let play = if variant.mechanic() == Mechanic::PlaceAndTurn {
        TRAY_PLAY
    } else {
        0.0
    };
    size(variant) + 2.0 * rim(variant).map_or(0.0, |rim| rim + play)
}

/// Where a stone waits above the rack before it drops.
pub fn drop_height(variant: Variant) -> f32 {
    -size(variant).y / 2.0 - 0.5
}

/// The room that the board needs in play. A turning tile's corner may pass over the margins beyond it.
pub fn reach(variant: Variant) -> Rect {
    let half = outer_size(variant) / 2.0;
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => {
            let corner = Quadrants::of(variant).sweep();
            Rect::from_center_half_size(
                Vec2::ZERO,
                vec2(corner, 0.86 * corner).max(half + vec2(0.5, 0.14)),
            )
        }
        Mechanic::Drop => Rect::new(
            -half.x - 0.3,
            drop_height(variant) - 0.45,
            half.x + 0.3,
            half.y + 0.45,
        ),
        _ => Rect::from_center_half_size(Vec2::ZERO, half * vec2(1.1, 1.04)),
    }
}

/// The cell at a point of the board at rest. Above a rack, the top cell of that column.
pub fn cell_at(variant: Variant, mut point: Vec2) -> Option<Cell> {
    if variant.mechanic() == Mechanic::Drop && reach(variant).contains(point) {
        point.y = point
            .y
            .clamp(0.5 - grid(variant).y / 2.0, grid(variant).y / 2.0 - 0.5);
    }
    let is_here = |&cell: &Cell| (cell_centre(variant, cell) - point).abs().max_element() <= 0.5;
    variant.cells().iter().find(is_here)
}

/// One of each size, of four tiles and of nine.
#[cfg(test)]
pub fn turning_games() -> Vec<Variant> {
    use inarow_engine::{Design, Shape};
    let game = |tiles, side| {
        let mut design = Design::new(tiles * side, tiles * side, Mechanic::PlaceAndTurn);
        (design.tiles, design.shapes) = (tiles, vec![Shape::line(4)]);
        design.variant().unwrap()
    };
    let sizes = |tiles| Design::TILE_SIDES.map(move |side| game(tiles, side));
    Design::TILES.flat_map(sizes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_and_arrow_is_hit_where_it_is_drawn() {
        for variant in Variant::all().chain(turning_games()) {
            for cell in variant.cells() {
                let near = cell_centre(variant, cell) + vec2(0.3, -0.3);
                assert_eq!(cell_at(variant, near), Some(cell));
                if let Some(quadrant) = plate_of(variant, cell) {
                    let tiles = Quadrants::of(variant);
                    assert_eq!(
                        (tiles.at(near), tiles.arrow_at(near)),
                        (Some(quadrant), None)
                    );
                }
            }
            assert_eq!(cell_at(variant, size(variant)), None);
        }
        for (variant, turn) in turning_games()
            .into_iter()
            .flat_map(|game| game.turns().iter().map(move |&turn| (game, turn)))
        {
            let point = Quadrants::of(variant).arrow(turn).centre;
            assert_eq!(Quadrants::of(variant).arrow_at(point), Some(turn));
            assert!(reach(variant).contains(point));
        }
    }
}
