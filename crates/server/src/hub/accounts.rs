//! Names, and who owns them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::ops::{Index, IndexMut};
use std::time::{Duration, Instant};

use inarow_online::wire::{Cause, GameId, Hello, Invitation, Person, Rules, as_text};
use inarow_online::{Name, secret};
use ring::hmac;
use serde::{Deserialize, Serialize};

use super::{Hub, Outcome, SessionId};
use crate::contest::ContestId;
use crate::limits::Allowance;

/// An index into the accounts, which are never removed.
pub(super) type PlayerId = i64;

const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

#[derive(Serialize, Deserialize)]
pub(crate) struct Account {
    pub id: PlayerId,
    #[serde(with = "as_text")]
    pub(super) name: Name,
    token_hash: String,
    /// With the organiser's secret, which is not stored, this gives the personal link's token.
    link_salt: Option<String>,
    pub(super) program: bool,
    pub(super) invitation: Option<Invitation>,
    #[serde(skip)]
    pub(super) session: Option<SessionId>,
    #[serde(skip, default = "Instant::now")]
    pub(super) last_seen: Instant,
    /// Their game that is not over.
    #[serde(skip)]
    pub(super) game: Option<GameId>,
    #[serde(skip)]
    pub(super) challenge: Option<(PlayerId, Rules)>,
    #[serde(skip)]
    pub(super) challengers: Vec<PlayerId>,
    #[serde(skip)]
    pub(super) contests: Vec<ContestId>,
}

impl Account {
    pub(super) fn person(&self) -> Person {
        Person {
            name: self.name.to_string(),
            program: self.program,
        }
    }

    pub(super) fn is_listed(&self) -> bool {
        self.link_salt.is_some()
    }

    /// The personal link's token, unless it was issued under another organiser's secret.
    pub(super) fn link_key(&self, organiser: &str) -> Option<String> {
        let key = derive_key(organiser, self.link_salt.as_ref()?);
        (secret::hash(&key) == self.token_hash).then_some(key)
    }
}

fn derive_key(organiser: &str, salt: &str) -> String {
    let key = hmac::Key::new(hmac::HMAC_SHA256, organiser.as_bytes());
    secret::hex(&hmac::sign(&key, salt.as_bytes()).as_ref()[..16])
}

#[derive(Default)]
pub(super) struct Accounts {
    all: Vec<Account>,
    by_name: HashMap<String, PlayerId>,
    by_token: HashMap<String, PlayerId>,
    pub by_code: HashMap<String, PlayerId>,
    new_names: HashMap<IpAddr, Allowance>,
}

impl Accounts {
    pub fn new(stored: Vec<Account>) -> Accounts {
        let mut accounts = Accounts::default();
        stored.into_iter().for_each(|account| accounts.add(account));
        accounts
    }

    fn add(&mut self, account: Account) {
        self.by_name.insert(account.name.key(), account.id);
        self.by_token.insert(account.token_hash.clone(), account.id);
        if let Some(invitation) = &account.invitation {
            self.by_code.insert(invitation.code.clone(), account.id);
        }
        self.all.push(account);
    }

    pub fn create(&mut self, name: Name, token: &str) -> PlayerId {
        let id = self.all.len() as PlayerId;
        self.add(Account {
            id,
            name,
            token_hash: secret::hash(token),
            link_salt: None,
            program: false,
            invitation: None,
            session: None,
            last_seen: Instant::now(),
            game: None,
            challenge: None,
            challengers: Vec::new(),
            contests: Vec::new(),
        });
        id
    }

    pub fn named(&self, name: &Name) -> Option<PlayerId> {
        self.by_name.get(&name.key()).copied()
    }
}

impl Index<PlayerId> for Accounts {
    type Output = Account;

    fn index(&self, id: PlayerId) -> &Account {
        &self.all[id as usize]
    }
}

impl IndexMut<PlayerId> for Accounts {
    fn index_mut(&mut self, id: PlayerId) -> &mut Account {
        &mut self.all[id as usize]
    }
}

impl Hub {
    /// The player that `hello` proves to be, who is new if the name is free. `None` is a spectator.
    pub(super) fn identify(&mut self, hello: &Hello, from: IpAddr) -> Outcome<Option<PlayerId>> {
        let refuse = |message: &str| Err(Cause::SignIn.because(message));
        let token = match (&hello.name, &hello.token) {
            (None, None) => return Ok(None),
            (_, Some(token)) if TOKEN_LENGTHS.contains(&token.len()) => token,
            (None, _) => return refuse("This personal link is cut short: copy all of it."),
            _ => return refuse("A name needs a secret token of 32 to 128 characters."),
        };
        let holder = self.accounts.by_token.get(&secret::hash(token)).copied();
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
            (None, None) if self.accounts.all.len() >= self.limits.names => refuse(&format!(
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

    /// Makes a new personal link the only way to be `player`.
    pub(super) fn issue_link(&mut self, player: PlayerId, organiser: &str) {
        let salt = secret::generate();
        let hash = secret::hash(&derive_key(organiser, &salt));
        let account = &mut self.accounts[player];
        account.link_salt = Some(salt);
        let old = std::mem::replace(&mut account.token_hash, hash.clone());
        self.accounts.by_token.remove(&old);
        self.accounts.by_token.insert(hash, player);
        self.store.save_account(&self.accounts[player]);
        if let Some(session) = self.accounts[player].session {
            let message = "The organiser has issued a new personal link for this name.";
            self.dismiss(session, Cause::SignIn.because(message));
        }
    }
}
