//! Records on disk.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use inarow_engine::{Record, RecordError, RecordFormat, Variant};

use super::journal::{self, Change, read_from};
use super::lock::{Locked, open_shared, prepare};
use super::{FileError, read_bounded, too_large, with_lf};
use crate::decode::decode_with_added_utf8;
use crate::note;

/// How far before its last place a game is looked for, before the whole file is searched.
/// Another writer moves it by changing a game before it.
const NEARBY: usize = 64 * 1024;

/// Enough bytes to tell whether a blank line comes before a place.
const BLANK_LINE_LENGTH: usize = 3;

/// Passes each game of a file to `visit`, as far as the first error.
pub fn read_records(path: &Path, visit: impl FnMut(Record)) -> Result<(), FileError> {
    let read = || parse(path, &read_whole(path)?, None, visit).map_err(io::Error::other);
    read().map_err(FileError::of(path))
}

/// As [`read_records`], for a command whose `--variant` names the games that have no such tag.
pub fn read_records_as(
    path: &Path,
    variant: Option<Variant>,
    visit: impl FnMut(Record),
) -> Result<(), FileError> {
    let explain = |error: RecordError| match error.lacks_variant() {
        true => io::Error::other(format!("{error}: name it with --variant GAME")),
        false => io::Error::other(error),
    };
    let read = || parse(path, &read_whole(path)?, variant, visit).map_err(explain);
    read().map_err(FileError::of(path))
}

/// A file that games are added to, by this program and perhaps by others at the same time.
///
/// A write touches the current game and those after it. The other games stay byte for byte.
#[derive(Debug)]
pub struct RecordFile {
    /// The path as the user gave it, for messages.
    name: PathBuf,
    /// The path with links followed, which is where the journal goes.
    path: PathBuf,
    /// The current game as last written, and where it was then.
    current: Option<(usize, String)>,
}

impl RecordFile {
    /// Creates the file if need be, and checks that it holds records and can be written.
    pub fn open(name: &Path) -> Result<RecordFile, FileError> {
        let open = || {
            let path = prepare(name)?;
            lock_for_adding(&path)?.remove_unfinished_copy();
            let text = read_whole(&path)?;
            if RecordFormat::of(&text) != RecordFormat::Pgn {
                let cause = "games are recorded in PGN, which cannot be added to SGF or psq";
                return Err(io::Error::other(cause));
            }
            parse(name, &text, None, drop).map_err(io::Error::other)?;
            Ok(RecordFile {
                name: name.to_owned(),
                path,
                current: None,
            })
        };
        open().map_err(FileError::of(name))
    }

    /// Writes the current game, in place of its last version if it has one.
    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        let text = format!("{record}\n");
        if self.current.as_ref().is_some_and(|(_, old)| *old == text) {
            return Ok(());
        }
        let offset = self.write(self.current.as_ref(), &text)?;
        self.current = Some((offset, text));
        Ok(())
    }

    /// Leaves the current game as last saved, so that the next [`save`](Self::save) adds one.
    pub fn next_game(&mut self) {
        self.current = None;
    }

    /// Adds finished games in one write.
    pub fn add(&mut self, records: &[Record]) -> Result<(), FileError> {
        let text: String = records.iter().map(|record| format!("{record}\n")).collect();
        self.write(None, &text).map(drop)
    }

    /// Puts `text` in place of `old`, or else at the end, and says where.
    fn write(&self, old: Option<&(usize, String)>, text: &str) -> Result<usize, FileError> {
        let write = || {
            let locked = lock_for_adding(&self.path)?;
            let found = old.map(|(offset, old)| find_game(locked.file(), old.as_bytes(), *offset));
            let (start, change) = match (found.transpose()?.flatten(), old) {
                (Some(start), Some((_, old))) => {
                    (start, replacing(locked.file(), start, old.len(), text)?)
                }
                _ => {
                    let change = appending(locked.file(), text)?;
                    (change.offset + change.new.len() - text.len(), change)
                }
            };
            if change.offset + change.new.len() > Record::SIZE_LIMIT {
                return Err(too_large("would be", Record::SIZE_LIMIT));
            }
            change.apply(&locked)?;
            Ok(start)
        };
        write().map_err(FileError::of(&self.name))
    }
}

/// Locks a file that UTF-8 can be added to, and finishes any write that a crash interrupted.
fn lock_for_adding(path: &Path) -> io::Result<Locked<'_>> {
    let locked = Locked::open(path)?;
    journal::recover(&locked)?;
    let (mut file, mut start) = (locked.file(), Vec::new());
    if file.metadata()?.len() > Record::SIZE_LIMIT as u64 {
        return Err(too_large("is", Record::SIZE_LIMIT));
    }
    file.rewind()?;
    file.take(3).read_to_end(&mut start)?;
    if Encoding::for_bom(&start).is_some_and(|(encoding, _)| encoding != UTF_8) {
        return Err(io::Error::other("the file is UTF-16: save it as UTF-8"));
    }
    Ok(locked)
}

/// Puts `text` in place of the `length` bytes at `offset`.
fn replacing(file: &File, offset: usize, length: usize, text: &str) -> io::Result<Change> {
    let old = read_from(file, offset)?;
    let new = [text.as_bytes(), old.get(length..).unwrap_or_default()].concat();
    Ok(Change { offset, old, new })
}

/// Puts `text` at the end, after a blank line.
fn appending(file: &File, text: &str) -> io::Result<Change> {
    let offset = (file.metadata()?.len() as usize).saturating_sub(BLANK_LINE_LENGTH);
    let old = read_from(file, offset)?;
    let mut new = old.clone();
    while !new.is_empty() && !ends_with_blank_line(&new) {
        new.push(b'\n');
    }
    new.extend(text.as_bytes());
    Ok(Change { offset, old, new })
}

fn ends_with_blank_line(bytes: &[u8]) -> bool {
    bytes.ends_with(b"\n\n") || bytes.ends_with(b"\n\r\n")
}

/// Where `game` is now. Another writer may have moved it from `offset`. Of equal games any will
/// do, since the file then holds the same games either way.
fn find_game(file: &File, game: &[u8], offset: usize) -> io::Result<Option<usize>> {
    for margin in [BLANK_LINE_LENGTH, NEARBY, offset] {
        let from = offset.saturating_sub(margin);
        let bytes = read_from(file, from)?;
        let is_at = |&index: &usize| {
            bytes
                .get(index..)
                .is_some_and(|rest| rest.starts_with(game))
                && (from + index == 0 || ends_with_blank_line(&bytes[..index]))
        };
        let last_first = (0..bytes.len()).rev();
        if let Some(index) = [offset - from].into_iter().chain(last_first).find(is_at) {
            return Ok(Some(from + index));
        }
    }
    Ok(None)
}

/// The text of a file, as it is between two writes.
fn read_whole(path: &Path) -> io::Result<String> {
    let file = open_shared(path)?;
    let mut bytes = read_bounded(&file, Record::SIZE_LIMIT)?;
    journal::recover_in_memory(path, &mut bytes)?;
    drop(file);
    Ok(with_lf(&decode_with_added_utf8(&bytes)))
}

/// A game with two readings gets a note on stderr.
fn parse(
    name: &Path,
    text: &str,
    variant: Option<Variant>,
    mut visit: impl FnMut(Record),
) -> Result<(), RecordError> {
    let mut records = Record::parse_all(text);
    if let Some(variant) = variant {
        records = records.or_variant(variant);
    }
    while let Some(record) = records.next() {
        if let Some(warning) = records.warning() {
            note(format_args!("note: {}: {warning}", name.display()));
        }
        visit(record?);
    }
    Ok(())
}
