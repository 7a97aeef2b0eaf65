//! Entering and leaving competitions.

use std::net::IpAddr;
use std::time::Instant;

use inarow_online::say;
use inarow_online::wire::{Cause, Notice};

use super::Competitions;
use crate::contest::{ContestId, Entrant, Format};
use crate::context::{Context, Refusable, not_allowed};
use crate::limits::{ENTRANTS, WAITING_PER_ADDRESS};
use crate::model::PlayerId;

impl Competitions {
    /// Checks that a player's competitions admit them as they now connect. An entrant who has ever
    /// connected as a program stays labelled as one.
    pub fn admit(&mut self, cx: &mut Context, player: PlayerId, program: bool) -> Refusable {
        let mut unlabelled = Vec::new();
        for (contest, index) in self.entries_of(player) {
            let entrant = &contest.entrants[index];
            if !contest.summary.is_finished && !entrant.withdrawn {
                contest
                    .settings
                    .admits(program)
                    .map_err(|why| Cause::SignIn.saying(why))?;
                unlabelled.extend((program && !entrant.program).then_some((contest.id, index)));
            }
        }
        for (id, index) in unlabelled {
            self.edit(id).entrants[index].program = true;
            cx.store.save_contest(&self[id]);
        }
        Ok(())
    }

    pub fn sign_up(&mut self, cx: &mut Context, player: PlayerId, id: ContestId) -> Refusable {
        self.summarise();
        let contest = &self[id];
        let (settings, program) = (&contest.settings, cx.accounts[player].program);
        if contest.has_removed(player) {
            return Err(not_allowed(say::removed(&settings.name)));
        } else if let Some(index) = contest.entrant_of(player) {
            if contest.entrants[index].withdrawn && !contest.summary.is_finished {
                return Err(not_allowed(say::withdrawn_earlier()));
            }
            return Ok(());
        } else if contest.awaits_approval_of(player) {
            return Ok(());
        }
        contest
            .has_room(1)
            .and(settings.admits(program))
            .map_err(not_allowed)?;
        if !settings.sign_up {
            return Err(not_allowed(say::sign_up_closed(&settings.name)));
        }
        let address = cx.connections.address_of(player);
        let entrant = new_entrant(cx, player, program);
        if self.needs_approval(id, address, self.is_barred(cx, player))? {
            self.by_player.entry(player).or_default().push(id);
            self.edit(id).waiting.push(entrant);
            self.to_tell.push(player);
        } else {
            self.add_entrant(cx, id, entrant);
        }
        self.signed_up_from
            .entry(id)
            .or_default()
            .extend(address.map(|address| (player, address)));
        cx.store.save_contest(&self[id]);
        Ok(())
    }

    /// An error if too many wait already.
    fn needs_approval(
        &self,
        id: ContestId,
        address: Option<IpAddr>,
        is_barred: bool,
    ) -> Refusable<bool> {
        let (contest, addresses) = (&self[id], self.signed_up_from.get(&id));
        let is_neighbour = |player| {
            addresses
                .and_then(|all| all.get(&player))
                .is_some_and(|&theirs| Some(theirs) == address)
        };
        let count = |list: &[Entrant]| {
            list.iter()
                .filter(|entrant| is_neighbour(entrant.player))
                .count()
        };
        let must_wait = contest.settings.approve
            || is_barred
            || count(&contest.entrants) >= contest.settings.per_address
            || contest.removed.iter().any(|removed| is_neighbour(removed.player))
            // It would add rounds.
            || (contest.settings.format == Format::RoundRobin && contest.has_begun());
        if must_wait
            && (contest.waiting.len() >= ENTRANTS || count(&contest.waiting) >= WAITING_PER_ADDRESS)
        {
            return Err(not_allowed(say::too_many_waiting()));
        }
        Ok(must_wait)
    }

    pub(super) fn add_entrant(&mut self, cx: &mut Context, id: ContestId, entrant: Entrant) {
        let line = say::log_late(&entrant.name);
        self.take_off_lists(id, entrant.player);
        self.by_player.entry(entrant.player).or_default().push(id);
        let contest = self.edit(id);
        contest
            .removed
            .retain(|removed| removed.player != entrant.player);
        if let Some(position) = contest.enter(entrant) {
            contest.expected_since = Instant::now();
            cx.store.save_pairing(contest, 0, position);
        }
        if contest.has_begun() {
            cx.store.log(id, &line);
        }
    }

    /// For a player who is waiting, or who has entered a competition that has not begun.
    pub(super) fn take_off_lists(&mut self, id: ContestId, player: PlayerId) {
        let contest = self.edit(id);
        contest.waiting.retain(|entrant| entrant.player != player);
        contest.entrants.retain(|entrant| entrant.player != player);
        self.by_player
            .entry(player)
            .or_default()
            .retain(|&other| other != id);
        self.to_tell.push(player);
    }

    pub fn withdraw(&mut self, cx: &mut Context, player: PlayerId, id: ContestId) -> Refusable {
        self.summarise();
        if let Some(index) = self.get(id).and_then(|contest| contest.entrant_of(player)) {
            self.set_withdrawn(cx, id, index, true, false)
                .map_err(not_allowed)?;
        } else if self
            .awaited_by(player)
            .is_some_and(|contest| contest.id == id)
        {
            self.take_off_lists(id, player);
        } else {
            return Err(not_allowed(say::not_entered()));
        }
        cx.store.save_contest(&self[id]);
        Ok(())
    }

    /// Before the first round, an entrant who withdraws leaves no trace.
    pub(super) fn set_withdrawn(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        index: usize,
        withdrawn: bool,
        by_organiser: bool,
    ) -> Result<(), Notice> {
        let contest = self.edit(id);
        if contest.summary.is_finished && withdrawn {
            return Err(say::has_finished(&contest.settings.name));
        }
        let entrant = &mut contest.entrants[index];
        if std::mem::replace(&mut entrant.withdrawn, withdrawn) == withdrawn {
            return Ok(());
        }
        let (player, name) = (entrant.player, &entrant.name);
        let line = match (withdrawn, by_organiser) {
            (true, false) => say::log_withdrew(name),
            (true, true) => say::log_withdrawn(name),
            (false, _) => say::log_brought_back(name),
        };
        cx.store.log(id, &line);
        if !contest.has_begun() {
            self.take_off_lists(id, player);
        }
        Ok(())
    }
}

pub(super) fn new_entrant(cx: &Context, player: PlayerId, program: bool) -> Entrant {
    Entrant {
        player,
        name: cx.accounts[player].name.to_string(),
        program,
        ..Entrant::default()
    }
}
