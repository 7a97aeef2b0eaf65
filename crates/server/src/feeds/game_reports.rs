//! Single games as the pages read them.

use inarow_engine::Variant;
use inarow_online::say;
use inarow_online::wire::{GameId, PastGame};
use serde_json::{Value, json};

use super::Reports;
use crate::code;
use crate::contest::Score;
use crate::context::{Context, Refusable, not_allowed};
use crate::games::Games;
use crate::model::{PlayerId, ServerGame};

const PAST_GAMES_SHOWN: i64 = 20;

pub(crate) fn history(cx: &Context, all: &Games, player: PlayerId) -> Refusable<Vec<PastGame>> {
    let games = cx.store.reader.past_games(player, PAST_GAMES_SHOWN);
    let games = games.map_err(|cause| not_allowed(say::history_unreadable(cause)))?;
    Ok(games
        .iter()
        .filter(|game| !all.is_hidden(game))
        .filter_map(|game| game.past_game(player))
        .collect())
}

impl Reports<'_> {
    /// Each of a game's boards, and its place in a competition.
    pub fn game_report(&self, id: GameId) -> Option<Value> {
        let report = |game: &ServerGame| json!({ "boards": game.boards(), "pairing": self.pairing_of(game) });
        match self.games.get(id) {
            Some(game) => Some(report(game)),
            None => Some(report(&self.games.load_visible(self.cx, id).ok()?)),
        }
    }

    fn pairing_of(&self, game: &ServerGame) -> Option<Value> {
        let place = game.details.place?;
        let contest = self.competitions.get(place.contest)?;
        let (pairing, id) = (contest.pairing(place), game.details.id);
        let [first, second] = pairing.both()?.map(|index| &contest.entrants[index].name);
        let slot = pairing
            .slots
            .get(place.slot)
            .filter(|slot| slot.game == Some(id));
        let correction = match slot.map(|slot| (slot.by_hand, slot.score)) {
            None => Some(say::not_counted()),
            Some((true, Some(score))) if Score::of(&game.state, place.slot) != Some(score) => {
                Some(say::corrected(first, score.text(), second))
            }
            Some(_) => None,
        };
        let later = pairing
            .slots
            .iter()
            .filter_map(|slot| slot.game)
            .filter(|&other| other > id);
        Some(json!({
            "competition": contest.id,
            "round": place.round + 1,
            "next": later.min(),
            "correction": correction,
        }))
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
