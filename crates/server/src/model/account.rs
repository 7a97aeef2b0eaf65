//! A name, and the proof of who owns it.

use inarow_online::wire::{GameId, Invitation, Notice, Participant, as_text};
use inarow_online::{Name, say, secret};
use serde::{Deserialize, Serialize};

/// An index into the accounts, which are never removed.
pub(crate) type PlayerId = i64;

#[derive(Serialize, Deserialize)]
pub(crate) struct Account {
    pub id: PlayerId,
    #[serde(with = "as_text")]
    pub name: Name,
    /// The [`name_hashes`] of its names before the organiser renamed it. Its owner's client still
    /// signs in with those, and nobody else may take them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// Set by a removal: its friendly games up to this one do not show its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unnamed_up_to: Option<GameId>,
    #[serde(flatten)]
    proof: Proof,
    /// What the latest new link replaced, so that it can be undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaced_proof: Option<Proof>,
    pub program: bool,
    pub invitation: Option<Invitation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<PlayerId>,
}

#[derive(Default, Serialize, Deserialize)]
struct Proof {
    token_hash: String,
    /// With the organiser's secret, which is not stored, this gives the personal link's token.
    link_salt: Option<String>,
    /// Of the same link under the organiser's earlier secrets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_hashes: Vec<String>,
}

impl Account {
    pub fn new(id: PlayerId, name: Name, token: &str) -> Account {
        Account {
            id,
            name,
            former_names: Vec::new(),
            unnamed_up_to: None,
            proof: Proof {
                token_hash: secret::hash(token),
                ..Proof::default()
            },
            replaced_proof: None,
            program: false,
            invitation: None,
            blocked: Vec::new(),
        }
    }

    /// Frees the name, and leaves an account that nobody can sign in to.
    pub fn erase(&mut self) {
        let name = format!("Erased {}", &secret::generate()[..12])
            .parse()
            .expect("it is a fit name");
        *self = Account::new(self.id, name, &secret::generate());
        self.unnamed_up_to = Some(GameId::MAX);
    }

    pub fn rename(&mut self, name: Name) {
        let former = std::mem::replace(&mut self.name, name);
        self.former_names.extend(name_hashes(&former));
        self.unnamed_up_to = None;
    }

    /// What is shown in place of the name in a game from before a removal.
    pub fn stand_in_for(&self, game: GameId) -> Option<Notice> {
        (self.unnamed_up_to >= Some(game)).then(say::removed_player)
    }

    pub fn shown_as(&self, stand_in: Option<Notice>, program: bool) -> Participant {
        let name = stand_in.as_ref().map_or(self.name.as_str(), |it| &it.text);
        Participant {
            name: name.to_owned(),
            name_notice: stand_in,
            program,
        }
    }

    pub fn was_called(&self, name: &Name) -> bool {
        self.former_names.contains(&name_hashes(name)[0])
    }

    pub fn token_hashes(&self) -> impl Iterator<Item = &String> {
        self.proof
            .earlier_hashes
            .iter()
            .chain([&self.proof.token_hash])
    }

    pub fn has_personal_link(&self) -> bool {
        self.proof.link_salt.is_some()
    }

    /// The personal link's token, unless it was issued under another organiser's secret.
    pub fn link_key(&self, organiser_secret: &str) -> Option<String> {
        let key = secret::derive(organiser_secret, self.proof.link_salt.as_ref()?);
        (secret::hash(&key) == self.proof.token_hash).then_some(key)
    }

    /// Adds a personal link under a new organiser's secret. The one that was sent out still works.
    pub fn renew_link(&mut self, organiser_secret: &str) {
        if let Some(salt) = &self.proof.link_salt {
            let hash = secret::hash(&secret::derive(organiser_secret, salt));
            let earlier = std::mem::replace(&mut self.proof.token_hash, hash);
            self.proof.earlier_hashes.push(earlier);
        }
    }

    /// Makes a new personal link the only way to sign in.
    pub fn replace_link(&mut self, organiser_secret: &str) {
        let salt = secret::generate();
        let proof = Proof {
            token_hash: secret::hash(&secret::derive(organiser_secret, &salt)),
            link_salt: Some(salt),
            earlier_hashes: Vec::new(),
        };
        let old = std::mem::replace(&mut self.proof, proof);
        self.replaced_proof = Some(old);
    }

    /// For an account that the organiser has just made, whose first token nobody knows.
    pub fn give_first_link(&mut self, organiser_secret: &str) {
        self.replace_link(organiser_secret);
        self.replaced_proof = None;
    }

    pub fn can_undo_link(&self) -> bool {
        self.replaced_proof.is_some()
    }

    pub fn undo_link(&mut self) {
        if let Some(proof) = self.replaced_proof.take() {
            self.proof = proof;
        }
    }
}

/// By these a name is known again without being kept: the first is of its key, and the others of
/// its look-alikes' keys.
pub(crate) fn name_hashes(name: &Name) -> [String; 3] {
    let [written, lower] = name.look_alike_keys();
    [name.key(), written, lower].map(|key| secret::hash(&key))
}
