//! The organiser's answers to a nuisance: approving, removing and renaming entrants.

use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_online::wire::{Update, VERSION};

use super::Competitions;
use super::entrants::new_entrant;
use super::listing::new_name;
use crate::contest::ContestId;
use crate::context::Context;
use crate::games::Games;
use crate::model::PlayerId;

type Result<T = ()> = std::result::Result<T, Notice>;

impl Competitions {
    /// An entrant, or a player who waits for approval.
    pub(super) fn player_named(&self, cx: &Context, id: ContestId, name: &str) -> Result<PlayerId> {
        let contest = &self[id];
        let all = || contest.entrants.iter().chain(&contest.waiting);
        let by_account = || all().find(|entrant| Some(entrant.player) == cx.accounts.find(name));
        let entrant = all()
            .find(|entrant| entrant.name == name)
            .or_else(by_account);
        let entrant = entrant.ok_or_else(say::no_such_entrant)?;
        Ok(entrant.player)
    }

    pub(super) fn players_named(
        &self,
        cx: &Context,
        id: ContestId,
        names: &[String],
    ) -> Result<Vec<PlayerId>> {
        names
            .iter()
            .map(|name| self.player_named(cx, id, name))
            .collect()
    }

    pub(super) fn approve(&mut self, cx: &mut Context, id: ContestId, names: &[String]) -> Result {
        let players = self.players_named(cx, id, names)?;
        let mut approved = self[id].waiting.clone();
        approved.retain(|entrant| players.contains(&entrant.player));
        self[id].has_room(approved.len())?;
        cx.store.log(id, &say::log_approved(approved.len()));
        for entrant in approved {
            self.add_entrant(cx, id, entrant);
        }
        Ok(())
    }

    /// Once play has begun their games stand, under a name that gives no offence.
    pub(super) fn remove(
        &mut self,
        cx: &mut Context,
        games: &Games,
        id: ContestId,
        names: &[String],
    ) -> Result {
        for player in self.players_named(cx, id, names)? {
            let (contest, name) = (self.edit(id), cx.accounts[player].name.to_string());
            if contest.has_removed(player) {
                continue;
            }
            cx.store.log(id, &say::log_removed(&name));
            cx.connections
                .notify(player, say::removed(&contest.settings.name));
            contest.remove(player);
            match contest.entrant_of(player).filter(|_| contest.has_begun()) {
                Some(_) => self.to_tell.push(player),
                None => self.take_off_lists(id, player),
            }
            cx.accounts.change(&mut cx.store, player, |account| {
                account.unnamed_up_to = Some(games.last_id())
            });
        }
        self.relabel(cx, id);
        Ok(())
    }

    /// Undoes a removal.
    pub(super) fn readmit(&mut self, cx: &mut Context, id: ContestId, name: &str) -> Result {
        let player = cx
            .accounts
            .find(name)
            .filter(|&player| self[id].has_removed(player));
        let player = player.ok_or_else(say::not_removed)?;
        let entrant = new_entrant(cx, player, cx.accounts[player].program);
        if self[id].entrant_of(player).is_some() {
            self.edit(id).readmit(player);
            self.relabel(cx, id);
            self.to_tell.push(player);
        } else {
            self[id]
                .has_room(1)
                .and(self[id].settings.admits(entrant.program))?;
            self.add_entrant(cx, id, entrant);
        }
        cx.accounts.change(&mut cx.store, player, |account| {
            account.unnamed_up_to = None
        });
        cx.store.log(id, &say::log_brought_back(name));
        Ok(())
    }

    /// Renames any account, and so the player in every competition and game.
    pub(super) fn rename(
        &mut self,
        cx: &mut Context,

        id: ContestId,
        old: &str,
        new: &str,
    ) -> Result {
        let player = self
            .player_named(cx, id, old)
            .ok()
            .or_else(|| cx.accounts.find(old));
        let player = player.ok_or_else(say::nobody_has_name)?;
        let name = new_name(new)?;
        if cx
            .accounts
            .named(&name)
            .is_some_and(|owner| owner != player)
        {
            return Err(say::name_in_use(name));
        }
        let new = name.to_string();
        cx.accounts
            .change(&mut cx.store, player, |account| account.rename(name));
        let line = say::log_renamed(old, &new);
        cx.store.log(id, &line);
        for other in self.by_player.get(&player).cloned().unwrap_or_default() {
            self.relabel(cx, other);
            if other != id && !self[other].has_removed(player) {
                cx.store.log(other, &line);
            }
        }
        self.to_tell.push(player);
        let welcome = Update::Welcome {
            version: VERSION,
            name: Some(new.clone()),
        };
        cx.connections.send_to_player(player, &welcome);
        cx.connections.notify(player, say::renamed(new));
        Ok(())
    }

    /// For when what an entrant is called has changed.
    fn relabel(&mut self, cx: &Context, id: ContestId) {
        self.edit(id)
            .label_entrants(|player| cx.accounts[player].name.to_string());
    }
}
