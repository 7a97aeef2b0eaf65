//! From version 3 to 4, which stores codes where there was English.

mod sentences;

use rusqlite::{Connection, params};

use super::json;
use super::log::StoredNotice;
use crate::ServerError;
use sentences::recognise;

pub(super) fn migrate(database: &Connection) -> Result<(), ServerError> {
    database.execute_batch("ALTER TABLE log RENAME COLUMN text TO notice")?;
    rewrite(database, "log", "notice", |text| {
        Ok(json(&StoredNotice::of(&recognise(text))))
    })
}

/// Replaces `column` in every row of `table`, one row at a time.
fn rewrite(
    database: &Connection,
    table: &str,
    column: &str,
    mut change: impl FnMut(&str) -> Result<String, ServerError>,
) -> Result<(), ServerError> {
    let mut ids = database.prepare(&format!("SELECT rowid FROM {table}"))?;
    let ids: Vec<i64> = ids
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let mut read = database.prepare(&format!("SELECT {column} FROM {table} WHERE rowid = ?"))?;
    let mut write =
        database.prepare(&format!("UPDATE {table} SET {column} = ? WHERE rowid = ?"))?;
    for id in ids {
        let old: String = read.query_row([id], |row| row.get(0))?;
        write.execute(params![change(&old)?, id])?;
    }
    Ok(())
}
