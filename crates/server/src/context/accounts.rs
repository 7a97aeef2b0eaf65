//! Every account, by id, name, token and game code.

use std::collections::HashMap;
use std::ops::Index;

use inarow_online::wire::Invitation;
use inarow_online::{Name, secret};

use crate::model::{Account, PlayerId, name_hashes};
use crate::store::Store;

#[derive(Default)]
pub(crate) struct Accounts {
    all: Vec<Account>,
    by_name: HashMap<String, PlayerId>,
    by_look: HashMap<String, PlayerId>,
    /// The hashes of the names that the organiser has changed.
    by_former_name: HashMap<String, PlayerId>,
    by_token: HashMap<String, PlayerId>,
    by_code: HashMap<String, PlayerId>,
}

impl Accounts {
    pub fn new(stored: Vec<Account>) -> Accounts {
        let mut accounts = Accounts {
            all: stored,
            ..Accounts::default()
        };
        (0..accounts.count()).for_each(|id| accounts.add_keys(id as PlayerId));
        accounts
    }

    fn add_keys(&mut self, id: PlayerId) {
        let account = &self.all[id as usize];
        self.by_name.insert(account.name.key(), id);
        self.by_look
            .extend(account.name.look_alike_keys().map(|key| (key, id)));
        self.by_former_name
            .extend(account.former_names.iter().map(|hash| (hash.clone(), id)));
        self.by_token
            .extend(account.token_hashes().map(|hash| (hash.clone(), id)));
        if let Some(invitation) = &account.invitation {
            self.by_code.insert(invitation.code.clone(), id);
        }
    }

    fn remove_keys(&mut self, id: PlayerId) {
        let account = &self.all[id as usize];
        self.by_name.remove(&account.name.key());
        for key in account.name.look_alike_keys() {
            if self.by_look.get(&key) == Some(&id) {
                self.by_look.remove(&key);
            }
        }
        for hash in &account.former_names {
            if self.by_former_name.get(hash) == Some(&id) {
                self.by_former_name.remove(hash);
            }
        }
        for hash in account.token_hashes() {
            self.by_token.remove(hash);
        }
        if let Some(invitation) = &account.invitation {
            self.by_code.remove(&invitation.code);
        }
    }

    pub fn create(&mut self, store: &mut Store, name: Name, token: &str) -> PlayerId {
        let id = self.all.len() as PlayerId;
        self.all.push(Account::new(id, name, token));
        self.add_keys(id);
        store.save_account(&self[id]);
        id
    }

    /// The only way to change an account, so that the database and the look-ups follow.
    pub fn change(&mut self, store: &mut Store, id: PlayerId, change: impl FnOnce(&mut Account)) {
        self.remove_keys(id);
        change(&mut self.all[id as usize]);
        self.add_keys(id);
        store.save_account(&self[id]);
    }

    pub fn named(&self, name: &Name) -> Option<PlayerId> {
        self.by_name.get(&name.key()).copied()
    }

    pub fn look_alike_of(&self, name: &Name) -> Option<PlayerId> {
        name.look_alike_keys()
            .iter()
            .find_map(|key| self.by_look.get(key).copied())
    }

    /// Who was called `name`, or something that looks like it, before the organiser changed that.
    pub fn formerly_named(&self, name: &Name) -> Option<PlayerId> {
        name_hashes(name)
            .iter()
            .find_map(|hash| self.by_former_name.get(hash).copied())
    }

    /// As [`named`](Self::named), for text that may be no name at all.
    pub fn find(&self, text: &str) -> Option<PlayerId> {
        self.named(&text.parse().ok()?)
    }

    pub fn with_token(&self, token: &str) -> Option<PlayerId> {
        self.by_token.get(&secret::hash(token)).copied()
    }

    pub fn with_game_code(&self, code: &str) -> Option<PlayerId> {
        self.by_code.get(code).copied()
    }

    pub fn invitations(&self) -> impl Iterator<Item = &Invitation> {
        (self.by_code.values()).filter_map(|&id| self[id].invitation.as_ref())
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }
}

impl Index<PlayerId> for Accounts {
    type Output = Account;

    fn index(&self, id: PlayerId) -> &Account {
        &self.all[id as usize]
    }
}
