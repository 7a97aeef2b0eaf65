//! Entering and leaving competitions.

use std::time::Instant;

use inarow_online::wire::Cause;
use inarow_online::{Name, secret};

use super::Competitions;
use crate::contest::{ContestId, Eligibility, Entrant};
use crate::context::{Context, Refusable, not_allowed};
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
                    .map_err(|why| Cause::SignIn.because(why))?;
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
                self.add_entrant(cx, id, player, program);
                cx.store.save_contest(&self[id]);
            }
        }
        Ok(())
    }

    fn add_entrant(&mut self, cx: &mut Context, id: ContestId, player: PlayerId, program: bool) {
        let name = cx.accounts[player].name.to_string();
        self.by_player.entry(player).or_default().push(id);
        let contest = self.edit(id);
        let entrant = Entrant {
            player,
            name: name.clone(),
            program,
            withdrawn: false,
        };
        if let Some(position) = contest.enter(entrant) {
            contest.expected_since = Instant::now();
            cx.store.save_pairing(&self[id], 0, position);
        }
        if self[id].has_begun() {
            cx.store.log(id, &format!("{name} entered late."));
        }
    }

    /// Enters everyone or nobody, each with a personal link. Returns notes for the organiser.
    pub(super) fn add_listed(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        names: &[String],
        organiser: &str,
    ) -> Result<Vec<String>, String> {
        let contest = &self[id];
        let (mut notes, mut newcomers, mut seen) = (Vec::new(), Vec::new(), Vec::new());
        contest.has_room(0)?;
        for text in names.iter().filter(|text| !text.trim().is_empty()) {
            let quoted = || inarow_support::excerpt(text);
            let name: Name = text
                .parse()
                .map_err(|cause| format!("{}: {cause}.", quoted()))?;
            if seen.contains(&name.key()) {
                notes.push(format!("{name} is listed twice, and was entered once."));
            } else if cx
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
        cx.store.log(
            id,
            &format!("Entrants added from a list: {}.", newcomers.len()),
        );
        for name in newcomers {
            let known = cx.accounts.named(&name);
            if known.is_some_and(|player| !cx.accounts[player].has_personal_link()) {
                notes.push(format!(
                    "{name} was in use here. Now only the personal link claims it."
                ));
            }
            let player = known
                .unwrap_or_else(|| cx.accounts.create(&mut cx.store, name, &secret::generate()));
            if !cx.accounts[player].has_personal_link() {
                cx.issue_link(player, organiser);
            }
            let program = match field {
                Eligibility::Both => cx.accounts[player].program,
                only => only == Eligibility::Programs,
            };
            self.add_entrant(cx, id, player, program);
        }
        cx.store.save_contest(&self[id]);
        Ok(notes)
    }

    pub fn withdraw(&mut self, cx: &mut Context, player: PlayerId, id: ContestId) -> Refusable {
        let entrant = self
            .all
            .get(&id)
            .and_then(|contest| contest.entrant_of(player));
        let entrant = entrant.ok_or_else(|| not_allowed("You are not in that competition."))?;
        self.summarise();
        self.set_withdrawn(cx, id, entrant, true, "")
            .map_err(not_allowed)
    }

    /// Before the first round, an entrant who withdraws leaves no trace.
    pub(super) fn set_withdrawn(
        &mut self,
        cx: &mut Context,
        id: ContestId,
        index: usize,
        withdrawn: bool,
        by: &str,
    ) -> Result<(), String> {
        let contest = self.edit(id);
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
            self.by_player
                .entry(player)
                .or_default()
                .retain(|&other| other != id);
            self.removed.push(player);
        }
        cx.store.save_contest(&self[id]);
        cx.store.log(id, &line);
        Ok(())
    }
}
