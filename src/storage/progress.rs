//! The people at this machine, what each has earned, and which two sit at this window.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use bevy::prelude::*;
use bevy::window::WindowFocused;
use inarow_engine::Variant;
use inarow_progress::{
    Activity, Entry, EntryId, Event, Ledger, Note, People, PersonId, Place, Profile, Store,
    StoreError, Synced,
};
use inarow_support::lock;

use super::disk::{DiskHandle, deliver_results};
use super::{Disk, Earlier, Failure, Folders};
use crate::core::{FrameSet, Notices, Phrase, Screen, Waker, phrase};

pub(super) fn plugin(app: &mut App) {
    // The moments at which another window's progress could matter.
    let is_due = state_changed::<Screen>.or_eager(on_message::<WindowFocused>);
    let catch_up = (|progress: Res<Progress>| progress.sync()).run_if(is_due);
    let accept = accept_news.before(deliver_results);
    app.init_resource::<Progress>()
        .add_systems(PreUpdate, accept.in_set(FrameSet::ReadInput))
        .add_systems(Update, catch_up.in_set(FrameSet::Layout));
}

#[derive(Resource)]
pub struct Progress {
    ledger: Ledger,
    seats: [PersonId; 2],
    shared: Arc<Shared>,
    disk: DiskHandle,
    #[cfg(test)]
    pub days_ahead: i32,
}

/// With the disk's thread, which alone locks the store.
struct Shared {
    folder: PathBuf,
    store: Mutex<Store>,
    to_save: Mutex<Vec<Entry>>,
    news: Mutex<Vec<Synced>>,
    waker: Waker,
}

impl FromWorld for Progress {
    fn from_world(world: &mut World) -> Progress {
        let Folders { config, data, .. } = world.resource::<Folders>().clone();
        let opened = inarow_progress::open(&data, &config);
        let mut notices = world.resource_mut::<Notices>();
        (opened.notes.iter()).for_each(|note| notices.report(describe(note)));
        Progress {
            ledger: opened.ledger,
            seats: default(),
            shared: Arc::new(Shared {
                folder: data,
                store: Mutex::new(opened.store),
                to_save: default(),
                news: default(),
                waker: world.resource::<Waker>().clone(),
            }),
            disk: world.resource::<Disk>().handle(),
            #[cfg(test)]
            days_ahead: 0,
        }
    }
}

impl Shared {
    fn sync(&self) -> Result<(), Failure> {
        let (entries, mut store) = (std::mem::take(&mut *lock(&self.to_save)), lock(&self.store));
        let mut synced = store.sync(entries);
        let failure = synced.failure.take();
        if !synced.is_empty() {
            lock(&self.news).push(synced);
            self.waker.wake();
        }
        let (file, problem) = match failure {
            None => return Ok(()),
            Some(StoreError::Failed { file, cause }) => (file, Phrase::Verbatim(cause)),
            Some(StoreError::Newer { file, version }) => {
                (file, phrase!("file-newer", version = version.to_string()))
            }
        };
        let problem = phrase!(
            "problem-in",
            place = file.display().to_string(),
            problem = problem
        );
        Err(match store.has_unsaved() {
            true => Failure::MayPass(phrase!("progress-not-saved", problem = problem)),
            false => Failure::Final(problem),
        })
    }
}

fn describe(note: &Note) -> Phrase {
    let path = |file: &PathBuf| file.display().to_string();
    match note {
        Note::Recovered { .. } => phrase!("progress-recovered"),
        Note::Damaged { kept_as, .. } => phrase!("progress-damaged", file = path(kept_as)),
        Note::Mended { file, line } => phrase!("progress-mended", file = path(file), line = *line),
        Note::Unreadable { file, cause } => phrase!(
            "problem-in",
            place = path(file),
            problem = phrase!("file-unreadable", cause = cause.as_str())
        ),
    }
}

/// Another window has deleted this person.
#[derive(Event)]
pub struct PersonDeleted(pub PersonId);

fn accept_news(
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let news = std::mem::take(&mut *lock(&progress.shared.news));
    for synced in news {
        (synced.notes.iter()).for_each(|note| notices.report(describe(note)));
        let before = progress.people().all().into_iter();
        let before = Vec::from_iter(before.map(|profile| (profile.id, profile.name.clone())));
        progress.ledger.accept(synced);
        for (person, name) in before {
            if progress.people().get(person).is_none() {
                notices.tell(phrase!("player-deleted", name = name.as_str()));
                commands.trigger(PersonDeleted(person));
            }
        }
    }
}

impl Progress {
    pub fn people(&self) -> &People {
        self.ledger.people()
    }

    /// An empty profile stands in for someone who has been deleted.
    pub fn of(&self, person: PersonId) -> &Profile {
        static NOBODY: LazyLock<Profile> = LazyLock::new(Profile::default);
        self.people().get(person).unwrap_or(&NOBODY)
    }

    /// Whose careers, puzzles and lessons the menus show.
    pub fn player(&self) -> &Profile {
        self.of(self.seats[0])
    }

    pub fn last_to_play(&self) -> Option<PersonId> {
        self.ledger.last_to_play()
    }

    /// The player, and then their friend.
    pub fn seats(&self) -> [PersonId; 2] {
        self.seats
    }

    /// Someone who has the other seat changes places.
    pub fn seat(&mut self, seat: usize, person: PersonId) {
        if self.seats[1 - seat] == person {
            self.seats.swap(0, 1);
        }
        self.seats[seat] = person;
    }

    pub fn today(&self) -> u32 {
        let today = inarow_progress::today();
        #[cfg(test)]
        let today = today.saturating_add_signed(self.days_ahead);
        today
    }

    /// It takes effect at once, and is saved on the disk's thread.
    pub fn record(&mut self, person: PersonId, event: Event) -> EntryId {
        let entry = self.ledger.record(person, event, self.today());
        let id = entry.id;
        lock(&self.shared.to_save).push(entry);
        self.sync();
        id
    }

    pub fn add_person(&mut self, name: &str) -> PersonId {
        let (person, name) = (PersonId::random(), name.to_owned());
        self.record(person, Event::Added { name });
        person
    }

    /// Notes where `person` is. Until a game has its `file`, their last saved game stays theirs.
    pub fn visit(
        &mut self,
        person: PersonId,
        activity: Activity,
        game: Variant,
        file: Option<String>,
    ) {
        let last = self.of(person).place.as_ref();
        let place = Place {
            activity,
            game: game.id().to_owned(),
            file: file.or_else(|| last?.file.clone()),
        };
        if last != Some(&place) {
            self.record(person, Event::Visited(place));
        }
    }

    fn sync(&self) {
        let shared = self.shared.clone();
        (self.disk).save(shared.folder.clone(), Earlier::Dropped, move || {
            shared.sync()
        });
    }
}
