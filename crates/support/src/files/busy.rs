//! Waits for a file that another program has open for a moment.
//!
//! Windows refuses to open, rename or remove such a file, and virus scanners open each new one.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use tempfile::TempPath;

const MOMENT: Duration = Duration::from_secs(2);

/// Windows' `ACCESS_DENIED`, `SHARING_VIOLATION` and `LOCK_VIOLATION`.
const WINDOWS_BUSY: [i32; 3] = [5, 32, 33];

fn is_busy(error: &io::Error) -> bool {
    let is_windows_busy = |code| cfg!(windows) && WINDOWS_BUSY.contains(&code);
    error.kind() == io::ErrorKind::ResourceBusy || error.raw_os_error().is_some_and(is_windows_busy)
}

/// Tries `action` again while its file is busy, for at most `patience`.
pub(super) fn when_free_within<T>(
    patience: Duration,
    mut action: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let started = Instant::now();
    loop {
        match action() {
            Err(error) if is_busy(&error) && started.elapsed() < patience => {
                thread::sleep(Duration::from_millis(1));
            }
            result => return result,
        }
    }
}

pub(super) fn when_free<T>(action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    when_free_within(MOMENT, action)
}

pub fn rename_file(from: &Path, to: &Path) -> io::Result<()> {
    when_free(|| fs::rename(from, to))
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    when_free(|| fs::remove_file(path))
}

/// Puts `draft` in the place of `path`, or else removes it.
pub fn replace_file(draft: TempPath, path: &Path) -> io::Result<()> {
    let draft = draft.keep()?;
    rename_file(&draft, path).inspect_err(|_| _ = fs::remove_file(&draft))
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{NotFound, ResourceBusy};

    use super::*;

    #[test]
    fn only_a_busy_file_is_waited_for_and_not_for_ever() {
        let outcome = |patience, failures: &[io::ErrorKind]| {
            let mut failures = failures.iter();
            let action = || failures.next().map_or(Ok(()), |&kind| Err(kind.into()));
            when_free_within(patience, action).map_err(|error| error.kind())
        };
        assert_eq!(outcome(Duration::MAX, &[ResourceBusy; 3]), Ok(()));
        assert_eq!(outcome(Duration::MAX, &[NotFound]), Err(NotFound));
        assert_eq!(outcome(Duration::ZERO, &[ResourceBusy]), Err(ResourceBusy));
    }
}
