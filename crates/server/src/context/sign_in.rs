//! Proving who one is: by a name and its token, or by a personal link.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use inarow_online::wire::{Cause, Hello};
use inarow_online::{Name, say};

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
        let refuse = |why| Err(Cause::SignIn.saying(why));
        let token = match (&hello.name, &hello.token) {
            (None, None) => return Ok(None),
            (_, Some(token)) if TOKEN_LENGTHS.contains(&token.len()) => token,
            (None, _) => return refuse(say::link_cut_short()),
            _ => return refuse(say::token_needed()),
        };
        let holder = cx.accounts.with_token(token);
        let name: Name = match hello.name.as_deref().map(str::parse) {
            None if holder.is_some() => return Ok(holder),
            None => {
                return refuse(say::link_not_valid());
            }
            Some(Err(cause)) => return refuse(say::name_unfit(say::name_cause(cause))),
            Some(Ok(name)) => name,
        };
        if holder.is_some_and(|holder| cx.accounts[holder].was_called(&name)) {
            return Ok(holder);
        }
        match (cx.accounts.named(&name), holder) {
            (Some(owner), _) if holder == Some(owner) => Ok(holder),

            (Some(_), _) => refuse(say::name_taken(name)),
            (None, Some(_)) => refuse(say::token_of_another()),
            (None, None) if !name.is_visible() => refuse(say::name_invisible()),
            (None, None)
                if cx.accounts.formerly_named(&name).is_some() || say::is_stand_in(&name) =>
            {
                refuse(say::name_taken(name))
            }
            (None, None) if let Some(other) = cx.accounts.look_alike_of(&name) => {
                match &cx.accounts[other] {
                    // A listed name is not told to a stranger.
                    other if other.has_personal_link() => refuse(say::name_taken(name)),
                    other => refuse(say::name_look_alike(&other.name)),
                }
            }
            (None, None) if cx.accounts.count() >= self.limits.names => {
                refuse(say::too_many_names(self.limits.names))
            }
            (None, None) => {
                let most = self.limits.names_per_address_per_day;
                let limit = || RateLimit::new(most, Duration::from_secs(24 * 3600));
                if !self.new_names.entry(from).or_insert_with(limit).take() {
                    return refuse(say::too_many_new_names(most));
                }
                Ok(Some(cx.accounts.create(&mut cx.store, name, token)))
            }
        }
    }
}
