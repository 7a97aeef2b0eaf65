//! The organiser's say in who plays whom, and on what clock.

use std::time::{Duration, Instant};

use inarow_online::say;
use inarow_online::wire::Notice;

use super::Competitions;
use super::listing::new_name;
use crate::contest::{Contest, ContestId, entrant_index};
use crate::context::Context;
use crate::games::Games;
use crate::model::EndNote;

const MOST_EXTRA_MINUTES: f64 = 180.0;

type Result<T = ()> = std::result::Result<T, Notice>;

/// Tidied. A blank one is none.
pub(super) fn club_name(text: &str) -> Result<String> {
    match text.trim() {
        "" => Ok(String::new()),
        text => Ok(new_name(text)?.to_string()),
    }
}

fn extra_time(minutes: f64) -> Result<Duration> {
    if !(0.0..=MOST_EXTRA_MINUTES).contains(&minutes) {
        return Err(say::bad_extra_time(MOST_EXTRA_MINUTES));
    }
    Ok(Duration::from_secs_f64(minutes * 60.0))
}

impl Competitions {
    pub(super) fn set_club(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        name: &str,
        club: &str,
    ) -> Result {
        let (index, club) = (self.entrant_named(cx, id, name)?, club_name(club)?);
        let entrant = &mut self.edit(id).entrants[index];
        let line = match club.as_str() {
            "" => say::log_no_club(&entrant.name),
            club => say::log_club(&entrant.name, club),
        };
        entrant.club = club;
        cx.store.log(id, &line);
        Ok(())
    }

    /// For a list that has just been added.
    pub(super) fn join_clubs(
        &mut self,
        cx: &Context,
        id: ContestId,
        names: &[String],
        clubs: Vec<String>,
    ) {
        let contest = self.edit(id);
        for (name, club) in names.iter().zip(clubs).filter(|(_, club)| !club.is_empty()) {
            if let Some(index) = cx
                .accounts
                .find(name)
                .and_then(|player| contest.entrant_of(player))
            {
                contest.entrants[index].club = club;
            }
        }
    }

    /// The competition as it would be with the two paired, and the positions that would change.
    fn with_pair(
        &self,
        cx: &Context,
        id: ContestId,
        round: usize,
        names: &[String; 2],
    ) -> Result<(Contest, Vec<usize>)> {
        let mut after = self.find(id)?.clone();
        if round != after.rounds.len() {
            return Err(say::pairings_fixed());
        }
        let entrant = |index: usize| self.entrant_named(cx, id, &names[index]);
        let positions = after.pair_by_hand([entrant(0)?, entrant(1)?])?;
        Ok((after, positions))
    }

    /// What follows from pairing the two, beyond their playing each other.
    pub(super) fn consequences_of_pair(
        &self,
        cx: &Context,
        games: &Games,
        id: ContestId,
        round: usize,
        names: &[String; 2],
    ) -> Result<Vec<Notice>> {
        let (after, positions) = self.with_pair(cx, id, round, names)?;
        let name = |entrant: usize| &after.entrants[entrant].name;
        let mut notices = Vec::new();
        for (index, &position) in positions.iter().enumerate() {
            let new = &after.current()[position];
            if index > 0 {
                notices.push(match new.second {
                    Some(second) => say::then_paired(name(new.first), name(second)),
                    None => say::then_bye(name(new.first)),
                });
            }
            notices.extend(after.is_repeat(new).then(|| match new.second {
                Some(second) => say::met_before(name(new.first), name(second)),
                None => say::second_bye(name(new.first)),
            }));
            let old = self[id].current().get(position);
            let slots = || old.iter().flat_map(|old| &old.slots);
            let mut live = slots().filter_map(|slot| games.get(slot.game?));
            if live.any(|game| game.have_both_moved()) {
                notices.push(say::game_called_off(new.board + 1));
            } else if slots().any(|slot| slot.score.is_some()) {
                notices.push(say::forfeit_void(new.board + 1));
            }
        }
        Ok(notices)
    }

    pub(super) fn pair_by_hand(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        round: usize,
        names: &[String; 2],
    ) -> Result {
        let (after, positions) = self.with_pair(cx, id, round, names)?;
        let contest = self.edit(id);
        let before = std::mem::replace(contest, after);
        contest.expected_since = Instant::now();
        for position in positions {
            let old = before.current().get(position);
            for game in old
                .iter()
                .flat_map(|old| &old.slots)
                .filter_map(|slot| slot.game)
            {
                games.call_off(cx, game, EndNote::PairingChanged);
            }
            cx.store.save_pairing(contest, round - 1, position);
        }
        cx.store
            .log(id, &say::log_paired(round, &names[0], &names[1]));
        Ok(())
    }

    /// For the game that the entrant is playing now.
    pub(super) fn add_time(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        name: &str,
        minutes: f64,
    ) -> Result {
        let entrant = &self[id].entrants[self.entrant_named(cx, id, name)?];
        let (player, name, time) = (entrant.player, entrant.name.clone(), extra_time(minutes)?);
        let theirs = games.of_player(player).and_then(|game| {
            let game = games.get(game)?;
            let place = game.details.place.filter(|place| place.contest == id)?;
            Some((
                game.details.id,
                game.details.seats,
                game.seat_of(player)?,
                place,
            ))
        });
        let (game, players, seat, place) = theirs.ok_or_else(|| say::not_playing(&name))?;
        let contest = self.edit(id);
        let slot = &mut contest.pairing_mut(place).slots[place.slot];
        slot.time_given[entrant_index(place.slot, seat)] += time.as_millis() as u64;
        cx.store.save_pairing_at(contest, place);
        games.change(cx, game, |game| game.add_time(seat, time));
        let notice = say::time_added(name, time.as_secs_f64().round());
        cx.store.log(id, &notice);
        for player in players {
            cx.connections.notify(player, notice.clone());
        }
        Ok(())
    }

    /// For each of the entrant's games from the next on.
    pub(super) fn allow_time(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        name: &str,
        minutes: f64,
    ) -> Result {
        let (index, time) = (self.entrant_named(cx, id, name)?, extra_time(minutes)?);
        let entrant = &mut self.edit(id).entrants[index];
        entrant.extra_seconds = time.as_secs_f64().round() as u64;
        cx.store.log(
            id,
            &say::log_extra_time(&entrant.name, entrant.extra_seconds),
        );
        Ok(())
    }
}
