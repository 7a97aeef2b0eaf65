//! Changes the end of a text file in place, at a cost that does not depend on what comes before.
//!
//! A change is first written to a journal beside the file. If a crash leaves the file half changed,
//! a reader takes the new end from the journal, and the next writer finishes the change.
//!
//! The journal is a line `inarow journal 1 OFFSET OLD_LENGTH NEW_LENGTH`, the old end and the new.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use inarow_engine::Record;

use super::busy::{remove_file, when_free};
use super::lock::{Locked, folder_of, hidden_beside};
use super::read_bounded;

const MAGIC: &str = "inarow journal ";
const VERSION: usize = 1;

/// The two ends, and the first line.
const SIZE_LIMIT: usize = 2 * Record::SIZE_LIMIT + 100;

/// Fills the room by which the two ends differ, so that the text is valid between the steps too.
const PADDING: u8 = b'\n';

/// From `offset` to its end, the file holds `old` and is to hold `new`.
pub(super) struct Change {
    pub(super) offset: usize,
    pub(super) old: Vec<u8>,
    pub(super) new: Vec<u8>,
}

fn journal_path(path: &Path) -> PathBuf {
    hidden_beside(path, ".inarow-journal")
}

/// The bytes of `file` from `offset` on.
pub(super) fn read_from(mut file: &File, offset: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset as u64))?;
    file.take(SIZE_LIMIT as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Corrects the `bytes` of the file at `path`, if a crash left it half changed.
pub(super) fn recover_in_memory(path: &Path, bytes: &mut Vec<u8>) -> io::Result<()> {
    // A pipe has no such path, and no journal.
    if let Ok(path) = fs::canonicalize(path)
        && let Some(change) = Change::load(&path)?
        && bytes
            .get(change.offset..)
            .is_some_and(|end| change.is_half_done(end))
    {
        bytes.truncate(change.offset);
        bytes.extend(change.new);
    }
    Ok(())
}

/// Finishes the change that a crash left half done, if there is one.
pub(super) fn recover(locked: &Locked) -> io::Result<()> {
    if let Some(change) = Change::load(locked.path())?
        && change.is_half_done(&read_from(locked.file(), change.offset)?)
    {
        change.overwrite(locked.file())?;
    }
    match remove_file(&journal_path(locked.path())) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

impl Change {
    /// Makes the change. [`recover`] must have run under the same lock.
    pub(super) fn apply(&self, locked: &Locked) -> io::Result<()> {
        let (file, journal) = (locked.file(), journal_path(locked.path()));
        // A full disk shows here, before any text is overwritten.
        if let Err(error) = self
            .save(&journal, file)
            .and_then(|()| self.make_room(file))
        {
            let _ = file.set_len((self.offset + self.old.len()) as u64);
            let _ = remove_file(&journal);
            return Err(error);
        }
        self.overwrite(file)?;
        remove_file(&journal)
    }

    fn save(&self, path: &Path, original: &File) -> io::Result<()> {
        let Change { offset, old, new } = self;
        let header = format!("{MAGIC}{VERSION} {offset} {} {}\n", old.len(), new.len());
        let mut journal = when_free(|| File::create_new(path))?;
        // Some file systems have no permissions.
        let _ = journal.set_permissions(original.metadata()?.permissions());
        journal.write_all(&[header.as_bytes(), old, new].concat())?;
        journal.sync_all()?;
        // So that the journal's name outlives a power cut. Not every system can sync a folder.
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// `None` if there is no journal, or only the start of one.
    fn load(path: &Path) -> io::Result<Option<Change>> {
        let bytes = match when_free(|| File::open(journal_path(path))) {
            Ok(file) => read_bounded(&file, SIZE_LIMIT)?,
            Err(_) => return Ok(None),
        };
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let header = String::from_utf8_lossy(parts.next().unwrap_or_default());
        let fields = header.strip_prefix(MAGIC).unwrap_or_default().split(' ');
        let numbers: Vec<usize> = fields.map_while(|field| field.parse().ok()).collect();
        match (&numbers[..], parts.next()) {
            (&[VERSION, offset, old, new], Some(ends))
                if ends.len().checked_sub(old) == Some(new) =>
            {
                let (old, new) = (ends[..old].to_vec(), ends[old..].to_vec());
                Ok(Some(Change { offset, old, new }))
            }
            (&[version, ..], _) if version > VERSION => Err(io::Error::other(
                "a newer version of this program was interrupted while it wrote the file: \
                 open it with that version",
            )),
            _ => Ok(None),
        }
    }

    /// Whether `end` can have come from this change alone. If it can't, somebody has edited the
    /// file since, and the journal no longer applies.
    fn is_half_done(&self, end: &[u8]) -> bool {
        let (old, new) = (&self.old, &self.new);
        // After a power cut, room that was never written reads as zeros.
        let is_explained = |(index, byte): (usize, &u8)| {
            [old.get(index), new.get(index), Some(&PADDING), Some(&0)].contains(&Some(byte))
        };
        end != old
            && (old.len().min(new.len())..=old.len().max(new.len())).contains(&end.len())
            && end.iter().enumerate().all(is_explained)
    }

    fn make_room(&self, mut file: &File) -> io::Result<()> {
        file.seek(SeekFrom::End(0))?;
        file.write_all(&vec![
            PADDING;
            self.new.len().saturating_sub(self.old.len())
        ])
    }

    fn overwrite(&self, mut file: &File) -> io::Result<()> {
        let mut padded = self.new.clone();
        padded.resize(self.new.len().max(self.old.len()), PADDING);
        file.seek(SeekFrom::Start(self.offset as u64))?;
        file.write_all(&padded)?;
        file.set_len((self.offset + self.new.len()) as u64)?;
        file.sync_data()
    }
}
