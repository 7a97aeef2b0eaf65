//! What a player may do in their own game.

use std::time::{Duration, Instant};

use inarow_engine::{Outcome, Reason, Seat};
use inarow_online::wire::{Cause, GameId, Phase, ply_of, read_action};

use super::{Games, load_finished};
use crate::context::{Context, Refusable, not_allowed};
use crate::message::Message;
use crate::model::{PlayerId, ServerGame};

/// Who asks, about which game, and when the request reached the server.
#[derive(Clone, Copy)]
pub(crate) struct GameRequest {
    pub player: PlayerId,
    pub game: GameId,
    pub arrived: Instant,
}

pub(crate) fn seat_in(game: &ServerGame, player: PlayerId) -> Refusable<Seat> {
    game.seat_of(player)
        .ok_or_else(|| not_allowed("You are not playing in that game."))
}

/// Tells the other player that `seat` has declined their offer of `what`.
pub(crate) fn tell_declined(cx: &mut Context, game: &ServerGame, seat: Seat, what: &str) {
    let text = format!(
        "{} declined the {what}.",
        game.details.players[seat.index()].name
    );
    let other = game.details.seats[seat.other().index()];
    cx.connections
        .notify(other, &format!("{what}_declined"), text);
}

impl Games {
    pub fn takeback(&mut self, cx: &mut Context, request: GameRequest, agree: bool) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        let game = &self.live[&request.game];
        let is_answer = game.details.takeback_offer == Some(seat.other().index());
        let refuse = |code, text: &str| Err(Cause::NotAllowed.with_code(code, text));
        if game.details.place.is_some() {
            return refuse(
                "competition_game",
                "A competition's moves cannot be taken back.",
            );
        } else if agree && !is_answer && game.taken_back(seat).is_none() {
            return refuse("nothing_to_take_back", "You have no move to take back.");
        } else if is_answer && !agree {
            tell_declined(cx, game, seat, "takeback");
        } else if is_answer {
            for player in game.details.seats {
                let name = &game.details.players[seat.other().index()].name;
                cx.connections
                    .notify(player, "taken_back", format!("{name} took a move back."));
            }
        }
        self.change(cx, request.game, |game| {
            game.run_clock_to(request.arrived);
            if let Some(before) = game.taken_back(seat.other()).filter(|_| agree && is_answer) {
                game.state = before;
            }
            game.details.takeback_offer = (agree && !is_answer).then_some(seat.index());
        });
        Ok(())
    }

    /// The player's seat in a game that was still going when their request arrived.
    fn live_seat(&mut self, cx: &mut Context, request: GameRequest) -> Refusable<Seat> {
        let over = || Cause::Stale.because("That game is over.");
        let Some(game) = self.live.get(&request.game) else {
            seat_in(&load_finished(cx, request.game)?, request.player)?;
            return Err(over());
        };
        let seat = seat_in(game, request.player)?;
        if game.is_out_of_time(request.arrived) {
            self.change(cx, request.game, |game| game.run_clock_to(request.arrived));
            return Err(over());
        }
        Ok(seat)
    }

    pub fn play(
        &mut self,
        cx: &mut Context,
        request: GameRequest,
        ply: usize,
        text: &str,
    ) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        let game = &self.live[&request.game];
        let refuse = |message: &str| Cause::Move.because(message);
        let current = ply_of(&game.state);
        if ply < current {
            return Err(Cause::Stale.because(format!("Ply {ply} has been played already.")));
        } else if game.phase() != Phase::Running {
            return Err(refuse("The game is not running just now."));
        } else if ply > current || seat != game.state.seat_to_move() {
            return Err(refuse("It is not your turn."));
        }
        let mut after = game.state.clone();
        let taken = game.running_since.map(|since| request.arrived - since);
        after.spend(taken.unwrap_or_default());
        let played = read_action(&after, text).and_then(|action| after.act(action));
        played.map_err(|cause| refuse(&format!("That move is not legal: {cause}.")))?;
        for (offer, what) in [
            (game.details.draw_offer, "draw"),
            (game.details.takeback_offer, "takeback"),
        ] {
            if offer == Some(seat.other().index()) {
                tell_declined(cx, game, seat, what);
            }
        }
        self.change(cx, request.game, |game| {
            game.state = after;
            game.running_since = Some(Instant::now());
            game.details.takeback_offer = None;
            // Moving declines the other player's offer.
            game.details.draw_offer = game.details.draw_offer.filter(|&by| by == seat.index());
        });
        Ok(())
    }

    pub fn resign(&mut self, cx: &mut Context, request: GameRequest) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        self.change(cx, request.game, |game| {
            game.run_clock_to(request.arrived);
            let winner = game.state.side_of(seat.other());
            game.state
                .end(Outcome::new(Some(winner), Reason::Resignation));
        });
        Ok(())
    }

    /// Without a clock, a player must have waited `patience` for the other's move.
    pub fn abandon(
        &mut self,
        cx: &mut Context,
        request: GameRequest,
        patience: Duration,
    ) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        let game = &self.live[&request.game];
        let refuse = |code, message: &str| Err(Cause::NotAllowed.with_code(code, message));
        let name = &game.details.players[seat.index()].name;
        let waited = request.arrived - game.running_since.unwrap_or(game.set_up_at);
        let is_waiting = game.state.seat_to_move() != seat || game.phase() == Phase::Waiting;
        let why = if game.details.place.is_some() {
            return refuse(
                "competition_game",
                "A competition's game cannot be called off.",
            );
        } else if !game.have_both_moved() {
            Message::new(
                "left_before_start",
                format!("Called off: {name} left before it began."),
            )
        } else if game.state.time_control().is_some() || !is_waiting {
            return refuse(
                "game_has_begun",
                "The game has begun: play on, offer a draw or resign.",
            );
        } else if waited < patience {
            let seconds = (patience - waited).as_secs() + 1;
            return refuse(
                "wait_for_move",
                &format!("You can leave in {seconds} s, if there is still no move."),
            );
        } else {
            Message::new(
                "no_move",
                format!("Called off: {name} waited too long for a move."),
            )
        };
        self.call_off(cx, request.game, why);
        Ok(())
    }

    pub fn draw(&mut self, cx: &mut Context, request: GameRequest, agree: bool) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        let game = &self.live[&request.game];
        if !agree && game.details.draw_offer == Some(seat.other().index()) {
            tell_declined(cx, game, seat, "draw");
        }
        self.change(cx, request.game, |game| {
            if agree && game.details.draw_offer == Some(seat.other().index()) {
                game.run_clock_to(request.arrived);
                game.state.end(Outcome::new(None, Reason::Agreement));
            }
            game.details.draw_offer = agree.then_some(seat.index());
        });
        Ok(())
    }
}
