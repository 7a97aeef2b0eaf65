//! Files that are read within a limit, and replaced in one step.

mod busy;
mod folders;
mod journal;
mod lock;
mod records;
mod rules;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{decode_text, printable};
use busy::when_free;
use lock::{Locked, prepare};

pub use busy::{remove_file, rename_file, replace_file};
pub use folders::{data_folder, downloads_folder, usual_folders};
pub use records::{RecordFile, read_records, read_records_as};
pub use rules::{RulesFileError, read_rules_file};

/// Why a file could not be read or written. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub struct FileError {
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    /// The cause, with no file's name in it.
    pub fn kind(&self) -> io::ErrorKind {
        self.cause.kind()
    }

    fn of(path: &Path) -> impl FnOnce(io::Error) -> FileError {
        |cause| FileError {
            path: path.to_owned(),
            cause,
        }
    }
}

/// The text of a file of at most `limit` bytes, with LF for line ends, however it was saved.
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    Ok(decode(&read_bytes(path, limit)?))
}

/// The bytes of a file of at most `limit`.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || read_bounded(&when_free(|| File::open(path))?, limit);
    read().map_err(FileError::of(path))
}

/// Replaces the text of a file by what `change` makes of it, while other writers wait.
///
/// A file that does not exist is made, and starts empty.
pub fn rewrite_text(
    path: &Path,
    limit: usize,
    change: impl FnOnce(&str) -> io::Result<String>,
) -> Result<(), FileError> {
    let rewrite = || {
        let path = prepare(path)?;
        let locked = Locked::open(&path)?;
        let text = change(&decode(&read_bounded(locked.file(), limit)?))?;
        if text.len() > limit {
            return Err(too_large("would be", limit));
        }
        locked.replace(text.as_bytes())
    };
    rewrite().map_err(FileError::of(path))
}

/// The bytes of a file of at most `limit`. A file that does not exist is made, and is empty.
///
/// It fails where [`replace_bytes`] would, so call it before any long work.
pub fn prepare_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    prepare(path).map_err(FileError::of(path))?;
    read_bytes(path, limit)
}

/// Makes a file hold `bytes`, in one step.
pub fn replace_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let replace = || Locked::open(&prepare(path)?)?.replace(bytes);
    replace().map_err(FileError::of(path))
}

/// Makes a folder, and those above it.
pub fn create_folder(path: &Path) -> Result<(), FileError> {
    std::fs::create_dir_all(path).map_err(FileError::of(path))
}

fn too_large(verb: &str, limit: usize) -> io::Error {
    let limit = match limit.trailing_zeros() {
        20.. => format!("{} MiB", limit >> 20),
        10.. => format!("{} KiB", limit >> 10),
        _ => format!("{limit} bytes"),
    };
    io::Error::other(format!("the file {verb} larger than the limit of {limit}"))
}

fn read_bounded(file: &File, limit: usize) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    if size > limit as u64 {
        return Err(too_large("is", limit));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    // A pipe tells no size.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(too_large("is", limit));
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> String {
    with_lf(&decode_text(bytes).0)
}

fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
