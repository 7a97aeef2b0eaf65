//! What a player may do in their own game.

use std::time::{Duration, Instant};

use inarow_engine::{Outcome, Reason, Seat};
use inarow_online::say;
use inarow_online::wire::{Cause, GameId, Notice, Participant, Phase, ply_of, read_action};

use super::{Games, load_finished};
use crate::context::{Context, Refusable, not_allowed};

use crate::model::{EndNote, PlayerId, ServerGame, Thinking};

/// Who asks, about which game, and when the request reached the server.
#[derive(Clone, Copy)]
pub(crate) struct GameRequest {
    pub player: PlayerId,
    pub game: GameId,
    pub arrived: Instant,
}

pub(crate) fn seat_in(game: &ServerGame, player: PlayerId) -> Refusable<Seat> {
    game.seat_of(player)
        .ok_or_else(|| not_allowed(say::not_your_game()))
}

/// What a notice calls the player in `seat`, whose name a removal may have hidden.
fn name_at(cx: &Context, game: &ServerGame, seat: Seat) -> Participant {
    let account = &cx.accounts[game.details.seats[seat.index()]];
    let stand_in = account.stand_in_for(game.details.id);
    account.shown_as(stand_in, game.details.programs[seat.index()])
}

/// Tells the other player that `seat` has declined their offer. `declined` is given the name.
pub(crate) fn tell_declined(
    cx: &mut Context,
    game: &ServerGame,
    seat: Seat,
    declined: fn(&Participant) -> Notice,
) {
    let name = name_at(cx, game, seat);
    let other = game.details.seats[seat.other().index()];
    cx.connections.notify(other, declined(&name));
}

impl Games {
    pub fn takeback(&mut self, cx: &mut Context, request: GameRequest, agree: bool) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        let game = &self.live[&request.game];
        let is_answer = game.details.takeback_offer == Some(seat.other().index());
        if game.details.place.is_some() {
            return Err(not_allowed(say::competition_game()));
        } else if agree && !is_answer && game.taken_back(seat).is_none() {
            return Err(not_allowed(say::nothing_to_take_back()));
        } else if is_answer && !agree {
            tell_declined(cx, game, seat, |name| say::takeback_declined(name));
        } else if is_answer {
            for player in game.details.seats {
                let name = &name_at(cx, game, seat.other());
                cx.connections.notify(player, say::taken_back(name));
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
        let over = || Cause::Stale.saying(say::game_over());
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
        let refuse = |why| Cause::Move.saying(why);
        let current = ply_of(&game.state);
        if ply < current {
            return Err(Cause::Stale.saying(say::ply_played(ply)));
        } else if game.phase() != Phase::Running {
            return Err(refuse(say::not_running()));
        } else if ply > current || seat != game.state.seat_to_move() {
            return Err(refuse(say::not_your_turn()));
        }
        let mut after = game.state.clone();
        let taken = game.running_since.map(|since| request.arrived - since);
        let taken = taken.unwrap_or_default();
        after.spend(taken);
        let played = read_action(&after, text).and_then(|action| after.act(action));
        played.map_err(|cause| refuse(say::illegal_move(say::move_cause(cause))))?;
        let other = Some(seat.other().index());
        if game.details.draw_offer == other {
            tell_declined(cx, game, seat, |name| say::draw_declined(name));
        }
        if game.details.takeback_offer == other {
            tell_declined(cx, game, seat, |name| say::takeback_declined(name));
        }
        let session = cx.connections.session_of(request.player);
        let reports_leaving = session.is_some_and(|id| cx.connections[id].reports_leaving);
        self.change(cx, request.game, |game| {
            if let Some(thinking) = &mut game.details.thinking {
                thinking.spend(taken);
                match after.steps().len() > game.state.steps().len() {
                    true => thinking.finish_move(reports_leaving),
                    false => thinking.finish_swap(),
                }
            }
            game.state = after;
            game.running_since = Some(Instant::now());
            game.details.takeback_offer = None;
            // Moving declines the other player's offer.
            game.details.draw_offer = game.details.draw_offer.filter(|&by| by == seat.index());
        });
        Ok(())
    }

    /// Counts only for the move that the player must now make, in a competition. Nobody is shown it.
    pub fn note_leaving(&mut self, cx: &mut Context, request: GameRequest, ply: usize) {
        if let Some(game) = self.live.get_mut(&request.game)
            && game.phase() == Phase::Running
            && game.seat_of(request.player) == Some(game.state.seat_to_move())
            && ply == ply_of(&game.state)
            && (game.details.thinking.as_mut()).is_some_and(Thinking::note_leaving)
        {
            cx.store.save_game(&game.saved(), false);
        }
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
        let player = request.player;
        let waited = request.arrived - game.running_since.unwrap_or(game.set_up_at);
        let is_waiting = game.state.seat_to_move() != seat || game.phase() == Phase::Waiting;
        let why = if game.details.place.is_some() {
            return Err(not_allowed(say::competition_game()));
        } else if !game.have_both_moved() {
            EndNote::CalledOff { player }
        } else if game.state.time_control().is_some() || !is_waiting {
            return Err(not_allowed(say::game_has_begun()));
        } else if waited < patience {
            let seconds = (patience - waited).as_secs() + 1;
            return Err(not_allowed(say::wait_for_move(seconds)));
        } else {
            EndNote::NoMove { player }
        };
        self.call_off(cx, request.game, why);
        Ok(())
    }

    pub fn draw(&mut self, cx: &mut Context, request: GameRequest, agree: bool) -> Refusable {
        let seat = self.live_seat(cx, request)?;
        let game = &self.live[&request.game];
        if !agree && game.details.draw_offer == Some(seat.other().index()) {
            tell_declined(cx, game, seat, |name| say::draw_declined(name));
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
