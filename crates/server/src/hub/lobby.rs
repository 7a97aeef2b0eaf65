//! The list of players and live games. It is cut short and sent less often as the crowd grows.

use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::wire::{LiveGame, Lobby, LobbyPlayer, Update};

use super::{Account, Hub, SessionId, encode};

const MOST_PLAYERS: usize = 200;
const MOST_GAMES: usize = 50;
/// Sending to a crowd at once would hold up the moves behind it.
const READERS_PER_TICK: usize = 50;
const REST_PER_SESSION: Duration = Duration::from_micros(500);

pub(super) struct Noticeboard {
    is_stale: bool,
    edition: u64,
    text: Bytes,
    next_edition: Instant,
    /// The answer to `GET /api/players`.
    everyone: Option<Bytes>,
}

impl Noticeboard {
    pub fn new() -> Noticeboard {
        Noticeboard {
            is_stale: true,
            edition: 0,
            text: Bytes::new(),
            next_edition: Instant::now(),
            everyone: None,
        }
    }

    pub fn touch(&mut self) {
        (self.is_stale, self.everyone) = (true, None);
    }
}

fn listed(account: &Account) -> LobbyPlayer {
    LobbyPlayer {
        name: account.name.to_string(),
        program: account.program,
        playing: account.game.is_some(),
    }
}

impl Hub {
    /// Free players first, then by name.
    fn connected_accounts(&self) -> Vec<&Account> {
        let players = self.sessions.values().filter_map(|session| session.player);
        let mut accounts: Vec<_> = players.map(|player| &self.accounts[player]).collect();
        accounts.sort_unstable_by_key(|account| (account.game.is_some(), account.name.as_str()));
        accounts
    }

    pub(crate) fn connected_players(&mut self) -> Bytes {
        let list = || {
            encode(&Vec::from_iter(
                self.connected_accounts().into_iter().map(listed),
            ))
        };
        let text = self.lobby.everyone.clone().unwrap_or_else(list);
        self.lobby.everyone.insert(text).clone()
    }

    fn compose_lobby(&self) -> Lobby {
        let accounts = self.connected_accounts();
        let games = self.live.values().rev().take(MOST_GAMES);
        Lobby {
            player_count: accounts.len(),
            players: accounts
                .into_iter()
                .take(MOST_PLAYERS)
                .map(listed)
                .collect(),
            game_count: self.live.len(),
            games: Vec::from_iter(games.map(|bout| LiveGame {
                id: bout.facts.id,
                variant: bout.game.variant(),
                players: bout.facts.players.clone(),
            })),
        }
    }

    pub(super) fn tell_lobby(&mut self) {
        if self.lobby.is_stale && Instant::now() >= self.lobby.next_edition {
            self.lobby.text = encode(&Update::Lobby(self.compose_lobby()));
            self.lobby.is_stale = false;
            self.lobby.edition += 1;
            self.lobby.next_edition =
                Instant::now() + REST_PER_SESSION * self.sessions.len() as u32;
        }
        let edition = self.lobby.edition;
        let is_playing = |player| self.accounts[player].game.is_some();
        let mut readers: Vec<(u64, SessionId)> = (self.sessions.iter())
            .filter(|(_, session)| session.is_greeted && session.lobby_seen < edition)
            .filter(|(_, session)| !session.player.is_some_and(is_playing))
            .map(|(&id, session)| (session.lobby_seen, id))
            .collect();
        readers.sort_unstable();
        for (_, id) in readers.into_iter().take(READERS_PER_TICK) {
            self.sessions
                .entry(id)
                .and_modify(|session| session.lobby_seen = edition);
            self.post(id, self.lobby.text.clone());
        }
    }
}
