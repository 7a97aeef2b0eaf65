//! Where everything lies on a board, in cells from its centre, with y down.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;
use inarow_engine::{Cell, Direction, Mechanic, Quadrant, Turn, Variant};

pub const QUADRANT_CORNER: f32 = 0.34;
pub const QUADRANT_GAP: f32 = 0.13;
/// How much larger a quadrant looks when it is lifted.
pub const LIFT_SCALE: f32 = 1.04;
/// Between the tiles and their tray's rim.
const TRAY_PLAY: f32 = 0.08;
pub const ARROW_LENGTH: f32 = 0.82;
pub const ARROW_RADIUS: f32 = 1.5;
/// Of a tray that carries arrows.
const WIDEST_RIM: f32 = 0.38;

/// The diagonal on which a quadrant lies: each coordinate is 1 or -1.
pub fn outward(quadrant: Quadrant) -> Vec2 {
    let (row, column) = Variant::PENTAGO.quadrant_coordinates(quadrant);
    vec2(column as f32, row as f32) * 2.0 - 1.0
}

pub fn quadrant_towards(point: Vec2) -> Quadrant {
    Variant::PENTAGO.quadrants()[2 * usize::from(point.y > 0.0) + usize::from(point.x > 0.0)]
}

/// 1 for clockwise, which is the way that angles grow.
pub fn sign(direction: Direction) -> f32 {
    if direction == Direction::Clockwise {
        1.0
    } else {
        -1.0
    }
}

/// The measurements of a game's four quadrants.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quadrants {
    /// Of each one's side.
    pub size: f32,
}

impl Quadrants {
    pub fn of(variant: Variant) -> Quadrants {
        Quadrants {
            size: (variant.columns() / 2) as f32 + 0.25,
        }
    }

    pub fn centre(self, quadrant: Quadrant) -> Vec2 {
        outward(quadrant) * (self.size + QUADRANT_GAP) / 2.0
    }

    /// How far one that is turned by `angle` reaches from its centre, along each axis.
    fn extent(self, angle: f32) -> f32 {
        (self.size / 2.0 - QUADRANT_CORNER) * (angle.sin().abs() + angle.cos().abs())
            + QUADRANT_CORNER
    }

    /// How far one at `angle` must slide along each axis to keep clear of its neighbours.
    pub fn clearance(self, angle: f32, scale: f32) -> f32 {
        (self.extent(angle) * scale - self.size / 2.0 - 0.6 * QUADRANT_GAP).max(0.0)
    }

    /// From the board's centre to the middle of its tray's rim.
    pub fn to_rim(self) -> f32 {
        self.size + QUADRANT_GAP / 2.0 + TRAY_PLAY + WIDEST_RIM / 2.0
    }

    /// The middle of a turn's arrow, and the angle from straight up at which it lies. It is on the
    /// rim, and points away from its quadrant's corner.
    pub fn arrow(self, turn: Turn) -> (Vec2, f32) {
        let corner = outward(turn.quadrant);
        let angle = Vec2::NEG_Y.angle_to(corner) + FRAC_PI_4 * sign(turn.direction);
        let way = Vec2::from_angle(angle + FRAC_PI_2 * sign(turn.direction)).rotate(Vec2::NEG_Y);
        (corner * self.to_rim() + way * 0.92, angle)
    }

    /// The arrow nearest to a point that is on no tile.
    pub fn arrow_at(self, point: Vec2) -> Option<Turn> {
        let distance = |turn: &Turn| self.arrow(*turn).0.distance(point);
        let nearest = Variant::PENTAGO
            .turns()
            .iter()
            .copied()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|turn| distance(turn) < 1.0 && point.abs().max_element() > self.size - 0.04)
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
    let on_grid = vec2(column as f32, row as f32) - (grid(variant) - 1.0) / 2.0;
    let spread = |quadrant| {
        Quadrants::of(variant).centre(quadrant) - grid(variant) / 4.0 * outward(quadrant)
    };
    on_grid + plate_of(variant, cell).map_or(Vec2::ZERO, spread)
}

/// The tiles at rest.
pub fn size(variant: Variant) -> Vec2 {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => Vec2::splat(2.0 * Quadrants::of(variant).size + QUADRANT_GAP),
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
            let quadrants = Quadrants::of(variant);
            let corner = quadrants.centre(Quadrant::SouthEast).x
                + quadrants.clearance(FRAC_PI_4, LIFT_SCALE)
                + quadrants.extent(FRAC_PI_4) * LIFT_SCALE;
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

/// One of each size.
#[cfg(test)]
pub fn turning_games() -> [Variant; 4] {
    [4, 6, 8, 10].map(|side| {
        let mut design = Variant::PENTAGO.design();
        (design.rows, design.columns) = (side, side);
        design.shapes = vec![inarow_engine::Shape::line(4)];
        design.variant().unwrap()
    })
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
                assert!(
                    variant.mechanic() != Mechanic::PlaceAndTurn
                        || Quadrants::of(variant).arrow_at(near).is_none()
                );
            }
            assert_eq!(cell_at(variant, size(variant)), None);
        }
        for (variant, turn) in turning_games()
            .into_iter()
            .flat_map(|game| game.turns().iter().map(move |&turn| (game, turn)))
        {
            let (point, _) = Quadrants::of(variant).arrow(turn);
            assert_eq!(Quadrants::of(variant).arrow_at(point), Some(turn));
            assert!(reach(variant).contains(point));
        }
    }
}
