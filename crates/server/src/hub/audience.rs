//! Who is shown which game.

use inarow_engine::Seat;
use inarow_online::wire::{GameId, Phase, Update};

use super::bout_view::legal_moves;
use super::{Bout, Hub, PlayerId, Refusable, SessionId, encode, not_allowed};

impl Hub {
    /// Which players are connected, with this game on show.
    pub(super) fn presence(&self, bout: &Bout) -> [bool; 2] {
        bout.facts.seats.map(|player| {
            let session = self.accounts[player].session;
            session.is_some_and(|session| self.sessions[&session].showing == Some(bout.facts.id))
        })
    }

    pub(super) fn show_to_audience(&mut self, bout: &Bout) {
        let audience = self.audiences.get(&bout.facts.id).into_iter().flatten();
        self.show(bout, audience.copied().collect());
    }

    pub(super) fn show(&mut self, bout: &Bout, sessions: Vec<SessionId>) {
        let view = Box::new(bout.view(self.presence(bout)));
        let update = |seat: Option<Seat>, legal| {
            let (game, seat) = (Some(view.clone()), seat.map(Seat::index));
            encode(&Update::Game { game, seat, legal })
        };
        let mut for_spectators = None;
        for id in sessions {
            let session = &self.sessions[&id];
            let seat = session.player.and_then(|player| bout.seat_of(player));
            let may_move = seat == Some(bout.game.seat_to_move()) && view.phase == Phase::Running;
            let text = match seat {
                None => for_spectators
                    .get_or_insert_with(|| update(None, Vec::new()))
                    .clone(),
                _ if may_move && session.wants_legal_moves => {
                    update(seat, legal_moves(&bout.game.position()))
                }
                _ => update(seat, Vec::new()),
            };
            self.post(id, text);
        }
    }

    pub(super) fn watch(&mut self, id: SessionId, game: Option<GameId>) -> Refusable {
        let player = self.sessions[&id].player;
        if let Some(own) = player.and_then(|player| self.accounts[player].game) {
            if game != Some(own) {
                return Err(not_allowed("Finish or resign your game first."));
            }
            self.start_showing(id, game);
            self.change_live(own, |_| ());
            return Ok(());
        }
        match game {
            None => {
                self.start_showing(id, None);
                let (game, seat, legal) = (None, None, Vec::new());
                self.send(id, &Update::Game { game, seat, legal });
            }
            Some(game) if self.live.contains_key(&game) => {
                self.start_showing(id, Some(game));
                self.show_again(game, id);
            }
            Some(game) => {
                let bout = self.finished(game)?;
                self.start_showing(id, Some(game));
                if player.is_some_and(|player| bout.seat_of(player).is_some()) {
                    self.show_to_audience(&bout);
                } else {
                    self.show(&bout, vec![id]);
                }
            }
        }
        Ok(())
    }

    pub(super) fn show_again(&mut self, game: GameId, session: SessionId) {
        if let Some(bout) = self.live.remove(&game) {
            self.show(&bout, vec![session]);
            self.live.insert(game, bout);
        }
    }

    pub(super) fn start_showing(&mut self, id: SessionId, game: Option<GameId>) {
        let left = self.stop_showing(id).filter(|&left| Some(left) != game);
        if let Some(game) = game {
            self.audiences.entry(game).or_default().insert(id);
            self.sessions
                .entry(id)
                .and_modify(|session| session.showing = Some(game));
        }
        if let (Some(left), Some(player)) = (left, self.sessions[&id].player) {
            self.note_departure(left, player);
        }
    }

    pub(super) fn stop_showing(&mut self, id: SessionId) -> Option<GameId> {
        let game = self.sessions.get_mut(&id)?.showing.take()?;
        let audience = self.audiences.get_mut(&game)?;
        audience.remove(&id);
        if audience.is_empty() {
            self.audiences.remove(&game);
        }
        Some(game)
    }

    /// Tells those who are left that a player has gone, and any offer of a rematch with them.
    pub(super) fn note_departure(&mut self, game: GameId, player: PlayerId) {
        if self.accounts[player].game == Some(game) {
            self.change_live(game, |_| ());
        } else if let Ok(mut bout) = self.finished(game)
            && bout.seat_of(player).is_some()
        {
            if bout.facts.rematch_offer.take().is_some() {
                self.store.save_bout(&bout.saved(), true);
            }
            self.show_to_audience(&bout);
        }
    }
}
