//! Text on the board: a sign on a cell, and the names that the notation gives to cells, columns and quadrants.

use bevy::prelude::*;
use inarow_engine::{Cell, Mechanic, Move, Position, Variant};

use super::{BoardLayout, BoardStyle, ShownBoard, SidePanels, geometry};
use crate::core::{FrameSet, Phrase};
use crate::ui::{El, Layer, Palette, Ui};

/// From the board's edge to the middle of a label, in the canvas's units.
const MARGIN: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, label_large_board.in_set(FrameSet::DrawPage));
}

/// Whether its cells are too many to count at a glance. A rack numbers its own columns.
fn needs_coordinates(variant: Variant) -> bool {
    variant.mechanic() != Mechanic::Drop && variant.rows().max(variant.columns()) > 9
}

/// Whether [`label_large_board`] writes them, so that the layout must leave room.
pub(super) fn shows_coordinates(variant: Variant, panels: SidePanels) -> bool {
    panels != SidePanels::Menu && needs_coordinates(variant)
}

fn label_large_board(
    style: Single<&BoardStyle>,
    (layout, shown): (Res<BoardLayout>, Res<ShownBoard>),
    mut ui: Ui,
) {
    if let Some(shown) = &shown.snapshot
        && shows_coordinates(style.variant, layout.panels)
    {
        let labels = layout.coordinates(&style, &shown.initial, &ui.palette);
        ui.add(Layer::Labels, labels);
    }
}

impl BoardLayout {
    pub fn glyph(
        &self,
        style: &BoardStyle,
        cell: Cell,
        glyph: &str,
        colour: Color,
        palette: &Palette,
    ) -> El {
        let size = (0.44 * self.unit).clamp(18.0, 34.0);
        let glyph = El::text(Phrase::verbatim(glyph), (0.66 * size).floor(), colour).bold();
        let disc = El::row(0.0)
            .centred()
            .size(size, size)
            .radius(size)
            .fill(palette.ground);
        disc.with(glyph)
            .around(self.to_canvas(geometry::cell_centre(style.variant, cell)))
    }

    fn written(&self, text: String, point: Vec2, colour: Color) -> El {
        let size = (0.62 * self.unit).clamp(9.0, 13.0).floor();
        let text = El::text(Phrase::Verbatim(text), size, colour).bold();
        El::row(0.0)
            .centred()
            .size(30.0, 18.0)
            .with(text)
            .around(self.to_canvas(point))
    }

    /// Under a rack, since a stone waits above it in play.
    pub fn column_numbers(&self, variant: Variant, palette: &Palette) -> El {
        let below = geometry::size(variant).y / 2.0 + 0.5 * MARGIN / self.unit;
        let numbers = variant.cells().iter().take(variant.columns()).map(|cell| {
            let point = geometry::cell_centre(variant, cell).with_y(below);
            self.written(variant.write_cell(cell), point, palette.text)
        });
        El::sheet().with_all(numbers)
    }

    /// A large board has its coordinates on every screen.
    pub fn label_small_board(&self, style: &BoardStyle, position: &Position, ui: &mut Ui) {
        if !needs_coordinates(style.variant) {
            ui.add(
                Layer::Labels,
                self.coordinates(style, position, &ui.palette),
            );
        }
    }

    fn coordinates(&self, style: &BoardStyle, position: &Position, palette: &Palette) -> El {
        let variant = position.variant();
        let written = |text, point, colour| self.written(text, point, colour);
        let label = |text, point| written(text, point, palette.muted);
        let on_tile = |text, point| {
            written(
                text,
                point,
                style.tile_stuff(palette).ink().with_alpha(0.85),
            )
        };
        let name = |cell| variant.write_move(Move::new(cell, None));
        let (edge, centre) = (
            geometry::outer_size(variant) / 2.0 + MARGIN / self.unit,
            |cell| geometry::cell_centre(variant, cell),
        );
        let (top, left) = (
            variant.cells().iter().take(variant.columns()),
            variant.cells().iter().step_by(variant.columns()),
        );
        let sheet = El::sheet();
        if variant.mechanic() == Mechanic::Drop {
            return sheet.with_all(top.map(|cell| label(name(cell), centre(cell).with_y(-edge.y))));
        }
        if variant.numbers_cells() {
            return sheet.with_all(
                position
                    .empty_cells()
                    .iter()
                    .map(|cell| on_tile(name(cell), centre(cell) - 0.24)),
            );
        }
        let quadrants = variant.quadrants().iter().copied();
        let corner = |quadrant| geometry::Quadrants::of(variant).label(quadrant);
        sheet
            .with_all(
                top.map(|cell| label(name(cell)[..1].to_owned(), centre(cell).with_y(edge.y))),
            )
            .with_all(
                left.map(|cell| label(name(cell)[1..].to_owned(), centre(cell).with_x(-edge.x))),
            )
            .with_all(quadrants.map(|quadrant| on_tile(quadrant.to_string(), corner(quadrant))))
    }
}
