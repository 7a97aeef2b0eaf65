//! What a window knows: the saved log, and on top of it the entries that are not yet saved.

use std::collections::HashSet;

use crate::{Entry, EntryId, Event, People, PersonId, Synced};

#[derive(Default)]
pub struct Ledger {
    saved: People,
    unsaved: Vec<Entry>,
    /// `saved`, after `unsaved`.
    people: People,
}

impl Ledger {
    pub fn people(&self) -> &People {
        &self.people
    }

    /// It takes effect here at once. Hand the entry to [`Store::sync`](crate::Store::sync).
    #[must_use]
    pub fn record(&mut self, person: PersonId, event: Event, day: u32) -> Entry {
        let entry = Entry {
            id: EntryId::random(),
            day,
            person,
            event,
        };
        self.add(entry.clone());
        entry
    }

    pub(crate) fn add(&mut self, entry: Entry) {
        self.people.apply(&entry);
        self.unsaved.push(entry);
    }

    /// Takes in what the store has found, in the order that it was found.
    pub fn accept(&mut self, synced: Synced) {
        let Synced { entries, saved, .. } = &synced;
        let ids = || entries.iter().map(|entry| entry.id);
        // Nearly always the news is only this window's own, and has been applied already.
        let own = self.unsaved.iter().take(saved.len()).map(|entry| entry.id);
        let is_expected = !synced.is_whole_log && ids().eq(own);
        if synced.is_whole_log {
            self.saved = People::default();
        }
        entries.iter().for_each(|entry| self.saved.apply(entry));
        let saved: HashSet<EntryId> = ids().chain(saved.iter().copied()).collect();
        self.unsaved.retain(|entry| !saved.contains(&entry.id));
        if !is_expected {
            self.people = self.saved.clone();
            (self.unsaved.iter()).for_each(|entry| self.people.apply(entry));
        }
    }
}
