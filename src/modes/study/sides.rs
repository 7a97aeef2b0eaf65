//! What the sides are called. Stones that bear no mark are known by their colour.

use bevy::prelude::*;
use inarow_engine::Side;

use crate::board::BoardStyle;
use crate::core::Phrase;
use crate::ui::Palette;

#[derive(Clone, Copy)]
pub(super) struct SideNames([&'static str; 2]);

impl SideNames {
    pub fn of(style: &BoardStyle, palette: &Palette) -> SideNames {
        match style.piece.colours(palette).1 == [Color::NONE; 2] {
            true => SideNames(["black", "white"]),
            false => SideNames(["crosses", "rings"]),
        }
    }

    pub fn stones(self, side: Side) -> Phrase {
        Phrase::of("stones", self.0[side.index()])
    }

    pub fn to_move(self, side: Side) -> Phrase {
        Phrase::of("turn-of", self.0[side.index()])
    }

    pub fn playing_with(self, side: Side) -> Phrase {
        Phrase::of("play-as", self.0[side.index()])
    }
}
