//! What the sides are called. Stones that bear no mark are known by their colour.

use bevy::prelude::*;
use inarow_engine::{Record, Side};

use crate::board::BoardStyle;
use crate::core::Phrase;
use crate::series::Participant;
use crate::ui::Palette;

#[derive(Clone, Copy)]
pub struct SideNames([&'static str; 2]);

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

    pub fn are_colours(self) -> bool {
        self.0[0] == "black"
    }

    /// Who played `side`, or its stones where the record does not say.
    pub fn player(self, record: &Record, side: Side) -> Phrase {
        match Participant::in_record(record, side) {
            nobody if nobody.is_unnamed() => self.stones(side),
            player => player.title(),
        }
    }

    pub fn to_move(self, side: Side) -> Phrase {
        Phrase::of("turn-of", self.0[side.index()])
    }

    pub fn you_play(self, side: Side) -> Phrase {
        Phrase::of("you-play", self.0[side.index()])
    }

    pub fn playing_with(self, side: Side) -> Phrase {
        Phrase::of("play-as", self.0[side.index()])
    }
}
