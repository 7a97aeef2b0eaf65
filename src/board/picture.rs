//! Still pictures of a position and of a piece, for menus and help.

use bevy::prelude::*;
use inarow_engine::{Cells, Position, Side};

use super::{BoardStyle, geometry};
use crate::ui::art::{Appearance, Art, PieceStyle, PropImages, TileKind};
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

    /// The board on a corner of its table.
    pub fn place_picture(
        &self,
        position: &Position,
        size: f32,
        palette: &Palette,
        props: &mut PropImages,
    ) -> El {
        /// How much of the table is shown, in the canvas's units.
        const TABLE: f32 = 420.0;
        let furnishing = palette.furnishing(self.material);
        let table = Art::table(Vec2::splat(TABLE), furnishing.table, palette);
        let prop = furnishing.props.into_iter().flatten().next();
        El::empty()
            .size(size, size)
            .with(El::art(table, size / table.extent().x))
            .with(
                self.picture(position, 0.66 * size, palette)
                    .around(Vec2::splat(0.4 * size)),
            )
            .with_all(prop.map(|prop| {
                El::image(props.get(prop), 0.42 * size).around(Vec2::splat(0.8 * size))
            }))
    }

    /// A shape alone on the board, wherever it lies.
    pub fn shape_picture(&self, shape: Cells, size: f32, palette: &Palette) -> El {
        self.picture_of([shape, Cells::NONE], shape, size, palette)
    }

    fn picture_of(&self, stones: [Cells; 2], winning: Cells, size: f32, palette: &Palette) -> El {
        let variant = self.variant;
        let unit = size / geometry::outer_size(variant).max_element();
        let put = |art: Art, point: Vec2| El::art(art, unit).around(point * unit + size / 2.0);
        let stand = self.stand(palette).map(|(art, point)| put(art, point));
        let faces = geometry::plates(variant).into_iter().map(|plate| {
            put(
                self.face(plate, palette),
                geometry::plate_centre(variant, plate),
            )
        });

        let stones = Side::BOTH
            .into_iter()
            .flat_map(|side| stones[side.index()].iter().map(move |cell| (side, cell)));
        let stones = stones.map(|(side, cell)| {
            let is_lit = winning.contains(cell);
            let appearance = Appearance {
                // It would clog a thumbnail.
                glow: if is_lit && unit > 18.0 { 1.0 } else { 0.0 },
                dim: if is_lit || winning.is_empty() {
                    0.0
                } else {
                    0.6
                },
                side,
                ..Appearance::PLAIN
            };
            let art = Art::piece(self.piece, side, palette).looking(appearance);
            put(art, geometry::cell_centre(variant, cell))
        });

        let frame = El::empty().size(size, size).with_all(stand);
        if self.tile().kind == TileKind::Pierced {
            frame.with_all(stones).with_all(faces)
        } else {
            frame.with_all(faces).with_all(stones)
        }
    }

    /// A side's piece, `size` across.
    pub fn piece_icon(&self, side: Side, size: f32, palette: &Palette) -> El {
        let share_of_cell = if self.piece == PieceStyle::Chalk {
            0.62
        } else {
            0.8
        };
        let art = Art::piece(self.piece, side, palette);
        let art = El::art(art, size / share_of_cell);
        El::empty()
            .size(size, size)
            .with(art.around(Vec2::splat(size / 2.0)))
    }
}
