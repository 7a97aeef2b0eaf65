//! How a medal looks.

use bevy::prelude::*;

use crate::core::{Phrase, phrase};
use crate::ui::art::Art;
use crate::ui::{El, Ui, hex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Challenge,
}

impl Medal {
    pub const METALS: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    /// The best of so many, from 1 to 3.
    pub fn best_of(count: u8) -> Medal {
        Medal::METALS[usize::from(count.clamp(1, 3)) - 1]
    }

    pub fn colour(self) -> Color {
        hex([0xd98a4a, 0xd3dbe6, 0xffc93c, 0x6fd6c0][self as usize])
    }

    pub fn name(self) -> Phrase {
        match self {
            Medal::Challenge => phrase!("challenge-medal"),
            metal => phrase!("medal-won", medals = metal as u8 + 1),
        }
    }

    /// One that is not won is an empty ring.
    pub fn draw(self, is_won: bool, size: f32, ui: &Ui) -> El {
        let frame = El::empty().size(size, size);
        if is_won {
            frame.with(
                El::art(Art::medal(self.colour(), &ui.palette), size / 2.0)
                    .around(Vec2::splat(size / 2.0)),
            )
        } else {
            frame
                .radius(size / 2.0)
                .border(1.5, ui.palette.muted.with_alpha(0.4))
        }
    }

    /// Bronze, silver and gold, of which so many are `won`.
    pub fn row(won: u8, size: f32, ui: &Ui) -> El {
        El::row(size / 4.0)
            .with_all(Medal::METALS.map(|metal| metal.draw((metal as u8) < won, size, ui)))
    }
}
