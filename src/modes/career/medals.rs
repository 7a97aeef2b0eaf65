//! How a medal looks.

use bevy::prelude::*;
use inarow_progress::Standing;

use crate::ui::art::{Art, Solid};
use crate::ui::{El, Ui, hex};

const METALS: [u32; 3] = [0xcd8347, 0xc5cedb, 0xffc93c];

/// Bronze is 0. One that is not won is an empty ring.
pub(super) fn medal(metal: u8, is_won: bool, size: f32, ui: &Ui) -> El {
    let frame = El::empty().size(size, size);
    if !is_won {
        return frame
            .radius(size / 2.0)
            .border(1.5, ui.palette.muted.with_alpha(0.5));
    }
    let colour = hex(METALS[usize::from(metal)]);
    let disc = |width: f32, colour| {
        El::art(
            Art::solid(Solid::Oval, Vec2::splat(width), colour, 2.0),
            size / 2.0,
        )
        .around(Vec2::splat(size / 2.0))
    };
    frame
        .with(disc(2.0, colour.darker(0.15)))
        .with(disc(1.45, colour))
}

pub(super) fn row(won: u8, size: f32, ui: &Ui) -> El {
    El::row(size / 4.0)
        .with_all((0..Standing::MOST_MEDALS).map(|metal| medal(metal, metal < won, size, ui)))
}
