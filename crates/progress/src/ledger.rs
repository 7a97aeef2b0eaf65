//! What a window knows: the saved log, and on top of it the entries that are not yet saved.

use std::collections::HashSet;

use crate::order::in_order;
use crate::{Entry, EntryId, Event, People, PersonId, Synced};

#[derive(Default)]
pub struct Ledger {
    /// As it arrived, without those who were deleted.
    log: Vec<Entry>,
    /// The last place in the order that `log` has reached.
    latest: (u64, EntryId),
    saved: People,
    unsaved: Vec<Entry>,
    /// `saved`, after `unsaved`.
    people: People,
}

impl Ledger {
    pub fn people(&self) -> &People {
        &self.people
    }

    /// Of those who are saved.
    pub fn last_to_play(&self) -> Option<PersonId> {
        let is_play = |entry: &&Entry| {
            let is_upkeep = matches!(
                entry.event,
                Event::Added { .. } | Event::Renamed { .. } | Event::Secured(_)
            );
            !is_upkeep && self.people.get(entry.person).is_some()
        };
        let plays = self.log.iter().filter(is_play);
        Some(plays.max_by_key(|entry| entry.order())?.person)
    }

    /// It takes effect here at once. Hand the entry to [`Store::sync`](crate::Store::sync).
    #[must_use]
    pub fn record(&mut self, person: PersonId, event: Event, day: u32) -> Entry {
        let entry = Entry {
            id: EntryId::random(),
            time: 0,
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
            (self.log, self.latest) = Default::default();
        }
        let mut goes_on = !synced.is_whole_log;
        for entry in entries {
            // What another machine did may belong further back.
            goes_on &= entry.order() > self.latest && self.saved.can_go_on_with(entry);
            if goes_on {
                self.saved.apply(entry);
            }
            self.latest = self.latest.max(entry.order());
            match entry.event {
                Event::Deleted => self.log.retain(|old| old.person != entry.person),
                _ => self.log.push(entry.clone()),
            }
        }
        if !goes_on {
            self.saved = People::default();
            (in_order(&self.log).iter()).for_each(|entry| self.saved.apply(entry));
        }
        let saved: HashSet<EntryId> = ids().chain(saved.iter().copied()).collect();
        self.unsaved.retain(|entry| !saved.contains(&entry.id));
        if !(is_expected && goes_on) {
            self.people = self.saved.clone();
            (self.unsaved.iter()).for_each(|entry| self.people.apply(entry));
        }
    }
}
