//! Internal to inarow: the people at this machine, and what each has earned.
//!
//! What happens is an [`Event`]. The [`Store`] adds events to a log in SQLite, and [`People`] is
//! worked out from that log. An event has an id, so writing or importing it twice changes nothing.
//! A [`Ledger`] shows an event at once, while another thread is still saving it.

mod career;
mod day;
mod event;
mod feats;
mod honours;
mod id;
mod ledger;
mod migration;
mod order;
mod people;
mod profile;
mod puzzles;
mod rating;
mod store;
mod study_states;
mod transfer;

pub use career::{Career, CareerResult, Opponent, Pair, PairTerms, Standing};
pub use day::{date_of, today};
pub use event::{Activity, Entry, Event, Place, Totals};
pub use feats::Feat;
pub use honours::Honours;
pub use id::{EntryId, GameId, PersonId};
pub use ledger::Ledger;
pub use people::{LONGEST_NAME, People, USUAL_NAMES};
pub use profile::{FriendlyGame, Profile};
pub use puzzles::{Answer, Mistake, PuzzleRecord, PuzzleRun};
pub use rating::{Rating, RatingHistory};
pub use store::{Note, Store, StoreError, Synced};
pub use transfer::{Carried, TransferError, export, import};

/// Reads what is stored under `data`, having taken in the files of earlier releases. Whatever goes
/// wrong, there is a ledger to play on with: [`Opened::failure`] then says why it is not saved.
pub fn open(data: &std::path::Path, config: &std::path::Path) -> Opened {
    let (mut store, mut ledger) = (Store::new(data), Ledger::default());
    let read = store.sync(Vec::new());
    let (mut notes, mut failure) = (read.notes.clone(), read.failure.clone());
    ledger.accept(read);
    // Unless the store has been read, nobody knows whether they were taken in before.
    if store.has_been_read() {
        let entries = migration::migrate(data, config, ledger.people(), &mut notes);
        if !entries.is_empty() {
            entries.iter().for_each(|entry| ledger.add(entry.clone()));
            let written = store.sync(entries);
            failure = written.failure.clone();
            ledger.accept(written);
        }
    }
    Opened {
        store,
        ledger,
        notes,
        failure,
    }
}

pub struct Opened {
    pub store: Store,
    pub ledger: Ledger,
    /// What the player should be told.
    pub notes: Vec<Note>,
    pub failure: Option<StoreError>,
}
