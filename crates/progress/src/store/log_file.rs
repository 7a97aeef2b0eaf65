//! One SQLite file that holds the log.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, params};

use crate::id::checksum;
use crate::{Entry, EntryId, Event};

const VERSION: i64 = 1;
/// It is all read into memory at the start. A move or an answer takes some 250 bytes.
const SIZE_LIMIT: u64 = 1024 * 1024 * 1024;
const SMALLEST_PAGE: u64 = 512;

/// SQLite notices a damaged page, but not a changed letter: hence the checksum.
const SCHEMA: &str = "
    CREATE TABLE log (
        place INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        person TEXT NOT NULL,
        entry TEXT NOT NULL,
        checksum INTEGER NOT NULL
    ) STRICT";

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub place: i64,
    pub entry: Entry,
}

#[derive(Debug)]
pub(super) enum Fault {
    Missing,
    Damaged(String),
    Newer(i64),
    /// The file may be sound: the disk is full, say.
    Unavailable(String),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        match error.sqlite_error_code() {
            // `Unknown` is for a table or a column that is not there.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Fault::Damaged(error.to_string())
            }
            Some(_) => Fault::Unavailable(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Fault {
        Fault::Unavailable(error.to_string())
    }
}

pub(super) struct LogFile(Connection);

/// `path` with `ending` after its name.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

impl LogFile {
    pub fn open(path: &Path) -> Result<LogFile, Fault> {
        if !path.try_exists()? {
            return Err(Fault::Missing);
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(Duration::from_secs(2))?;
        // The first read also undoes a write that a kill cut short.
        let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        match (version, fs::metadata(path)?.len()) {
            (_, 0) => Err(Fault::Damaged("the file is empty".into())),
            (_, size) if size > SIZE_LIMIT => Err(Fault::Unavailable(
                "the file is larger than the limit of 1 GiB".into(),
            )),
            (VERSION, _) => Ok(LogFile(connection)),
            // Damage can make any number of it.
            (newer, _) if newer > VERSION => {
                LogFile(connection).check(path)?;
                Err(Fault::Newer(newer))
            }
            _ => Err(Fault::Damaged("the file has no version".into())),
        }
    }

    /// Writes a whole file under another name, and gives that name. So no kill leaves half of one.
    pub fn prepare(path: &Path, rows: &[Row]) -> Result<PathBuf, Fault> {
        let new = beside(path, ".new");
        for stale in [&new, &beside(&new, "-journal")] {
            let _ = fs::remove_file(stale);
        }
        let write = || {
            let mut file = LogFile(Connection::open(&new)?);
            let setup = format!("BEGIN; {SCHEMA}; PRAGMA user_version = {VERSION}; COMMIT");
            file.0.execute_batch(&setup)?;
            file.append(rows.iter().map(|row| (Some(row.place), &row.entry)))
        };
        write().inspect_err(|_| _ = fs::remove_file(&new))?;
        Ok(new)
    }

    /// Reads every page.
    pub fn check(&self, path: &Path) -> Result<(), Fault> {
        if fs::metadata(path)?.len() % SMALLEST_PAGE != 0 {
            return Err(Fault::Damaged("the file is cut short".into()));
        }
        let first = |row: &rusqlite::Row| row.get::<_, String>(0);
        match self.0.pragma_query_value(None, "integrity_check", first)? {
            verdict if verdict == "ok" => Ok(()),
            verdict => Err(Fault::Damaged(verdict)),
        }
    }

    /// Adds the rows after `place` to `rows`. After a fault, it has added those that are sound.
    pub fn read_after(&self, place: i64, rows: &mut Vec<Row>) -> Result<(), Fault> {
        let query = "SELECT place, entry, checksum FROM log WHERE place > ?1 ORDER BY place";
        let mut statement = self.0.prepare(query)?;
        let mut found = statement.query([place])?;
        let mut verdict = Ok(());
        while let Some(row) = found.next()? {
            let (place, text, sum) = (row.get(0)?, row.get::<_, String>(1), row.get::<_, i64>(2));
            let text = text.ok().filter(|text| sum == Ok(checksum(text) as i64));
            match text.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(entry) => rows.push(Row { place, entry }),
                None => verdict = Err(Fault::Damaged(format!("entry {place} is not as written"))),
            }
        }
        verdict
    }

    pub fn last_place(&self) -> Result<i64, Fault> {
        let query = "SELECT coalesce(max(place), 0) FROM log";
        Ok(self.0.query_row(query, [], |row| row.get(0))?)
    }

    pub fn has(&self, place: i64, id: EntryId) -> Result<bool, Fault> {
        let query = "SELECT count(*) FROM log WHERE place = ?1 AND id = ?2";
        let values = params![place, id.to_string()];
        Ok(self.0.query_row(query, values, |row| row.get(0))?)
    }

    /// All or none. An entry that is there already is skipped, and one with no place goes last.
    pub fn append<'a>(
        &mut self,
        entries: impl IntoIterator<Item = (Option<i64>, &'a Entry)>,
    ) -> Result<(), Fault> {
        let transaction = (self.0).transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut insert = transaction.prepare("INSERT OR IGNORE INTO log VALUES (?, ?, ?, ?, ?)")?;
        for (place, entry) in entries {
            let text = serde_json::to_string(entry).expect("an entry is plain data");
            let (id, person) = (entry.id.to_string(), entry.person.to_string());
            let added = insert.execute(params![place, id, person, text, checksum(&text) as i64])?;
            if added > 0 && entry.event == Event::Deleted {
                let forget = "DELETE FROM log WHERE person = ?1 AND id != ?2";
                transaction.execute(forget, [person, id])?;
            }
        }
        drop(insert);
        Ok(transaction.commit()?)
    }
}
