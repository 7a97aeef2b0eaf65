//! The organiser's answers to a nuisance: approving, removing and renaming entrants.

use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_online::wire::{Update, VERSION};

use super::Competitions;
use super::entrants::new_entrant;
use super::listing::new_name;
use crate::contest::{ContestId, Removed};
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
        games: &mut Games,
        id: ContestId,
        names: &[String],
    ) -> Result {
        for player in self.players_named(cx, id, names)? {
            let (contest, name) = (self.edit(id), cx.accounts[player].name.to_string());
            if contest
                .removed
                .iter()
                .any(|removed| removed.player == player)
            {
                continue;
            }
            cx.store.log(id, &say::log_removed(&name));
            cx.connections
                .notify(player, say::removed(&contest.settings.name));
            contest.removed.push(Removed { player, name });
            match contest.entrant_of(player).filter(|_| contest.has_begun()) {
                Some(index) => {
                    contest.entrants[index].withdrawn = true;
                    self.show_as(
                        cx,
                        games,
                        id,
                        player,
                        &format!("Removed player {}", index + 1),
                    );
                }
                None => self.take_off_lists(id, player),
            }
            games.rename_in_friendly_games(cx, player, "Removed player");
        }
        Ok(())
    }

    /// Undoes a removal.
    pub(super) fn readmit(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        name: &str,
    ) -> Result {
        let removed = self[id].removed.iter().find(|removed| removed.name == name);
        let player = removed.ok_or_else(say::not_removed)?.player;
        let entrant = new_entrant(cx, player, cx.accounts[player].program);
        if let Some(index) = self[id].entrant_of(player) {
            let contest = self.edit(id);
            contest.entrants[index].withdrawn = false;
            contest.removed.retain(|removed| removed.player != player);
            self.show_as(cx, games, id, player, &entrant.name);
        } else {
            self[id]
                .has_room(1)
                .and(self[id].settings.admits(entrant.program))?;
            self.add_entrant(cx, id, entrant);
        }
        games.rename_in_friendly_games(cx, player, &cx.accounts[player].name.to_string());
        cx.store.log(id, &say::log_brought_back(name));
        Ok(())
    }

    /// Renames any account, and so the player in every competition and game.
    pub(super) fn rename(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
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
        cx.accounts.change(&mut cx.store, player, |account| {
            let former = std::mem::replace(&mut account.name, name);
            account.former_names.push(former.key());
        });
        let line = say::log_renamed(old, &new);
        cx.store.log(id, &line);
        for other in self.by_player.get(&player).cloned().unwrap_or_default() {
            if !self[other]
                .removed
                .iter()
                .any(|removed| removed.player == player)
            {
                self.show_as(cx, games, other, player, &new);
                cx.store.save_contest(&self[other]);
                if other != id {
                    cx.store.log(other, &line);
                }
            }
        }
        games.rename_in_friendly_games(cx, player, &new);
        self.to_tell.push(player);
        let welcome = Update::Welcome {
            version: VERSION,
            name: Some(new.clone()),
        };
        cx.connections.send_to_player(player, &welcome);
        cx.connections.notify(player, say::renamed(new));
        Ok(())
    }

    /// Sets the name that one competition and its games show for a player.
    fn show_as(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        player: PlayerId,
        name: &str,
    ) {
        let contest = self.edit(id);
        let all = contest.entrants.iter_mut().chain(&mut contest.waiting);
        all.filter(|entrant| entrant.player == player)
            .for_each(|entrant| entrant.name = name.to_owned());
        let index = contest.entrant_of(player);
        let theirs = contest
            .rounds
            .iter()
            .flatten()
            .filter(|pairing| index.is_some_and(|index| pairing.has(index)));
        for slot in theirs.flat_map(|pairing| pairing.slots.iter().chain(&pairing.set_aside)) {
            if let Some(game) = slot.game {
                games.rename(cx, game, player, name);
            }
        }
        self.to_tell.push(player);
    }
}
