//! Still pictures of a position and of a piece, for menus and help.

use bevy::prelude::*;
use inarow_engine::{Cells, Position, Side};

use super::{BoardStyle, geometry};
use crate::ui::art::{Appearance, Art, PieceStyle, PropImages, TileKind};
use crate::ui::{El, Palette};

/// In the canvas's units. A picture whose cells would be smaller shows only the part that is played on.
const SMALLEST_CELL: f32 = 8.0;
/// The fewest cells across such a part.
const NARROWEST_PART: f32 = 9.0;

/// The stones in a picture.
#[derive(Clone, Copy)]
struct Scene {
    stones: [Cells; 2],
    neutral: Cells,
    lit: Cells,
}

impl BoardStyle {
    /// Fits `position` into a square of `size`, with any winning shape lit.
    pub fn picture(&self, position: &Position, size: f32, palette: &Palette) -> El {
        let scene = Scene {
            stones: Side::BOTH.map(|side| position.stones(side)),
            neutral: position.neutral(),
            lit: position.shape_cells(),
        };
        self.close_up(scene, size, palette)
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

    fn alone(&self, stones: Cells) -> Scene {
        Scene {
            stones: [stones, Cells::NONE],
            neutral: self.variant.neutral() - stones,
            lit: if self.variant.has_shape(stones) {
                stones
            } else {
                Cells::NONE
            },
        }
    }

    /// One side's stones alone on the board. They are lit if they make a shape.
    pub fn shape_picture(&self, stones: Cells, size: f32, palette: &Palette) -> El {
        self.close_up(self.alone(stones), size, palette)
    }

    /// The whole board, however small that makes its cells, with `shape` lit.
    pub fn overview(&self, shape: Cells, size: f32, palette: &Palette) -> El {
        let scene = Scene {
            lit: shape,
            ..self.alone(shape)
        };
        self.draw_scene(
            scene,
            Vec2::ZERO,
            geometry::outer_size(self.variant).max_element(),
            size,
            palette,
        )
    }

    fn close_up(&self, scene: Scene, size: f32, palette: &Palette) -> El {
        let (played, whole) = (
            scene.stones[0] | scene.stones[1],
            geometry::outer_size(self.variant),
        );
        let area = geometry::bounds(self.variant, played);
        let (across, cells) = (
            (area.size().max_element() + 3.0).max(NARROWEST_PART),
            geometry::grid(self.variant).max_element(),
        );
        if played.is_empty() || size / cells >= SMALLEST_CELL || cells <= across + 1.0 {
            return self.draw_scene(scene, Vec2::ZERO, whole.max_element(), size, palette);
        }
        let play = ((whole - across) / 2.0).max(Vec2::ZERO);
        self.draw_scene(
            scene,
            area.center().clamp(-play, play),
            across,
            size,
            palette,
        )
        .node(|node| node.overflow = Overflow::clip())
    }

    /// The square of so many cells `across` round `middle`.
    fn draw_scene(
        &self,
        scene: Scene,
        middle: Vec2,
        across: f32,
        size: f32,
        palette: &Palette,
    ) -> El {
        let (variant, unit, winning) = (self.variant, size / across, scene.lit);
        let put =
            |art: Art, point: Vec2| El::art(art, unit).around((point - middle) * unit + size / 2.0);
        let stand = self.stand(palette).map(|(art, point)| put(art, point));
        let faces = geometry::plates(variant).into_iter().map(|plate| {
            put(
                self.face(plate, palette),
                geometry::plate_centre(variant, plate),
            )
        });

        let stones = Side::BOTH.into_iter().flat_map(|side| {
            scene.stones[side.index()]
                .iter()
                .map(move |cell| (side, cell))
        });
        let stones = stones.map(|(side, cell)| {
            let is_lit = winning.contains(cell);
            let appearance = Appearance {
                // It would clog a thumbnail. Black and white stones have no colour to dim instead.
                glow: if is_lit && (unit > 18.0 || self.piece == PieceStyle::Stone) {
                    1.0
                } else {
                    0.0
                },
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
        let neutral = scene.neutral.iter().map(|cell| {
            put(
                Art::neutral_stone(palette),
                geometry::cell_centre(variant, cell),
            )
        });
        let stones = neutral.chain(stones);

        let frame = El::empty().size(size, size).with_all(stand);
        if self.tile().kind == TileKind::Pierced {
            frame.with_all(stones).with_all(faces)
        } else {
            frame.with_all(faces).with_all(stones)
        }
    }

    /// A side's piece, `size` across.
    pub fn piece_icon(&self, side: Side, size: f32, palette: &Palette) -> El {
        let share_of_cell = match self.piece {
            PieceStyle::Chalk => 0.62,
            PieceStyle::Stone => 0.95,
            PieceStyle::Marble | PieceStyle::Disc | PieceStyle::Counter => 0.8,
        };
        let art = Art::piece(self.piece, side, palette);
        let art = El::art(art, size / share_of_cell);
        // A black stone would be lost on a dark page.
        let rim = (self.piece == PieceStyle::Stone).then(|| {
            El::empty()
                .size(size + 2.0, size + 2.0)
                .radius(size)
                .fill(palette.muted)
        });
        let parts = rim.into_iter().chain([art]);
        El::empty()
            .size(size, size)
            .with_all(parts.map(|part| part.around(Vec2::splat(size / 2.0))))
    }
}
