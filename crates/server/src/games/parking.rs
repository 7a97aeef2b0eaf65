//! A paused game gives way, so that it holds up no other competition of its players.

use inarow_online::wire::GameId;

use super::Games;
use crate::context::Context;
use crate::model::ServerGame;

impl Games {
    /// Frees the players of a paused game. It stays as it is until [`unpark`](Games::unpark).
    pub fn park(&mut self, cx: &mut Context, id: GameId) {
        if let Some(game) = self.get(id) {
            self.free_players(id, game.details.seats);
            self.change(cx, id, ServerGame::park);
        }
    }

    /// Brings back its players, who must have no other game.
    pub fn unpark(&mut self, cx: &mut Context, id: GameId) {
        if let Some(game) = self.get(id) {
            self.seat_players(cx, id, game.details.seats);
            self.change(cx, id, |game| game.details.is_parked = false);
        }
    }
}
