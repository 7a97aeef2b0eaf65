//! One game between two accounts, with its clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use inarow_engine::{Game, MoveError, Seat, Start, Swap};

use inarow_online::wire::{GameId, Phase, PlayedGame, Series};
use serde::{Deserialize, Serialize};

use super::{EndNote, PlayerId, Thinking};
use crate::contest::GameAddress;

/// The least that a takeback or a restart leaves on a clock that had as much.
const LEAST_LEFT: Duration = Duration::from_secs(1);

/// Milliseconds on a clock that only this process has, and that never jumps.
pub(crate) fn uptime(at: Instant) -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    at.saturating_duration_since(*START).as_millis() as u64
}

/// What is stored of a game beside its moves. Arrays and offers are by seat.
/// Its names and title are not stored, but worked out as a [`Caption`](super::Caption).
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameDetails {
    pub id: GameId,
    pub seats: [PlayerId; 2],
    /// Who played it as a program.
    pub programs: [bool; 2],
    /// As a record writes it.
    pub date: String,
    pub place: Option<GameAddress>,
    /// The game code that it was entered by.
    pub code: Option<String>,
    /// How many moves were given. `None` until both players have been there.
    pub opening: Option<usize>,
    /// Whether a friendly game is to get an opening once its design's list is made.
    pub wants_opening: bool,
    pub end_note: Option<EndNote>,
    /// Whether its players are free for another competition's games, since its own was paused.
    pub is_parked: bool,
    pub draw_offer: Option<usize>,
    pub rematch_offer: Option<usize>,
    /// The game that followed as its rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takeback_offer: Option<usize>,
    /// The score of the games of which this is a rematch.
    pub earlier: Series,
    /// Only a competition's game has it, which has no takebacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thinking: Option<Thinking>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    #[serde(rename = "facts")]
    pub details: GameDetails,
    play: PlayedGame,
    /// The [`uptime`] at which the clocks were as `play` has them, if one was running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    running_since: Option<u64>,
}

/// Whom the clock waits for before it first runs. Arrays are by seat.
#[derive(Clone, Default)]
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

#[derive(Clone)]
pub(crate) struct ServerGame {
    pub details: GameDetails,
    /// The moves, clocks and outcome.
    pub state: Game,
    /// When the clocks were last brought up to date. A restart clears it, so downtime costs no time.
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

    /// `last_alive` is the last [`uptime`] that the server which stored it recorded. The player to
    /// move is charged up to then.
    pub fn restore(mut saved: SavedGame, last_alive: u64) -> Result<ServerGame, MoveError> {
        let mut state = saved.play.game()?;
        if let Some((since, left)) = saved
            .running_since
            .zip(state.remaining(state.seat_to_move()))
        {
            let spent = Duration::from_millis(last_alive.saturating_sub(since));
            state.spend(spent.min(left.saturating_sub(LEAST_LEFT)));
            (saved.details.thinking.iter_mut()).for_each(|thinking| thinking.spend(spent));
        }
        Ok(ServerGame::new(saved.details, state))
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            details: self.details.clone(),
            play: PlayedGame::of(&self.state),
            running_since: self
                .running_since
                .filter(|_| self.phase() == Phase::Running)
                .map(uptime),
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

    /// Its clock then waits for both players to come back to it.
    pub fn park(&mut self) {
        (self.details.is_parked, self.was_running) = (true, false);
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

    /// The game as it was before the last turn of `seat`, whole or half made, less the increments
    /// of the turns taken back. `None` if they have made none since the opening or a swap.
    pub fn taken_back(&self, seat: Seat) -> Option<Game> {
        let mut game = self.state.clone();
        let fixed =
            (self.details.opening.unwrap_or(0)).max(usize::from(game.swap() == Swap::Taken));
        let is_theirs = |&index: &usize| self.seat_that_played(index) == seat;
        let last = (fixed..game.steps().len()).rfind(is_theirs)?;
        let first = (fixed..=last).rev().take_while(is_theirs).last()?;
        while game.steps().len() > first {
            game.undo();
        }
        for seat in Seat::BOTH {
            if let Some((now, before)) = game.remaining(seat).zip(self.state.remaining(seat)) {
                game.set_remaining(seat, now.max(before.min(LEAST_LEFT)));
            }
        }
        Some(game)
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
        let played = self
            .state
            .steps()
            .iter()
            .skip(self.details.opening.unwrap_or(0));
        let mut movers = played.map(|step| step.mover());
        let first = movers.next();
        self.state.swap() == Swap::Taken || movers.any(|mover| Some(mover) != first)
    }

    /// Whether there is a move beyond the opening.
    pub fn has_played_move(&self) -> bool {
        self.state.steps().len() > self.details.opening.unwrap_or(0)
    }

    /// Who made the move at `index`. A swap changes the first move's side, and not its maker.
    pub fn seat_that_played(&self, index: usize) -> Seat {
        match index {
            0 => Seat::BOTH[0],
            _ => self.state.seat_of(self.state.steps()[index].mover()),
        }
    }

    /// How long the move at `index` took, in a competition's game.
    pub fn milliseconds_of(&self, index: usize) -> Option<u64> {
        let thinking = self.details.thinking.as_ref()?;
        Some(
            thinking
                .of_move(index, self.state.steps().len())?
                .milliseconds,
        )
    }

    /// The game with its moves' times, for a record.
    pub fn timed(&self) -> Game {
        let took = |index| self.milliseconds_of(index).map(Duration::from_millis);
        (PlayedGame::of(&self.state).timed_game(took)).expect("it was legal before")
    }

    /// The game as spectators are shown it: at least `delay` moves ago until it is over, and if it
    /// can be, with the same player to move.
    pub fn delayed(&self, delay: usize) -> Game {
        let mut game = self.state.clone();
        if self.phase() != Phase::Over {
            let (most, seat) = (
                game.steps().len().saturating_sub(delay),
                game.seat_to_move(),
            );
            while (game.steps().len() > most || game.seat_to_move() != seat)
                && game.undo().is_some()
            {}
        }
        game
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.details.seats[seat.index()] == player)
    }

    /// Takes the time up to `now` off the clock of the player to move, which may end the game.
    pub fn run_clock_to(&mut self, now: Instant) {
        if let Some(since) = &mut self.running_since {
            let spent = now.saturating_duration_since(*since);
            self.state.spend(spent);
            (self.details.thinking.iter_mut()).for_each(|thinking| thinking.spend(spent));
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
