//! Why the server or the organiser ended a game.

use inarow_online::say;
use inarow_online::wire::{Notice, Participant};
use serde::{Deserialize, Serialize};

use super::PlayerId;

/// It holds ids, so that it is worded with the names as they are then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum EndNote {
    LeftBeforeStart {
        player: PlayerId,
    },
    /// By `player`, before both had moved.
    CalledOff {
        player: PlayerId,
    },
    /// `player` gave up waiting for a move.
    NoMove {
        player: PlayerId,
    },
    /// `player` forfeits.
    OneAway {
        player: PlayerId,
    },
    BothAway,
    HasWithdrawn {
        player: PlayerId,
    },
    RoundStarted,
    CompetitionEnded,
    NoLongerTied,
    PairingChanged,
    PlayOffCancelled,
    /// The pairing holds the result, which may be changed again.
    ResultEntered,
    /// From a database before version 4, where the sentence fitted no code.
    Verbatim {
        text: String,
    },
}

impl EndNote {
    /// `people` are the two `players`, in the same order.
    pub fn worded(&self, players: [PlayerId; 2], people: &[Participant; 2]) -> Notice {
        let named = |player| &people[usize::from(player == players[1])];
        let opponent_of = |player| &people[usize::from(player == players[0])];
        match *self {
            EndNote::LeftBeforeStart { player } => say::left_before_start(named(player)),
            EndNote::CalledOff { player } => say::called_off(named(player)),
            EndNote::NoMove { player } => say::no_move(named(player)),
            EndNote::OneAway { player } => say::one_away(opponent_of(player), named(player)),
            EndNote::BothAway => say::both_away(&people[0], &people[1]),
            EndNote::HasWithdrawn { player } => say::has_withdrawn(named(player)),
            EndNote::RoundStarted => say::round_started(),
            EndNote::CompetitionEnded => say::competition_ended(),
            EndNote::NoLongerTied => say::no_longer_tied(),
            EndNote::PairingChanged => say::pairing_changed(),
            EndNote::PlayOffCancelled => say::play_off_cancelled(),
            // While it counts, a `Ruling` gives the result in its place.
            EndNote::ResultEntered => say::not_counted(),
            EndNote::Verbatim { ref text } => say::verbatim(text),
        }
    }
}
