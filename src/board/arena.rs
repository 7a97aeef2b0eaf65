//! Shares the window between the board, the line above it and the panels beside it.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Variant};

use super::geometry;
use crate::ui::Canvas;

pub const HEADLINE_HEIGHT: f32 = 84.0;

/// What stands beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// A card on either side.
    Players,
    /// One wide panel.
    Panel,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Arena {
    /// The board's centre on the canvas.
    pub centre: Vec2,
    /// The size of a cell.
    pub unit: f32,
    /// Left and right of the board, or in a portrait window above and below it.
    pub sides: [Rect; 2],
}

impl Arena {
    pub fn new(canvas: &Canvas, variant: Variant, company: Company) -> Arena {
        let reach = geometry::reach(variant);
        let mut room = canvas.body();
        room.min.y = HEADLINE_HEIGHT;
        let whole = room;
        let axis = usize::from(canvas.is_portrait());
        let [before, after] = match (company, canvas.is_portrait()) {
            (Company::Players, false) => [160.0, 160.0],
            (Company::Players, true) => [84.0, 96.0],
            (Company::Panel, false) => [0.0, 320.0],
            (Company::Panel, true) => [0.0, 250.0],
        };
        room.min[axis] += before;
        room.max[axis] -= after;
        if variant.mechanic() == Mechanic::PlaceAndTurn && !canvas.is_portrait() {
            // Only a corner swings this far, and for a moment.
            room.min.y -= 20.0;
            room.max.y += 6.0;
        }
        let unit = (room.size() / reach.size()).min_element();
        let size = reach.size() * unit;
        // In the middle of the window if there is room, and never over a panel.
        let mut middle = room.center();
        middle[axis] = whole.center()[axis]
            .min(room.max[axis] - size[axis] / 2.0)
            .max(room.min[axis] + size[axis] / 2.0);

        let mut sides = [whole; 2];
        sides[0].max[axis] = middle[axis] - size[axis] / 2.0;
        sides[1].min[axis] = middle[axis] + size[axis] / 2.0;
        Arena {
            centre: middle - reach.center() * unit,
            unit,
            sides,
        }
    }

    pub fn to_canvas(self, point: Vec2) -> Vec2 {
        self.centre + point * self.unit
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.centre) / self.unit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_is_large_centred_and_inside_every_window() {
        for window in [
            vec2(640.0, 480.0),
            vec2(1280.0, 720.0),
            vec2(3840.0, 2160.0),
            vec2(720.0, 1280.0),
        ] {
            let canvas = Canvas::fit(window, 1.0);
            for variant in Variant::all() {
                let arena = Arena::new(&canvas, variant, Company::Players);
                let reach = geometry::reach(variant);
                let whole = Rect::from_corners(Vec2::ZERO, canvas.size).inflate(0.01);
                assert!(
                    whole.contains(arena.to_canvas(reach.min))
                        && whole.contains(arena.to_canvas(reach.max))
                );
                assert!((arena.centre.x - canvas.size.x / 2.0).abs() < 0.01);
                let board = geometry::size(variant).y * arena.unit;
                assert!(
                    board > 0.6 * canvas.size.min_element(),
                    "{variant} in {window}"
                );
            }
        }
    }
}
