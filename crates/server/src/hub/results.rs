//! A competition's results: from the board, by forfeit, or by hand.

use std::time::Instant;

use inarow_engine::Seat;

use super::rounds::rest_for;
use super::{Bout, Hub};
use crate::contest::{Format, Place, Score, Slot, place_in};

impl Hub {
    /// Scores a game that has just ended, unless its result was imposed.
    pub(super) fn take_result(&mut self, bout: &Bout) {
        let Some(place) = bout.facts.place.filter(|_| bout.facts.verdict.is_none()) else {
            return;
        };
        let contest = self.contest_mut(place.contest);
        let rest = rest_for(contest, contest.pairing(place).both().into_iter().flatten());
        let pairing = contest.pairing_mut(place);
        pairing.rest_until = Some(Instant::now() + rest);
        let slot = &mut pairing.slots[place.slot];
        slot.score = Score::of(&bout.game, place.slot);
        for seat in Seat::BOTH {
            let left = bout.game.remaining(seat).unwrap_or_default();
            slot.time_left[place_in(place.slot, seat)] = left.as_millis() as u64;
        }
        self.settle(place);
    }

    /// Gives a game a result from outside, ending it if it is live. With none, it is played again.
    fn impose(&mut self, place: Place, score: Option<Score>, by_hand: bool, verdict: &str) {
        let game = self.contests[&place.contest].pairing(place).slots[place.slot].game;
        let was_played =
            (game.and_then(|game| self.live.get(&game))).is_some_and(Bout::have_both_moved);
        let slot = &mut self.contest_mut(place.contest).pairing_mut(place).slots[place.slot];
        *slot = match score {
            Some(_) => Slot {
                score,
                by_hand,
                unplayed: !by_hand && !was_played,
                ..*slot
            },
            None => Slot::default(),
        };
        if let Some(game) = game {
            self.change_live(game, |bout| {
                score.inspect(|score| score.impose(&mut bout.game, place.slot));
                bout.facts.verdict = Some(verdict.to_owned());
            });
        }
        self.settle(place);
    }

    /// Adds or removes a tie-break as the results require, and stores the pairing.
    fn settle(&mut self, place: Place) {
        let contest = self.contest_mut(place.contest);
        let needed = contest.pairing(place).games_needed(&contest.settings);
        let slots = &mut contest.pairing_mut(place).slots;
        let spare = Vec::from_iter(slots.iter().skip(needed).filter_map(|slot| slot.game));
        slots.resize(needed, Slot::default());
        for game in spare {
            self.call_off(game, "Called off, since the pairing is no longer tied.");
        }
        self.save_pairing(place);
    }

    /// `absent` is by seat, in the game at `place`.
    pub(super) fn forfeit_for_absence(&mut self, place: Place, absent: [bool; 2], verdict: &str) {
        let by_place = Seat::BOTH.map(|seat| absent[place_in(place.slot, seat)]);
        if let Some(score) = Score::by_forfeit(by_place) {
            self.forfeit_pairing(place, score, verdict);
        }
    }

    /// Decides all of the pairing's games that have no result yet.
    pub(super) fn forfeit_pairing(&mut self, place: Place, score: Score, verdict: &str) {
        while let Some(slot) = self.contests[&place.contest].pairing(place).next_slot() {
            self.impose(Place { slot, ..place }, Some(score), false, verdict);
        }
        let (round, board) = (
            place.round + 1,
            self.contests[&place.contest].pairing(place).board + 1,
        );
        self.store.log(
            place.contest,
            &format!("Forfeit in round {round}, board {board}. {verdict}"),
        );
    }

    pub(super) fn enter_result(
        &mut self,
        place: Place,
        score: Option<Score>,
    ) -> Result<(), String> {
        let contest = &self.contests[&place.contest];
        let pairing = contest.pairing(place);
        let mut after = pairing.clone();
        let before = std::mem::replace(&mut after.slots[place.slot].score, score);
        let is_past = contest.ended || place.round + 1 < contest.rounds.len();
        after
            .slots
            .resize(after.games_needed(&contest.settings), Default::default());
        if before == score {
            return Ok(());
        } else if is_past && score.is_none() {
            return Err("Only a game of the current round can be played again.".to_owned());
        } else if place.round + 1 < contest.rounds.len()
            && contest.settings.format == Format::Knockout
            && after.winner() != pairing.winner()
        {
            return Err(
                "That would change who went through, and the next round has started.".to_owned(),
            );
        }
        let [first, second] = pairing
            .both()
            .unwrap_or_default()
            .map(|e| &contest.entrants[e].name);
        let [old, new] = [before, score].map(|score| score.map_or("no result", Score::text));
        let (round, game) = (place.round + 1, place.slot + 1);
        let line =
            format!("By hand: round {round}, {first} v {second}, game {game}: {new} (was {old}).");
        let verdict = format!("The organiser entered the result: {first} {new} {second}.");
        self.store.log(place.contest, &line);
        if score.is_none() {
            self.contest_mut(place.contest).expected_since = Instant::now();
        }
        self.impose(place, score, true, &verdict);
        Ok(())
    }
}
