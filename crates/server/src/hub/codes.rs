//! The short codes by which people enter a game or a competition.

use inarow_online::secret::random_bytes;
use inarow_online::wire::{Invitation, Rules};

use super::{Hub, PlayerId, Refusable, not_allowed};
use crate::contest::ContestId;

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

    pub(super) fn invite(&mut self, me: PlayerId, rules: Option<Rules>) -> Refusable {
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
    pub(super) fn enter(&mut self, me: PlayerId, typed: &str) -> Refusable<Option<ContestId>> {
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
}
