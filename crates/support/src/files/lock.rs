//! Lets one program at a time change a file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::busy::{remove_file, replace_file, when_free, when_free_within};

const LOCK_TIMEOUT: Duration = Duration::from_secs(30);

/// The file now at a path, which no other `Locked` changes while this one lives.
pub(super) struct Locked<'a> {
    path: &'a Path,
    file: File,
    #[cfg(windows)]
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
    options.read(true).write(true).create(true);
    when_free(|| options.open(path))
}

impl Locked<'_> {
    /// Locks the file itself, and starts again if it was replaced during the wait.
    #[cfg(unix)]
    pub(super) fn open(path: &Path) -> io::Result<Locked<'_>> {
        use std::os::unix::fs::MetadataExt;

        let identity = |found: fs::Metadata| (found.dev(), found.ino());
        loop {
            let file = open_or_create(path)?;
            lock(|| file.try_lock())?;
            if path.metadata().ok().map(identity) == Some(identity(file.metadata()?)) {
                return Ok(Locked { path, file });
            }
        }
    }

    /// Holds a file beside it that nobody else can open, since a lock on Windows would keep
    /// readers out. Windows deletes that file as it closes, after a crash too.
    #[cfg(windows)]
    pub(super) fn open(path: &Path) -> io::Result<Locked<'_>> {
        use std::os::windows::fs::OpenOptionsExt;

        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
        let (mut options, beside) = (File::options(), path.with_added_extension("lock"));
        options.write(true).create(true).share_mode(0);
        options.custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
        Ok(Locked {
            path,
            _lock: when_free_within(LOCK_TIMEOUT, || options.open(&beside))?,
            file: open_or_create(path)?,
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
        let _ = remove_file(&path);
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
        #[cfg(windows)]
        drop(self.file);
        replace_file(new.into_temp_path(), self.path)
    }
}

/// Opens a file to read, and keeps writers out for as long as it is open.
#[cfg(unix)]
pub(super) fn open_shared(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    // What cannot be locked can still be read.
    let _ = lock(|| file.try_lock_shared());
    Ok(file)
}

#[cfg(windows)]
pub(super) fn open_shared(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    let mut options = File::options();
    options.read(true).share_mode(FILE_SHARE_READ);
    // What another program keeps open for writing can still be read.
    when_free(|| options.open(path)).or_else(|_| File::open(path))
}

/// The hidden file beside `path` whose name ends in `suffix`.
pub(super) fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(suffix);
    path.with_file_name(name)
}

#[cfg(unix)]
fn lock(try_lock: impl Fn() -> Result<(), fs::TryLockError>) -> io::Result<()> {
    when_free_within(LOCK_TIMEOUT, || match try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(io::Error::new(
            io::ErrorKind::ResourceBusy,
            "another program keeps the file locked",
        )),
        // Some file systems have no locks, and one writer is still safe there.
        Err(fs::TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
            Err(error)
        }
        _ => Ok(()),
    })
}
