//! Who is connected, what each is shown, and the messages that wait for the next commit.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::ops::Index;
use std::time::Instant;

use axum::body::Bytes;
use inarow_online::say;
use inarow_online::wire::{Cause, GameId, GameView, Hello, Notice, Phase, Refusal, Update};
use tokio::sync::mpsc;

use super::encode;
use super::outbox::{Outgoing, Viewer, deliver};
use crate::limits::RateLimit;
use crate::model::{PlayerId, ServerGame};

pub(crate) type SessionId = u64;

/// One WebSocket.
pub(crate) struct Session {
    sender: mpsc::Sender<Bytes>,
    message_limit: RateLimit,
    pub address: IpAddr,
    pub has_said_hello: bool,
    pub player: Option<PlayerId>,
    pub wants_legal_moves: bool,
    pub wants_choices: bool,
    pub says_ready: bool,
    pub reports_leaving: bool,
    pub showing: Option<GameId>,
    pub spectator_key: Option<String>,
}

/// A connection has closed.
pub(crate) struct Departure {
    pub session: SessionId,
    pub player: Option<PlayerId>,
    pub was_showing: Option<GameId>,
}

pub(crate) struct Connections {
    sessions: HashMap<SessionId, Session>,
    by_player: HashMap<PlayerId, SessionId>,
    audiences: HashMap<GameId, BTreeSet<SessionId>>,
    left_at: HashMap<PlayerId, Instant>,
    started_at: Instant,
    outbox: Vec<Outgoing>,
    departures: Vec<Departure>,
}

impl Connections {
    pub fn new() -> Connections {
        Connections {
            sessions: HashMap::new(),
            by_player: HashMap::new(),
            audiences: HashMap::new(),
            left_at: HashMap::new(),
            started_at: Instant::now(),
            outbox: Vec::new(),
            departures: Vec::new(),
        }
    }

    pub fn open(
        &mut self,
        id: SessionId,
        address: IpAddr,
        sender: mpsc::Sender<Bytes>,
        message_limit: RateLimit,
    ) {
        let session = Session {
            sender,
            message_limit,
            address,
            has_said_hello: false,
            player: None,
            wants_legal_moves: false,
            wants_choices: false,
            says_ready: false,
            reports_leaving: false,
            showing: None,
            spectator_key: None,
        };
        self.sessions.insert(id, session);
    }

    /// Accepts a hello. A player's earlier connection is closed.
    pub fn sign_in(&mut self, id: SessionId, player: Option<PlayerId>, hello: &Hello) {
        if let Some(old) = player.and_then(|player| self.by_player.insert(player, id)) {
            // The player has not been away, so the old connection closes as a spectator's.
            self.sessions.entry(old).and_modify(|old| old.player = None);
            self.refuse_and_close(old, Cause::Replaced.saying(say::signed_in_elsewhere()));
        }
        self.sessions.entry(id).and_modify(|session| {
            session.has_said_hello = true;
            session.player = player;
            session.wants_legal_moves = hello.legal;
            session.says_ready = hello.says_ready;
            session.reports_leaving = hello.reports_leaving;
            session.wants_choices = hello.choices || hello.legal;
            session.spectator_key = hello.spectator_key.clone();
        });
    }

    /// The socket closes once its last message has gone.
    pub fn close(&mut self, id: SessionId) {
        let was_showing = self.set_showing(id, None);
        let Some(Session { player, .. }) = self.sessions.remove(&id) else {
            return;
        };
        if let Some(player) = player {
            self.by_player.remove(&player);
            self.left_at.insert(player, Instant::now());
        }
        self.departures.push(Departure {
            session: id,
            player,
            was_showing,
        });
    }

    pub fn refuse_and_close(&mut self, id: SessionId, refusal: Refusal) {
        self.send(id, &Update::Refused(refusal));
        self.close(id);
    }

    pub fn take_departures(&mut self) -> Vec<Departure> {
        std::mem::take(&mut self.departures)
    }

    /// `None` once the connection has closed.
    pub fn message_limit(&mut self, id: SessionId) -> Option<&mut RateLimit> {
        Some(&mut self.sessions.get_mut(&id)?.message_limit)
    }

    pub fn count(&self) -> usize {
        self.sessions.len()
    }

    pub fn sessions(&self) -> impl Iterator<Item = (SessionId, &Session)> {
        self.sessions.iter().map(|(&id, session)| (id, session))
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.by_player.keys().copied()
    }

    pub fn session_of(&self, player: PlayerId) -> Option<SessionId> {
        self.by_player.get(&player).copied()
    }

    pub fn address_of(&self, player: PlayerId) -> Option<IpAddr> {
        Some(self[self.session_of(player)?].address)
    }

    pub fn is_connected(&self, player: PlayerId) -> bool {
        self.by_player.contains_key(&player)
    }

    /// `None` while they are connected. It is never before the server started.
    pub fn away_since(&self, player: PlayerId) -> Option<Instant> {
        (!self.is_connected(player)).then(|| *self.left_at.get(&player).unwrap_or(&self.started_at))
    }

    pub fn is_at_board(&self, player: PlayerId, game: GameId) -> bool {
        self.session_of(player)
            .is_some_and(|id| self[id].showing == Some(game))
    }

    pub fn games_on_show(&self) -> impl Iterator<Item = GameId> {
        self.audiences.keys().copied()
    }

    /// The connections that show `game`, its players' included.
    pub fn audience(&self, game: GameId) -> Vec<SessionId> {
        self.audiences
            .get(&game)
            .into_iter()
            .flatten()
            .copied()
            .collect()
    }

    /// Returns the game that was on show before.
    pub fn set_showing(&mut self, id: SessionId, game: Option<GameId>) -> Option<GameId> {
        let before = std::mem::replace(&mut self.sessions.get_mut(&id)?.showing, game);
        if let Some(before) = before
            && let Some(audience) = self.audiences.get_mut(&before)
        {
            audience.remove(&id);
            if audience.is_empty() {
                self.audiences.remove(&before);
            }
        }
        if let Some(game) = game {
            self.audiences.entry(game).or_default().insert(id);
        }
        before
    }

    pub fn send_encoded(&mut self, to: SessionId, text: Bytes) {
        if let Some(session) = self.sessions.get(&to) {
            self.outbox
                .push(Outgoing::Text((to, session.sender.clone()), text));
        }
    }

    pub fn send(&mut self, to: SessionId, update: &Update) {
        self.send_encoded(to, encode(update));
    }

    pub fn send_game(&mut self, to: &[SessionId], game: &ServerGame, present: [bool; 2]) {
        let viewer = |id: &SessionId| {
            let session = self.sessions.get(id)?;
            let seat = session.player.and_then(|player| game.seat_of(player));
            let may_move =
                seat == Some(game.state.seat_to_move()) && game.phase() == Phase::Running;
            Some(Viewer {
                to: (*id, session.sender.clone()),
                seat,
                gets_legal_moves: may_move && session.wants_legal_moves,
                gets_choices: may_move && session.wants_choices,
            })
        };
        let viewers = Vec::from_iter(to.iter().filter_map(viewer));
        if !viewers.is_empty() {
            self.outbox.push(Outgoing::Game {
                game: Box::new(game.clone()),
                present,
                viewers,
            });
        }
    }

    pub fn send_to_player(&mut self, player: PlayerId, update: &Update) {
        if let Some(session) = self.session_of(player) {
            self.send(session, update);
        }
    }

    pub fn notify(&mut self, player: PlayerId, notice: Notice) {
        self.send_to_player(player, &Update::Notice(notice));
    }

    /// Passes the outbox to the network. It never waits: a client that has let its queue fill is
    /// disconnected, and may come back.
    pub fn flush(&mut self, view_of: impl Fn(&ServerGame, [bool; 2], bool) -> GameView) {
        let behind = deliver(self.outbox.drain(..), view_of);
        behind.into_iter().for_each(|session| self.close(session));
    }
}

impl Index<SessionId> for Connections {
    type Output = Session;

    fn index(&self, id: SessionId) -> &Session {
        &self.sessions[&id]
    }
}
