//! Lets one program at a time replace a file.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);

/// The file now at a path, which no other `Locked` replaces while this one lives.
pub(super) struct Locked {
    file: File,
    #[cfg(not(unix))]
    _lock: File,
}

pub(super) fn open_or_create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).open(path)
}

impl Locked {
    /// Locks the file itself, and starts again if it was replaced during the wait.
    #[cfg(unix)]
    pub(super) fn open(path: &Path) -> io::Result<Locked> {
        use std::os::unix::fs::MetadataExt;

        let started = Instant::now();
        let identity = |found: std::fs::Metadata| (found.dev(), found.ino());
        loop {
            let file = open_or_create(path)?;
            lock(&file, started)?;
            if path.metadata().ok().map(identity) == Some(identity(file.metadata()?)) {
                return Ok(Locked { file });
            }
        }
    }

    /// Locks a file beside it, since a lock on Windows would keep readers out.
    #[cfg(not(unix))]
    pub(super) fn open(path: &Path) -> io::Result<Locked> {
        let beside = open_or_create(&path.with_added_extension("lock"))?;
        lock(&beside, Instant::now())?;
        Ok(Locked {
            file: open_or_create(path)?,
            _lock: beside,
        })
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }
}

fn lock(file: &File, started: Instant) -> io::Result<()> {
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(1));
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another program keeps the file locked"));
            }
            // Some file systems have no locks, and one writer is still safe there.
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                return Err(error);
            }
            _ => return Ok(()),
        }
    }
}
