//! Setting games up, storing them, and ending those that the players do not.

use std::time::{Duration, Instant};

use inarow_engine::{Outcome, Reason, Seat};
use inarow_online::wire::{GameId, Phase, Rules};

use super::bout::Facts;
use super::{Bout, Hub, PlayerId, Refusable, not_allowed};

/// Outside a competition.
const AWAY_LIMIT: Duration = Duration::from_secs(300);

impl Hub {
    /// Seats two players who have no game. The caller adds to the bout, and then [`keep`]s it.
    ///
    /// [`keep`]: Hub::keep
    pub(super) fn set_up(&mut self, seats: [PlayerId; 2], rules: Rules) -> Bout {
        self.last_game += 1;
        let id = self.last_game;
        for player in seats {
            self.accounts[player].game = Some(id);
            self.set_invitation(player, None);
            self.drop_challenges(player);
            if let Some(session) = self.accounts[player].session {
                self.start_showing(session, Some(id));
            }
        }
        self.lobby.touch();
        let facts = Facts {
            id,
            seats,
            players: seats.map(|player| self.accounts[player].person()),
            title: rules.variant.name().to_owned(),
            date: inarow_support::today(),
            place: None,
            code: None,
            opening: None,
            verdict: None,
            draw_offer: None,
            rematch_offer: None,
        };
        Bout::new(facts, rules.new_game())
    }

    /// Changes a game that is not over, then stores it and shows it.
    pub(super) fn change_live(&mut self, id: GameId, change: impl FnOnce(&mut Bout)) {
        if let Some(mut bout) = self.live.remove(&id) {
            change(&mut bout);
            self.keep(bout);
        }
    }

    /// Stores and shows a game that was live, and starts or ends it if that is due.
    pub(super) fn keep(&mut self, mut bout: Bout) {
        if bout.phase() == Phase::Waiting && self.presence(&bout) == [true; 2] {
            if bout.facts.opening.is_none() {
                self.reveal_opening(&mut bout);
            }
            bout.running_since = Some(Instant::now());
        }
        let is_over = bout.phase() == Phase::Over;
        bout.facts.draw_offer = bout.facts.draw_offer.filter(|_| !is_over);
        self.store.save_bout(&bout.saved(), is_over);
        self.show_to_audience(&bout);
        if is_over {
            for player in bout.facts.seats {
                self.accounts[player].game = None;
            }
            self.lobby.touch();
            self.take_result(&bout);
        } else {
            self.live.insert(bout.facts.id, bout);
        }
    }

    pub(super) fn call_off(&mut self, id: GameId, verdict: &str) {
        self.change_live(id, |bout| bout.facts.verdict = Some(verdict.to_owned()));
    }

    pub(super) fn finished(&self, id: GameId) -> Refusable<Bout> {
        let bout = self.store.reader.finished_bout(id);
        let bout = bout.map_err(|cause| not_allowed(format!("Cannot read that game: {cause}.")))?;
        bout.ok_or_else(|| not_allowed("There is no such game."))
    }

    /// Ends the games in which a flag has fallen or a player has been away too long.
    pub(super) fn watch_clocks(&mut self, now: Instant) {
        let is_due =
            |bout: &&Bout| bout.has_flag_fallen(now) || self.overdue(bout, now) != [false; 2];
        let due: Vec<GameId> = self
            .live
            .values()
            .filter(is_due)
            .map(|bout| bout.facts.id)
            .collect();
        for id in due {
            self.change_live(id, |bout| bout.charge(now));
            let Some(bout) = self.live.get(&id) else {
                continue;
            };
            let absent = self.overdue(bout, now);
            let names = bout.facts.players.each_ref().map(|player| &player.name);
            let verdict = match absent {
                [true, true] => format!("{} and {} were both away too long.", names[0], names[1]),
                [first, _] => {
                    let (winner, loser) = (names[usize::from(first)], names[usize::from(!first)]);
                    format!("{winner} wins: {loser} was away too long.")
                }
            };
            match bout.facts.place {
                Some(place) => self.forfeit_for_absence(place, absent, &verdict),
                None => self.change_live(id, |bout| {
                    if let Some(seat) = Seat::BOTH.into_iter().find(|seat| !absent[seat.index()]) {
                        bout.game
                            .end(Outcome::new(Some(bout.game.side_of(seat)), Reason::Forfeit));
                    }
                    bout.facts.verdict = Some(verdict);
                }),
            }
        }
    }

    fn overdue(&self, bout: &Bout, now: Instant) -> [bool; 2] {
        bout.facts.seats.map(|player| {
            let account = &self.accounts[player];
            if account.session.is_some() || bout.paused {
                return false;
            }
            let (expected, limit) =
                match bout.facts.place.map(|place| &self.contests[&place.contest]) {
                    Some(contest) => (contest.expected_since, contest.settings.away_limit()),
                    None => (bout.set_up_at, AWAY_LIMIT),
                };
            now >= expected.max(account.last_seen) + limit
        })
    }
}
