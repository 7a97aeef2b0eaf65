//! What earns a medal, and how one looks.

use bevy::prelude::*;

use crate::storage::Standing;
use crate::ui::art::{Art, Solid};
use crate::ui::{El, Ui, hex};

const METALS: [u32; 3] = [0xcd8347, 0xc5cedb, 0xffc93c];
/// The half points of two wins.
const FULL_SCORE: usize = 4;

/// How a pair against a rival stands after a game. Points are half points.
pub(super) struct PairSoFar {
    pub needed: usize,
    pub in_this_game: usize,
    pub in_all: usize,
    pub helped_in_this_game: bool,
    pub helped_at_all: bool,
}

impl PairSoFar {
    pub(super) fn standing(&self) -> Standing {
        let (passed, is_to_hold) = (self.in_all >= self.needed, self.needed < 3);
        let medals = match () {
            _ if self.helped_in_this_game => 0,
            // Nobody can do more against a perfect rival than hold it.
            _ if passed && !self.helped_at_all && (is_to_hold || self.in_all == FULL_SCORE) => 3,
            _ if passed && !self.helped_at_all => 2,
            _ => u8::from(self.in_this_game == 2 || (is_to_hold && self.in_this_game == 1)),
        };
        Standing { passed, medals }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unaided_play_earns_medals_and_help_still_passes_a_rival() {
        for (needed, in_this_game, in_all, helped, passed, medals) in [
            (3, 2, 2, [false, false], false, 1),
            (3, 1, 1, [false, false], false, 0),
            (3, 1, 3, [false, false], true, 2),
            (3, 2, 4, [false, false], true, 3),
            (3, 2, 4, [false, true], true, 1),
            (3, 2, 4, [true, true], true, 0),
            (2, 1, 1, [false, false], false, 1),
            (2, 1, 2, [false, false], true, 3),
        ] {
            let [helped_in_this_game, helped_at_all] = helped;
            let pair = PairSoFar {
                needed,
                in_this_game,
                in_all,
                helped_in_this_game,
                helped_at_all,
            };
            assert_eq!(pair.standing(), Standing { passed, medals });
        }
    }
}
