//! Names, and who owns them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::ops::{Index, IndexMut};
use std::time::Instant;

use inarow_online::wire::{GameId, Invitation, Person, Rules, as_text};
use inarow_online::{Name, secret};
use ring::hmac;
use serde::{Deserialize, Serialize};

use super::SessionId;
use crate::contest::ContestId;
use crate::limits::Allowance;

/// An index into the accounts, which are never removed.
pub(super) type PlayerId = i64;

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
    pub new_names: HashMap<IpAddr, Allowance>,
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

    /// As [`named`](Self::named), for text that may be no name at all.
    pub fn spelt(&self, text: &str) -> Option<PlayerId> {
        self.named(&text.parse().ok()?)
    }

    pub fn holder_of(&self, token: &str) -> Option<PlayerId> {
        self.by_token.get(&secret::hash(token)).copied()
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// Makes a new personal link the only way to be `player`.
    pub fn relink(&mut self, player: PlayerId, organiser: &str) {
        let salt = secret::generate();
        let hash = secret::hash(&derive_key(organiser, &salt));
        let account = &mut self[player];
        account.link_salt = Some(salt);
        let old = std::mem::replace(&mut account.token_hash, hash.clone());
        self.by_token.remove(&old);
        self.by_token.insert(hash, player);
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
