//! The log on the disk: `progress.sqlite`, and a backup that follows each of its transactions.

mod log_file;
mod recovery;

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use log_file::{Fault, LogFile, Row};

use crate::{Entry, EntryId, Event, PersonId};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Note {
    #[error("{} was damaged or missing, and has been restored from its backup", file.display())]
    Recovered { file: PathBuf },
    #[error("{} was damaged, and had no sound backup. What could be read is restored, and the damaged file is now {}", file.display(), kept_as.display())]
    Damaged { file: PathBuf, kept_as: PathBuf },
    /// An earlier release's file lacked one character.
    #[error("{} was damaged at line {line}, and has been read all the same", file.display())]
    Mended { file: PathBuf, line: usize },
    /// An earlier release's file. It is tried again at each start.
    #[error("{}: {cause}. The file is left as it is", file.display())]
    Unreadable { file: PathBuf, cause: String },
}

/// Why the log cannot be read or written. It is as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error("{}: version {version} needs a newer inarow. The file is left as it is", file.display())]
    Newer { file: PathBuf, version: i64 },
    #[error("{}: {cause}", file.display())]
    Failed { file: PathBuf, cause: String },
}

/// For [`Ledger::accept`](crate::Ledger::accept).
#[derive(Debug, Default)]
pub struct Synced {
    /// What any window has added since the last time, or else the whole log.
    pub(crate) entries: Vec<Entry>,
    pub(crate) is_whole_log: bool,
    pub(crate) saved: Vec<EntryId>,
    pub notes: Vec<Note>,
    pub failure: Option<StoreError>,
}

impl Synced {
    /// Whether there is nothing for a ledger or a player in it.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
            && self.saved.is_empty()
            && self.notes.is_empty()
            && !self.is_whole_log
    }
}

/// It holds no file open, so it follows whatever another window restores.
pub struct Store {
    folder: PathBuf,
    unsaved: Vec<Entry>,
    /// The log's last row when it was read, if it had one.
    last_read: Option<(i64, EntryId)>,
    has_been_read: bool,
    /// The highest that has been read.
    latest_time: u64,
    /// The entries of each person's pairs that another already goes on from.
    followed: HashMap<PersonId, HashSet<EntryId>>,
}

impl Store {
    pub(crate) fn new(folder: &Path) -> Store {
        Store {
            folder: folder.to_owned(),
            unsaved: Vec::new(),
            last_read: None,
            has_been_read: false,
            latest_time: 0,
            followed: HashMap::new(),
        }
    }

    pub(crate) fn has_been_read(&self) -> bool {
        self.has_been_read
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn main(&self) -> PathBuf {
        self.folder.join("progress.sqlite")
    }

    fn backup(&self) -> PathBuf {
        self.folder.join("progress-backup.sqlite")
    }

    /// Saves `entries` in one transaction, after any that could not be saved before, and reads what
    /// is new. After a failure they wait for the next call.
    pub fn sync(&mut self, entries: Vec<Entry>) -> Synced {
        self.unsaved.extend(entries);
        let mut synced = Synced::default();
        let result = self.lock().and_then(|_lock| {
            match self.has_been_read.then(|| self.exchange(&mut synced)) {
                None | Some(Err(Fault::Missing | Fault::Damaged(_))) => {}
                Some(result) => return result,
            }
            let (rows, mended) =
                recovery::read_and_mend(&self.main(), &self.backup(), &mut synced.notes);
            if let Some(rows) = rows {
                self.start_over(&mut synced);
                self.pass_on(rows, &mut synced);
            }
            mended.and_then(|()| self.exchange(&mut synced))
        });
        let file = self.main();
        synced.failure = result.err().map(|fault| match fault {
            Fault::Newer(version) => StoreError::Newer { file, version },
            Fault::Damaged(cause) | Fault::Unavailable(cause) => StoreError::Failed { file, cause },
            Fault::Missing => StoreError::Failed {
                file,
                cause: "the file has gone".into(),
            },
        });
        synced
    }

    fn exchange(&mut self, synced: &mut Synced) -> Result<(), Fault> {
        let mut log = LogFile::open(&self.main())?;
        if let Some((place, id)) = self.last_read
            && !log.has(place, id)?
        {
            self.start_over(synced);
        }
        self.read_news(&log, synced)?;
        if self.has_unsaved() {
            log.append(self.to_write().iter().map(|entry| (None, entry)))?;
            self.read_news(&log, synced)?;
        }
        (synced.saved).extend(self.unsaved.drain(..).map(|entry| entry.id));
        // The entries are safe without it, and it catches up the next time.
        let _ = self.back_up(&log);
        Ok(())
    }

    /// Gives each new entry its time. Where another window has taken a pair on first, that stands.
    fn to_write(&self) -> Vec<Entry> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut time = self.latest_time.max(now.as_micros() as u64);
        let is_too_late = |entry: &Entry| {
            let followed = entry.follows().zip(self.followed.get(&entry.person));
            entry.time == 0 && followed.is_some_and(|(follows, all)| all.contains(&follows))
        };
        let mut entries = self.unsaved.clone();
        entries.retain(|entry| !is_too_late(entry));
        for entry in &mut entries {
            if entry.time == 0 {
                entry.time = time.saturating_add(1);
            }
            time = time.max(entry.time);
        }
        entries
    }

    fn start_over(&mut self, synced: &mut Synced) {
        (synced.entries, synced.is_whole_log) = (Vec::new(), true);
        (self.last_read, self.has_been_read) = (None, true);
        self.followed.clear();
    }

    fn read_news(&mut self, log: &LogFile, synced: &mut Synced) -> Result<(), Fault> {
        let mut rows = Vec::new();
        log.read_after(self.last_read.map_or(0, |(place, _)| place), &mut rows)?;
        self.pass_on(rows, synced);
        Ok(())
    }

    fn pass_on(&mut self, rows: Vec<Row>, synced: &mut Synced) {
        for Row { entry, .. } in &rows {
            self.latest_time = self.latest_time.max(entry.time);
            let followed = self.followed.entry(entry.person).or_default();
            match entry.event {
                Event::Deleted => followed.clear(),
                _ => followed.extend(entry.follows()),
            }
        }
        let last = rows.last().map(|row| (row.place, row.entry.id));
        self.last_read = last.or(self.last_read);
        synced.entries.extend(rows.into_iter().map(|row| row.entry));
    }

    fn back_up(&self, log: &LogFile) -> Result<(), Fault> {
        let mut backup = LogFile::open(&self.backup())?;
        let mut rows = Vec::new();
        log.read_after(backup.last_place()?, &mut rows)?;
        match rows.is_empty() {
            true => Ok(()),
            false => backup.append(rows.iter().map(|row| (Some(row.place), &row.entry))),
        }
    }

    /// The whole log, for an export or an import.
    pub(crate) fn entries(&self) -> Result<Vec<Entry>, StoreError> {
        let synced = Store::new(&self.folder).sync(Vec::new());
        match synced.failure {
            Some(failure) => Err(failure),
            None => Ok(synced.entries),
        }
    }

    /// SQLite's own locks do not cover replacing a file. Where no lock can be made, nothing can be
    /// replaced either, and reading goes on without one.
    fn lock(&self) -> Result<Option<File>, Fault> {
        fs::create_dir_all(&self.folder)?;
        let Ok(file) = File::create(self.folder.join(".progress.lock")) else {
            return Ok(None);
        };
        let started = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if started.elapsed() > LONGEST_WAIT {
                return Err(Fault::Unavailable("another window is using it".into()));
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(Some(file))
    }
}
