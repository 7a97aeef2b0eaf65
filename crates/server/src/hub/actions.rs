//! What a player may do in their own game.

use std::time::Instant;

use inarow_engine::{Outcome, Reason, Seat};
use inarow_online::wire::{Cause, GameId, Phase, Play, ply_of, read_action};

use super::{Bout, Hub, PlayerId, Refusable, not_allowed};

fn seat_in(bout: &Bout, player: PlayerId) -> Refusable<Seat> {
    bout.seat_of(player)
        .ok_or_else(|| not_allowed("You are not playing in that game."))
}

impl Hub {
    /// The player's seat in a game that was still going when their request arrived.
    fn live_seat(&mut self, player: PlayerId, id: GameId, arrived: Instant) -> Refusable<Seat> {
        let over = || Cause::Stale.because("That game is over.");
        let Some(bout) = self.live.get(&id) else {
            return Err(seat_in(&self.finished(id)?, player)
                .err()
                .unwrap_or_else(over));
        };
        let seat = seat_in(bout, player)?;
        if bout.has_flag_fallen(arrived) {
            self.change_live(id, |bout| bout.charge(arrived));
            return Err(over());
        }
        Ok(seat)
    }

    pub(super) fn play(
        &mut self,
        player: PlayerId,
        id: GameId,
        ply: usize,
        text: &str,
        arrived: Instant,
    ) -> Refusable {
        let seat = self.live_seat(player, id, arrived)?;
        let bout = &self.live[&id];
        let refuse = |message: &str| Cause::Move.because(message);
        let now = ply_of(&bout.game);
        if ply < now {
            return Err(Cause::Stale.because(format!("Ply {ply} has been played already.")));
        } else if bout.phase() != Phase::Running {
            return Err(refuse("The game is not running just now."));
        } else if ply > now || seat != bout.game.seat_to_move() {
            return Err(refuse("It is not your turn."));
        }
        let mut after = bout.game.clone();
        after.spend(
            bout.running_since
                .map(|since| arrived - since)
                .unwrap_or_default(),
        );
        let played = read_action(&after, text).and_then(|action| after.act(action));
        played.map_err(|cause| refuse(&format!("That move is not legal: {cause}.")))?;
        self.change_live(id, |bout| {
            bout.game = after;
            bout.running_since = Some(Instant::now());
            // Moving declines the other player's offer.
            bout.facts.draw_offer = bout.facts.draw_offer.filter(|&by| by == seat.index());
        });
        Ok(())
    }

    pub(super) fn resign(&mut self, player: PlayerId, id: GameId, arrived: Instant) -> Refusable {
        let seat = self.live_seat(player, id, arrived)?;
        self.change_live(id, |bout| {
            bout.charge(arrived);
            let winner = bout.game.side_of(seat.other());
            bout.game
                .end(Outcome::new(Some(winner), Reason::Resignation));
        });
        Ok(())
    }

    pub(super) fn draw(
        &mut self,
        player: PlayerId,
        id: GameId,
        agree: bool,
        at: Instant,
    ) -> Refusable {
        let seat = self.live_seat(player, id, at)?;
        self.change_live(id, |bout| {
            if agree && bout.facts.draw_offer == Some(seat.other().index()) {
                bout.charge(at);
                bout.game.end(Outcome::new(None, Reason::Agreement));
            }
            bout.facts.draw_offer = agree.then_some(seat.index());
        });
        Ok(())
    }

    pub(super) fn rematch(&mut self, player: PlayerId, id: GameId, agree: bool) -> Refusable {
        if self.live.contains_key(&id) {
            return Err(not_allowed("That game is not over."));
        }
        let mut bout = self.finished(id)?;
        let seat = seat_in(&bout, player)?;
        if agree {
            if bout.facts.place.is_some() {
                return Err(not_allowed("A competition's game has no rematch."));
            } else if self.presence(&bout) != [true; 2] {
                return Err(not_allowed("A rematch needs both players at the board."));
            }
            self.check_free(player, bout.facts.seats[seat.other().index()])?;
        }
        if agree && bout.facts.rematch_offer == Some(seat.other().index()) {
            let [first, second] = bout.facts.seats;
            let audience = self.audiences.get(&id).cloned().unwrap_or_default();
            // Out of the old game together, so that neither is told that the other has left.
            for &session in &audience {
                self.stop_showing(session);
            }
            let next = self.set_up([second, first], Play::of(&bout.game).rules);
            for session in audience {
                self.start_showing(session, Some(next.facts.id));
            }
            self.keep(next);
            bout.facts.rematch_offer = None;
        } else {
            bout.facts.rematch_offer = agree.then_some(seat.index());
            self.show_to_audience(&bout);
        }
        self.store.save_bout(&bout.saved(), true);
        Ok(())
    }
}
