//! Single games as the pages read them.

use inarow_engine::Variant;
use inarow_online::say;
use inarow_online::wire::{GameId, PastGame};
use serde_json::{Value, json};

use super::Reports;
use crate::code;
use crate::competitions::Credentials;
use crate::context::{Refusable, not_allowed};

use crate::model::PlayerId;

const PAST_GAMES_SHOWN: i64 = 20;

impl Reports<'_> {
    pub fn history(&self, player: PlayerId) -> Refusable<Vec<PastGame>> {
        let games = self.cx.store.reader.past_games(player, PAST_GAMES_SHOWN);
        let games = games.map_err(|cause| not_allowed(say::history_unreadable(cause)))?;
        let viewer = self.competitions.viewer(Some(player), None);
        Ok(games
            .iter()
            .filter(|game| self.competitions.may_see_game(self.cx, &viewer, game))
            .filter_map(|game| game.past_game(player, &self.captions().of(game)))
            .collect())
    }

    /// Each of a game's boards, the game that follows it, and its place in a competition.
    /// A delay applies to all, since a player could lend their token to a friend.
    pub fn game_report(&self, shown: &Credentials, id: GameId) -> Refusable<Value> {
        let game = self.games.find(self.cx, id)?;
        let viewer = self.competitions.viewer_with(self.cx, shown);
        self.competitions.check_game(self.cx, &viewer, &game)?;
        let mut report = json!({ "boards": game.boards(&self.captions().of(&game)), "next": game.details.rematch, "pairing": null });
        if let Some(place) = game.details.place {
            let contest = &self.competitions[place.contest];
            let pairing = contest.find_pairing(place);
            let games = pairing
                .iter()
                .flat_map(|pairing| &pairing.slots)
                .filter_map(|slot| slot.game);
            report["next"] = json!(games.filter(|&other| other > id).min());
            report["pairing"] = json!({
                "competition": contest.id,
                "spectator_key": self.competitions.key_for(self.cx, shown, contest),
            });
        }
        Ok(report)
    }

    /// The game that a code leads to, so that its rules can be read before entering it.
    pub fn variant_of_code(&self, typed: &str) -> Option<Variant> {
        let (code, accounts) = (code::normalised(typed), &self.cx.accounts);
        match self.competitions.with_code(&code) {
            Some(id) => Some(self.competitions[id].settings.variant),
            None => Some(
                accounts[accounts.with_game_code(&code)?]
                    .invitation
                    .as_ref()?
                    .rules
                    .variant,
            ),
        }
    }
}
