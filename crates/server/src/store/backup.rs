//! Copying the database out of a data folder, and back into one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use inarow_support::{rename_file, replace_file};
use rusqlite::ErrorCode;
use rusqlite::backup::Backup;
use tempfile::{NamedTempFile, TempPath};

use super::read::Reader;
use super::{FILE_NAME, lock_folder, open_for_writing, schema};
use crate::ServerError;

/// Where SQLite's header says how the file keeps its journal, and the value for a write-ahead log.
const JOURNAL_BYTE: usize = 18;
const WRITE_AHEAD: u8 = 2;

/// A checked copy of `source`, as a temporary file in `folder`.
fn checked_copy(source: &Path, folder: &Path) -> Result<TempPath, ServerError> {
    // For the system's own words on a file that is not there. It is not opened, since on Unix
    // closing it would drop the locks that SQLite holds on it for a server in this process.
    fs::metadata(source)?;
    match copy_and_check(source, folder) {
        Err(ServerError::Database(cause)) if is_for_lack_of_writing(&cause) => {
            let scratch = tempfile::tempdir_in(folder)?;
            copy_and_check(&writable_copy(source, scratch.path())?, folder)
        }
        result => result,
    }
}

/// Even to read a database that has a write-ahead log, SQLite makes files beside it. Where it
/// cannot, no server is using the database, as that would have made them.
fn is_for_lack_of_writing(cause: &rusqlite::Error) -> bool {
    let code = cause.sqlite_error_code();
    matches!(code, Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
}

/// With its log, which after a crash has the latest changes.
fn writable_copy(source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let copy = folder.join(FILE_NAME);
    io::copy(&mut File::open(source)?, &mut File::create(&copy)?)?;
    let log_of = |file: &Path| {
        let mut name = file.as_os_str().to_owned();
        name.push("-wal");
        name
    };
    match File::open(log_of(&fs::canonicalize(source)?)) {
        Ok(mut log) => drop(io::copy(&mut log, &mut File::create(log_of(&copy))?)?),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
        Err(cause) => return Err(cause),
    }
    Ok(copy)
}

fn copy_and_check(source: &Path, folder: &Path) -> Result<TempPath, ServerError> {
    let reader = Reader::open_file(source)?;
    // This first read also fixes the moment, or each write would start the copying again.
    schema::version(&reader.database)?.ok_or(ServerError::Empty)?;
    let draft = NamedTempFile::new_in(folder)?.into_temp_path();
    let copy = copy_to(&reader, &draft)?;
    // An older file is checked by migrating it, and is then left as it was.
    schema::check_and_migrate(&copy)?;
    copy.database.execute_batch("ROLLBACK")?;
    Ok(draft)
}

pub(super) fn copy_to(original: &Reader, file: &Path) -> Result<Reader, ServerError> {
    let mut copy = open_for_writing(file)?;
    Backup::new(&original.database, &mut copy)?.run_to_completion(
        i32::MAX,
        Duration::from_millis(10),
        None,
    )?;
    // So the copy is one file, and `refuse_foreign_log` can tell it from a server's own.
    copy.execute_batch("PRAGMA journal_mode = DELETE")?;
    Ok(Reader { database: copy })
}

/// Copies the database in `folder` to a new file, as it is at one moment. The server may be running.
pub fn back_up(folder: &Path, copy: &Path) -> Result<(), ServerError> {
    let absolute = std::path::absolute(copy)?;
    let draft = checked_copy(&folder.join(FILE_NAME), absolute.parent().unwrap_or(folder))?;
    draft
        .persist_noclobber(copy)
        .map_err(|refused| refused.error.into())
}

/// Makes `backup` the database of `folder`, whose server must be stopped. Returns the new folder
/// that holds the files it replaced, if there were any.
pub fn restore(folder: &Path, backup: &Path) -> Result<Option<PathBuf>, ServerError> {
    let _lock = lock_folder(folder)?;
    let draft = checked_copy(backup, folder)?;
    let names = ["", "-wal", "-shm", "-journal"].map(|ending| format!("{FILE_NAME}{ending}"));
    let old = Vec::from_iter(names.iter().filter(|name| folder.join(name).exists()));
    let mut kept = None;
    if !old.is_empty() {
        let aside = tempfile::Builder::new()
            .prefix("before-restore-")
            .tempdir_in(folder)?
            .keep();
        old.into_iter()
            .try_for_each(|name| rename_file(&folder.join(name), &aside.join(name)))?;
        kept = Some(aside);
    }
    replace_file(draft, &folder.join(FILE_NAME))?;
    Ok(kept)
}

/// SQLite would replay an old log over a backup that was copied into place, and mix the two.
pub(super) fn refuse_foreign_log(folder: &Path) -> Result<(), ServerError> {
    let mut header = [0; JOURNAL_BYTE + 1];
    let _ = File::open(folder.join(FILE_NAME)).and_then(|mut file| file.read_exact(&mut header));
    let log = fs::metadata(folder.join(format!("{FILE_NAME}-wal")));
    if log.is_ok_and(|log| log.len() > 0) && header[JOURNAL_BYTE] != WRITE_AHEAD {
        return Err(ServerError::ForeignLog);
    }
    Ok(())
}
