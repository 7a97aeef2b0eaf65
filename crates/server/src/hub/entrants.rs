//! Entering and leaving competitions.

use std::time::Instant;

use inarow_online::wire::Cause;
use inarow_online::{Name, secret};

use super::{Hub, PlayerId, Refusable, not_allowed};
use crate::contest::{ContestId, Entrant, Field};

impl Hub {
    /// Notes whether a player now connects as a program. An entrant who ever did stays labelled.
    pub(super) fn label(&mut self, player: PlayerId, program: bool) -> Refusable {
        let entry = |id: &ContestId| {
            let contest = self
                .contests
                .get(id)
                .filter(|contest| !contest.summary.is_finished)?;
            let index = contest.entrant_of(player)?;
            (!contest.entrants[index].withdrawn).then_some((*id, index))
        };
        let entries: Vec<_> = self.accounts[player]
            .contests
            .iter()
            .filter_map(entry)
            .collect();
        for (id, _) in &entries {
            self.contests[id]
                .settings
                .admits(program)
                .map_err(|why| Cause::SignIn.because(why))?;
        }
        for (id, index) in entries {
            if program && !self.contests[&id].entrants[index].program {
                self.contest_mut(id).entrants[index].program = true;
                self.store.save_contest(&self.contests[&id]);
            }
        }
        let account = &mut self.accounts[player];
        if std::mem::replace(&mut account.program, program) != program {
            self.store.save_account(account);
        }
        if let Some(bout) = account.game.and_then(|game| self.live.get_mut(&game))
            && let Some(seat) = bout.seat_of(player)
        {
            bout.facts.players[seat.index()].program |= program;
        }
        Ok(())
    }

    pub(super) fn sign_up(&mut self, player: PlayerId, id: ContestId) -> Refusable {
        self.summarise();
        let contest = &self.contests[&id];
        let (settings, program) = (&contest.settings, self.accounts[player].program);
        match contest.entrant_of(player) {
            Some(index) if contest.entrants[index].withdrawn && !contest.summary.is_finished => {
                return Err(not_allowed(
                    "You have withdrawn. The organiser can bring you back.",
                ));
            }
            Some(_) => {}
            None => {
                contest
                    .has_room(1)
                    .and(settings.admits(program))
                    .map_err(not_allowed)?;
                if !settings.sign_up {
                    return Err(not_allowed(format!(
                        "Sign-up for {} is closed.",
                        settings.name
                    )));
                }
                self.add_entrant(id, player, program);
                self.store.save_contest(&self.contests[&id]);
            }
        }
        self.tell_entrant(player);
        Ok(())
    }

    fn add_entrant(&mut self, id: ContestId, player: PlayerId, program: bool) {
        let name = self.accounts[player].name.to_string();
        self.accounts[player].contests.push(id);
        let contest = self.contest_mut(id);
        let entrant = Entrant {
            player,
            name: name.clone(),
            program,
            withdrawn: false,
        };
        if let Some(position) = contest.enter(entrant) {
            contest.expected_since = Instant::now();
            self.store.save_pairing(&self.contests[&id], 0, position);
        }
        if self.contests[&id].has_begun() {
            self.store.log(id, &format!("{name} entered late."));
        }
    }

    /// Enters everyone or nobody, each with a personal link. Returns notes for the organiser.
    pub(super) fn add_listed(
        &mut self,
        id: ContestId,
        names: &[String],
        organiser: &str,
    ) -> Result<Vec<String>, String> {
        let contest = &self.contests[&id];
        let (mut notes, mut newcomers, mut seen) = (Vec::new(), Vec::new(), Vec::new());
        contest.has_room(0)?;
        for text in names.iter().filter(|text| !text.trim().is_empty()) {
            let quoted = || inarow_support::excerpt(text);
            let name: Name = text
                .parse()
                .map_err(|cause| format!("{}: {cause}.", quoted()))?;
            if seen.contains(&name.key()) {
                notes.push(format!("{name} is listed twice, and was entered once."));
            } else if self
                .accounts
                .named(&name)
                .is_some_and(|p| contest.entrant_of(p).is_some())
            {
                notes.push(format!("{name} had entered already."));
            } else {
                seen.push(name.key());
                newcomers.push(name);
                contest.has_room(newcomers.len())?;
            }
        }
        let field = contest.settings.field;
        self.store.log(
            id,
            &format!("Entrants added from a list: {}.", newcomers.len()),
        );
        for name in newcomers {
            let known = self.accounts.named(&name);
            if known.is_some_and(|player| !self.accounts[player].is_listed()) {
                notes.push(format!(
                    "{name} was in use here. Now only the personal link claims it."
                ));
            }
            let player = known.unwrap_or_else(|| self.accounts.create(name, &secret::generate()));
            if !self.accounts[player].is_listed() {
                self.issue_link(player, organiser);
            }
            let program = match field {
                Field::Both => self.accounts[player].program,
                only => only == Field::Programs,
            };
            self.add_entrant(id, player, program);
        }
        self.store.save_contest(&self.contests[&id]);
        Ok(notes)
    }

    pub(super) fn leave_contest(&mut self, player: PlayerId, id: ContestId) -> Refusable {
        let entrant = self
            .contests
            .get(&id)
            .and_then(|contest| contest.entrant_of(player));
        let entrant = entrant.ok_or_else(|| not_allowed("You are not in that competition."))?;
        self.summarise();
        self.set_withdrawn(id, entrant, true, "")
            .map_err(not_allowed)
    }

    /// Before the first round, an entrant who withdraws leaves no trace.
    pub(super) fn set_withdrawn(
        &mut self,
        id: ContestId,
        index: usize,
        withdrawn: bool,
        by: &str,
    ) -> Result<(), String> {
        let contest = self.contest_mut(id);
        if contest.summary.is_finished && withdrawn {
            return Err(format!("{} has finished.", contest.settings.name));
        }
        let entrant = &mut contest.entrants[index];
        if std::mem::replace(&mut entrant.withdrawn, withdrawn) == withdrawn {
            return Ok(());
        }
        let (player, verb) = (
            entrant.player,
            if withdrawn {
                "Withdrawn"
            } else {
                "Brought back"
            },
        );
        let line = format!("{verb}{by}: {}.", entrant.name);
        if !contest.has_begun() {
            contest.entrants.remove(index);
            self.accounts[player].contests.retain(|&other| other != id);
        }
        self.store.save_contest(&self.contests[&id]);
        self.store.log(id, &line);
        self.tell_entrant(player);
        Ok(())
    }
}
