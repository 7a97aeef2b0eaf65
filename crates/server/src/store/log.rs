//! The organiser's log. A line is stored as a code with arguments, and worded as it is read.

use std::collections::BTreeMap;

use inarow_online::say;
use inarow_online::wire::Notice;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::{Reader, Store, json};
use crate::ServerError;
use crate::contest::ContestId;

#[derive(Serialize)]
pub(crate) struct LogLine {
    #[serde(skip)]
    pub id: i64,
    /// Seconds since 1970.
    pub at: i64,
    #[serde(flatten)]
    pub notice: Notice,
}

/// A [`Notice`] without its English.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredNotice {
    code: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    args: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    phrases: BTreeMap<String, StoredNotice>,
}

impl StoredNotice {
    pub(super) fn of(notice: &Notice) -> StoredNotice {
        let mut args = notice.args.clone();
        args.retain(|name, _| !notice.phrases.contains_key(name));
        let stored = |(name, phrase): (&String, _)| (name.clone(), StoredNotice::of(phrase));
        StoredNotice {
            code: notice.code.clone(),
            args,
            phrases: notice.phrases.iter().map(stored).collect(),
        }
    }

    fn worded(self) -> Notice {
        let phrases = (self.phrases.into_iter()).map(|(name, phrase)| (name, phrase.worded()));
        say::notice(&self.code, self.args, phrases.collect())
    }
}

impl Store {
    pub fn erase_log_line(&mut self, line: &LogLine) {
        self.write("DELETE FROM log WHERE id = ?", [line.id]);
    }

    pub fn log(&mut self, contest: ContestId, line: &Notice) {
        let at = jiff::Timestamp::now().as_second();
        self.write(
            "INSERT INTO log (competition, at, notice) VALUES (?, ?, ?)",
            params![contest, at, json(&StoredNotice::of(line))],
        );
    }
}

impl Reader {
    /// The latest lines, newest first. A negative `most` is all of them.
    pub fn log(&self, contest: ContestId, most: i64) -> Result<Vec<LogLine>, ServerError> {
        let sql = "SELECT json_array(id, at, json(notice)) FROM log
                   WHERE competition = ? ORDER BY id DESC LIMIT ?";
        let rows = self.rows::<(i64, i64, StoredNotice)>(sql, [contest, most])?;
        Ok(Vec::from_iter(rows.into_iter().map(|(id, at, stored)| {
            LogLine {
                id,
                at,
                notice: stored.worded(),
            }
        })))
    }
}
