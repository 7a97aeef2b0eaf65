//! Records on disk.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use inarow_engine::Record;

use super::lock::{Locked, prepare};
use super::{FileError, decode, read_bounded, too_large};
use crate::lines::is_utf16;

/// Passes each game of a file to `visit`, as far as the first error.
pub fn read_records(path: &Path, visit: impl FnMut(Record)) -> Result<(), FileError> {
    let read = || parse(read_bounded(&File::open(path)?, Record::SIZE_LIMIT)?, visit);
    read().map_err(FileError::of(path))
}

/// A file that games are added to, by this program and perhaps by others at the same time.
///
/// Each write replaces the file in one step, so a reader or a crash finds whole games only.
/// The other games stay byte for byte.
#[derive(Debug)]
pub struct RecordFile {
    /// As the user gave it.
    name: PathBuf,
    /// With links followed, so that they survive.
    path: PathBuf,
    /// The current game as last written, and where it was then.
    current: Option<(usize, String)>,
}

impl RecordFile {
    /// Creates the file if need be, and checks that it holds records and can be written.
    pub fn open(name: &Path) -> Result<RecordFile, FileError> {
        let open = || {
            let path = prepare(name)?;
            parse(read_for_adding(&File::open(&path)?)?, drop)?;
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
            let locked = Locked::open(&self.path)?;
            let mut bytes = read_for_adding(locked.file())?;
            let place = old.and_then(|(offset, old)| {
                let start = find_game(&bytes, old.as_bytes(), *offset)?;
                Some(start..start + old.len())
            });
            let place = place.unwrap_or_else(|| {
                while !bytes.is_empty() && !ends_with_blank_line(&bytes) {
                    bytes.push(b'\n');
                }
                bytes.len()..bytes.len()
            });
            if bytes.len() - place.len() + text.len() > Record::SIZE_LIMIT {
                return Err(too_large("would be", Record::SIZE_LIMIT));
            }
            locked.replace(&[&bytes[..place.start], text.as_bytes(), &bytes[place.end..]])?;
            Ok(place.start)
        };
        write().map_err(FileError::of(&self.name))
    }
}

fn ends_with_blank_line(bytes: &[u8]) -> bool {
    bytes.ends_with(b"\n\n") || bytes.ends_with(b"\n\r\n")
}

/// Where `game` is now. Another writer may have moved it from `offset`. Of equal games any will
/// do, since the file then holds the same games either way.
fn find_game(bytes: &[u8], game: &[u8], offset: usize) -> Option<usize> {
    let is_at = |&start: &usize| {
        bytes
            .get(start..)
            .is_some_and(|rest| rest.starts_with(game))
            && (start == 0 || ends_with_blank_line(&bytes[..start]))
    };
    let last_first = (0..bytes.len()).rev();
    [offset].into_iter().chain(last_first).find(is_at)
}

fn read_for_adding(file: &File) -> io::Result<Vec<u8>> {
    let bytes = read_bounded(file, Record::SIZE_LIMIT)?;
    if is_utf16(&bytes) {
        return Err(io::Error::other("the file is UTF-16: save it as UTF-8"));
    }
    Ok(bytes)
}

fn parse(bytes: Vec<u8>, mut visit: impl FnMut(Record)) -> io::Result<()> {
    for record in Record::parse_all(&decode(bytes)?) {
        visit(record.map_err(io::Error::other)?);
    }
    Ok(())
}
