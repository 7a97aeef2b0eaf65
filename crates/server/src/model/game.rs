//! One game between two accounts, with its clock.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use inarow_engine::{Game, MoveError, Seat, Start};
use inarow_online::say;
use inarow_online::wire::{GameId, Notice, Participant, Phase, PlayedGame, Series, ply_of};
use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::contest::GameAddress;

/// What is stored of a game beside its moves. Arrays and offers are by seat.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameDetails {
    pub id: GameId,
    pub seats: [PlayerId; 2],
    pub players: [Participant; 2],
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title_notice: Option<Notice>,
    /// As a record writes it.
    pub date: String,
    pub place: Option<GameAddress>,
    /// The game code that it was entered by.
    pub code: Option<String>,
    /// How many moves were given. `None` until both players have been there.
    pub opening: Option<usize>,
    /// Whether a friendly game is to get an opening once its design's list is made.
    #[serde(default)]
    pub wants_opening: bool,
    /// Why the server or the organiser ended it.
    #[serde(rename = "verdict")]
    pub end_note: Option<String>,
    /// The code for `end_note`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end_code: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub end_args: BTreeMap<String, String>,
    pub draw_offer: Option<usize>,
    pub rematch_offer: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takeback_offer: Option<usize>,
    /// The score of the games of which this is a rematch.
    #[serde(default)]
    pub earlier: Series,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    #[serde(rename = "facts")]
    pub details: GameDetails,
    play: PlayedGame,
}

/// Whom the clock waits for before it first runs. Arrays are by seat.
#[derive(Default)]
pub(crate) struct Readiness {
    pub has_said: [bool; 2],
    pub unready: [bool; 2],
    /// Set once both are at the board. Leaving and coming back does not put it off.
    pub deadline: Option<Instant>,
}

impl Readiness {
    pub fn is_awaited(&self) -> bool {
        self.unready != [false; 2]
    }

    pub fn starts_by(&self) -> Option<Instant> {
        self.deadline.filter(|_| self.is_awaited())
    }
}

pub(crate) struct ServerGame {
    pub details: GameDetails,
    /// The moves, clocks and outcome.
    pub state: Game,
    /// When the clocks were last brought up to date. It is not stored, so downtime costs no time.
    pub running_since: Option<Instant>,
    pub paused: bool,
    /// Whether the clock was running when the pause began.
    was_running: bool,
    pub set_up_at: Instant,
    pub readiness: Readiness,
}

impl ServerGame {
    pub fn new(details: GameDetails, state: Game) -> ServerGame {
        ServerGame {
            details,
            state,
            running_since: None,
            paused: false,
            was_running: false,
            set_up_at: Instant::now(),
            readiness: Readiness::default(),
        }
    }

    pub fn restore(saved: SavedGame) -> Result<ServerGame, MoveError> {
        Ok(ServerGame::new(saved.details, saved.play.game()?))
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            details: self.details.clone(),
            play: PlayedGame::of(&self.state),
        }
    }

    pub fn phase(&self) -> Phase {
        match self.running_since {
            _ if self.details.end_note.is_some() || self.state.outcome().is_some() => Phase::Over,
            _ if self.paused => Phase::Paused,
            Some(_) => Phase::Running,
            None => Phase::Waiting,
        }
    }

    /// A clock that a pause stopped runs again after it, whether or not its player is there.
    pub fn set_paused(&mut self, paused: bool) {
        let now = Instant::now();
        self.run_clock_to(now);
        self.readiness.deadline = None;
        let was_running = std::mem::replace(&mut self.was_running, self.running_since.is_some());
        (self.paused, self.running_since) = (paused, (!paused && was_running).then_some(now));
    }

    pub fn set_end_note(&mut self, why: Notice) {
        let details = &mut self.details;
        (details.end_note, details.end_code) = (Some(why.text), Some(why.code));
        details.end_args = why.args;
    }

    pub fn rename(&mut self, player: PlayerId, name: &str) {
        let Some(seat) = self.seat_of(player) else {
            return;
        };
        let details = &mut self.details;
        let old = std::mem::replace(&mut details.players[seat.index()].name, name.to_owned());
        for value in details.end_args.values_mut().filter(|value| **value == old) {
            *value = name.to_owned();
        }
        if let Some(note) = &mut details.end_note {
            // An older server stored the sentence alone.
            let code = details.end_code.as_deref().unwrap_or_default();
            *note = match code {
                "" => note.replace(&old, name),
                _ => say::notice(code, details.end_args.clone(), BTreeMap::new()).text,
            };
        }
    }

    /// The running score, with this game once it has ended.
    pub fn series(&self) -> Series {
        let mut series = self.details.earlier;
        match self.state.outcome().map(|outcome| outcome.winner) {
            Some(Some(side)) => series.wins[self.state.seat_of(side).index()] += 1,
            Some(None) => series.draws += 1,
            None => {}
        }
        series
    }

    /// The game as it was before the last move of `seat`, with the clocks as they are. `None` if
    /// they have made none since the opening or a swap.
    pub fn taken_back(&self, seat: Seat) -> Option<Game> {
        let mut play = PlayedGame::of(&self.state);
        let fixed = self
            .details
            .opening
            .unwrap_or(0)
            .max(usize::from(play.swapped));
        let kept = play
            .moves
            .len()
            .checked_sub(1 + usize::from(self.state.seat_to_move() == seat))?;
        play.moves.truncate(kept);
        play.game().ok().filter(|_| kept >= fixed)
    }

    pub fn awaits_opening(&self) -> bool {
        let details = &self.details;
        details.opening.is_none() && (details.place.is_some() || details.wants_opening)
    }

    /// Replaces the empty board.
    pub fn begin_from(&mut self, start: &Start) {
        self.details.opening = Some(start.moves().len());
        let game = Game::from_start(start).with_clock(self.state.time_control());
        let before = std::mem::replace(&mut self.state, game);
        for seat in Seat::BOTH {
            (self.state).set_remaining(seat, before.remaining(seat).unwrap_or_default());
        }
    }

    pub fn add_time(&mut self, seat: Seat, time: Duration) {
        let left = self.state.remaining(seat).unwrap_or_default();
        self.state.set_remaining(seat, left + time);
    }

    pub fn have_both_moved(&self) -> bool {
        ply_of(&self.state) >= self.details.opening.unwrap_or(0) + 2
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.details.seats[seat.index()] == player)
    }

    /// Takes the time up to `now` off the clock of the player to move, which may end the game.
    pub fn run_clock_to(&mut self, now: Instant) {
        if let Some(since) = &mut self.running_since {
            self.state.spend(now.saturating_duration_since(*since));
            *since = now.max(*since);
        }
    }

    pub fn is_out_of_time(&self, now: Instant) -> bool {
        let left = self.state.remaining(self.state.seat_to_move());
        self.running_since
            .zip(left)
            .is_some_and(|(since, left)| now >= since + left)
    }
}
