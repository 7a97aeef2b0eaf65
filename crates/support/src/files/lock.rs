//! Lets one program at a time replace a file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);

/// The file now at a path, which no other `Locked` replaces while this one lives.
pub(super) struct Locked<'a> {
    path: &'a Path,
    file: File,
    #[cfg(not(unix))]
    _lock: File,
}

/// Makes the file if need be, and checks that it can be replaced.
/// Gives its path with links followed, so that they survive.
pub(super) fn prepare(name: &Path) -> io::Result<PathBuf> {
    if fs::metadata(name).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it must be a regular file"));
    }
    open_or_create(name)?;
    let path = fs::canonicalize(name)?;
    tempfile::tempfile_in(folder_of(&path))?;
    Ok(path)
}

fn folder_of(path: &Path) -> &Path {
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
            lock(&file, started)?;
            if path.metadata().ok().map(identity) == Some(identity(file.metadata()?)) {
                return Ok(Locked { path, file });
            }
        }
    }

    /// Locks a file beside it, since a lock on Windows would keep readers out.
    #[cfg(not(unix))]
    pub(super) fn open(path: &Path) -> io::Result<Locked<'_>> {
        let beside = open_or_create(&path.with_added_extension("lock"))?;
        lock(&beside, Instant::now())?;
        Ok(Locked {
            path,
            file: open_or_create(path)?,
            _lock: beside,
        })
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }

    /// Makes the file hold `parts`, in one step that a crash cannot leave half done.
    pub(super) fn replace(self, parts: &[&[u8]]) -> io::Result<()> {
        // Always the same name, so that the next write clears away what a crash left.
        let mut name = OsString::from(".");
        name.push(self.path.file_name().unwrap_or_default());
        name.push(".inarow-new");
        let folder = folder_of(self.path);
        let _ = fs::remove_file(folder.join(&name));
        let mut builder = tempfile::Builder::new();
        let new = builder.prefix(&name).rand_bytes(0).tempfile_in(folder)?;
        let mut file = new.as_file();
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.set_permissions(self.file.metadata()?.permissions())?;
        file.sync_all()?;
        new.persist(self.path)?;
        Ok(())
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
