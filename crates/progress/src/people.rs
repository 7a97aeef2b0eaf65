//! Everyone at this machine, as the log leaves them. A name is only a person's label.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Entry, Event, PersonId, Profile, PuzzleRecord};

/// In characters.
pub const LONGEST_NAME: usize = 24;
/// Of the two who play until somebody gives a name.
pub const USUAL_NAMES: [&str; 2] = ["Player 1", "Player 2"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct People {
    profiles: BTreeMap<PersonId, Profile>,
    pub(crate) migrated: BTreeSet<String>,
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl People {
    pub fn get(&self, id: PersonId) -> Option<&Profile> {
        self.profiles.get(&id)
    }

    /// In the order of their names.
    pub fn all(&self) -> Vec<&Profile> {
        let mut all = Vec::from_iter(self.profiles.values());
        all.sort_by_cached_key(|profile| profile.name.to_lowercase());
        all
    }

    /// In either letter case.
    pub fn named(&self, name: &str) -> Option<&Profile> {
        let mut all = self.profiles.values();
        all.find(|profile| is_same_name(&profile.name, name))
    }

    /// Whoever has the name, or else had it. A file that holds a name may be behind a renaming.
    pub fn known_as(&self, name: &str) -> Option<&Profile> {
        self.named(name).or_else(|| self.formerly(name))
    }

    /// Whom saved games that have no ids mean by `name`.
    pub fn in_old_games(&self, name: &str) -> Option<&Profile> {
        let mut all = self.profiles.values();
        all.find(|profile| profile.name_in_old_games.as_deref() == Some(name))
    }

    fn formerly(&self, name: &str) -> Option<&Profile> {
        let had_it = |profile: &&Profile| {
            let mut names = profile.former_names.iter();
            names.any(|former| is_same_name(former, name))
        };
        self.profiles.values().find(had_it)
    }

    /// The wins, draws and losses of `id` against each friend.
    pub fn tallies(&self, id: PersonId) -> BTreeMap<PersonId, [usize; 3]> {
        let carried = self.get(id).map(|profile| profile.carried_tallies.clone());
        let mut tallies = carried.unwrap_or_default();
        for host in self.profiles.values() {
            for game in host.friendly_games.values().filter(|game| !game.is_helped) {
                let (guest, half_points) = (game.friend, game.half_points);
                let (friend, column) = match (host.id == id, guest == id) {
                    (true, false) => (guest, 2 - half_points),
                    (false, true) => (host.id, half_points),
                    _ => continue,
                };
                let count = &mut tallies.entry(friend).or_default()[usize::from(column)];
                *count = count.saturating_add(1);
            }
        }
        tallies.retain(|friend, _| self.profiles.contains_key(friend));
        tallies
    }

    /// Whether there is anything to lose.
    pub fn has_progress(&self, id: PersonId) -> bool {
        self.get(id).is_some_and(|profile| {
            !(profile.careers.is_empty() && profile.pairs.is_empty() && profile.lessons.is_empty())
                || profile.puzzles != PuzzleRecord::default()
                || profile
                    .place
                    .as_ref()
                    .is_some_and(|place| place.file.is_some())
                || !self.tallies(id).is_empty()
        })
    }

    /// One of the two who are there from the start, with nothing to lose.
    pub(crate) fn is_untouched(&self, profile: &Profile) -> bool {
        USUAL_NAMES.contains(&&*profile.name) && !self.has_progress(profile.id)
    }

    /// Whether `entry`, if it is of a pair, goes on from where that stands.
    pub(crate) fn can_go_on_with(&self, entry: &Entry) -> bool {
        entry.follows().is_none_or(|follows| {
            let pairs = self
                .get(entry.person)
                .map_or(&[][..], |profile| &profile.pairs);
            pairs.iter().any(|pair| pair.latest == follows)
        })
    }

    pub(crate) fn apply(&mut self, entry: &Entry) {
        let id = entry.person;
        match &entry.event {
            Event::Migrated { file } => _ = self.migrated.insert(file.clone()),
            Event::Deleted => _ = self.profiles.remove(&id),
            Event::Added { name } => {
                let name = self.free_name(name, id);
                self.profiles.entry(id).or_insert(Profile {
                    id,
                    name,
                    ..Profile::default()
                });
            }
            Event::Renamed { name } => {
                let name = self.free_name(name, id);
                if let Some(profile) = self.profiles.get_mut(&id) {
                    let former = std::mem::replace(&mut profile.name, name);
                    profile.former_names.insert(former);
                }
            }
            _ => {
                if let Some(profile) = self.profiles.get_mut(&id) {
                    profile.apply(entry);
                }
            }
        }
    }

    /// Two windows or machines may each give out a name. The later person gets a number after it.
    fn free_name(&self, wanted: &str, id: PersonId) -> String {
        let wanted = Some(wanted.trim()).filter(|name| !name.is_empty());
        let numbered = |number: usize| {
            let ending = match number {
                1 => String::new(),
                _ => format!(" ({number})"),
            };
            let letters = wanted.unwrap_or("?").chars();
            String::from_iter(letters.take(LONGEST_NAME - ending.len())) + &ending
        };
        let is_free = |name: &String| self.named(name).is_none_or(|holder| holder.id == id);
        let free = (1..).map(numbered).find(is_free);
        free.expect("there are more numbers than people")
    }
}
