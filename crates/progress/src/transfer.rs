//! One JSON file that carries the log, the saved games, the studies and the designs to another machine.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use inarow_support::{FileError, excerpt, read_text, remove_file, replace_bytes};
use serde::{Deserialize, Serialize};

use crate::id::checksum;
use crate::study_states::StudyState;
use crate::{Entry, Event, Ledger, Opened, People, StoreError, today};

const FORMAT: &str = "inarow players";
const VERSION: u32 = 1;
/// Far beyond any clock, and it leaves room for what comes after.
const LATEST_TIME: u64 = 1 << 62;
const SIZE_LIMIT: usize = 256 * 1024 * 1024;

/// A folder under the data folder, and the ending of its files.
const GAMES: (&str, &str) = ("games", ".pgn");
const STUDIES: (&str, &str) = ("studies", ".pgn");
const DESIGNS: (&str, &str) = ("designs", ".toml");

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Export {
    format: String,
    version: u32,
    log: Vec<Entry>,
    games: Vec<TextFile>,
    #[serde(default)]
    studies: Vec<TextFile>,
    designs: Vec<TextFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TextFile {
    name: String,
    /// In seconds since 1970. Past games are listed by it.
    modified: u32,
    text: String,
}

/// What an export holds, or an import has added.
#[derive(Debug, Default, PartialEq)]
pub struct Carried {
    /// The names of those with anything in it.
    pub people: Vec<String>,
    pub games: usize,
    pub studies: usize,
    pub designs: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}: {cause}", file.display())]
    Refused { file: PathBuf, cause: String },
}

fn refused(file: &Path, cause: impl ToString) -> TransferError {
    let (file, cause) = (file.to_owned(), cause.to_string());
    TransferError::Refused { file, cause }
}

/// A deletion stays on its machine, so that an import never takes anything away.
fn is_carried(entry: &Entry) -> bool {
    !matches!(entry.event, Event::Deleted | Event::Migrated { .. })
}

fn names_in(entries: &[Entry], people: &People) -> Vec<String> {
    let news = (entries.iter()).filter(|entry| !matches!(entry.event, Event::Secured(_)));
    let concerned: HashSet<_> = news.map(|entry| entry.person).collect();
    let all = people.all().into_iter();
    let named = all.filter(|profile| concerned.contains(&profile.id));
    named.map(|profile| profile.name.clone()).collect()
}

/// Writes everything under `data` to `file`. It replaces an earlier export, and nothing else.
pub fn export(opened: &mut Opened, data: &Path, file: &Path) -> Result<Carried, TransferError> {
    if let Some(failure) = &opened.failure {
        return Err(failure.clone().into());
    }
    if file.metadata().is_ok_and(|old| old.len() > 0) && read_export(file).is_err() {
        return Err(refused(
            file,
            "this file exists and is no export. Give another name",
        ));
    }
    // A full disk does not stop the export, which may be what saves the progress.
    let synced = opened.store.sync(secure_honours(&mut opened.ledger));
    opened.ledger.accept(synced);
    let (mut log, people) = (opened.store.entries()?, opened.ledger.people());
    let untouched = people
        .all()
        .into_iter()
        .filter(|it| people.is_untouched(it));
    let untouched = Vec::from_iter(untouched.map(|profile| profile.id));
    log.retain(|entry| is_carried(entry) && !untouched.contains(&entry.person));
    let export = Export {
        format: FORMAT.into(),
        version: VERSION,
        log,
        games: read_folder(data, GAMES)?,
        studies: read_folder(data, STUDIES)?,
        designs: read_folder(data, DESIGNS)?,
    };
    let text = serde_json::to_string_pretty(&export).expect("an export is plain data") + "\n";
    if text.len() > SIZE_LIMIT {
        return Err(refused(
            file,
            "it would be larger than the limit of 256 MiB",
        ));
    }
    replace_bytes(file, text.as_bytes())?;
    Ok(Carried {
        people: names_in(&export.log, opened.ledger.people()),
        games: export.games.len(),
        studies: export.studies.len(),
        designs: export.designs.len(),
    })
}

/// Adds what `file` has and this machine lacks. If it fails, running it again finishes the work.
pub fn import(opened: &mut Opened, data: &Path, file: &Path) -> Result<Carried, TransferError> {
    let mut export = read_export(file)?;
    if let Some(failure) = &opened.failure {
        return Err(failure.clone().into());
    }
    let mut known: HashSet<_> = (opened.store.entries()?.iter().map(|entry| entry.id)).collect();
    (export.log).retain(|entry| is_carried(entry) && known.insert(entry.id));
    let games = write_folder(data, GAMES, &export.games)?;
    let studies = update_studies(data, export.studies)?;
    let designs = write_folder(data, DESIGNS, &export.designs)?;
    let mut entries = make_way(&mut opened.ledger, &export.log);
    entries.extend(secure_honours(&mut opened.ledger));
    entries.extend(export.log.iter().cloned());
    let synced = opened.store.sync(entries);
    if let Some(failure) = synced.failure {
        return Err(failure.into());
    }
    opened.ledger.accept(synced);
    Ok(Carried {
        people: names_in(&export.log, opened.ledger.people()),
        games,
        studies,
        designs,
    })
}

fn secure_honours(ledger: &mut Ledger) -> Vec<Entry> {
    let all = ledger.people().all().into_iter();
    let due = Vec::from_iter(all.filter_map(|it| Some((it.id, it.unsecured_honours()?))));
    let secure = |(id, honours)| ledger.record(id, Event::Secured(Box::new(honours)), today());
    due.into_iter().map(secure).collect()
}

/// Deletes whoever has earned nothing and holds a newcomer's name, and a new machine's Player 1 and 2.
fn make_way(ledger: &mut Ledger, arriving: &[Entry]) -> Vec<Entry> {
    let mut newcomers = People::default();
    arriving.iter().for_each(|entry| newcomers.apply(entry));
    let people = ledger.people();
    let is_new_machine = people.all().iter().all(|it| people.is_untouched(it));
    let is_taken_over = is_new_machine && !newcomers.all().is_empty();
    let in_the_way = people.all().into_iter().filter(|profile| {
        (is_taken_over || newcomers.known_as(&profile.name).is_some())
            && !people.has_progress(profile.id)
            && arriving.iter().all(|entry| entry.person != profile.id)
    });
    let ids = Vec::from_iter(in_the_way.map(|profile| profile.id));
    let delete = |id| ledger.record(id, Event::Deleted, today());
    ids.into_iter().map(delete).collect()
}

fn read_export(file: &Path) -> Result<Export, TransferError> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<String>,
        version: Option<u32>,
    }
    let text = read_text(file, SIZE_LIMIT)?;
    let is_foreign = "this is not a file that `inarow players --export` wrote";
    if !text.trim_start().starts_with('{') {
        return Err(refused(file, is_foreign));
    }
    let damaged = |error| refused(file, format!("the export is damaged: {error}"));
    let header: Header = serde_json::from_str(&text).map_err(damaged)?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(VERSION)) => {}
        (Some(FORMAT), Some(version @ 2..)) => {
            return Err(refused(
                file,
                format!("version {version} needs a newer inarow"),
            ));
        }
        _ => return Err(refused(file, is_foreign)),
    }
    let export: Export = serde_json::from_str(&text).map_err(damaged)?;
    if let Some(bad) = (export.log.iter()).find(|entry| !(1..LATEST_TIME).contains(&entry.time)) {
        let cause = format!(
            "the export is damaged: entry {} has no possible time",
            bad.id
        );
        return Err(refused(file, cause));
    }
    for (files, (_, ending)) in [
        (&export.games, GAMES),
        (&export.studies, STUDIES),
        (&export.designs, DESIGNS),
    ] {
        if let Some(bad) = files.iter().find(|file| !is_plain_name(&file.name, ending)) {
            let cause = format!(
                "`{}` is not the name of a {ending} file",
                excerpt(&bad.name)
            );
            return Err(refused(file, cause));
        }
    }
    Ok(export)
}

/// One that stays within its folder on every system.
fn is_plain_name(name: &str, ending: &str) -> bool {
    let is_special = |letter: char| letter.is_control() || "/\\:".contains(letter);
    name.to_lowercase().ends_with(ending) && name.len() <= 200 && !name.contains(is_special)
}

fn read_folder(data: &Path, (folder, ending): (&str, &str)) -> Result<Vec<TextFile>, FileError> {
    let entries = fs::read_dir(data.join(folder))
        .into_iter()
        .flatten()
        .flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    let mut files = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.to_lowercase().ends_with(ending) {
            let text = read_text(path, SIZE_LIMIT)?;
            let time = path.metadata().and_then(|metadata| metadata.modified());
            let age = (time.ok()).and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
            files.push(TextFile {
                name: match is_plain_name(&name, ending) {
                    true => name.into_owned(),
                    false => format!("{:016x}{ending}", checksum(&text)),
                },
                modified: age.map_or(0, |age| age.as_secs().try_into().unwrap_or(u32::MAX)),
                text,
            });
        }
    }
    Ok(files)
}

/// Gives the number that were new. Of a study that has only grown on one machine, the later state stays.
fn update_studies(data: &Path, mut arriving: Vec<TextFile>) -> Result<usize, TransferError> {
    let mut present = read_folder(data, STUDIES)?;
    let texts =
        |files: &[TextFile]| HashSet::<_>::from_iter(files.iter().map(|it| it.text.clone()));
    let shared = &texts(&present) & &texts(&arriving);
    present.retain(|file| !shared.contains(&file.text));
    arriving.retain(|file| !shared.contains(&file.text));
    let state_of = |file: &TextFile| StudyState::read(&file.text, file.modified);
    let here = Vec::from_iter((present.iter()).filter_map(|it| Some((&it.name, state_of(it)?))));
    let (mut new_files, mut new_states) = (Vec::new(), Vec::new());
    for file in arriving {
        let state = state_of(&file);
        let is_outgrown = |state: &StudyState| here.iter().any(|(_, it)| state.has_grown_into(it));
        if !state.as_ref().is_some_and(is_outgrown) {
            new_files.push(file);
            new_states.extend(state);
        }
    }
    let count = write_folder(data, STUDIES, &new_files)?;
    for (name, state) in here {
        if new_states.iter().any(|new| state.has_grown_into(new)) {
            // At worst it is listed twice.
            _ = remove_file(&data.join(STUDIES.0).join(name));
        }
    }
    Ok(count)
}

/// Gives the number of files that were new. None is overwritten.
fn write_folder(
    data: &Path,
    kind: (&str, &str),
    files: &[TextFile],
) -> Result<usize, TransferError> {
    let folder = data.join(kind.0);
    let present = read_folder(data, kind)?.into_iter();
    let mut present: HashSet<String> = present.map(|file| file.text).collect();
    let mut count = 0;
    for file in files
        .iter()
        .filter(|file| present.insert(file.text.clone()))
    {
        fs::create_dir_all(&folder).map_err(|error| refused(&folder, error))?;
        let mut names = (1..).map(|number| match number {
            1 => folder.join(&file.name),
            _ => folder.join(format!("{number}-{}", file.name)),
        });
        let path = names.find(|path| !path.exists()).expect("a number is free");
        replace_bytes(&path, file.text.as_bytes())?;
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(file.modified.into());
        // Only the order of Past games depends on it.
        let _ = (File::options().write(true).open(&path)).and_then(|file| file.set_modified(time));
        count += 1;
    }
    Ok(count)
}
