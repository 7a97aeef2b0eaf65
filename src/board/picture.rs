//! A still picture of a position, for menus and help.

use bevy::prelude::*;
use inarow_engine::{Position, Side};

use super::geometry;
use crate::art::{Art, Finish};
use crate::theme::Palette;
use crate::ui::El;
use crate::variants::Design;

/// Fits `position` into a square of `size`, with any winning shape lit.
pub fn picture(design: &Design, position: &Position, size: f32, palette: &Palette) -> El {
    let variant = design.variant;
    let unit = size / geometry::size(variant).max_element();
    let put = |art: Art, point: Vec2| El::art(art, unit).around(point * unit + size / 2.0);
    let (slab, surface) = (design.slab(), palette.surface(design.stuff));
    let centres = geometry::plates(variant)
        .into_iter()
        .map(geometry::plate_centre);
    let shadow = Art::shadow(slab, geometry::SHADOW_BLUR, palette.shadow);
    let shadows = centres
        .clone()
        .map(|centre| put(shadow, centre + geometry::SHADOW_OFFSET));
    let faces = centres
        .enumerate()
        .map(|(seed, centre)| put(Art::tile(slab, surface, 0.0, 0.0, seed), centre));

    let winning = position.winning_cells(Side::X) | position.winning_cells(Side::O);
    let stones = position.occupied().iter().filter_map(|cell| {
        let lit = if winning.contains(cell) { 1.0 } else { 0.0 };
        let dim = if winning.is_empty() {
            0.0
        } else {
            0.55 * (1.0 - lit)
        };
        // A halo would clog a thumbnail.
        let halo = if unit > 18.0 { lit } else { 0.0 };
        let art = Art::piece(
            design.piece,
            position.stone_at(cell)?,
            Finish {
                halo,
                dim,
                ..Finish::PLAIN
            },
            palette,
        );
        Some(put(art, geometry::cell_centre(variant, cell)))
    });

    let frame = El::empty().size(size, size).with_all(shadows);
    if slab.pierced {
        frame.with_all(stones).with_all(faces)
    } else {
        frame.with_all(faces).with_all(stones)
    }
}
