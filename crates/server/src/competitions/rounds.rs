//! Moving competitions on: their rounds, and the rounds' games.

use std::time::{Duration, Instant};

use inarow_engine::{Seat, Start};
use inarow_online::say;
use inarow_online::wire::{GameId, Stage};

use super::Competitions;
use crate::contest::{Contest, ContestId, GameAddress, Opening, Score, entrant_index};
use crate::context::Context;
use crate::games::Games;
use crate::model::{EndNote, ServerGame, Thinking};

/// The rest between games, which programs do not need.
pub(super) fn rest_for(contest: &Contest, mut entrants: impl Iterator<Item = usize>) -> Duration {
    let has_people = entrants.any(|entrant| !contest.entrants[entrant].program);
    Duration::from_secs(if has_people {
        contest.settings.rest_seconds
    } else {
        0
    })
}

impl Competitions {
    /// Starts the automatic rounds and sets up the games that are due.
    pub fn advance(&mut self, cx: &mut Context, games: &mut Games) {
        self.summarise();
        let unfinished = self
            .all
            .values()
            .filter(|contest| contest.stage() != Stage::Finished);
        for id in unfinished.map(|contest| contest.id).collect::<Vec<_>>() {
            let Some(contest) = self.all.get_mut(&id) else {
                continue;
            };
            if contest.needs_openings() {
                cx.competition_openings.prepare(contest.settings.variant);
            }
            if contest.stage() == Stage::BetweenRounds && contest.settings.automatic {
                let due = Instant::now() + rest_for(contest, contest.active());
                if *contest.next_round_at.get_or_insert(due) <= Instant::now() {
                    self.start_round(cx, id);
                }
            } else {
                contest.next_round_at = None;
            }
            let contest = &self[id];
            if contest.stage() == Stage::Playing {
                let round = contest.rounds.len() - 1;
                let count = if contest.ended {
                    0
                } else {
                    contest.current().len()
                };
                for pairing in 0..count {
                    self.advance_pairing(cx, games, GameAddress::in_round(id, round, pairing, 0));
                }
                self.advance_play_offs(cx, games, id);
            }
        }
        self.summarise();
    }

    pub(super) fn start_round(&mut self, cx: &mut Context, id: ContestId) {
        let contest = self.edit(id);
        contest.pair_next_round();
        (contest.expected_since, contest.next_round_at) = (Instant::now(), None);
        let contest = &self[id];
        cx.store.save_contest(contest);
        for position in 0..contest.current().len() {
            cx.store
                .save_pairing(contest, contest.rounds.len() - 1, position);
        }
        cx.store.log(id, &say::log_round(contest.rounds.len()));
    }

    /// Sets up the pairing's next game, if it is time.
    pub(super) fn advance_pairing(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        mut place: GameAddress,
    ) {
        let contest = &self[place.contest];
        let pairing = contest.pairing(place);
        let (Some(both), Some(slot)) = (pairing.both(), pairing.next_slot()) else {
            return;
        };
        place.slot = slot;
        let entrants = both.map(|entrant| &contest.entrants[entrant]);
        // Someone who withdrew from the rounds still has a place to play for.
        let is_out = entrants.map(|entrant| match place.is_play_off {
            true => contest.has_removed(entrant.player),
            false => entrant.withdrawn,
        });
        if let Some(score) = Score::by_forfeit(is_out) {
            let player = entrants[usize::from(score == Score::First)].player;
            return self.forfeit_pairing(
                cx,
                games,
                place,
                score,
                &EndNote::HasWithdrawn { player },
            );
        }
        let seats = Seat::BOTH.map(|seat| entrants[entrant_index(slot, seat)].player);
        let busy = Vec::from_iter(seats.iter().filter_map(|&player| games.of_player(player)));
        let must_finish = |game: &ServerGame| game.details.place.is_some() && !game.paused;
        if busy
            .iter()
            .any(|&id| games.get(id).is_some_and(must_finish))
            || pairing
                .rest_until
                .is_some_and(|until| Instant::now() < until)
        {
            return;
        }
        let extra = entrants.map(|entrant| Duration::from_secs(entrant.extra_seconds));
        for id in busy {
            match games.get(id).is_some_and(|game| game.paused) {
                true => games.park(cx, id),
                false => games.call_off(cx, id, EndNote::RoundStarted),
            }
        }
        if let Some(parked) = pairing.slots[slot]
            .game
            .filter(|&id| games.get(id).is_some())
        {
            return games.unpark(cx, parked);
        }
        let mut game = games.set_up(cx, seats, contest.settings.rules());
        game.details.place = Some(place);
        game.details.thinking = Some(Thinking::default());
        for seat in Seat::BOTH {
            game.add_time(seat, extra[entrant_index(slot, seat)]);
        }
        let slot = &mut self.edit(place.contest).pairing_mut(place).slots[slot];
        slot.game = Some(game.details.id);
        slot.time_given = extra.map(|time| time.as_millis() as u64);
        cx.store.save_pairing_at(&self[place.contest], place);
        games.publish(cx, game);
    }

    /// The opening is drawn only once both players are there, so neither can see it early.
    pub fn draw_opening(&mut self, cx: &mut Context, games: &mut Games, id: GameId) {
        let waiting = games.get(id).filter(|game| game.details.opening.is_none());
        let Some(place) = waiting.and_then(|game| game.details.place) else {
            return;
        };
        let contest = self.edit(place.contest);
        let (variant, mut start) = (contest.settings.variant, None);
        if contest.settings.opening == Opening::Balanced {
            let Some(openings) = cx.competition_openings.get(variant) else {
                return games.delay_opening(cx, id);
            };
            let opening = contest.opening_at(place, || {
                let as_text = |images: &Vec<Start>| images.iter().map(Start::to_string).collect();
                openings.iter().map(as_text).collect()
            });
            start = Start::parse(variant, &opening).ok();
            cx.store.save_pairing_at(contest, place);
        }
        games.give_opening(cx, id, start);
    }
}
