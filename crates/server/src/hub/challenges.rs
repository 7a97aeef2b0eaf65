//! How two players come to a game: a challenge, or a code.

use inarow_online::secret::random_bytes;
use inarow_online::wire::{Challenge, Challenges, Invitation, Rules, Update};

use super::{Hub, Outcome, PlayerId, not_allowed};
use crate::contest::ContestId;
use crate::limits::CHALLENGES_RECEIVED;

/// No vowels, to spell no words, and nothing that is taken for a 0 or a 1.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const GAME_CODE_LENGTH: usize = 5;

impl Hub {
    pub(super) fn new_code(&self, length: usize) -> String {
        loop {
            let letter =
                |byte: u8| char::from(CODE_ALPHABET[usize::from(byte) % CODE_ALPHABET.len()]);
            let code: String = random_bytes::<16>()
                .into_iter()
                .take(length)
                .map(letter)
                .collect();
            if !self.accounts.by_code.contains_key(&code)
                && self.contests.values().all(|contest| contest.code != code)
            {
                return code;
            }
        }
    }

    fn connected(&self, name: &str) -> Outcome<PlayerId> {
        let player = name
            .parse()
            .ok()
            .and_then(|name| self.accounts.named(&name));
        let player = player.filter(|&player| self.accounts[player].session.is_some());
        player.ok_or_else(|| not_allowed("Nobody of that name is connected."))
    }

    fn is_free(&self, player: PlayerId) -> bool {
        self.accounts[player].game.is_none() && !self.has_open_pairing(player)
    }

    pub(super) fn check_free(&self, me: PlayerId, other: PlayerId) -> Outcome {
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

    pub(super) fn challenge(&mut self, me: PlayerId, name: &str, rules: Rules) -> Outcome {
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

    pub(super) fn accept(&mut self, me: PlayerId, name: &str) -> Outcome {
        let other = self.connected(name)?;
        let rules = self.challenge_between(other, me);
        let rules = rules.ok_or_else(|| not_allowed("That challenge is no longer open."))?;
        self.begin([me, other], rules, None)
            .inspect_err(|_| self.cancel_challenge(other))
    }

    pub(super) fn decline(&mut self, me: PlayerId, name: &str) -> Outcome {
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

    pub(super) fn invite(&mut self, me: PlayerId, rules: Option<Rules>) -> Outcome {
        if rules.is_some() {
            self.check_free(me, me)?;
        }
        let code = self.new_code(GAME_CODE_LENGTH);
        self.set_invitation(me, rules.map(|rules| Invitation { code, rules }));
        Ok(())
    }

    /// It outlasts a connection, since a phone drops that while its owner sends the code.
    pub(super) fn set_invitation(&mut self, player: PlayerId, invitation: Option<Invitation>) {
        let old = std::mem::replace(&mut self.accounts[player].invitation, invitation.clone());
        if old != invitation {
            if let Some(old) = old {
                self.accounts.by_code.remove(&old.code);
            }
            self.accounts
                .by_code
                .extend(invitation.map(|new| (new.code, player)));
            self.store.save_account(&self.accounts[player]);
            self.tell_challenges(player);
        }
    }

    /// Entering the same code again changes nothing.
    pub(super) fn enter(&mut self, me: PlayerId, typed: &str) -> Outcome<Option<ContestId>> {
        let code = typed
            .replace(|c: char| !c.is_alphanumeric(), "")
            .to_uppercase();
        if let Some(contest) = self.contests.values().find(|contest| contest.code == code) {
            let id = contest.id;
            return self.sign_up(me, id).map(|()| Some(id));
        }
        if let Some(&host) = self.accounts.by_code.get(&code)
            && let Some(invitation) = self.accounts[host].invitation.clone()
        {
            if host == me {
                return Err(not_allowed(
                    "That is your own code: give it to the other player.",
                ));
            }
            return self
                .begin([me, host], invitation.rules, Some(code))
                .map(|()| None);
        }
        let game = self
            .live
            .values()
            .find(|bout| bout.facts.code.as_ref() == Some(&code));
        match (game, self.accounts[me].session) {
            (Some(bout), Some(session)) => self.watch(session, Some(bout.facts.id)).map(|()| None),
            _ => Err(not_allowed("No game or competition has that code.")),
        }
    }

    fn begin(&mut self, mut pair: [PlayerId; 2], rules: Rules, code: Option<String>) -> Outcome {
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
