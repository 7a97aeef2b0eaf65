//! The open challenges. Each player has sent one at most.

use std::collections::HashMap;

use inarow_online::wire::{self, Cause, Challenge, Rules, Update};

use super::Matchmaker;
use crate::context::{Context, Refusable, not_allowed};
use crate::limits::{BLOCKED_PLAYERS, CHALLENGES_RECEIVED};
use crate::model::PlayerId;

#[derive(Default)]
pub(crate) struct Challenges {
    sent: HashMap<PlayerId, (PlayerId, Rules)>,
    /// Each player's challengers, oldest first.
    received: HashMap<PlayerId, Vec<PlayerId>>,
}

fn connected(cx: &Context, name: &str) -> Refusable<PlayerId> {
    let player = cx
        .accounts
        .find(name)
        .filter(|&player| cx.connections.is_connected(player));
    player.ok_or_else(|| not_allowed("Nobody of that name is connected."))
}

impl Challenges {
    fn challengers(&self, player: PlayerId) -> &[PlayerId] {
        self.received.get(&player).map_or(&[], Vec::as_slice)
    }

    fn between(&self, from: PlayerId, to: PlayerId) -> Option<Rules> {
        let &(target, rules) = self.sent.get(&from)?;
        (target == to).then_some(rules)
    }

    pub fn challenge(
        &mut self,
        maker: Matchmaker,
        me: PlayerId,
        name: &str,
        rules: Rules,
    ) -> Refusable {
        let other = connected(maker.cx, name)?;
        if other == me {
            return Err(not_allowed("You cannot challenge yourself."));
        }
        maker.check_free(me, other)?;
        maker.check_not_blocked(me, other)?;
        self.cancel(maker.cx, me);
        if self.challengers(other).len() >= CHALLENGES_RECEIVED {
            let name = &maker.cx.accounts[other].name;
            return Err(not_allowed(format!(
                "{name} has {CHALLENGES_RECEIVED} challenges waiting."
            )));
        }
        self.sent.insert(me, (other, rules));
        self.received.entry(other).or_default().push(me);
        self.tell(maker.cx, me);
        self.tell(maker.cx, other);
        Ok(())
    }

    pub fn accept(&mut self, mut maker: Matchmaker, me: PlayerId, name: &str) -> Refusable {
        let other = connected(maker.cx, name)?;
        let rules = self.between(other, me);
        let rules = rules.ok_or_else(|| not_allowed("That challenge is no longer open."))?;
        self.cancel(maker.cx, other);
        maker.begin([me, other], rules, None)
    }

    pub fn decline(&mut self, cx: &mut Context, me: PlayerId, name: &str) -> Refusable {
        let other = connected(cx, name)?;
        if self.between(me, other).is_some() {
            self.cancel(cx, me);
        }
        if self.between(other, me).is_some() {
            self.cancel(cx, other);
            let message = format!("{} declined your challenge.", cx.accounts[me].name);
            cx.connections
                .send_to_player(other, &Update::Refused(not_allowed(message)));
        }
        Ok(())
    }

    pub fn block(
        &mut self,
        cx: &mut Context,
        me: PlayerId,
        name: &str,
        blocked: bool,
    ) -> Refusable {
        let other = cx.accounts.find(name).filter(|&other| other != me);
        let other = other.ok_or_else(|| {
            Cause::NotAllowed.with_code("no_such_player", "Nobody else has that name.")
        })?;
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

    /// Cancels the challenges from and to `player`.
    pub fn cancel_all(&mut self, cx: &mut Context, player: PlayerId) {
        self.cancel(cx, player);
        for challenger in self.challengers(player).to_vec() {
            self.cancel(cx, challenger);
        }
        self.received.remove(&player);
    }

    /// Sends a player their challenges and their game code.
    pub fn tell(&self, cx: &mut Context, player: PlayerId) {
        let challenge = |(other, rules): (PlayerId, Rules)| Challenge {
            name: cx.accounts[other].name.to_string(),
            rules,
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
            invitation: cx.accounts[player].invitation.clone(),
        };
        cx.connections
            .send_to_player(player, &Update::Challenges(challenges));
    }
}
