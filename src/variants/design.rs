//! All that the window knows about one game, beyond its rules.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Position, Start, Variant};

use super::Exercise;
use crate::art::{PieceStyle, Slab};
use crate::board::geometry;
use crate::theme::Stuff;

pub struct Design {
    pub variant: Variant,
    pub tagline: &'static str,
    pub stuff: Stuff,
    pub piece: PieceStyle,
    pub hollow: Hollow,
    /// What to do at the start of a move.
    pub instruction: &'static str,
    /// What the winning shape is called, bare and with its article.
    pub shape: [&'static str; 2],
    /// A won game, for the menu card.
    pub showcase: &'static str,
    pub rules: &'static [&'static str],
    pub examples: &'static [Example],
    /// The winning examples stay beside the board in play.
    pub pictures_shapes: bool,
    /// The next game begins by itself once the result has been shown.
    pub clears_itself: bool,
    /// A word on something in a position that could puzzle a player.
    pub remark: fn(&Position) -> Option<&'static str>,
    pub lesson: &'static [Exercise],
}

/// An empty cell, in cells.
#[derive(Clone, Copy)]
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

pub struct Example {
    pub caption: &'static str,
    pub start: &'static str,
}

impl Design {
    /// One of this design's own starts, all of which the tests read.
    pub fn position(&self, start: &str) -> Position {
        Start::parse(self.variant, start)
            .expect("a design's starts are valid")
            .position()
    }

    pub fn slab(&self) -> Slab {
        let variant = self.variant;
        let (size, grid, corner) = if variant.mechanic() == Mechanic::PlaceAndTurn {
            (
                Vec2::splat(geometry::QUADRANT_SIZE),
                Vec2::splat(3.0),
                geometry::QUADRANT_CORNER,
            )
        } else {
            let size = geometry::size(variant);
            (size, geometry::grid(variant), 0.16 + 0.04 * size.x)
        };
        Slab {
            size,
            grid,
            corner,
            hollow_half_width: self.hollow.half_width,
            hollow_corner: self.hollow.corner,
            pierced: variant.mechanic() == Mechanic::Drop,
        }
    }
}
