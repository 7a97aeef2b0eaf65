//! One player challenges another, and they come to a game.

use inarow_online::wire::{Challenge, Challenges, Rules, Update};

use super::{Hub, PlayerId, Refusable, not_allowed};
use crate::limits::CHALLENGES_RECEIVED;

impl Hub {
    fn connected(&self, name: &str) -> Refusable<PlayerId> {
        let player = self.accounts.spelt(name);
        let player = player.filter(|&player| self.accounts[player].session.is_some());
        player.ok_or_else(|| not_allowed("Nobody of that name is connected."))
    }

    fn is_free(&self, player: PlayerId) -> bool {
        self.accounts[player].game.is_none() && !self.has_open_pairing(player)
    }

    pub(super) fn check_free(&self, me: PlayerId, other: PlayerId) -> Refusable {
        if !self.is_free(me) {
            Err(not_allowed("You have a game to finish first."))
        } else if !self.is_free(other) {
            Err(not_allowed(format!(
                "{} is playing just now.",
                self.accounts[other].name
            )))
        } else {
            Ok(())
        }
    }

    pub(super) fn challenge(&mut self, me: PlayerId, name: &str, rules: Rules) -> Refusable {
        let other = self.connected(name)?;
        if other == me {
            return Err(not_allowed("You cannot challenge yourself."));
        }
        self.check_free(me, other)?;
        self.cancel_challenge(me);
        if self.accounts[other].challengers.len() >= CHALLENGES_RECEIVED {
            let name = &self.accounts[other].name;
            return Err(not_allowed(format!(
                "{name} has {CHALLENGES_RECEIVED} challenges waiting."
            )));
        }
        self.accounts[me].challenge = Some((other, rules));
        self.accounts[other].challengers.push(me);
        self.tell_challenges(me);
        self.tell_challenges(other);
        Ok(())
    }

    fn challenge_between(&self, from: PlayerId, to: PlayerId) -> Option<Rules> {
        let (target, rules) = self.accounts[from].challenge?;
        (target == to).then_some(rules)
    }

    pub(super) fn accept(&mut self, me: PlayerId, name: &str) -> Refusable {
        let other = self.connected(name)?;
        let rules = self.challenge_between(other, me);
        let rules = rules.ok_or_else(|| not_allowed("That challenge is no longer open."))?;
        self.begin([me, other], rules, None)
            .inspect_err(|_| self.cancel_challenge(other))
    }

    pub(super) fn decline(&mut self, me: PlayerId, name: &str) -> Refusable {
        let other = self.connected(name)?;
        if self.challenge_between(me, other).is_some() {
            self.cancel_challenge(me);
        }
        if self.challenge_between(other, me).is_some() {
            self.cancel_challenge(other);
            let message = format!("{} declined your challenge.", self.accounts[me].name);
            self.send_to_player(other, &Update::Refused(not_allowed(message)));
        }
        Ok(())
    }

    fn cancel_challenge(&mut self, from: PlayerId) {
        if let Some((to, _)) = self.accounts[from].challenge.take() {
            self.accounts[to]
                .challengers
                .retain(|&challenger| challenger != from);
            self.tell_challenges(from);
            self.tell_challenges(to);
        }
    }

    pub(super) fn drop_challenges(&mut self, player: PlayerId) {
        self.cancel_challenge(player);
        for challenger in self.accounts[player].challengers.clone() {
            self.cancel_challenge(challenger);
        }
    }

    pub(super) fn begin(
        &mut self,
        mut pair: [PlayerId; 2],
        rules: Rules,
        code: Option<String>,
    ) -> Refusable {
        self.check_free(pair[0], pair[1])?;
        fastrand::shuffle(&mut pair);
        let mut bout = self.set_up(pair, rules);
        bout.facts.code = code;
        self.keep(bout);
        Ok(())
    }

    pub(super) fn tell_challenges(&mut self, player: PlayerId) {
        let account = &self.accounts[player];
        let challenge = |(other, rules): (PlayerId, Rules)| Challenge {
            name: self.accounts[other].name.to_string(),
            rules,
        };
        let from = |&other: &PlayerId| Some((other, self.challenge_between(other, player)?));
        let challenges = Challenges {
            received: account
                .challengers
                .iter()
                .filter_map(from)
                .map(challenge)
                .collect(),
            sent: account.challenge.map(challenge),
            invitation: account.invitation.clone(),
        };
        self.send_to_player(player, &Update::Challenges(challenges));
    }
}
