//! How one game's board and pieces look.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Quadrant, Variant};

use super::geometry;
use crate::settings::BoardMaterial;
use crate::ui::art::{Appearance, Art, PieceStyle, TileKind, TileShape};
use crate::ui::{Palette, SLATE, Stuff};

#[derive(Component, Clone, Copy, PartialEq)]
pub struct BoardStyle {
    pub variant: Variant,
    pub material: BoardMaterial,
    pub piece: PieceStyle,
    pub hollow: Hollow,
}

/// An empty cell, in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Hollow {
    pub half_width: f32,
    pub corner: f32,
}

impl Hollow {
    pub const fn round(radius: f32) -> Hollow {
        Hollow {
            half_width: radius,
            corner: radius,
        }
    }
}

impl BoardStyle {
    /// The shape of each of its plates.
    pub fn tile(&self) -> TileShape {
        let variant = self.variant;
        let (size, corner) = match variant.mechanic() {
            Mechanic::Drop => (geometry::size(variant), 0.3),
            Mechanic::PlaceAndTurn => (
                Vec2::splat(geometry::Quadrants::of(variant).size),
                geometry::QUADRANT_CORNER,
            ),
            _ if self.piece == PieceStyle::Chalk => (geometry::size(variant), 0.06),
            _ => (geometry::size(variant), 0.16),
        };
        let kind = match (variant.mechanic(), self.piece) {
            (Mechanic::Drop, _) => TileKind::Pierced,
            (_, PieceStyle::Stone) => TileKind::Lined,
            (Mechanic::Place, PieceStyle::Chalk) => TileKind::Chalkboard,
            _ => TileKind::Hollowed,
        };
        TileShape {
            size,
            grid: geometry::plate_grid(variant),
            corner,
            hollow_half_width: self.hollow.half_width,
            hollow_corner: self.hollow.corner,
            kind,
        }
    }

    /// Chalk needs slate, in any place.
    pub fn tile_stuff(&self, palette: &Palette) -> Stuff {
        if self.piece == PieceStyle::Chalk && !palette.is_plain {
            SLATE
        } else {
            palette.furnishing(self.material).tile
        }
    }

    pub(super) fn face(&self, quadrant: Option<Quadrant>, palette: &Palette) -> Art {
        let seed = quadrant.map_or(0, |quadrant| quadrant as usize);
        Art::tile(self.tile(), self.tile_stuff(palette)).looking(Appearance {
            seed,
            ..Appearance::PLAIN
        })
    }

    /// What the plates rest on, and where: a tray, or a rack's two feet.
    pub(super) fn stand(&self, palette: &Palette) -> impl Iterator<Item = (Art, Vec2)> + use<> {
        let (stuff, size) = (
            palette.furnishing(self.material).tray,
            geometry::outer_size(self.variant),
        );
        let parts = match geometry::rim(self.variant) {
            Some(rim) => [
                Some((
                    Art::tray(size, self.tile().corner + 0.62 * rim, rim, stuff),
                    Vec2::ZERO,
                )),
                None,
            ],
            None => [-1.0, 1.0].map(|side| {
                let foot = Art::tile(TileShape::without_hollows(vec2(1.3, 0.5), 0.16), stuff);
                Some((foot, vec2(side * (size.x / 2.0 - 0.95), size.y / 2.0 + 0.1)))
            }),
        };
        parts.into_iter().flatten()
    }
}
