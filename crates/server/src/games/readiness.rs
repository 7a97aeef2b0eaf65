//! Holding a clock back while a player reads the rules.

use std::time::Instant;

use inarow_engine::Seat;
use inarow_online::wire::{Phase, ply_of};

use super::{GameRequest, Games, presence, seat_in};
use crate::context::{Context, Refusable};
use crate::model::ServerGame;

impl Games {
    /// It changes nothing once the game has started.
    pub fn set_ready(&mut self, cx: &mut Context, request: GameRequest) -> Refusable {
        if let Some(game) = self.live.get(&request.game) {
            let seat = seat_in(game, request.player)?;
            if game.readiness.unready[seat.index()] {
                self.change(cx, request.game, |game| {
                    game.readiness.has_said[seat.index()] = true;
                });
            }
        }
        Ok(())
    }

    /// Works out whom `game` waits for. Only a client that has asked for it is waited for.
    pub(super) fn update_readiness(&self, cx: &Context, game: &mut ServerGame) {
        let is_at_start = ply_of(&game.state) == game.details.opening.unwrap_or(0);
        let now = Instant::now();
        let may_wait = game.phase() == Phase::Waiting
            && is_at_start
            && game.state.time_control().is_some()
            && game
                .readiness
                .deadline
                .is_none_or(|deadline| now < deadline);
        game.readiness.unready = Seat::BOTH.map(|seat| {
            let session = cx.connections.session_of(game.details.seats[seat.index()]);
            may_wait
                && !game.readiness.has_said[seat.index()]
                && session.is_some_and(|session| cx.connections[session].says_ready)
        });
        if game.readiness.is_awaited() && presence(cx, game) == [true; 2] {
            game.readiness.deadline.get_or_insert(now + self.ready_wait);
        }
    }

    /// Starts the games that have waited long enough.
    pub fn start_overdue(&mut self, cx: &mut Context, now: Instant) {
        let is_due = |game: &&ServerGame| game.readiness.starts_by().is_some_and(|by| now >= by);
        for id in Vec::from_iter(self.live().filter(is_due).map(|game| game.details.id)) {
            self.change(cx, id, |_| ());
        }
    }
}
