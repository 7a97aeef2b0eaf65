//! Still pictures of a position and of a piece, for menus and help.

use bevy::prelude::*;
use inarow_engine::{Cells, Position, Side};

use super::{BoardStyle, geometry};
use crate::ui::art::{Art, PieceAppearance, PieceStyle};
use crate::ui::{El, Palette};

impl BoardStyle {
    /// Fits `position` into a square of `size`, with any winning shape lit.
    pub fn picture(&self, position: &Position, size: f32, palette: &Palette) -> El {
        self.picture_of(
            Side::BOTH.map(|side| position.stones(side)),
            position.shape_cells(),
            size,
            palette,
        )
    }

    /// A shape alone on the board, wherever it lies.
    pub fn shape_picture(&self, shape: Cells, size: f32, palette: &Palette) -> El {
        self.picture_of([shape, Cells::NONE], shape, size, palette)
    }

    fn picture_of(&self, stones: [Cells; 2], winning: Cells, size: f32, palette: &Palette) -> El {
        let variant = self.variant;
        let unit = size / geometry::size(variant).max_element();
        let put = |art: Art, point: Vec2| El::art(art, unit).around(point * unit + size / 2.0);
        let (tile, surface) = (self.tile(), palette.surface(self.material));
        let centres = geometry::plates(variant)
            .into_iter()
            .map(|plate| geometry::plate_centre(variant, plate));
        let shadow = Art::shadow(tile, geometry::SHADOW_BLUR, palette.shadow);
        let shadows = centres
            .clone()
            .map(|centre| put(shadow, centre + geometry::SHADOW_OFFSET));
        let faces = centres
            .enumerate()
            .map(|(seed, centre)| put(Art::tile(tile, surface, 0.0, 0.0, seed), centre));

        let stones = Side::BOTH
            .into_iter()
            .flat_map(|side| stones[side.index()].iter().map(move |cell| (side, cell)));
        let stones = stones.map(|(side, cell)| {
            let lit = if winning.contains(cell) { 1.0 } else { 0.0 };
            let dim = if winning.is_empty() {
                0.0
            } else {
                0.55 * (1.0 - lit)
            };
            // A halo would clog a thumbnail.
            let halo = if unit > 18.0 { lit } else { 0.0 };
            let appearance = PieceAppearance {
                halo,
                dim,
                ..PieceAppearance::PLAIN
            };
            let art = Art::piece(self.piece, side, appearance, palette);
            put(art, geometry::cell_centre(variant, cell))
        });

        let frame = El::empty().size(size, size).with_all(shadows);
        if tile.pierced {
            frame.with_all(stones).with_all(faces)
        } else {
            frame.with_all(faces).with_all(stones)
        }
    }

    /// A side's piece, `size` across.
    pub fn piece_icon(&self, side: Side, size: f32, palette: &Palette) -> El {
        let share_of_cell = if self.piece == PieceStyle::Stroke {
            0.62
        } else {
            0.8
        };
        let art = Art::piece(self.piece, side, PieceAppearance::PLAIN, palette);
        let art = El::art(art, size / share_of_cell);
        El::empty()
            .size(size, size)
            .with(art.around(Vec2::splat(size / 2.0)))
    }
}
