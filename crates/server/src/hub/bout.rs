//! One game between two accounts, with its clock.

use std::time::Instant;

use inarow_engine::{Game, MoveError, Seat};
use inarow_online::wire::{GameId, Person, Phase, Play, ply_of};
use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::contest::Place;

/// What is stored of a bout beside its moves. Arrays and offers are by seat.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub id: GameId,
    pub seats: [PlayerId; 2],
    pub players: [Person; 2],
    pub title: String,
    /// As a record writes it.
    pub date: String,
    pub place: Option<Place>,
    /// The game code that it was entered by.
    pub code: Option<String>,
    /// How many moves were given. `None` until both players have been there.
    pub opening: Option<usize>,
    /// Why the server or the organiser ended it.
    pub verdict: Option<String>,
    pub draw_offer: Option<usize>,
    pub rematch_offer: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedBout {
    pub facts: Facts,
    play: Play,
}

pub(crate) struct Bout {
    pub facts: Facts,
    pub game: Game,
    /// When the clocks were last charged. It is never stored, so downtime costs nobody anything.
    pub(super) running_since: Option<Instant>,
    pub(super) paused: bool,
    pub(super) set_up_at: Instant,
}

impl Bout {
    pub(super) fn new(facts: Facts, game: Game) -> Bout {
        Bout {
            facts,
            game,
            running_since: None,
            paused: false,
            set_up_at: Instant::now(),
        }
    }

    pub fn restore(saved: SavedBout) -> Result<Bout, MoveError> {
        Ok(Bout::new(saved.facts, saved.play.game()?))
    }

    pub(super) fn saved(&self) -> SavedBout {
        SavedBout {
            facts: self.facts.clone(),
            play: Play::of(&self.game),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        match self.running_since {
            _ if self.facts.verdict.is_some() || self.game.outcome().is_some() => Phase::Over,
            _ if self.paused => Phase::Paused,
            Some(_) => Phase::Running,
            None => Phase::Waiting,
        }
    }

    pub(super) fn have_both_moved(&self) -> bool {
        ply_of(&self.game) >= self.facts.opening.unwrap_or(0) + 2
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.facts.seats[seat.index()] == player)
    }

    /// Charges the player to move up to `now`, which may end the game.
    pub(super) fn charge(&mut self, now: Instant) {
        if let Some(since) = &mut self.running_since {
            self.game.spend(now.saturating_duration_since(*since));
            *since = now.max(*since);
        }
    }

    pub(super) fn has_flag_fallen(&self, now: Instant) -> bool {
        let left = self.game.remaining(self.game.seat_to_move());
        self.running_since
            .zip(left)
            .is_some_and(|(since, left)| now >= since + left)
    }
}
