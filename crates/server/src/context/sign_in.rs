//! Proving who one is: by a name and its token, or by a personal link.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use inarow_online::Name;
use inarow_online::wire::{Cause, Hello};

use super::{Context, Refusable};
use crate::limits::{Limits, RateLimit};
use crate::model::PlayerId;

const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

/// Checks sign-ins, and limits the new names that they take.
pub(crate) struct SignIn {
    limits: Limits,
    new_names: HashMap<IpAddr, RateLimit>,
}

impl SignIn {
    pub fn new(limits: Limits) -> SignIn {
        SignIn {
            limits,
            new_names: HashMap::new(),
        }
    }

    /// The player that `hello` proves to be, who is new if the name is free. `None` is a spectator.
    pub fn identify(
        &mut self,
        cx: &mut Context,
        hello: &Hello,
        from: IpAddr,
    ) -> Refusable<Option<PlayerId>> {
        let refuse = |message: &str| Err(Cause::SignIn.because(message));
        let token = match (&hello.name, &hello.token) {
            (None, None) => return Ok(None),
            (_, Some(token)) if TOKEN_LENGTHS.contains(&token.len()) => token,
            (None, _) => return refuse("This personal link is cut short: copy all of it."),
            _ => return refuse("A name needs a secret token of 32 to 128 characters."),
        };
        let holder = cx.accounts.with_token(token);
        let name: Name = match hello.name.as_deref().map(str::parse) {
            None if holder.is_some() => return Ok(holder),
            None => {
                return refuse("This personal link is not valid: ask the organiser for a new one.");
            }
            Some(Err(cause)) => return refuse(&format!("That name will not do: {cause}.")),
            Some(Ok(name)) => name,
        };
        if holder.is_some_and(|holder| cx.accounts[holder].former_names.contains(&name.key())) {
            return Ok(holder);
        }
        match (cx.accounts.named(&name), holder) {
            (Some(owner), _) if holder == Some(owner) => Ok(holder),
            (Some(owner), _) if cx.accounts[owner].has_personal_link() => refuse(&format!(
                "{name} is on the organiser's list: use the personal link."
            )),
            (Some(_), _) => refuse(&format!("The name {name} is taken: choose another.")),
            (None, Some(_)) => refuse("That token belongs to another name."),
            (None, None) if !name.is_visible() => Err(Cause::SignIn.with_code(
                "name_invisible",
                "A name needs a letter, a digit or a symbol.",
            )),
            (None, None) if let Some(other) = cx.accounts.look_alike_of(&name) => {
                let other = &cx.accounts[other].name;
                let text =
                    format!("That looks too much like {other}, which is taken: choose another.");
                Err(Cause::SignIn.with_code("name_look_alike", text))
            }
            (None, None) if cx.accounts.count() >= self.limits.names => refuse(&format!(
                "This server has reached its limit of {} names.",
                self.limits.names
            )),
            (None, None) => {
                let most = self.limits.names_per_address_per_day;
                let limit = || RateLimit::new(most, Duration::from_secs(24 * 3600));
                if !self.new_names.entry(from).or_insert_with(limit).take() {
                    return refuse(&format!("One address may take {most} new names a day."));
                }
                Ok(Some(cx.accounts.create(&mut cx.store, name, token)))
            }
        }
    }
}
