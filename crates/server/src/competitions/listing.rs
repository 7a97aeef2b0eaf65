//! Entering the names on an organiser's list, and their personal links.

use std::collections::HashSet;

use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_online::{Name, secret};
use inarow_support::excerpt;

use super::Competitions;
use super::entrants::new_entrant;
use crate::contest::{ContestId, Eligibility};
use crate::context::Context;
use crate::games::Games;
use crate::model::PlayerId;

/// What adding one name of a list does.
pub(super) struct Listed {
    name: Name,
    account: Option<PlayerId>,
    pub enters: bool,
    gets_new_link: bool,
    /// Set where the organiser may not expect it.
    pub note: Option<Notice>,
}

pub(super) fn new_name(text: &str) -> Result<Name, Notice> {
    let refuse = |cause| say::bad_name(excerpt(text), cause);
    match text.parse::<Name>() {
        Ok(name) if say::is_stand_in(&name) => Err(say::name_in_use(name)),
        Ok(name) if name.is_visible() => Ok(name),
        Ok(_) => Err(refuse(say::cause_name_invisible())),
        Err(cause) => Err(refuse(say::name_cause(cause))),
    }
}

impl Competitions {
    /// Changes nothing. An error means that nobody can be added.
    pub(super) fn plan_list(
        &self,
        cx: &Context,
        games: &Games,
        id: ContestId,
        names: &[String],
    ) -> Result<Vec<Listed>, Notice> {
        let (mut plan, mut seen, mut newcomers) = (Vec::new(), HashSet::new(), 0);
        self[id].has_room(0)?;
        for text in names.iter().filter(|text| !text.trim().is_empty()) {
            let name = new_name(text)?;
            let account = cx.accounts.named(&name);
            let mut listed = Listed {
                name,
                account,
                enters: true,
                gets_new_link: false,
                note: None,
            };
            if !seen.insert(listed.name.key()) {
                (listed.enters, listed.note) = (false, Some(say::listed_twice(&listed.name)));
            } else if let Some(player) = account {
                self.plan_known_name(cx, games, id, player, &mut listed);
            }
            newcomers += usize::from(listed.enters);
            self[id].has_room(newcomers)?;
            plan.push(listed);
        }
        Ok(plan)
    }

    fn plan_known_name(
        &self,
        cx: &Context,
        games: &Games,
        id: ContestId,
        player: PlayerId,
        listed: &mut Listed,
    ) {
        let name = &listed.name;
        let has_link = cx.accounts[player].has_personal_link();
        let others = self
            .entries_of(player)
            .filter(|(contest, _)| contest.id != id);
        let other = others
            .map(|(contest, _)| contest)
            .min_by_key(|contest| contest.summary.is_finished);
        let cup = other.map(|contest| &contest.settings.name);
        let is_in_another = other.is_some_and(|contest| !contest.summary.is_finished);
        listed.enters = self[id].entrant_of(player).is_none();
        listed.gets_new_link = !has_link && !is_in_another;
        listed.note = Some(match cup {
            _ if listed.gets_new_link && games.of_player(player).is_some() => {
                say::name_taken_over_in_game(name)
            }
            _ if listed.gets_new_link => say::name_taken_over(name),
            _ if !listed.enters => say::entered_already(name),
            Some(cup) if !has_link => say::player_shared(name, cup),
            Some(cup) => say::link_shared(name, cup),
            None => say::link_shared_earlier(name),
        });
    }

    /// Enters everyone or nobody. Returns notes for the organiser.
    pub(super) fn add_listed(
        &mut self,
        cx: &mut Context,
        games: &Games,
        id: ContestId,
        names: &[String],
        organiser_secret: &str,
    ) -> Result<Vec<Notice>, Notice> {
        let plan = self.plan_list(cx, games, id, names)?;
        let count = plan.iter().filter(|listed| listed.enters).count();
        let mut notes = vec![say::nobody_added()];
        if count > 0 {
            cx.store.log(id, &say::log_added(count));
            notes = vec![say::added(count)];
        }
        for listed in plan {
            if let Some(note) = listed.note {
                cx.store.log(id, &note);
                notes.push(note);
            }
            if let Some(player) = listed.account.filter(|_| listed.gets_new_link) {
                cx.issue_link(player, organiser_secret);
            }
            if listed.enters {
                let player = listed.account.unwrap_or_else(|| {
                    let player =
                        cx.accounts
                            .create(&mut cx.store, listed.name, &secret::generate());
                    cx.accounts.change(&mut cx.store, player, |account| {
                        account.give_first_link(organiser_secret)
                    });
                    player
                });
                let program = match self[id].settings.field {
                    Eligibility::Both => cx.accounts[player].program,
                    only => only == Eligibility::Programs,
                };
                self.add_entrant(cx, id, new_entrant(cx, player, program));
            }
        }
        Ok(notes)
    }

    /// Links are derived from the organiser's secret, so a new secret needs new ones beside them.
    pub fn renew_links(&self, cx: &mut Context, id: ContestId, organiser_secret: &str) {
        for entrant in self
            .get(id)
            .into_iter()
            .flat_map(|contest| &contest.entrants)
        {
            let account = &cx.accounts[entrant.player];
            if account.has_personal_link() && account.link_key(organiser_secret).is_none() {
                cx.accounts
                    .change(&mut cx.store, entrant.player, |account| {
                        account.renew_link(organiser_secret)
                    });
            }
        }
    }
}
