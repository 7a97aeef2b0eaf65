//! Lets one program at a time change a file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

const LOCK_TIMEOUT: Duration = Duration::from_secs(30);

/// The file now at a path, which no other `Locked` changes while this one lives.
pub(super) struct Locked<'a> {
    path: &'a Path,
    file: File,
    #[cfg(not(unix))]
    _lock: File,
}

/// Makes the file if need be, and checks that it can be replaced.
/// Gives its path with links followed, so that replacing the file keeps the links.
pub(super) fn prepare(name: &Path) -> io::Result<PathBuf> {
    if fs::metadata(name).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it must be a regular file"));
    }
    open_or_create(name)?;
    let path = fs::canonicalize(name)?;
    tempfile::tempfile_in(folder_of(&path))?;
    Ok(path)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

fn open_or_create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).open(path)
}

impl Locked<'_> {
    /// Locks the file itself, and starts again if it was replaced during the wait.
    #[cfg(unix)]
    pub(super) fn open(path: &Path) -> io::Result<Locked<'_>> {
        use std::os::unix::fs::MetadataExt;

        let started = Instant::now();
        let identity = |found: fs::Metadata| (found.dev(), found.ino());
        loop {
            let file = open_or_create(path)?;
            lock(started, || file.try_lock())?;
            if path.metadata().ok().map(identity) == Some(identity(file.metadata()?)) {
                return Ok(Locked { path, file });
            }
        }
    }

    /// Locks a file beside it, since a lock on Windows would keep readers out.
    #[cfg(not(unix))]
    pub(super) fn open(path: &Path) -> io::Result<Locked<'_>> {
        let beside = open_or_create(&path.with_added_extension("lock"))?;
        lock(Instant::now(), || beside.try_lock())?;
        Ok(Locked {
            path,
            file: open_or_create(path)?,
            _lock: beside,
        })
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }

    pub(super) fn path(&self) -> &Path {
        self.path
    }

    /// Removes what a crash in [`replace`](Self::replace) left, and gives its path.
    pub(super) fn remove_unfinished_copy(&self) -> PathBuf {
        let path = hidden_beside(self.path, ".inarow-new");
        let _ = fs::remove_file(&path);
        path
    }

    /// Makes the file hold `bytes`, in one step that a crash cannot leave half done.
    pub(super) fn replace(self, bytes: &[u8]) -> io::Result<()> {
        let copy = self.remove_unfinished_copy();
        let mut builder = tempfile::Builder::new();
        builder.prefix(copy.file_name().unwrap_or_default());
        let new = builder.rand_bytes(0).tempfile_in(folder_of(self.path))?;
        let mut file = new.as_file();
        file.write_all(bytes)?;
        file.set_permissions(self.file.metadata()?.permissions())?;
        file.sync_all()?;
        // Windows refuses to replace an open file. Its lock is the file beside, which stays open.
        #[cfg(not(unix))]
        drop(self.file);
        new.persist(self.path)?;
        Ok(())
    }
}

/// Opens a file to read, and keeps writers out for as long as the second file lives.
pub(super) fn open_shared(path: &Path) -> io::Result<(File, Option<File>)> {
    let file = File::open(path)?;
    let lock_file = match cfg!(unix) {
        true => file.try_clone(),
        false => {
            fs::canonicalize(path).and_then(|path| File::open(path.with_added_extension("lock")))
        }
    };
    // What cannot be locked can still be read.
    let is_locked = |file: &File| lock(Instant::now(), || file.try_lock_shared()).is_ok();
    Ok((file, lock_file.ok().filter(is_locked)))
}

/// The hidden file beside `path` whose name ends in `suffix`.
pub(super) fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(suffix);
    path.with_file_name(name)
}

fn lock(started: Instant, try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    loop {
        match try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_TIMEOUT => {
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
