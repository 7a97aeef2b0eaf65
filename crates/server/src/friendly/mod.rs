//! Games outside competitions, and the ways to them: a challenge, a quick match, a code or a rematch.

mod challenges;
mod codes;
mod rematch;

use inarow_ai::balanced_opening_images;
use inarow_engine::{Position, Start, Variant};
use inarow_online::say;
use inarow_online::wire::Rules;

use crate::competitions::Competitions;
use crate::context::{Context, Refusable, not_allowed};
use crate::games::Games;
use crate::model::PlayerId;

pub(crate) use challenges::Challenges;
pub(crate) use codes::{enter, invite, set_invitation};
pub(crate) use rematch::rematch;

/// The game that a player proposes.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub rules: Rules,
    /// Whether it begins from a balanced opening, which takes the swap rule's place.
    pub opening: bool,
}

fn random_opening(variant: Variant) -> Option<Start> {
    let mut openings = fastrand::choice(balanced_opening_images(variant))?;
    openings.retain(|start| start.initial() == Position::new(variant));
    fastrand::choice(openings)
}

/// Sets up friendly games between players who are free.
pub(crate) struct Matchmaker<'a> {
    pub cx: &'a mut Context,
    pub games: &'a mut Games,
    pub competitions: &'a Competitions,
}

impl Matchmaker<'_> {
    fn is_free(&self, player: PlayerId) -> bool {
        self.games.of_player(player).is_none() && !self.competitions.has_open_pairing(player)
    }

    fn check_free(&self, me: PlayerId, other: PlayerId) -> Refusable {
        if !self.is_free(me) {
            Err(not_allowed(say::you_are_busy()))
        } else if !self.is_free(other) {
            let name = &self.cx.accounts[other].name;
            Err(not_allowed(say::player_busy(name)))
        } else {
            Ok(())
        }
    }

    fn check_not_blocked(&self, me: PlayerId, other: PlayerId) -> Refusable {
        let other = &self.cx.accounts[other];
        if other.blocked.contains(&me) {
            return Err(not_allowed(say::blocked(&other.name)));
        }
        Ok(())
    }

    /// The sides are chosen at random.
    fn begin(&mut self, mut pair: [PlayerId; 2], offer: Offer, code: Option<String>) -> Refusable {
        self.check_free(pair[0], pair[1])?;
        self.check_not_blocked(pair[0], pair[1])?;
        fastrand::shuffle(&mut pair);
        let mut game = self.games.set_up(self.cx, pair, offer.rules);
        if let Some(start) = random_opening(offer.rules.variant).filter(|_| offer.opening) {
            game.begin_from(&start);
        }
        game.details.code = code;
        self.games.publish(self.cx, game);
        Ok(())
    }
}
