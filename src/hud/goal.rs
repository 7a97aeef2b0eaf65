//! The game's shapes, pictured beside the board.

use bevy::prelude::*;
use inarow_engine::{Cells, Goal};

use super::Hud;
use crate::core::{Phrase, phrase};
use crate::ui::{El, Ui};

const GAP: f32 = 5.0;
const CAPTION_HEIGHT: f32 = 24.0;

impl Hud<'_, '_> {
    /// At the foot of a lesson's or a puzzle's panel, where that has the height.
    pub fn goal_in_panel(&self, width: f32, ui: &Ui) -> Option<El> {
        (!self.layout.is_upright).then(|| self.goal(vec2(width, 88.0), ui))
    }

    /// Every shape, within `room`.
    pub fn goal(&self, room: Vec2, ui: &Ui) -> El {
        let (shapes, variant) = (self.presentation().goal_shapes(), self.style.variant);
        let fitting = |rows: usize| {
            let counts = vec2(shapes.len().div_ceil(rows) as f32, rows as f32);
            ((room - vec2(0.0, CAPTION_HEIGHT)) / counts).min_element() - GAP
        };
        let size = fitting(1).max(fitting(2)).min(62.0).floor();
        let caption = match (variant.goal(), shapes.len()) {
            (Goal::Avoid, 1) => phrase!("shapes-to-avoid"),
            (Goal::Avoid, _) => phrase!("any-shape-loses"),
            (Goal::Make, 1) => phrase!("shapes-to-make"),
            (Goal::Make, 2) => phrase!("either-shape-wins"),
            (Goal::Make, _) => phrase!("any-shape-wins"),
        };
        let widest = shapes
            .iter()
            .map(|&shape| self.bounds(shape).size().max_element())
            .max()
            .unwrap_or(0);
        let diagrams = shapes
            .iter()
            .map(|&shape| self.diagram(shape, size, (size - 8.0) / (widest + 1) as f32, ui));
        El::column(3.0).centred().width(room.x).with_all([
            El::row(GAP)
                .centred()
                .flowing()
                .left_to_right()
                .width(room.x)
                .with_all(diagrams),
            El::text(caption, 14.0, ui.palette.muted),
        ])
    }

    /// In columns and rows.
    fn bounds(&self, shape: Cells) -> IRect {
        let points = shape
            .iter()
            .map(|cell| self.style.variant.coordinates(cell));
        points.fold(IRect::EMPTY, |bounds, (row, column)| {
            bounds.union_point(ivec2(column as i32, row as i32))
        })
    }

    /// In neither side's colour, since it is the goal of both.
    fn diagram(&self, shape: Cells, size: f32, pitch: f32, ui: &Ui) -> El {
        let (bounds, variant, palette) = (self.bounds(shape), self.style.variant, &ui.palette);
        let dots = variant.cells().iter().filter_map(|cell| {
            let (row, column) = variant.coordinates(cell);
            let point = ivec2(column as i32, row as i32);
            let (width, colour) = if shape.contains(cell) {
                (0.8 * pitch, palette.text)
            } else {
                (0.28 * pitch, palette.line)
            };
            let centre = (point.as_vec2() - bounds.as_rect().center()) * pitch + size / 2.0;
            bounds.contains(point).then(|| {
                El::empty()
                    .size(width, width)
                    .radius(width)
                    .fill(colour)
                    .around(centre)
            })
        });
        El::empty()
            .size(size, size)
            .radius(10.0)
            .fill(palette.panel.with_alpha(0.75))
            .with_all(dots)
            .with_all(self.exact_length(shape, size, ui))
    }

    /// In the corner of a line that one more stone would spoil.
    fn exact_length(&self, shape: Cells, size: f32, ui: &Ui) -> Option<El> {
        let mut patterns = self.style.variant.shape_set().patterns().iter();
        let is_exact = patterns.any(|pattern| {
            pattern.is_exact() && pattern.cells_from(pattern.covered(shape)) == shape
        });
        let sign = El::text(
            Phrase::Verbatim(format!("={}", shape.len())),
            13.0,
            ui.palette.accent,
        );
        let corner = El::row(0.0).centred().size(22.0, 16.0).with(sign.bold());
        let bounds = self.bounds(shape);
        let top_right = self
            .style
            .variant
            .cell(bounds.min.y as usize, bounds.max.x as usize);
        let rises =
            bounds.size().min_element() > 0 && top_right.is_some_and(|cell| shape.contains(cell));
        is_exact.then(|| corner.around(vec2(if rises { 13.0 } else { size - 13.0 }, 9.0)))
    }
}
