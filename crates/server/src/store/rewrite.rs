//! Changes every row of a table, for a migration.

use rusqlite::{Connection, params};
use serde_json::{Map, Value};

use super::read::damaged;
use crate::ServerError;

pub(super) type Object = Map<String, Value>;

/// `change` gives `None` for a row that lacks something.
pub(super) fn rewrite_json(
    database: &Connection,
    table: &str,
    mut change: impl FnMut(&mut Object) -> Option<()>,
) -> Result<(), ServerError> {
    rewrite(database, table, "data", |text| {
        let mut row = serde_json::from_str(text).map_err(damaged)?;
        change(&mut row).ok_or_else(|| damaged(format!("a row of {table} is incomplete")))?;
        Ok(super::json(&row))
    })
}

/// Replaces `column` in every row of `table`, one row at a time.
pub(super) fn rewrite(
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
