//! Games outside competitions, and the ways to them: a challenge, a quick match, a code or a rematch.

mod challenges;
mod codes;
mod rematch;

use inarow_engine::{Position, Start, Variant};
use inarow_online::say;
use inarow_online::wire::{GameId, Rules};

use crate::competitions::Competitions;
use crate::context::{Context, Refusable, not_allowed};
use crate::games::Games;
use crate::model::{PlayerId, ServerGame};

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

/// The outer `None` is for a list that is still being made.
fn random_opening(cx: &mut Context, variant: Variant) -> Option<Option<Start>> {
    let mut images = fastrand::choice(cx.friendly_openings.get(variant)?).unwrap_or_default();
    images.retain(|start| start.initial() == Position::new(variant));
    Some(fastrand::choice(images))
}

fn begin_from_random_opening(cx: &mut Context, game: &mut ServerGame) {
    match random_opening(cx, game.state.variant()) {
        Some(Some(start)) => game.begin_from(&start),
        Some(None) => {}
        None => game.details.wants_opening = true,
    }
}

/// For a game that had to wait for its list.
pub(crate) fn draw_opening(cx: &mut Context, games: &mut Games, id: GameId) {
    if let Some(game) = games.get(id).filter(|game| game.awaits_opening()) {
        match random_opening(cx, game.state.variant()) {
            Some(start) => games.give_opening(cx, id, start),
            None => games.delay_opening(cx, id),
        }
    }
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

    /// Whether `me`, who is connected, may see the name of `other`.
    fn knows(&self, me: PlayerId, other: PlayerId) -> bool {
        self.cx.connections.session_of(me).is_some_and(|session| {
            let viewer = self.competitions.viewer_at(self.cx, session);
            self.competitions.may_see_name(self.cx, &viewer, other)
        })
    }

    fn check_free(&self, me: PlayerId, other: PlayerId) -> Refusable {
        if self.competitions.is_barred(self.cx, me) {
            Err(not_allowed(say::name_barred()))
        } else if self.competitions.is_barred(self.cx, other) {
            Err(not_allowed(say::not_connected()))
        } else if !self.is_free(me) {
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

    /// Starts to make the openings of `offer`.
    fn prepare(&mut self, offer: Offer) -> Refusable {
        match !offer.opening || self.cx.friendly_openings.prepare(offer.rules.variant) {
            true => Ok(()),
            false => Err(not_allowed(say::too_many_opening_lists())),
        }
    }

    /// The sides are chosen at random.
    fn begin(&mut self, mut pair: [PlayerId; 2], offer: Offer, code: Option<String>) -> Refusable {
        self.check_free(pair[0], pair[1])?;
        self.check_not_blocked(pair[0], pair[1])?;
        fastrand::shuffle(&mut pair);
        let mut game = self.games.set_up(self.cx, pair, offer.rules);
        if offer.opening {
            begin_from_random_opening(self.cx, &mut game);
        }
        game.details.code = code;
        self.games.publish(self.cx, game);
        Ok(())
    }
}
