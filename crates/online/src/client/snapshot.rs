//! What a client knows, for drawing.

use std::time::{Duration, Instant};

use inarow_engine::{Action, Game, MoveError, Seat};

use crate::wire::{
    Challenges, Competition, GameId, GameView, Lobby, Notice, Participant, PastGame, Phase, Series,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Connecting,
    Online,
    /// The connection was lost for this reason. The client keeps trying.
    Reconnecting(Notice),
    /// The client has given up, and this sentence says why.
    Closed(Notice),
}

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// It grows with each change.
    pub revision: u64,
    pub connection: Connection,
    /// This player's name, as the server spells it. `None` for a spectator, and before signing in.
    pub name: Option<String>,
    /// It includes this player, and stands still while they play.
    pub lobby: Lobby,
    pub challenges: Challenges,
    pub competition: Option<Competition>,
    /// What became of the last code entered: the competition that it led to, if any, or why it was
    /// refused. `None` until the server has answered.
    pub entry: Option<Result<Option<i64>, String>>,
    /// As of the last [`Client::ask_history`](crate::Client::ask_history), newest first.
    pub history: Vec<PastGame>,
    /// The game being played or watched.
    pub remote_game: Option<RemoteGame>,
}

/// One game, as the server last confirmed it. Arrays are by [`Seat::index`].
#[derive(Clone, Debug)]
pub struct RemoteGame {
    pub id: GameId,
    /// Its clocks are as they were at `read_at`.
    pub game: Game,
    pub read_at: Instant,
    /// How many of the game's moves were the given opening. They arrive when it first runs.
    pub opening: usize,
    pub players: [Participant; 2],
    pub present: [bool; 2],
    /// `None` when watching.
    pub seat: Option<Seat>,
    pub phase: Phase,
    /// An action that was sent, and is not yet in `game`.
    pub pending: Option<Action>,
    pub draw_offer: Option<Seat>,
    pub rematch_offer: Option<Seat>,
    pub takeback_offer: Option<Seat>,
    /// The running score, in a friendly game.
    pub series: Option<Series>,
    /// A competition's games have no rematch.
    pub competition: Option<i64>,
    pub title: String,
    /// In a competition, `title` with its code.
    pub title_notice: Option<Notice>,
    /// A sentence on why the game is not running: who is awaited, or how it ended.
    pub note: Option<String>,
    /// `note` with its code, unless the game's outcome says the same.
    pub note_notice: Option<Notice>,
    /// The seats whose [`Client::ready`](crate::Client::ready) the clock waits for.
    pub unready: [bool; 2],
    /// When it starts without them.
    pub starts_by: Option<Instant>,
}

impl RemoteGame {
    pub(super) fn new(view: GameView, seat: Option<usize>) -> Result<RemoteGame, MoveError> {
        let seat_at = |index: Option<usize>| Seat::BOTH.get(index?).copied();
        Ok(RemoteGame {
            id: view.id,
            game: view.play.game()?,
            read_at: Instant::now(),
            opening: view.opening,
            players: view.players,
            present: view.present,
            seat: seat_at(seat),
            phase: view.phase,
            pending: None,
            draw_offer: seat_at(view.draw_offer),
            rematch_offer: seat_at(view.rematch_offer),
            takeback_offer: seat_at(view.takeback_offer),
            series: view.series,
            competition: view.competition,
            title: view.title,
            title_notice: view.title_notice,
            note_notice: (view.note_code.zip(view.note.clone())).map(|(code, text)| Notice {
                code,
                text,
                args: view.note_args,
                phrases: view.note_phrases,
            }),
            note: view.note,
            unready: view.unready,
            starts_by: view
                .starts_within
                .and_then(|wait| Instant::now().checked_add(Duration::from_millis(wait))),
        })
    }

    pub fn awaits_my_ready(&self) -> bool {
        self.seat.is_some_and(|seat| self.unready[seat.index()])
    }

    /// Whether [`Client::act`](crate::Client::act) would send an action now.
    pub fn is_my_turn(&self) -> bool {
        self.phase == Phase::Running
            && self.pending.is_none()
            && self.seat == Some(self.game.seat_to_move())
    }

    /// The time on the clock of `seat` at `now`. Only the server says when time has run out.
    pub fn remaining(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let left = self.game.remaining(seat)?;
        if self.phase == Phase::Running && self.game.seat_to_move() == seat {
            return Some(left.saturating_sub(now.saturating_duration_since(self.read_at)));
        }
        Some(left)
    }
}
