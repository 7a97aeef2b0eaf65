//! Proving who one is: by a name and its token, or by a personal link.

use std::net::IpAddr;
use std::time::Duration;

use inarow_online::Name;
use inarow_online::wire::{Cause, Hello};

use super::{Hub, PlayerId, Refusable};
use crate::limits::Allowance;

const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

impl Hub {
    /// The player that `hello` proves to be, who is new if the name is free. `None` is a spectator.
    pub(super) fn identify(&mut self, hello: &Hello, from: IpAddr) -> Refusable<Option<PlayerId>> {
        let refuse = |message: &str| Err(Cause::SignIn.because(message));
        let token = match (&hello.name, &hello.token) {
            (None, None) => return Ok(None),
            (_, Some(token)) if TOKEN_LENGTHS.contains(&token.len()) => token,
            (None, _) => return refuse("This personal link is cut short: copy all of it."),
            _ => return refuse("A name needs a secret token of 32 to 128 characters."),
        };
        let holder = self.accounts.holder_of(token);
        let name: Name = match hello.name.as_deref().map(str::parse) {
            None if holder.is_some() => return Ok(holder),
            None => {
                return refuse("This personal link is not valid: ask the organiser for a new one.");
            }
            Some(Err(cause)) => return refuse(&format!("That name will not do: {cause}.")),
            Some(Ok(name)) => name,
        };
        match (self.accounts.named(&name), holder) {
            (Some(owner), _) if holder == Some(owner) => Ok(holder),
            (Some(owner), _) if self.accounts[owner].is_listed() => refuse(&format!(
                "{name} is on the organiser's list: use the personal link."
            )),
            (Some(_), _) => refuse(&format!("The name {name} is taken: choose another.")),
            (None, Some(_)) => refuse("That token belongs to another name."),
            (None, None) if self.accounts.count() >= self.limits.names => refuse(&format!(
                "This server has reached its limit of {} names.",
                self.limits.names
            )),
            (None, None) => {
                let most = self.limits.names_per_address_per_day;
                let allowance = || Allowance::new(most, Duration::from_secs(24 * 3600));
                if !self
                    .accounts
                    .new_names
                    .entry(from)
                    .or_insert_with(allowance)
                    .take()
                {
                    return refuse(&format!("One address may take {most} new names a day."));
                }
                let player = self.accounts.create(name, token);
                self.store.save_account(&self.accounts[player]);
                Ok(Some(player))
            }
        }
    }

    /// Gives `player` a new personal link, and signs out whoever came in by the old one.
    pub(super) fn issue_link(&mut self, player: PlayerId, organiser: &str) {
        self.accounts.relink(player, organiser);
        self.store.save_account(&self.accounts[player]);
        if let Some(session) = self.accounts[player].session {
            let message = "The organiser has issued a new personal link for this name.";
            self.dismiss(session, Cause::SignIn.because(message));
        }
    }
}
