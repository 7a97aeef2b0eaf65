//! The names that the notation gives to cells, columns and quadrants, written on the board.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Move, Position, Quadrant};

use super::{BoardLayout, geometry};
use crate::core::Phrase;
use crate::ui::El;

/// From the board's edge to the middle of a label, in the canvas's units.
const MARGIN: f32 = 11.0;

impl BoardLayout {
    pub fn coordinates(&self, position: &Position, colour: Color) -> El {
        let variant = position.variant();
        let label = |text: String, point: Vec2| {
            El::row(0.0)
                .centred()
                .size(30.0, 18.0)
                .with(El::text(Phrase::Verbatim(text), 13.0, colour))
                .around(self.to_canvas(point))
        };
        let name = |cell| variant.write_move(Move::new(cell, None));
        let (edge, centre) = (geometry::size(variant) / 2.0 + MARGIN / self.unit, |cell| {
            geometry::cell_centre(variant, cell)
        });
        let (top, left) = (
            variant.cells().iter().take(variant.columns()),
            variant.cells().iter().step_by(variant.columns()),
        );
        let sheet = El::sheet();
        if variant.mechanic() == Mechanic::Drop {
            return sheet.with_all(top.map(|cell| label(name(cell), centre(cell).with_y(-edge.y))));
        }
        if left
            .clone()
            .all(|cell| name(cell).starts_with(|first: char| first.is_ascii_digit()))
        {
            return sheet.with_all(
                position
                    .empty_cells()
                    .iter()
                    .map(|cell| label(name(cell), centre(cell) - 0.27)),
            );
        }
        let quadrants = Quadrant::ALL
            .into_iter()
            .filter(|_| variant.mechanic() == Mechanic::PlaceAndTurn);
        // Between the four hollows at the quadrant's outer corner.
        let corner =
            |quadrant| geometry::outward(quadrant) * (geometry::size(variant) / 2.0 - 1.125);
        sheet
            .with_all(
                top.map(|cell| label(name(cell)[..1].to_owned(), centre(cell).with_y(edge.y))),
            )
            .with_all(
                left.map(|cell| label(name(cell)[1..].to_owned(), centre(cell).with_x(-edge.x))),
            )
            .with_all(quadrants.map(|quadrant| label(quadrant.to_string(), corner(quadrant))))
    }
}
