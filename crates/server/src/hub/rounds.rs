//! Moving competitions on: their rounds, and the rounds' games.

use std::time::{Duration, Instant};

use inarow_ai::balanced_openings;
use inarow_engine::{Game, Position, Seat, Start};
use inarow_online::wire::Stage;

use super::{Bout, Hub, PlayerId};
use crate::contest::{Contest, ContestId, Opening, Place, Score, place_in};

/// Programs need none.
pub(super) fn rest_for(contest: &Contest, mut entrants: impl Iterator<Item = usize>) -> Duration {
    let has_people = entrants.any(|entrant| !contest.entrants[entrant].program);
    Duration::from_secs(if has_people {
        contest.settings.rest_seconds
    } else {
        0
    })
}

impl Hub {
    /// For a change that the caller then stores.
    pub(super) fn contest_mut(&mut self, id: ContestId) -> &mut Contest {
        self.stale.insert(id);
        self.contests
            .get_mut(&id)
            .expect("competitions are never removed")
    }

    pub(super) fn save_pairing(&mut self, place: Place) {
        self.store
            .save_pairing(&self.contests[&place.contest], place.round, place.pairing);
    }

    pub(super) fn summarise(&mut self) {
        for id in std::mem::take(&mut self.stale) {
            self.contests.entry(id).and_modify(Contest::summarise);
            self.reports.forget(id);
            self.news.insert(id);
        }
    }

    pub(super) fn has_open_pairing(&self, player: PlayerId) -> bool {
        self.accounts[player].contests.iter().any(|id| {
            let contest = &self.contests[id];
            let mut open = contest
                .current()
                .iter()
                .filter(|pairing| !pairing.is_done());
            let is_in = |entrant| open.any(|pairing| pairing.has(entrant));
            !contest.ended && contest.entrant_of(player).is_some_and(is_in)
        })
    }

    pub(super) fn advance_contests(&mut self) {
        self.summarise();
        let unfinished = self
            .contests
            .values()
            .filter(|contest| !contest.summary.is_finished);
        for id in unfinished.map(|contest| contest.id).collect::<Vec<_>>() {
            let Some(contest) = self.contests.get_mut(&id) else {
                continue;
            };
            if contest.stage() == Stage::BetweenRounds && contest.settings.automatic {
                let due = Instant::now() + rest_for(contest, contest.active());
                if *contest.next_round_at.get_or_insert(due) <= Instant::now() {
                    self.start_round(id);
                }
            } else {
                contest.next_round_at = None;
            }
            let contest = &self.contests[&id];
            if contest.stage() == Stage::Playing {
                let round = contest.rounds.len() - 1;
                for pairing in 0..contest.current().len() {
                    self.advance_pairing(Place {
                        contest: id,
                        round,
                        pairing,
                        slot: 0,
                    });
                }
            }
        }
        self.summarise();
    }

    pub(super) fn start_round(&mut self, id: ContestId) {
        let contest = self.contest_mut(id);
        contest.pair_next_round();
        (contest.expected_since, contest.next_round_at) = (Instant::now(), None);
        let contest = &self.contests[&id];
        self.store.save_contest(contest);
        for position in 0..contest.current().len() {
            self.store
                .save_pairing(contest, contest.rounds.len() - 1, position);
        }
        self.store
            .log(id, &format!("Round {} started.", contest.rounds.len()));
    }

    /// Sets up the pairing's next game, if it is time.
    fn advance_pairing(&mut self, mut place: Place) {
        let contest = &self.contests[&place.contest];
        let pairing = contest.pairing(place);
        let (Some(both), Some(slot)) = (pairing.both(), pairing.next_slot()) else {
            return;
        };
        place.slot = slot;
        let entrants = both.map(|entrant| &contest.entrants[entrant]);
        if let Some(score) = Score::by_forfeit(entrants.map(|entrant| entrant.withdrawn)) {
            let leaver = &entrants[usize::from(score == Score::First)].name;
            return self.forfeit_pairing(place, score, &format!("{leaver} has withdrawn."));
        }
        let seats = Seat::BOTH.map(|seat| entrants[place_in(slot, seat)].player);
        let games = seats.map(|player| self.accounts[player].game);
        if games
            .iter()
            .flatten()
            .any(|game| self.live[game].facts.place.is_some())
            || pairing
                .rest_until
                .is_some_and(|until| Instant::now() < until)
        {
            return;
        }
        let (settings, round) = (&contest.settings, place.round + 1);
        let which = match slot.checked_sub(settings.games) {
            Some(extra) => format!(", tie-break {} of 2", extra + 1),
            None if settings.games > 1 => format!(", game {} of {}", slot + 1, settings.games),
            None => String::new(),
        };
        let (title, rules) = (
            format!("{}, round {round}{which}", settings.name),
            settings.rules(),
        );
        for game in games.into_iter().flatten() {
            self.call_off(game, "Called off, since a competition's round has started.");
        }
        let mut bout = self.set_up(seats, rules);
        (bout.facts.title, bout.facts.place) = (title, Some(place));
        self.contest_mut(place.contest).pairing_mut(place).slots[slot].game = Some(bout.facts.id);
        self.save_pairing(place);
        self.keep(bout);
    }

    /// The opening is drawn only now, so there was none to leak.
    pub(super) fn reveal_opening(&mut self, bout: &mut Bout) {
        bout.facts.opening = Some(0);
        let Some(place) = bout.facts.place else {
            return;
        };
        let contest = self.contest_mut(place.contest);
        if contest.settings.opening != Opening::Balanced {
            return;
        }
        let variant = contest.settings.variant;
        let opening = contest.opening_at(place, || {
            let openings = balanced_openings(variant).into_iter();
            let from_empty = openings.filter(|start| start.initial() == Position::new(variant));
            from_empty.map(|start| start.to_string()).collect()
        });
        if let Ok(start) = Start::parse(variant, &opening) {
            bout.game = Game::from_start(&start).with_clock(bout.game.time_control());
            bout.facts.opening = Some(start.moves().len());
        }
        self.save_pairing(place);
    }
}
