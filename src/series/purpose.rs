//! Why a series is played. It is given at the start, and nothing is taken from what was last set up
//! unless it is a match.

use inarow_engine::{Side, Start};
use inarow_players::{GameSetup, Who};
use inarow_progress::Profile;
use serde::{Deserialize, Serialize};

use super::{Participant, Series, Terms};
use crate::settings::USUAL_LEVEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// Against a friend or a level, with the clock, the help and the pads that were chosen for it.
    Match,
    /// One game of a pair or a challenge, against a rival. Help is asked about first.
    Career,
    /// To try a position or a design. It has no clock, any device and any help, and counts for nothing.
    Trial,
}

impl Series {
    /// `player` has the side to move, against the computer. With none, both sides are played here.
    pub fn trial(start: Start, player: Option<&Profile>) -> Series {
        let (participants, first) = match player {
            Some(player) => (
                [
                    Participant::person(player),
                    Participant::program(Who::Level(USUAL_LEVEL)),
                ],
                start.position().to_move().index(),
            ),
            None => (Side::BOTH.map(Participant::unnamed), 0),
        };
        let setup = GameSetup {
            start,
            swap_rule: false,
            clock: None,
        };
        Series {
            first,
            ..Series::new(Purpose::Trial, participants, setup, Terms::default())
        }
    }

    /// Whether the score goes into two people's record against each other.
    pub fn is_between_friends(&self) -> bool {
        self.purpose == Purpose::Match && self.is_between_people()
    }

    /// Whether the overlays start off, and each player asks for their own. If not, the settings decide.
    pub fn has_own_overlays(&self) -> bool {
        match self.purpose {
            Purpose::Match => self.is_between_people(),
            Purpose::Career => true,
            Purpose::Trial => false,
        }
    }
}
