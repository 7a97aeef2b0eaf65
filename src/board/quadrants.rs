//! Where the turning tiles and their arrows lie, in cells from the board's centre, with y down.
//!
//! Each of four tiles has an outer corner: its arrows lie on the rim there, and it slides that way to
//! turn. Of nine, the middle one has neither. So each of those has its arrows in the seam along its top
//! edge, and turns in the air above its neighbours.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;
use inarow_engine::{Quadrant, Turn, Variant};

use super::geometry::{TRAY_PLAY, WIDEST_RIM, sign};

pub const QUADRANT_CORNER: f32 = 0.34;
/// Of a tile, round its cells.
const MARGIN: f32 = 0.125;
/// How far from the middle of a seam a press still means its arrow.
const SEAM_REACH: f32 = 0.42;

/// The measurements of a game's tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quadrants {
    variant: Variant,
    /// Of each one's side.
    pub size: f32,
    pub gap: f32,
    /// How much larger one looks when it is lifted.
    pub lift_scale: f32,
}

/// The picture of a turn.
pub struct Arrow {
    pub centre: Vec2,
    /// From straight up.
    pub angle: f32,
    pub length: f32,
}

impl Quadrants {
    pub fn of(variant: Variant) -> Quadrants {
        let (gap, lift_scale) = match variant.tiles() {
            2 => (0.13, 1.04),
            _ => (0.27, 1.12),
        };
        Quadrants {
            variant,
            size: variant.quadrant_side() as f32 + 2.0 * MARGIN,
            gap,
            lift_scale,
        }
    }

    /// Whether each has an outer corner.
    pub fn have_corners(self) -> bool {
        self.variant.tiles() == 2
    }

    /// The side of them all together.
    pub fn span(self) -> f32 {
        self.variant.tiles() as f32 * (self.size + self.gap) - self.gap
    }

    /// Its column and row among the others.
    pub fn place(self, quadrant: Quadrant) -> IVec2 {
        let (row, column) = self.variant.quadrant_coordinates(quadrant);
        ivec2(column as i32, row as i32)
    }

    /// The one at `place`, or the nearest.
    pub fn nearest(self, place: IVec2) -> Quadrant {
        let tiles = self.variant.tiles() as i32;
        let place = place.clamp(IVec2::ZERO, IVec2::splat(tiles - 1));
        self.variant.quadrants()[(place.y * tiles + place.x) as usize]
    }

    pub fn centre(self, quadrant: Quadrant) -> Vec2 {
        self.place(quadrant).as_vec2() * (self.size + self.gap) + (self.size - self.span()) / 2.0
    }

    pub fn at(self, point: Vec2) -> Option<Quadrant> {
        let place = (point + (self.span() + self.gap) / 2.0) / (self.size + self.gap);
        (point.abs().max_element() <= self.span() / 2.0).then(|| self.nearest(place.as_ivec2()))
    }

    /// How far one that is turned by `angle` reaches from its centre, along each axis.
    fn extent(self, angle: f32) -> f32 {
        (self.size / 2.0 - QUADRANT_CORNER) * (angle.sin().abs() + angle.cos().abs())
            + QUADRANT_CORNER
    }

    /// How far one at `angle` and `lift` slides along each axis to keep clear of its neighbours.
    pub fn clearance(self, angle: f32, lift: f32) -> f32 {
        let reach = self.extent(angle) * 1.0.lerp(self.lift_scale, lift);
        match self.have_corners() {
            true => (reach - self.size / 2.0 - 0.6 * self.gap).max(0.0),
            false => 0.0,
        }
    }

    /// How far from the board's centre a turning tile's corner comes.
    pub fn sweep(self) -> f32 {
        (self.span() - self.size) / 2.0
            + self.clearance(FRAC_PI_4, 1.0)
            + self.extent(FRAC_PI_4) * self.lift_scale
    }

    pub fn arrow(self, turn: Turn) -> Arrow {
        let (centre, sign) = (self.centre(turn.quadrant), sign(turn.direction));
        if self.have_corners() {
            let angle = Vec2::NEG_Y.angle_to(centre) + FRAC_PI_4 * sign;
            let way = Vec2::from_angle(angle + FRAC_PI_2 * sign).rotate(Vec2::NEG_Y);
            let to_rim = self.span() / 2.0 + TRAY_PLAY + WIDEST_RIM / 2.0;
            return Arrow {
                centre: centre.signum() * to_rim + way * 0.92,
                angle,
                length: 0.82,
            };
        }
        let length = 0.2 * self.size;
        let along = (self.size - length) / 2.0 - 0.06 * self.size;
        Arrow {
            centre: centre + vec2(sign * along, -(self.size + self.gap) / 2.0),
            angle: 0.0,
            length,
        }
    }

    /// Where a badge on a turn goes: in line with its arrow, and a second one beside that.
    pub fn badge(self, turn: Turn, is_second: bool) -> Vec2 {
        let (arrow, sign) = (self.arrow(turn), sign(turn.direction));
        match (self.have_corners(), is_second) {
            (true, false) => arrow.centre + Vec2::from_angle(arrow.angle) * sign * 0.95,
            (true, true) => arrow.centre + Vec2::from_angle(arrow.angle) * sign * 1.6,
            (false, false) => arrow.centre - Vec2::X * sign * 0.21 * self.size,
            (false, true) => arrow.centre + vec2(-sign * 0.21, 0.12) * self.size,
        }
    }

    /// The turn that a press at `point` means.
    pub fn arrow_at(self, point: Vec2) -> Option<Turn> {
        let is_hit = |turn: &Turn| {
            let arrow = self.arrow(*turn).centre;
            if self.have_corners() {
                arrow.distance(point) < 1.0 && point.abs().max_element() > self.size - 0.04
            } else {
                // All of its half of the seam.
                let along = (point - self.centre(turn.quadrant)).x * sign(turn.direction);
                (0.0..=(self.size + self.gap) / 2.0).contains(&along)
                    && (point.y - arrow.y).abs() < SEAM_REACH
            }
        };
        let distance = |turn: &Turn| self.arrow(*turn).centre.distance(point);
        let hit = self.variant.turns().iter().copied().filter(is_hit);
        hit.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Where its name is written: between the four hollows at a corner.
    pub fn label(self, quadrant: Quadrant) -> Vec2 {
        let corner = match self.have_corners() {
            true => self.centre(quadrant).signum(),
            false => Vec2::NEG_ONE,
        };
        self.centre(quadrant) + corner * (self.size / 2.0 - MARGIN - 1.0)
    }
}
