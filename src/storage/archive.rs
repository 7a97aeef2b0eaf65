//! Saved games: one record file each.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bevy::prelude::*;
use inarow_engine::{Move, Position, Record, Variant};
use inarow_progress::GameId;
use inarow_support::{put_tag, read_records, remove_file, rename_file, replace_bytes};

use super::names::bring_up_to_date;
use super::{Disk, Earlier, Failure, Folders, Progress};
use crate::core::{Notices, Phrase, phrase};

#[derive(Clone, Debug)]
pub struct SavedGame {
    path: PathBuf,
    /// Among its file's games.
    index: usize,
    modified: SystemTime,
    pub record: Record,
}

impl SavedGame {
    /// The day and the time of its last move.
    pub fn when(&self) -> String {
        match (
            self.record.tag("Date"),
            self.record.tag("Time").and_then(|time| time.get(..5)),
        ) {
            (Some(day), Some(time)) => format!("{} {time}", day.replace('.', "-")),
            _ => self.when_written(),
        }
    }

    pub fn when_written(&self) -> String {
        jiff::Zoned::try_from(self.modified)
            .map_or_else(|_| String::new(), |time| time.strftime("%F %R").to_string())
    }

    /// Deletes its file, unless that holds other games too, or has changed since it was listed.
    pub(super) fn remover(&self) -> impl Fn() + Send + use<> {
        let (path, modified) = (self.path.clone(), self.modified);
        move || {
            let is_unchanged =
                path.metadata().and_then(|file| file.modified()).ok() == Some(modified);
            if is_unchanged && read_file(&path).is_ok_and(|records| records.len() == 1) {
                // At worst it is listed twice.
                _ = remove_file(&path);
            }
        }
    }
}

#[derive(Resource)]
pub struct Archive {
    folder: PathBuf,
    /// As last listed, the latest first. `None` while the folder is being read.
    pub games: Option<Vec<SavedGame>>,
}

impl FromWorld for Archive {
    fn from_world(world: &mut World) -> Archive {
        Archive {
            folder: world.resource::<Folders>().data.join("games"),
            games: None,
        }
    }
}

impl Archive {
    /// A name that no other window has. It ends in the game's id, by which its copies are known.
    pub fn new_path(&self, variant: Variant, game: GameId) -> PathBuf {
        let time = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S");
        let (stem, copy) = (variant.file_stem(), fastrand::u32(..));
        self.folder
            .join(format!("{time}-{stem}-{copy:08x}-{game}.pgn"))
    }

    /// For a game that can go only one way, whichever window has it.
    pub fn path_of(&self, variant: Variant, game: GameId) -> PathBuf {
        self.folder
            .join(format!("{}-{game}.pgn", variant.file_stem()))
    }

    /// Hands `then` what is saved at [`path_of`](Self::path_of), if that can be read.
    pub fn fetch(
        &self,
        disk: &Disk,
        (variant, game): (Variant, GameId),
        then: impl FnOnce(Option<Record>, &mut World) + Send + 'static,
    ) {
        let path = self.path_of(variant, game);
        disk.run(move || read_file(&path).ok()?.pop(), then);
    }

    pub fn save(&self, disk: &Disk, path: PathBuf, mut record: Record) {
        put_tag(&mut record, "Time", jiff::Zoned::now().strftime("%T"));
        disk.save(path.clone(), Earlier::Dropped, move || {
            write_record(&path, &record)
        });
    }

    /// Deletes the game at `place` in `games`. Any others in its file stay.
    pub fn delete(&mut self, disk: &Disk, place: usize) {
        delete_listed(&mut self.games, disk, place);
    }

    /// Reads every game into `games`.
    pub fn list(&mut self, disk: &Disk) {
        self.read(disk, files_in);
    }

    /// Reads only the games of the file with this name, and its copies, into `games`.
    pub fn find(&mut self, disk: &Disk, name: Option<String>) {
        self.read(disk, move |folder| {
            let name = name.as_ref().and_then(|name| Path::new(name).file_name());
            let path = name.map(|name| folder.join(name));
            let Some(game) = path.as_deref().and_then(game_of) else {
                return Vec::from_iter(path);
            };
            let mut copies = files_in(folder);
            copies.retain(|copy| game_of(copy) == Some(game));
            copies
        });
    }

    fn read(&mut self, disk: &Disk, paths: impl FnOnce(&Path) -> Vec<PathBuf> + Send + 'static) {
        self.games = None;
        let folder = self.folder.clone();
        disk.run(
            move || read_files(paths(&folder), has_begun),
            |(mut games, problems), world| {
                drop_stale_copies(&mut games);
                for game in &mut games {
                    bring_up_to_date(&mut game.record, world.resource::<Progress>().people());
                }
                world.resource_mut::<Archive>().games = Some(games);
                problems
                    .into_iter()
                    .for_each(|problem| world.resource_mut::<Notices>().report(problem));
            },
        );
    }

    /// Takes an unfinished game over under a new name, and hands that and the game to `then`.
    /// Should another window still be playing it, that one writes its own file again, and neither
    /// loses a move.
    pub fn claim(
        &self,
        disk: &Disk,
        saved: SavedGame,
        game: GameId,
        then: impl FnOnce((PathBuf, Record), &mut World) + Send + 'static,
    ) {
        let path = self.new_path(saved.record.game().variant(), game);
        let rename = move || {
            let is_alone = read_file(&saved.path).is_ok_and(|records| records.len() == 1);
            let moved = is_alone && rename_file(&saved.path, &path).is_ok();
            // It may have gone on since it was listed.
            let latest = moved.then(|| read_file(&path).ok()?.pop()).flatten();
            (path, latest.unwrap_or(saved.record))
        };
        disk.run(rename, |(path, mut record), world| {
            bring_up_to_date(&mut record, world.resource::<Progress>().people());
            then((path, record), world)
        });
    }
}

pub(super) fn write_record(path: &Path, record: &Record) -> Result<(), Failure> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder)
        .map_err(|error| error.kind())
        .and_then(|()| {
            replace_bytes(path, record.to_string().as_bytes()).map_err(|error| error.kind())
        });
    // Without the file's name, so that it is reported once and not for every game.
    written.map_err(|cause| {
        Failure::MayPass(phrase!(
            "games-not-saved",
            folder = folder.display().to_string(),
            cause = cause.to_string()
        ))
    })
}

pub(super) fn delete_listed(games: &mut Option<Vec<SavedGame>>, disk: &Disk, place: usize) {
    let Some(games) = games.as_mut().filter(|games| place < games.len()) else {
        return;
    };
    let SavedGame { path, index, .. } = games.remove(place);
    for later in games
        .iter_mut()
        .filter(|game| game.path == path && game.index > index)
    {
        later.index -= 1;
    }
    disk.save(path.clone(), Earlier::Dropped, move || {
        let others = read_file(&path)
            .map_err(Failure::Final)?
            .into_iter()
            .enumerate()
            .filter(|record| record.0 != index);
        let text = Vec::from_iter(others.map(|(_, record)| record.to_string())).join("\n");
        let failed = |cause: String| Failure::Final(phrase!("not-deleted", cause = cause));
        match text.is_empty() {
            true => remove_file(&path).map_err(|error| failed(error.to_string())),
            false => {
                replace_bytes(&path, text.as_bytes()).map_err(|error| failed(error.to_string()))
            }
        }
    });
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn has_begun(record: &Record) -> bool {
    let game = record.game();
    game.position() != Position::new(game.variant()) || game.outcome().is_some()
}

fn game_of(path: &Path) -> Option<GameId> {
    let (_, id) = path.file_stem()?.to_str()?.rsplit_once('-')?;
    id.parse().ok().filter(|_| id.len() == 16)
}

/// Another window or machine may have left a copy of a game that has since ended, or gone on.
/// `games` has the latest first.
fn drop_stale_copies(games: &mut Vec<SavedGame>) {
    let is_over = |game: &SavedGame| game.record.game().outcome().is_some();
    let ended = games.iter().filter(|game| is_over(game));
    let ended: HashSet<GameId> = ended.filter_map(|game| game_of(&game.path)).collect();
    let mut later: HashMap<GameId, Vec<Vec<Move>>> = HashMap::new();
    games.retain(|game| {
        let Some(id) = game_of(&game.path).filter(|_| !is_over(game)) else {
            return true;
        };
        let moves = Vec::from_iter(game.record.game().steps().iter().map(|step| step.mv));
        let copies = later.entry(id).or_default();
        let has_gone_on = |copy: &Vec<Move>| copy.len() > moves.len() && copy.starts_with(&moves);
        let is_stale = ended.contains(&id) || copies.iter().any(has_gone_on);
        copies.push(moves);
        !is_stale
    });
}

fn read_file(path: &Path) -> Result<Vec<Record>, Phrase> {
    let mut records = Vec::new();
    read_records(path, |record| records.push(record))
        .map_err(|error| phrase!("file-unreadable", cause = error.to_string()))?;
    Ok(records)
}

/// The games that `is_listed` lets through, the latest first, and what could not be read.
pub(super) fn read_files(
    paths: Vec<PathBuf>,
    is_listed: fn(&Record) -> bool,
) -> (Vec<SavedGame>, Vec<Phrase>) {
    const MOST_REPORTED: usize = 3;
    let mut files: Vec<(SystemTime, PathBuf)> = paths
        .into_iter()
        .filter(|path| {
            path.extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("pgn"))
                && path.is_file()
        })
        .filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)))
        .collect();
    files.sort();
    let (mut games, mut problems) = (Vec::new(), Vec::new());
    while let Some((modified, path)) = files.pop() {
        match read_file(&path) {
            Ok(records) => {
                let listed = records
                    .into_iter()
                    .enumerate()
                    .rev()
                    .filter(|(_, record)| is_listed(record));
                games.extend(listed.map(|(index, record)| SavedGame {
                    path: path.clone(),
                    index,
                    modified,
                    record,
                }));
            }
            Err(problem) => problems.push(problem),
        }
    }
    if problems.len() > MOST_REPORTED {
        let more = problems.split_off(MOST_REPORTED).len();
        problems.push(phrase!("more-unreadable", count = more));
    }
    (games, problems)
}
