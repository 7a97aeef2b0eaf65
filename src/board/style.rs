//! How one game's board and pieces look.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Variant};

use super::geometry;
use crate::settings::BoardMaterial;
use crate::ui::art::{PieceStyle, TileShape};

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
        let (size, grid, corner) = if variant.mechanic() == Mechanic::PlaceAndTurn {
            (
                Vec2::splat(geometry::Quadrants::of(variant).size),
                geometry::grid(variant) / 2.0,
                geometry::QUADRANT_CORNER,
            )
        } else {
            let size = geometry::size(variant);
            (size, geometry::grid(variant), 0.16 + 0.04 * size.x.min(7.5))
        };
        TileShape {
            size,
            grid,
            corner,
            hollow_half_width: self.hollow.half_width,
            hollow_corner: self.hollow.corner,
            pierced: variant.mechanic() == Mechanic::Drop,
        }
    }
}
