//! The list of players and live games. It is cut short and sent less often as the crowd grows.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::wire::{LiveGame, Lobby, LobbyPlayer, Update};

use crate::context::{Context, SessionId, encode};
use crate::games::Games;

const MOST_PLAYERS: usize = 200;
const MOST_GAMES: usize = 50;
/// Sending to a crowd at once would hold up the moves behind it.
const READERS_PER_TICK: usize = 50;
const DELAY_PER_SESSION: Duration = Duration::from_micros(500);

pub(crate) struct LobbyFeed {
    is_stale: bool,
    version: u64,
    encoded: Bytes,
    /// The same with only the five games, for a client that reads no others.
    without_designs: Bytes,
    next_version_at: Instant,
    version_sent: HashMap<SessionId, u64>,
    /// The answer to `GET /api/players`.
    all_players: Option<Bytes>,
}

/// Free players first, then by name.
fn connected_players(cx: &Context, games: &Games, most: usize) -> Vec<LobbyPlayer> {
    let mut players = Vec::from_iter(cx.connections.players().map(|player| {
        let account = &cx.accounts[player];
        (
            games.of_player(player).is_some(),
            account.name.as_str(),
            account.program,
        )
    }));
    players.sort_unstable();
    let listed = |(playing, name, program): (bool, &str, bool)| LobbyPlayer {
        name: name.to_owned(),
        program,
        playing,
    };
    players.into_iter().take(most).map(listed).collect()
}

fn compose(cx: &Context, games: &Games) -> Lobby {
    Lobby {
        player_count: cx.connections.players().count(),
        players: connected_players(cx, games, MOST_PLAYERS),
        game_count: games.live().len(),
        games: Vec::from_iter(games.live().rev().take(MOST_GAMES).map(|game| LiveGame {
            id: game.details.id,
            variant: game.state.variant(),
            players: game.details.players.clone(),
        })),
    }
}

impl LobbyFeed {
    pub fn new() -> LobbyFeed {
        LobbyFeed {
            is_stale: true,
            version: 0,
            encoded: Bytes::new(),
            without_designs: Bytes::new(),
            next_version_at: Instant::now(),
            version_sent: HashMap::new(),
            all_players: None,
        }
    }

    pub fn mark_stale(&mut self) {
        (self.is_stale, self.all_players) = (true, None);
    }

    pub fn forget(&mut self, session: SessionId) {
        self.version_sent.remove(&session);
    }

    pub fn all_players(&mut self, cx: &Context, games: &Games) -> Bytes {
        let list = || encode(&connected_players(cx, games, usize::MAX));
        self.all_players.get_or_insert_with(list).clone()
    }

    /// Sends the lobby to some of those who are not playing, the furthest behind first.
    pub fn send_due(&mut self, cx: &mut Context, games: &Games) {
        if self.is_stale && Instant::now() >= self.next_version_at {
            let mut lobby = compose(cx, games);
            self.encoded = encode(&Update::Lobby(lobby.clone()));
            let designs = lobby
                .games
                .extract_if(.., |game| !game.variant.is_built_in());
            self.without_designs = match designs.count() {
                0 => self.encoded.clone(),
                _ => encode(&Update::Lobby(lobby)),
            };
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
            let text = match cx.connections[id].reads_designs {
                true => &self.encoded,
                false => &self.without_designs,
            };
            cx.connections.send_encoded(id, text.clone());
        }
    }
}
