//! Checks the log and its backup, and makes either anew from the other.

use std::path::{Path, PathBuf};

use inarow_support::{remove_file, rename_file};

use super::Note;
use super::log_file::{Fault, LogFile, Row, beside};

/// The rows that are sound, and whether the whole file is.
fn read_whole(path: &Path) -> (Vec<Row>, Result<(), Fault>) {
    let mut rows = Vec::new();
    let verdict = LogFile::open(path).and_then(|file| {
        file.read_after(0, &mut rows)?;
        file.check(path)
    });
    (rows, verdict)
}

/// Gives the log's rows, if any could be read, and whether `main` now holds them.
pub(super) fn read_and_mend(
    main: &Path,
    backup: &Path,
    notes: &mut Vec<Note>,
) -> (Option<Vec<Row>>, Result<(), Fault>) {
    let (rows, verdict) = read_whole(main);
    let (copies, backup_verdict) = read_whole(backup);
    let same = |(row, copy): (&Row, &Row)| (row.place, row.entry.id) == (copy.place, copy.entry.id);
    let is_damaged = match verdict {
        Ok(()) => {
            // A backup that differs may be all there is of something, as when an older log has been
            // put back.
            let is_behind = copies.len() <= rows.len() && rows.iter().zip(&copies).all(same);
            if !(is_behind && backup_verdict.is_ok()) {
                // It is tried again at the next start.
                let _ = replace(backup, &rows);
            }
            return (Some(rows), Ok(()));
        }
        Err(Fault::Missing) => false,
        Err(Fault::Damaged(_)) => true,
        Err(fault) => return (None, Err(fault)),
    };
    if let Err(fault @ (Fault::Newer(_) | Fault::Unavailable(_))) = backup_verdict {
        return (None, Err(fault));
    }
    let is_first_start = !is_damaged && matches!(backup_verdict, Err(Fault::Missing));
    let is_whole = backup_verdict.is_ok();
    let mut rows = [copies, rows].concat();
    rows.sort_by_key(|row| row.place);
    rows.dedup_by_key(|row| row.place);
    let mended = replace(main, &rows).map(|kept_as| {
        let file = main.to_owned();
        if is_whole {
            return notes.push(Note::Recovered { file });
        }
        let kept_as = kept_as.or(replace(backup, &rows).ok().flatten());
        if !is_first_start {
            let kept_as = kept_as.unwrap_or(backup.to_owned());
            notes.push(Note::Damaged { file, kept_as });
        }
    });
    (Some(rows), mended)
}

/// Makes `path` hold `rows`. What was there is never destroyed: it gives that file's new name.
fn replace(path: &Path, rows: &[Row]) -> Result<Option<PathBuf>, Fault> {
    let new = LogFile::prepare(path, rows)?;
    let mut names = (1..).map(|number| beside(path, &format!(".old-{number}")));
    let kept_as = names.find(|name| !name.exists()).filter(|_| path.exists());
    if let Some(kept_as) = &kept_as {
        rename_file(path, kept_as)?;
    }
    // It would be played back into the new file.
    let _ = remove_file(&beside(path, "-journal"));
    rename_file(&new, path)?;
    Ok(kept_as)
}
