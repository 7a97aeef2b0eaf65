//! A name, and the proof of who owns it.

use inarow_online::wire::{Invitation, Person, as_text};
use inarow_online::{Name, secret};
use ring::hmac;
use serde::{Deserialize, Serialize};

/// An index into the accounts, which are never removed.
pub(crate) type PlayerId = i64;

#[derive(Serialize, Deserialize)]
pub(crate) struct Account {
    pub id: PlayerId,
    #[serde(with = "as_text")]
    pub name: Name,
    token_hash: String,
    /// With the organiser's secret, which is not stored, this gives the personal link's token.
    link_salt: Option<String>,
    pub program: bool,
    pub invitation: Option<Invitation>,
}

impl Account {
    pub fn new(id: PlayerId, name: Name, token: &str) -> Account {
        Account {
            id,
            name,
            token_hash: secret::hash(token),
            link_salt: None,
            program: false,
            invitation: None,
        }
    }

    pub fn person(&self) -> Person {
        Person {
            name: self.name.to_string(),
            program: self.program,
        }
    }

    pub fn token_hash(&self) -> &str {
        &self.token_hash
    }

    pub fn has_personal_link(&self) -> bool {
        self.link_salt.is_some()
    }

    /// The personal link's token, unless it was issued under another organiser's secret.
    pub fn link_key(&self, organiser_secret: &str) -> Option<String> {
        let key = derive_key(organiser_secret, self.link_salt.as_ref()?);
        (secret::hash(&key) == self.token_hash).then_some(key)
    }

    /// Makes a new personal link the only way to sign in.
    pub fn replace_link(&mut self, organiser_secret: &str) {
        let salt = secret::generate();
        self.token_hash = secret::hash(&derive_key(organiser_secret, &salt));
        self.link_salt = Some(salt);
    }
}

fn derive_key(organiser_secret: &str, salt: &str) -> String {
    let key = hmac::Key::new(hmac::HMAC_SHA256, organiser_secret.as_bytes());
    secret::hex(&hmac::sign(&key, salt.as_bytes()).as_ref()[..16])
}
