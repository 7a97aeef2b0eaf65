//! Erasing a deleted competition for good.

use inarow_online::say;
use inarow_online::wire::Cause;
use inarow_online::wire::Notice;

use super::Competitions;
use crate::contest::ContestId;
use crate::context::Context;
use crate::games::Games;
use crate::model::{Account, PlayerId};

impl Competitions {
    /// Its games and log go too, and so do the listed names that nothing else needs.
    pub(super) fn erase(
        &mut self,
        cx: &mut Context,
        games: &Games,
        id: ContestId,
    ) -> Result<(), Notice> {
        if !self.find(id)?.deleted {
            return Err(say::not_deleted());
        }
        let contest = self.all.remove(&id).expect("it was found");
        cx.store.erase_contest(id, games.last_id());
        self.signed_up_from.remove(&id);
        self.stale.insert(id);
        let entrants = contest.entrants.iter().chain(&contest.waiting);
        let removed = contest.removed.iter().map(|removed| removed.player);
        for player in entrants.map(|entrant| entrant.player).chain(removed) {
            let entries = self.by_player.entry(player).or_default();
            entries.retain(|&other| other != id);
            if cx.accounts[player].has_personal_link() && !self.is_needed(cx, games, player) {
                cx.accounts.change(&mut cx.store, player, Account::erase);
                cx.sign_out(player, Cause::SignIn.saying(say::link_not_valid()));
            }
        }
        Ok(())
    }

    fn is_needed(&self, cx: &Context, games: &Games, player: PlayerId) -> bool {
        let mut removed = self.iter().flat_map(|contest| &contest.removed);
        let past_games = cx.store.reader.past_games(player, 1);
        !self.by_player[&player].is_empty()
            || removed.any(|removed| removed.player == player)
            || games.of_player(player).is_some()
            || !past_games.is_ok_and(|games| games.is_empty())
    }
}
