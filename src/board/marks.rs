//! The marks that point at a cell or a turn.

use bevy::prelude::*;
use inarow_engine::{Cell, Cells, Move, Turn};

use super::{BoardLayout, BoardStyle, geometry};
use crate::core::Phrase;
use crate::ui::El;
use crate::ui::art::Art;

impl BoardLayout {
    pub fn arrow(&self, turn: Turn, colour: Color) -> El {
        let (centre, angle) = self.quadrants.arrow(turn);
        let art = Art::arrow(
            self.quadrants.arrow_radius(),
            geometry::ARROW_LENGTH,
            turn.direction,
            colour,
        );
        El::art(art, self.unit)
            .around(self.to_canvas(centre))
            .turned(angle)
    }

    /// A ring round a move's cell, and the arrow of its turn.
    pub fn move_marks(&self, style: &BoardStyle, mv: Move, colour: Color) -> El {
        El::sheet()
            .with(self.ring(style, mv.cell(), colour))
            .with_all(mv.turn().map(|turn| self.arrow(turn, colour)))
    }

    pub fn glyph(&self, style: &BoardStyle, cell: Cell, glyph: &str, colour: Color) -> El {
        let glyph = El::text(Phrase::verbatim(glyph), 24.0, colour).bold();
        let frame = El::row(0.0).centred().size(40.0, 40.0).with(glyph);
        frame.around(self.to_canvas(geometry::cell_centre(style.variant, cell)))
    }

    /// An outline round a block of cells.
    pub fn frame(&self, style: &BoardStyle, cells: Cells, colour: Color) -> El {
        let centres = cells
            .iter()
            .map(|cell| self.to_canvas(geometry::cell_centre(style.variant, cell)));
        let area = centres.fold(Rect::EMPTY, |area, centre| area.union_point(centre));
        let area = Rect {
            min: area.min - 0.52 * self.unit,
            max: area.max + 0.52 * self.unit,
        };
        El::empty()
            .at(area)
            .radius(0.5 * self.unit)
            .border(3.0, colour)
    }

    /// An outline round a cell.
    pub fn ring(&self, style: &BoardStyle, cell: Cell, colour: Color) -> El {
        let half = (style.hollow.half_width + 0.07).min(0.49);
        let corner = style.hollow.corner + half - style.hollow.half_width;
        let ring = El::empty().size(2.0 * half * self.unit, 2.0 * half * self.unit);
        let centre = self.to_canvas(geometry::cell_centre(style.variant, cell));
        ring.radius(corner * self.unit)
            .border(3.0, colour)
            .around(centre)
    }
}
