//! The open challenges. Each player has sent one at most.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use inarow_online::say;
use inarow_online::wire::{self, Challenge, Update};

use super::{Matchmaker, Offer};
use crate::context::{Context, Refusable, not_allowed};
use crate::limits::{BLOCKED_PLAYERS, CHALLENGES_RECEIVED};
use crate::model::PlayerId;

#[derive(Default)]
pub(crate) struct Challenges {
    sent: HashMap<PlayerId, (PlayerId, Offer)>,
    /// Each player's challengers, oldest first.
    received: HashMap<PlayerId, Vec<PlayerId>>,
    /// Those who wait for a quick match, oldest first.
    waiting: Vec<(PlayerId, Offer)>,
}

impl Challenges {
    fn challengers(&self, player: PlayerId) -> &[PlayerId] {
        self.received.get(&player).map_or(&[], Vec::as_slice)
    }

    fn between(&self, from: PlayerId, to: PlayerId) -> Option<Offer> {
        let &(target, offer) = self.sent.get(&from)?;
        (target == to).then_some(offer)
    }

    /// Of the challenges, and of those who wait for a quick match.
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        (self.sent.values().chain(&self.waiting)).map(|&(_, offer)| offer)
    }

    pub fn challenge(
        &mut self,
        mut maker: Matchmaker,
        me: PlayerId,
        name: &str,
        offer: Offer,
    ) -> Refusable {
        let is_there =
            |&other: &PlayerId| maker.cx.connections.is_connected(other) && maker.knows(me, other);
        let other = maker.cx.accounts.find(name).filter(is_there);
        let other = other.ok_or_else(|| not_allowed(say::not_connected()))?;
        if other == me {
            return Err(not_allowed(say::own_challenge()));
        }
        maker.check_free(me, other)?;
        maker.check_not_blocked(me, other)?;
        maker.prepare(offer)?;
        self.cancel(maker.cx, me);
        if self.challengers(other).len() >= CHALLENGES_RECEIVED {
            let name = &maker.cx.accounts[other].name;
            return Err(not_allowed(say::too_many_challenges(
                name,
                CHALLENGES_RECEIVED,
            )));
        }
        self.sent.insert(me, (other, offer));
        self.received.entry(other).or_default().push(me);
        self.tell(maker.cx, me);
        self.tell(maker.cx, other);
        Ok(())
    }

    pub fn accept(&mut self, mut maker: Matchmaker, me: PlayerId, name: &str) -> Refusable {
        let other = maker.cx.accounts.find(name);
        let challenge = other.and_then(|other| Some((other, self.between(other, me)?)));
        let (other, offer) = challenge.ok_or_else(|| not_allowed(say::challenge_closed()))?;
        self.cancel(maker.cx, other);
        maker.begin([me, other], offer, None)
    }

    /// With no offer, the player stops waiting.
    pub fn quick_match(
        &mut self,
        mut maker: Matchmaker,
        me: PlayerId,
        offer: Option<Offer>,
    ) -> Refusable {
        self.waiting.retain(|&(waiting, _)| waiting != me);
        if let Some(offer) = offer {
            maker.check_free(me, me)?;
            maker.prepare(offer)?;
            let is_willing = |a, b| maker.check_not_blocked(a, b).is_ok();
            let suits = |&&(other, _): &&(PlayerId, Offer)| {
                // Chance must not tell a listed name to a stranger.
                maker.knows(me, other)
                    && maker.knows(other, me)
                    && maker.is_free(other)
                    && is_willing(me, other)
                    && is_willing(other, me)
            };
            if let Some(&(other, theirs)) = self.waiting.iter().find(suits) {
                // They may have been waiting too.
                self.tell(maker.cx, me);
                return maker.begin([me, other], theirs, None);
            }
            self.waiting.push((me, offer));
        }
        self.tell(maker.cx, me);
        Ok(())
    }

    pub fn decline(&mut self, cx: &mut Context, me: PlayerId, name: &str) -> Refusable {
        let Some(other) = cx.accounts.find(name) else {
            return Ok(());
        };
        if self.between(me, other).is_some() {
            self.cancel(cx, me);
        }
        if self.between(other, me).is_some() {
            self.cancel(cx, other);
            let message = say::challenge_declined(&cx.accounts[me].name);
            cx.connections
                .send_to_player(other, &Update::Refused(not_allowed(message)));
        }
        Ok(())
    }

    pub fn block(
        &mut self,
        maker: Matchmaker,
        me: PlayerId,
        name: &str,
        blocked: bool,
    ) -> Refusable {
        let is_known = |&other: &PlayerId| {
            maker.knows(me, other)
                || self.between(other, me).is_some()
                || maker.cx.accounts[me].blocked.contains(&other)
        };
        let other = maker
            .cx
            .accounts
            .find(name)
            .filter(|other| *other != me && is_known(other));
        let cx = maker.cx;
        let other = other.ok_or_else(|| not_allowed(say::no_such_player()))?;
        cx.accounts.change(&mut cx.store, me, |account| {
            account.blocked.retain(|&player| player != other);
            account.blocked.extend(blocked.then_some(other));
            account
                .blocked
                .drain(..account.blocked.len().saturating_sub(BLOCKED_PLAYERS));
        });
        if blocked && self.between(other, me).is_some() {
            self.cancel(cx, other);
        }
        self.tell(cx, me);
        Ok(())
    }

    fn cancel(&mut self, cx: &mut Context, from: PlayerId) {
        if let Some((to, _)) = self.sent.remove(&from) {
            self.received
                .entry(to)
                .or_default()
                .retain(|&challenger| challenger != from);
            self.tell(cx, from);
            self.tell(cx, to);
        }
    }

    /// For a player who has connected again: someone may have come to wait meanwhile.
    pub fn resume_quick_match(&mut self, maker: Matchmaker, me: PlayerId) {
        if let Some(&(_, offer)) = self.waiting.iter().find(|waiting| waiting.0 == me) {
            // If they can no longer play it, they simply stop waiting.
            let _ = self.quick_match(maker, me, Some(offer));
        }
    }

    /// Ends the challenges and the waiting of those who have been away for `grace`.
    pub fn drop_absent(&mut self, cx: &mut Context, now: Instant, grace: Duration) {
        let challenging = self.sent.iter().flat_map(|(&from, &(to, _))| [from, to]);
        let involved = challenging.chain(self.waiting.iter().map(|waiting| waiting.0));
        let is_gone = |&player: &PlayerId| {
            cx.connections
                .away_since(player)
                .is_some_and(|since| now >= since + grace)
        };
        for player in Vec::from_iter(involved.filter(is_gone)) {
            for &challenger in self.challengers(player) {
                cx.connections
                    .notify(challenger, say::challenge_lapsed(&cx.accounts[player].name));
            }
            self.cancel_all(cx, player);
        }
    }

    /// Cancels the challenges from and to `player`.
    pub fn cancel_all(&mut self, cx: &mut Context, player: PlayerId) {
        self.cancel(cx, player);
        for challenger in self.challengers(player).to_vec() {
            self.cancel(cx, challenger);
        }
        self.received.remove(&player);
        if self
            .waiting
            .extract_if(.., |(waiting, _)| *waiting == player)
            .count()
            > 0
        {
            self.tell(cx, player);
        }
    }

    /// For when a name in a challenge may have changed.
    pub fn tell_all(&self, cx: &mut Context) {
        for (&from, &(to, _)) in &self.sent {
            self.tell(cx, from);
            self.tell(cx, to);
        }
    }

    /// Sends a player their challenges and their game code.
    pub fn tell(&self, cx: &mut Context, player: PlayerId) {
        let challenge = |(other, offer): (PlayerId, Offer)| Challenge {
            name: cx.accounts[other].name.to_string(),
            rules: offer.rules,
            opening: offer.opening,
        };
        let from = |&other: &PlayerId| Some((other, self.between(other, player)?));
        let challenges = wire::Challenges {
            received: self
                .challengers(player)
                .iter()
                .filter_map(from)
                .map(challenge)
                .collect(),
            sent: self.sent.get(&player).copied().map(challenge),
            blocked: Vec::from_iter(
                cx.accounts[player]
                    .blocked
                    .iter()
                    .map(|&other| cx.accounts[other].name.to_string()),
            ),
            quick_match: self.waiting.iter().any(|&(waiting, _)| waiting == player),
            invitation: cx.accounts[player].invitation.clone(),
        };
        cx.connections
            .send_to_player(player, &Update::Challenges(challenges));
    }
}
