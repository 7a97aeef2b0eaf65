//! Erasing a competition, so that no byte of it stays in the database's files.

use std::time::Duration;

use inarow_online::wire::GameId;

use super::{Reader, Store};
use crate::ServerError;
use crate::contest::ContestId;

/// As rusqlite sets it.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// What is still to do after an erasure has been committed.
#[derive(Clone, Copy)]
pub(super) enum Purge {
    /// Rows that were moved between pages leave copies, which only a rewrite removes.
    Rewrite,
    /// The write-ahead log has the old pages.
    EmptyLog,
}

impl Purge {
    /// For a purge that a crash cut short.
    pub(super) fn due_in(reader: &Reader) -> Result<Option<Purge>, ServerError> {
        let mut query = reader
            .database
            .prepare("SELECT 1 FROM server WHERE key = 'purge'")?;
        Ok(query.exists([])?.then_some(Purge::Rewrite))
    }
}

impl Store {
    /// With its pairings, games, reviews and log. The highest ids so far are kept, so that none is used again.
    pub fn erase_contest(&mut self, id: ContestId, last_game: GameId) {
        self.write("REPLACE INTO server VALUES ('last game', ?)", [last_game]);
        for sql in [
            "REPLACE INTO server SELECT 'last competition', max(?, ifnull(max(value + 0), 0))
             FROM server WHERE key = 'last competition'",
            "DELETE FROM games WHERE data ->> '$.facts.place.contest' = ?",
            "DELETE FROM reviews WHERE competition = ?",
            "DELETE FROM review_queue WHERE competition = ?",
            "DELETE FROM pairings WHERE competition = ?",
            "DELETE FROM log WHERE competition = ?",
            "DELETE FROM competitions WHERE id = ?",
        ] {
            self.write(sql, [id]);
        }
        self.write("REPLACE INTO server VALUES ('purge', '')", []);
        self.purge = Some(Purge::Rewrite);
    }

    /// Runs after each commit. A download in progress puts the last step off, and holds up nothing.
    pub(super) fn purge(&mut self) -> Result<(), ServerError> {
        let database = &self.reader.database;
        match self.purge {
            None => return Ok(()),
            Some(Purge::Rewrite) => database.execute_batch("VACUUM")?,
            Some(Purge::EmptyLog) => {}
        }
        database.busy_timeout(Duration::ZERO)?;
        let is_busy: bool =
            database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        database.busy_timeout(BUSY_TIMEOUT)?;
        self.purge = is_busy.then_some(Purge::EmptyLog);
        if !is_busy {
            database.execute_batch("DELETE FROM server WHERE key = 'purge'")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use inarow_online::say;

    use super::*;

    #[test]
    fn a_purge_that_a_download_put_off_is_finished_later() {
        let folder = tempfile::tempdir().unwrap();
        let is_on_disk = || {
            let bytes = std::fs::read(folder.path().join("inarow.sqlite-wal")).unwrap();
            String::from_utf8_lossy(&bytes).contains("Zoë Li")
        };
        let mut store = Store::open(folder.path()).unwrap();
        store.log(1, &say::log_late("Zoë Li"));
        store.commit().unwrap();
        let download = Reader::open(folder.path()).unwrap();
        assert_eq!(download.log(1, -1).unwrap().len(), 1);
        store.erase_contest(1, 0);
        store.commit().unwrap();
        assert!(is_on_disk());
        drop(download);
        store.commit().unwrap();
        assert!(!is_on_disk());
    }
}
