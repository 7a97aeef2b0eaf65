//! Who is shown which game.

use inarow_online::say;
use inarow_online::wire::{GameId, Update};

use super::{Games, load_finished};
use crate::context::{Context, Refusable, SessionId, not_allowed};
use crate::model::{PlayerId, ServerGame};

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
    let present = presence(cx, game);
    cx.connections.send_game(&sessions, game, present);
}

impl Games {
    /// `check` says whether the session may see a game that it does not play now.
    pub fn watch(
        &mut self,
        cx: &mut Context,
        session: SessionId,
        wanted: Option<GameId>,
        check: impl Fn(&Context, &ServerGame) -> Refusable,
    ) -> Refusable {
        let player = cx.connections[session].player;
        if let Some(own) = player.and_then(|player| self.of_player(player)) {
            if wanted != Some(own) {
                return Err(not_allowed(say::finish_game_first()));
            }
            self.switch_game(cx, session, wanted);
            self.change(cx, own, |_| ());
            return Ok(());
        }
        match wanted {
            None => self.stop_showing(cx, session),
            Some(id) if self.live.contains_key(&id) => {
                check(cx, &self.live[&id])?;
                self.switch_game(cx, session, wanted);
                show(cx, &self.live[&id], vec![session]);
            }
            Some(id) => {
                let game = load_finished(cx, id)?;
                check(cx, &game)?;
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

    pub fn stop_showing(&mut self, cx: &mut Context, session: SessionId) {
        self.switch_game(cx, session, None);
        let nothing = Update::Game {
            game: None,
            seat: None,
            legal: Vec::new(),
            choices: None,
        };
        cx.connections.send(session, &nothing);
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
