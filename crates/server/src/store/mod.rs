//! SQLite. Each player, game, competition and pairing is a row of JSON.

mod backup;
mod check;
mod erasing;
mod log;
mod read;
mod reviews;
mod rewrite;
mod schema;
mod version_4;
mod version_6;

use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::{Connection, Params, params};
use serde::Serialize;

use crate::ServerError;
use crate::contest::{Contest, GameAddress};
use crate::model::{Account, SavedGame};

use erasing::Purge;

pub use backup::{back_up, restore};
pub(crate) use read::Reader;

const FILE_NAME: &str = "inarow.sqlite";

/// The one writer. Writes gather in a transaction until [`commit`](Store::commit), which also
/// reports the first of them that failed.
pub(crate) struct Store {
    pub reader: Reader,
    failure: Option<rusqlite::Error>,
    purge: Option<Purge>,
    _lock: File,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

/// On macOS a plain sync leaves the data in the drive's cache, which a power cut loses.
fn open_for_writing(file: &Path) -> Result<Connection, ServerError> {
    let database = Connection::open(file)?;
    database.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
    Ok(database)
}

fn lock_folder(folder: &Path) -> Result<File, ServerError> {
    fs::create_dir_all(folder)?;
    // It is not emptied, which Windows may refuse while another server has it locked.
    let mut options = File::options();
    let lock = options
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join("lock"))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ServerError::InUse),
        locked => Ok(locked.map(|()| lock).map_err(std::io::Error::from)?),
    }
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, ServerError> {
        let lock = lock_folder(folder)?;
        backup::refuse_foreign_log(folder)?;
        let reader = Reader {
            database: open_for_writing(&folder.join(FILE_NAME))?,
        };
        schema::check_and_migrate(&reader)?;
        let database = &reader.database;
        database.execute_batch("COMMIT")?;
        // FULL makes a commit survive a power cut, and not only a crash.
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        // What is erased must not stay in the file's free space.
        database.execute_batch("PRAGMA secure_delete = ON")?;
        Ok(Store {
            purge: Purge::due_in(&reader)?,
            reader,
            failure: None,
            _lock: lock,
        })
    }

    /// Moves what the write-ahead log holds into the database's own file.
    pub fn checkpoint(&mut self) -> Result<(), ServerError> {
        self.commit()?;
        Ok(self
            .reader
            .database
            .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    fn write(&mut self, sql: &str, values: impl Params) {
        let database = &self.reader.database;
        let write = || {
            if database.is_autocommit() {
                database.execute_batch("BEGIN IMMEDIATE")?;
            }
            database.execute(sql, values)
        };
        if self.failure.is_none() {
            self.failure = write().err();
        }
    }

    pub fn commit(&mut self) -> Result<(), ServerError> {
        if let Some(failure) = self.failure.take() {
            return Err(failure.into());
        }
        if !self.reader.database.is_autocommit() {
            self.reader.database.execute_batch("COMMIT")?;
        }
        self.purge()
    }

    pub fn save_organiser_hash(&mut self, hash: &str) {
        self.write("REPLACE INTO server VALUES ('organiser', ?)", [hash]);
    }

    pub fn save_account(&mut self, account: &Account) {
        self.write(
            "REPLACE INTO players VALUES (?, ?)",
            params![account.id, json(account)],
        );
    }

    /// Live games have a table to themselves, so that their many writes touch few pages.
    pub fn save_game(&mut self, saved: &SavedGame, is_over: bool) {
        let values = params![saved.details.id, json(saved)];
        if is_over {
            self.write("DELETE FROM live_games WHERE id = ?", [saved.details.id]);
            self.write("REPLACE INTO games VALUES (?, ?)", values);
        } else {
            let sql = "INSERT INTO live_games VALUES (?1, ?2) ON CONFLICT DO UPDATE SET data = ?2";
            self.write(sql, values);
        }
    }

    /// All but the pairings of its rounds.
    pub fn save_contest(&mut self, contest: &Contest) {
        self.write(
            "REPLACE INTO competitions VALUES (?, ?)",
            params![contest.id, json(contest)],
        );
    }

    pub fn save_pairing(&mut self, contest: &Contest, round: usize, position: usize) {
        let data = json(&contest.rounds[round][position]);
        let values = params![contest.id, round as i64, position as i64, data];
        self.write("REPLACE INTO pairings VALUES (?, ?, ?, ?)", values);
    }

    pub fn save_pairing_at(&mut self, contest: &Contest, place: GameAddress) {
        match place.is_play_off {
            true => self.save_contest(contest),
            false => self.save_pairing(contest, place.round, place.pairing),
        }
    }

    /// Records that the server still ran at this [`uptime`](crate::model::uptime).
    pub fn save_last_alive(&mut self, uptime: u64) {
        self.write(
            "REPLACE INTO server VALUES ('last alive', ?)",
            [uptime.to_string()],
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_server_and_a_backup_both_sync_past_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let original = Reader::open(folder.path()).unwrap();
        let copy = backup::copy_to(&original, &folder.path().join("copy")).unwrap();
        for writer in [&store.reader, &copy] {
            let read = |name| (writer.database).pragma_query_value(None, name, |row| row.get(0));
            let values = ["fullfsync", "checkpoint_fullfsync", "synchronous"].map(read);
            // SQLite numbers `synchronous = FULL` as 2.
            assert_eq!(values, [Ok(1), Ok(1), Ok(2)]);
        }
    }
}
