//! Who is shown which game.

use inarow_engine::Seat;
use inarow_online::say;
use inarow_online::wire::{Cause, GameId, Phase, Update};

use super::{Games, load_finished};
use crate::context::{Context, Refusable, SessionId, encode, not_allowed};
use crate::model::{PlayerId, ServerGame, legal_moves};

/// Which players are connected, with this game on show.
pub(crate) fn presence(cx: &Context, game: &ServerGame) -> [bool; 2] {
    let details = &game.details;
    details
        .seats
        .map(|player| cx.connections.is_at_board(player, details.id))
}

pub(crate) fn show_to_audience(cx: &mut Context, game: &ServerGame) {
    show(cx, game, cx.connections.audience(game.details.id));
}

fn show(cx: &mut Context, game: &ServerGame, sessions: Vec<SessionId>) {
    let view = Box::new(game.view(presence(cx, game)));
    let update = |seat: Option<Seat>, legal| {
        let (game, seat) = (Some(view.clone()), seat.map(Seat::index));
        encode(&Update::Game { game, seat, legal })
    };
    let mut for_spectators = None;
    for id in sessions {
        let session = &cx.connections[id];
        let seat = session.player.and_then(|player| game.seat_of(player));
        let may_move = seat == Some(game.state.seat_to_move()) && view.phase == Phase::Running;
        let text = match seat {
            None => for_spectators
                .get_or_insert_with(|| update(None, Vec::new()))
                .clone(),
            _ if may_move && session.wants_legal_moves => {
                update(seat, legal_moves(&game.state.position()))
            }
            _ => update(seat, Vec::new()),
        };
        cx.connections.send_encoded(id, text);
    }
}

fn check_reads(cx: &Context, session: SessionId, game: &ServerGame) -> Refusable {
    match cx.connections[session].can_read(game.state.variant()) {
        true => Ok(()),
        false => Err(not_allowed(say::needs_newer_client())),
    }
}

impl Games {
    pub fn watch(
        &mut self,
        cx: &mut Context,
        session: SessionId,
        wanted: Option<GameId>,
    ) -> Refusable {
        let player = cx.connections[session].player;
        if let Some(own) = player.and_then(|player| self.of_player(player)) {
            if !cx.connections[session].can_read(self.live[&own].state.variant()) {
                return Err(Cause::Version.saying(say::needs_newer_client()));
            } else if wanted != Some(own) {
                return Err(not_allowed(say::finish_game_first()));
            }
            self.switch_game(cx, session, wanted);
            self.change(cx, own, |_| ());
            return Ok(());
        }
        match wanted {
            None => {
                self.switch_game(cx, session, None);
                let (game, seat, legal) = (None, None, Vec::new());
                cx.connections
                    .send(session, &Update::Game { game, seat, legal });
            }
            Some(id) if self.live.contains_key(&id) => {
                check_reads(cx, session, &self.live[&id])?;
                self.switch_game(cx, session, wanted);
                show(cx, &self.live[&id], vec![session]);
            }
            Some(id) => {
                let game = self.load_visible(cx, id)?;
                check_reads(cx, session, &game)?;
                self.switch_game(cx, session, wanted);
                if player.is_some_and(|player| game.seat_of(player).is_some()) {
                    show_to_audience(cx, &game);
                } else {
                    show(cx, &game, vec![session]);
                }
            }
        }
        Ok(())
    }

    pub(super) fn switch_game(
        &mut self,
        cx: &mut Context,
        session: SessionId,
        game: Option<GameId>,
    ) {
        let left = cx
            .connections
            .set_showing(session, game)
            .filter(|&left| Some(left) != game);
        if let (Some(left), Some(player)) = (left, cx.connections[session].player) {
            self.note_departure(cx, left, player);
        }
    }

    /// Tells the audience that a player has left the board, which cancels any offer of a rematch.
    pub fn note_departure(&mut self, cx: &mut Context, id: GameId, player: PlayerId) {
        if self.of_player(player) == Some(id) {
            self.change(cx, id, |_| ());
        } else if let Ok(mut game) = load_finished(cx, id)
            && game.seat_of(player).is_some()
        {
            if game.details.rematch_offer.take().is_some() {
                cx.store.save_game(&game.saved(), true);
            }
            show_to_audience(cx, &game);
        }
    }
}
