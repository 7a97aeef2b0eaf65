//! The organiser's orders about play-offs, and their games.

use std::time::Instant;

use inarow_online::say;
use inarow_online::wire::Notice;

use super::Competitions;
use crate::contest::{Contest, ContestId, GameAddress};
use crate::context::Context;
use crate::games::Games;
use crate::model::EndNote;

type Result<T = ()> = std::result::Result<T, Notice>;

/// The index of a play-off that is not cancelled. Numbers count from 1.
pub(super) fn locate_play_off(contest: &Contest, number: usize) -> Result<usize> {
    let stands = |&index: &usize| (contest.play_offs.get(index)).is_some_and(|it| !it.is_cancelled);
    (number.checked_sub(1).filter(stands)).ok_or_else(say::no_such_game)
}

fn names_in(contest: &Contest, index: usize) -> [&String; 2] {
    let both = contest.play_offs[index].pairing.both().unwrap_or_default();
    both.map(|entrant| &contest.entrants[entrant].name)
}

impl Competitions {
    pub(super) fn entrants_of_play_off(
        &self,
        cx: &Context,
        id: ContestId,
        names: &[String; 2],
    ) -> Result<[usize; 2]> {
        let entrant = |index: usize| self.entrant_named(cx, id, &names[index]);
        Ok([entrant(0)?, entrant(1)?])
    }

    pub(super) fn order_play_off(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        names: &[String; 2],
    ) -> Result {
        let entrants = self.entrants_of_play_off(cx, id, names)?;
        let contest = self.edit(id);
        contest.order_play_off(entrants)?;
        let [first, second] = names_in(contest, contest.play_offs.len() - 1);
        cx.store.log(id, &say::log_play_off(first, second));
        Ok(())
    }

    pub(super) fn start_play_off(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        number: usize,
    ) -> Result {
        let index = locate_play_off(&self[id], number)?;
        let contest = self.edit(id);
        if !std::mem::replace(&mut contest.play_offs[index].is_started, true) {
            contest.expected_since = Instant::now();
            let [first, second] = names_in(contest, index);
            cx.store.log(id, &say::log_play_off_started(first, second));
        }
        Ok(())
    }

    /// A finished one too, which then decides nothing.
    pub(super) fn cancel_play_off(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        number: usize,
    ) -> Result {
        let index = locate_play_off(&self[id], number)?;
        let contest = self.edit(id);
        contest.play_offs[index].is_cancelled = true;
        contest.expected_since = Instant::now();
        let slots = contest.play_offs[index].pairing.slots.iter();
        for game in slots.filter_map(|slot| slot.game) {
            games.call_off(cx, game, EndNote::PlayOffCancelled);
        }
        let [first, second] = names_in(contest, index);
        (cx.store).log(id, &say::log_play_off_cancelled(first, second));
        Ok(())
    }

    /// Sets up the games of the play-offs that are started. A round's pairing is played out first.
    pub(super) fn advance_play_offs(&mut self, cx: &mut Context, games: &mut Games, id: ContestId) {
        let contest = &self[id];
        let is_free = |entrant| {
            let mut pairings = contest.pairings_in_play();
            !pairings.any(|pairing| !pairing.is_play_off && pairing.has(entrant))
        };
        let started = contest.open_play_offs().filter(|it| it.is_started);
        let due = started.filter(|it| it.pairing.both().into_iter().flatten().all(is_free));
        for index in Vec::from_iter(due.map(|it| it.pairing.board)) {
            self.advance_pairing(cx, games, GameAddress::in_play_off(id, index, 0));
        }
    }
}
