//! Where everything lies on a board, in cells from its centre, with y down.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use inarow_engine::{Cell, Direction, Mechanic, Quadrant, Turn, Variant};

pub const QUADRANT_CORNER: f32 = 0.6;
pub const QUADRANT_GAP: f32 = 0.14;
/// How much larger a quadrant looks when it is lifted.
pub const LIFT_SCALE: f32 = 1.025;
/// Of a plate at rest.
pub const SHADOW_OFFSET: Vec2 = vec2(0.03, 0.11);
pub const SHADOW_BLUR: f32 = 0.24;
pub const ARROW_LENGTH: f32 = 0.86;

/// The diagonal on which a quadrant lies: each coordinate is 1 or -1.
pub fn outward(quadrant: Quadrant) -> Vec2 {
    let index = quadrant.index();
    vec2((index % 2) as f32, (index / 2) as f32) * 2.0 - 1.0
}

pub fn quadrant_towards(point: Vec2) -> Quadrant {
    Quadrant::ALL[2 * usize::from(point.y > 0.0) + usize::from(point.x > 0.0)]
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

    pub fn arrow_radius(self) -> f32 {
        self.extent(FRAC_PI_4) + 0.39
    }

    /// The middle of a turn's arrow, and the angle from straight up at which it lies.
    pub fn arrow(self, turn: Turn) -> (Vec2, f32) {
        let radius = self.arrow_radius();
        let angle =
            Vec2::NEG_Y.angle_to(outward(turn.quadrant)) + 0.635 / radius * sign(turn.direction);
        (
            self.centre(turn.quadrant) + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * radius,
            angle,
        )
    }

    /// The arrow nearest to a point just outside them.
    pub fn arrow_at(self, point: Vec2) -> Option<Turn> {
        let from_centre = point.distance(self.centre(quadrant_towards(point)));
        let distance = |turn: &Turn| self.arrow(*turn).0.distance(point);
        let nearest = Turn::ALL
            .into_iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|turn| distance(turn) < 0.9 && from_centre > self.extent(FRAC_PI_4) - 0.1)
    }
}

/// The columns and the rows.
pub fn grid(variant: Variant) -> Vec2 {
    vec2(variant.columns() as f32, variant.rows() as f32)
}

/// The plates that a board is made of: its quadrants, or one for the whole.
pub fn plates(variant: Variant) -> Vec<Option<Quadrant>> {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => Quadrant::ALL.map(Some).to_vec(),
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

/// The board at rest.
pub fn size(variant: Variant) -> Vec2 {
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => Vec2::splat(2.0 * Quadrants::of(variant).size + QUADRANT_GAP),
        _ => grid(variant) + 0.07 * grid(variant).max_element().min(7.0),
    }
}

/// Where a stone waits above the rack before it drops.
pub fn drop_height(variant: Variant) -> f32 {
    -size(variant).y / 2.0 - 0.52
}

/// The room that the board needs in play: for a quadrant's swing, or a stone above the rack.
pub fn reach(variant: Variant) -> Rect {
    let half = size(variant) / 2.0;
    match variant.mechanic() {
        Mechanic::PlaceAndTurn => {
            let swing =
                2.0 * Quadrants::of(variant).clearance(FRAC_PI_4, LIFT_SCALE) + 0.6 * QUADRANT_GAP;
            Rect::from_center_half_size(Vec2::ZERO, half + swing.max(ARROW_LENGTH))
        }
        Mechanic::Drop => Rect::new(
            -half.x - 0.3,
            drop_height(variant) - 0.45,
            half.x + 0.3,
            half.y + 0.5,
        ),
        _ => Rect::from_center_half_size(Vec2::ZERO, half * 1.08),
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
pub fn turning_games() -> [Variant; 3] {
    use inarow_engine::{Design, Shape};
    let of_side = |side| Design {
        rows: side,
        columns: side,
        shapes: vec![Shape::line(4)],
        ..Variant::PENTAGO.design()
    };
    Design::TURNING_SIDES.map(|side| of_side(side).variant().unwrap())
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
            .flat_map(|game| Turn::ALL.map(|turn| (game, turn)))
        {
            let (point, _) = Quadrants::of(variant).arrow(turn);
            assert_eq!(Quadrants::of(variant).arrow_at(point), Some(turn));
            assert!(reach(variant).contains(point));
        }
    }
}
