//! Erasing a deleted competition for good.

use std::collections::HashSet;

use inarow_online::wire::{Cause, Notice};
use inarow_online::{Name, say};

use super::Competitions;
use crate::contest::ContestId;
use crate::context::Context;
use crate::games::Games;
use crate::model::{Account, PlayerId};

/// The accounts that a line of a log names, by their present or former names.
fn players_in(cx: &Context, line: &Notice) -> Vec<PlayerId> {
    let blanks: &[&str] = match line.code.as_str() {
        "log_renamed" => &["before", "after"],
        _ => &["name", "first", "second"],
    };
    let names = blanks
        .iter()
        .filter_map(|&blank| line.args.get(blank)?.parse::<Name>().ok());
    let owner = |name| {
        cx.accounts
            .named(&name)
            .or(cx.accounts.formerly_named(&name))
    };
    names.filter_map(owner).collect()
}

impl Competitions {
    /// Its games and log go too, and so do the names that nothing else needs.
    pub(super) fn erase(
        &mut self,
        cx: &mut Context,
        games: &Games,
        id: ContestId,
    ) -> Result<(), Notice> {
        if !self.find(id)?.deleted {
            return Err(say::not_deleted());
        }
        let mut players = self.everyone_ever_in(cx, id)?;
        self.all.remove(&id);
        cx.store.erase_contest(id, games.last_id());
        self.signed_up_from.remove(&id);
        self.stale.insert(id);
        for player in &players {
            self.by_player
                .entry(*player)
                .or_default()
                .retain(|&other| other != id);
        }
        players.retain(|&player| !self.is_needed(cx, games, player));
        for other in self.iter() {
            for line in cx.store.reader.log(other.id, -1).unwrap_or_default() {
                if players_in(cx, &line.notice)
                    .iter()
                    .any(|it| players.contains(it))
                {
                    cx.store.erase_log_line(&line);
                }
            }
        }
        for player in players {
            cx.accounts.change(&mut cx.store, player, Account::erase);
            cx.sign_out(player, Cause::SignIn.saying(say::name_erased()));
        }
        Ok(())
    }

    /// Of those who withdrew before round 1, only the log knows.
    fn everyone_ever_in(&self, cx: &Context, id: ContestId) -> Result<HashSet<PlayerId>, Notice> {
        let contest = &self[id];
        let entrants = contest.entrants.iter().chain(&contest.waiting);
        let removed = contest.removed.iter().map(|removed| removed.player);
        let log = cx.store.reader.log(id, -1).map_err(say::verbatim)?;
        let withdrawals = (log.iter().map(|line| &line.notice))
            .filter(|line| ["log_withdrew", "log_withdrawn"].contains(&line.code.as_str()));
        let withdrawn = withdrawals.flat_map(|line| players_in(cx, line));
        Ok(entrants
            .map(|entrant| entrant.player)
            .chain(removed)
            .chain(withdrawn)
            .collect())
    }

    /// Another competition needs a name. So do friendly games, if the player chose it themselves.
    fn is_needed(&self, cx: &Context, games: &Games, player: PlayerId) -> bool {
        let has_games = || {
            let past_games = cx.store.reader.past_games(player, 1);
            games.of_player(player).is_some() || !past_games.is_ok_and(|games| games.is_empty())
        };
        !self.by_player[&player].is_empty()
            || self.iter().any(|contest| contest.has_removed(player))
            || (!cx.accounts[player].has_personal_link() && has_games())
    }
}
