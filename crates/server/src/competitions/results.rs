//! A competition's results: from the board, by forfeit, or by hand.

use std::time::Instant;

use inarow_engine::Seat;
use inarow_online::say;
use inarow_online::wire::Notice;

use super::Competitions;
use super::rounds::rest_for;
use crate::contest::{Format, GameAddress, PairingGame, Score, entrant_index};
use crate::context::Context;
use crate::games::{Games, absence_note, absent_too_long};

use crate::model::{EndNote, ServerGame};

/// A result as part of a sentence.
#[derive(Clone, Copy)]
struct ScoreText(Option<Score>);

impl say::Argument for ScoreText {
    fn into_parts(self) -> (String, Option<Notice>) {
        match self.0 {
            Some(score) => score.text().into_parts(),
            None => say::no_result().into_parts(),
        }
    }
}

impl Competitions {
    /// Scores a game that has just ended, unless its result was imposed.
    pub fn take_result(&mut self, cx: &mut Context, games: &mut Games, game: &ServerGame) {
        let Some(place) = game
            .details
            .place
            .filter(|_| game.details.end_note.is_none())
        else {
            return;
        };
        let contest = self.edit(place.contest);
        let rest = rest_for(contest, contest.pairing(place).both().into_iter().flatten());
        let pairing = contest.pairing_mut(place);
        pairing.rest_until = Some(Instant::now() + rest);
        let slot = &mut pairing.slots[place.slot];
        slot.score = Score::of(&game.state, place.slot);
        for seat in Seat::BOTH {
            let left = game.state.remaining(seat).unwrap_or_default();
            slot.time_left[entrant_index(place.slot, seat)] = left.as_millis() as u64;
        }
        self.store_pairing(cx, games, place);
    }

    /// Gives a game a result from outside, ending it if it is live. With none, it is played again.
    fn impose_result(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        place: GameAddress,
        score: Option<Score>,
        by_hand: bool,
        end_note: &EndNote,
    ) {
        let game = self[place.contest].pairing(place).slots[place.slot].game;
        let was_played =
            (game.and_then(|game| games.get(game))).is_some_and(ServerGame::have_both_moved);
        let slot = &mut self.edit(place.contest).pairing_mut(place).slots[place.slot];
        *slot = match score {
            Some(_) => PairingGame {
                score,
                by_hand,
                unplayed: !by_hand && !was_played,
                ..*slot
            },
            None => PairingGame::default(),
        };
        if let Some(id) = game {
            games.change(cx, id, |game| {
                // A result by hand may be changed again, so only the pairing holds it.
                if let Some(score) = score.filter(|_| !by_hand) {
                    score.impose_result(&mut game.state, place.slot);
                }
                game.details.end_note = Some(end_note.clone());
            });
        }
        self.store_pairing(cx, games, place);
    }

    /// Adds or removes tie-break games as the results require, and stores the pairing.
    fn store_pairing(&mut self, cx: &mut Context, games: &mut Games, place: GameAddress) {
        let contest = self.edit(place.contest);
        let settings = contest.settings.clone();
        let spare = contest.pairing_mut(place).fit_tie_break(&settings);
        for game in spare {
            games.call_off(cx, game, EndNote::NoLongerTied);
        }
        cx.store.save_pairing_at(&self[place.contest], place);
    }

    /// Forfeits the pairings of players who have been away too long.
    pub fn forfeit_absentees(&mut self, cx: &mut Context, games: &mut Games, now: Instant) {
        let forfeits = Vec::from_iter(games.live().filter_map(|game| {
            let place = game.details.place?;
            let contest = &self[place.contest];
            let limit = contest.settings.away_limit();
            let absent = absent_too_long(cx, game, contest.expected_since, limit, now);
            let score =
                Score::by_forfeit(Seat::BOTH.map(|seat| absent[entrant_index(place.slot, seat)]))?;
            Some((place, score, absence_note(game, absent)))
        }));
        for (place, score, note) in forfeits {
            self.forfeit_pairing(cx, games, place, score, &note);
        }
    }

    /// Decides all of the pairing's games that have no result yet.
    pub(super) fn forfeit_pairing(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        place: GameAddress,
        score: Score,
        end_note: &EndNote,
    ) {
        while let Some(slot) = self[place.contest].pairing(place).next_slot() {
            self.impose_result(
                cx,
                games,
                GameAddress { slot, ..place },
                Some(score),
                false,
                end_note,
            );
        }
        let contest = &self[place.contest];
        let (pairing, round) = (contest.pairing(place), place.round + 1);
        let both = pairing.both().unwrap_or_default();
        let why = end_note.worded(
            both.map(|index| contest.entrants[index].player),
            &both.map(|index| contest.participant(index)),
        );
        let line = match place.is_play_off {
            true => say::log_play_off_forfeit(why),
            false => say::log_forfeit(round, pairing.board + 1, why),
        };
        cx.store.log(place.contest, &line);
    }

    pub(super) fn enter_result(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        place: GameAddress,
        score: Option<Score>,
    ) -> Result<(), Notice> {
        let contest = &self[place.contest];
        let pairing = contest.pairing(place);
        let mut after = pairing.clone();
        let before = std::mem::replace(&mut after.slots[place.slot].score, score);
        let is_earlier_round = !place.is_play_off && place.round + 1 < contest.rounds.len();
        let is_past = is_earlier_round || (contest.ended && !place.is_play_off);
        let was_done = pairing.is_done();
        after.fit_tie_break(&contest.settings);
        if before == score {
            return Ok(());
        } else if is_past && score.is_none() {
            return Err(say::past_round());
        } else if is_earlier_round
            && contest.settings.format == Format::Knockout
            && after.winner() != pairing.winner()
        {
            return Err(say::through_fixed());
        }
        let [first, second] = pairing
            .both()
            .unwrap_or_default()
            .map(|e| &contest.entrants[e].name);
        let [old, new] = [before, score].map(ScoreText);
        let (round, game) = (place.round + 1, place.slot + 1);
        let line = match place.is_play_off {
            true => say::log_play_off_by_hand(first, second, game, new, old),
            false => say::log_by_hand(round, first, second, game, new, old),
        };
        cx.store.log(place.contest, &line);
        if score.is_none() {
            self.edit(place.contest).expected_since = Instant::now();
        }
        if was_done && !after.is_done() {
            self.edit(place.contest)
                .pairing_mut(place)
                .retire_openings();
        }
        self.impose_result(cx, games, place, score, true, &EndNote::ResultEntered);
        Ok(())
    }
}
