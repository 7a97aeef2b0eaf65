//! The list of players and live games. It is cut short and sent less often as the crowd grows.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::wire::{LiveGame, Lobby, LobbyPlayer, Update};

use super::Captions;
use crate::competitions::{Competitions, Viewer};
use crate::context::{Context, SessionId, encode};
use crate::games::Games;
use crate::model::{PlayerId, ServerGame};

const MOST_PLAYERS: usize = 200;
const MOST_GAMES: usize = 50;
/// Sending to a crowd at once would hold up the moves behind it.
const READERS_PER_TICK: usize = 50;
const DELAY_PER_SESSION: Duration = Duration::from_micros(500);

pub(crate) struct LobbyFeed {
    is_stale: bool,
    version: u64,
    /// This version, by who sees it.
    encoded: HashMap<Viewer, Bytes>,
    next_version_at: Instant,
    version_sent: HashMap<SessionId, u64>,
    /// The answers to `GET /api/players`.
    all_players: HashMap<Viewer, Bytes>,
}

/// The lobby as one kind of viewer sees it.
struct Listing<'a> {
    cx: &'a Context,
    games: &'a Games,
    competitions: &'a Competitions,
    viewer: &'a Viewer,
    unapproved: HashSet<PlayerId>,
}

impl<'a> Listing<'a> {
    fn new(
        cx: &'a Context,
        games: &'a Games,
        competitions: &'a Competitions,
        viewer: &'a Viewer,
    ) -> Listing<'a> {
        let unapproved = competitions.unapproved_players(cx);
        Listing {
            cx,
            games,
            competitions,
            viewer,
            unapproved,
        }
    }

    /// Free players first, then by name.
    fn players(&self) -> Vec<LobbyPlayer> {
        let is_listed = |player: &PlayerId| {
            !self.unapproved.contains(player)
                && self
                    .competitions
                    .may_see_name(self.cx, self.viewer, *player)
        };
        let listed = self.cx.connections.players().filter(is_listed);
        let mut players = Vec::from_iter(listed.map(|player| LobbyPlayer {
            name: self.cx.accounts[player].name.to_string(),
            program: self.cx.accounts[player].program,
            playing: self.games.of_player(player).is_some(),
        }));
        players.sort_unstable_by(|a, b| (a.playing, &a.name).cmp(&(b.playing, &b.name)));
        players
    }

    fn lobby(&self) -> Lobby {
        let is_listed = |game: &&ServerGame| {
            let is_approved = |player| !self.unapproved.contains(player);
            (game.details.place.is_some() || game.details.seats.iter().all(is_approved))
                && self.competitions.may_see_game(self.cx, self.viewer, game)
        };
        let games = Vec::from_iter(self.games.live().rev().filter(is_listed));
        let players = self.players();
        let captions = Captions {
            accounts: &self.cx.accounts,
            competitions: self.competitions,
        };
        Lobby {
            player_count: players.len(),
            players: players.into_iter().take(MOST_PLAYERS).collect(),
            game_count: games.len(),
            games: Vec::from_iter(games.iter().take(MOST_GAMES).map(|game| LiveGame {
                id: game.details.id,
                variant: game.state.variant(),
                players: captions.of(game).players,
            })),
        }
    }
}

impl LobbyFeed {
    pub fn new() -> LobbyFeed {
        LobbyFeed {
            is_stale: true,
            version: 0,
            encoded: HashMap::new(),
            next_version_at: Instant::now(),
            version_sent: HashMap::new(),
            all_players: HashMap::new(),
        }
    }

    pub fn mark_stale(&mut self) {
        self.is_stale = true;
        self.all_players.clear();
    }

    /// For when a name or a game may have become private, and must not be sent once more.
    pub fn discard(&mut self) {
        self.mark_stale();
        self.encoded.clear();
    }

    pub fn forget(&mut self, session: SessionId) {
        self.version_sent.remove(&session);
    }

    pub fn all_players(
        &mut self,
        cx: &Context,
        games: &Games,
        competitions: &Competitions,
        viewer: Viewer,
    ) -> Bytes {
        let list =
            |viewer: &Viewer| encode(&Listing::new(cx, games, competitions, viewer).players());
        self.all_players
            .entry(viewer.without_player())
            .or_insert_with_key(list)
            .clone()
    }

    /// Sends the lobby to some of those who are not playing, the furthest behind first.
    pub fn send_due(&mut self, cx: &mut Context, games: &Games, competitions: &Competitions) {
        if self.is_stale && Instant::now() >= self.next_version_at {
            self.encoded.clear();
            self.is_stale = false;
            self.version += 1;
            self.next_version_at =
                Instant::now() + DELAY_PER_SESSION * cx.connections.count() as u32;
        }
        let is_playing = |player| games.of_player(player).is_some();
        let mut readers: Vec<(u64, SessionId)> = (cx.connections.sessions())
            .filter(|(_, session)| {
                session.has_said_hello && !session.player.is_some_and(is_playing)
            })
            .map(|(id, _)| (self.version_sent.get(&id).copied().unwrap_or(0), id))
            .filter(|&(sent, _)| sent < self.version)
            .collect();
        readers.sort_unstable();
        for (_, id) in readers.into_iter().take(READERS_PER_TICK) {
            self.version_sent.insert(id, self.version);
            let viewer = competitions.viewer_at(cx, id).without_player();
            let text = self.encoded.entry(viewer).or_insert_with_key(|viewer| {
                let listing = Listing::new(cx, games, competitions, viewer);
                encode(&Update::Lobby(listing.lobby()))
            });
            cx.connections.send_encoded(id, text.clone());
        }
    }
}
