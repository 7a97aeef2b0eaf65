//! What every part of the server works with: the database, the accounts and the connections.

mod accounts;
mod connections;
mod openings;
mod outbox;
mod sign_in;

use axum::body::Bytes;
use inarow_online::say;
use inarow_online::wire::{Cause, Notice, Refusal};
use serde::Serialize;

use crate::model::{Account, PlayerId};
use crate::store::Store;

pub(crate) use accounts::Accounts;
pub(crate) use connections::{Connections, Departure, SessionId};
pub(crate) use openings::Openings;
pub(crate) use sign_in::SignIn;

pub(crate) type Refusable<T = ()> = Result<T, Refusal>;

pub(crate) fn encode(value: &impl Serialize) -> Bytes {
    serde_json::to_vec(value).expect("plain data").into()
}

pub(crate) fn not_allowed(why: Notice) -> Refusal {
    Cause::NotAllowed.saying(why)
}

pub(crate) struct Context {
    pub store: Store,
    pub accounts: Accounts,
    pub connections: Connections,
    /// Apart, so that no queue of friendly games holds up a competition.
    pub friendly_openings: Openings,
    pub competition_openings: Openings,
}

impl Context {
    /// Gives `player` a new personal link, and signs out whoever came in by the old one.
    pub fn issue_link(&mut self, player: PlayerId, organiser_secret: &str) {
        self.accounts.change(&mut self.store, player, |account| {
            account.replace_link(organiser_secret)
        });
        self.sign_out(player, Cause::SignIn.saying(say::new_link()));
    }

    /// Lets `player` in again as before their latest link, which stops working.
    pub fn undo_link(&mut self, player: PlayerId) {
        if self.accounts[player].can_undo_link() {
            self.accounts
                .change(&mut self.store, player, Account::undo_link);
            self.sign_out(player, Cause::SignIn.saying(say::link_taken_back()));
        }
    }

    pub fn sign_out(&mut self, player: PlayerId, why: Refusal) {
        if let Some(session) = self.connections.session_of(player) {
            self.connections.refuse_and_close(session, why);
        }
    }
}
