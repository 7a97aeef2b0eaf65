//! Saves a study after each change, and exports it.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{Record, Side};
use inarow_support::replace_bytes;

use super::document::Study;
use super::gif::Film;
use super::moving::FollowStudy;
use crate::core::{FrameSet, Job, Notices, Phrase, Translations, Waker, phrase};
use crate::game::Games;
use crate::series::Participant;
use crate::storage::{Disk, Folders, STUDY_NAME, SavedGame, Studies};
use crate::ui::{CopyText, Palette};

pub fn plugin(app: &mut App) {
    app.add_observer(export).add_systems(
        Update,
        (save.after(FollowStudy), report_exports).in_set(FrameSet::React),
    );
}

/// Beside a [`Study`]. One that is only looked at is never written.
#[derive(Component, Clone, Default)]
pub(super) struct StudyFile {
    path: Option<PathBuf>,
    /// What it was opened from, which the first change replaces.
    replaces: Option<SavedGame>,
    /// The study's count of edits when it was last saved.
    saved_edits: u64,
    /// It is saved although it has no edit.
    is_due: bool,
}

impl StudyFile {
    pub fn replacing(saved: &SavedGame) -> StudyFile {
        StudyFile {
            replaces: Some(saved.clone()),
            ..default()
        }
    }

    pub fn is_saved(&self) -> bool {
        self.replaces.is_some()
    }

    /// For a position that was set up by hand, which is worth keeping with no move.
    pub fn due() -> StudyFile {
        StudyFile {
            is_due: true,
            ..default()
        }
    }
}

#[derive(Event, Clone, Copy)]
pub(super) enum Export {
    CopyRecord,
    CopyPosition,
    SaveRecord,
    /// Of the line that the board is in.
    SaveGif,
}

/// A file that is being written. It reports the notice that says how that went.
#[derive(Component)]
struct Exporting(Job<Phrase>);

/// The name that it was given, or else its players' or its game's.
pub fn study_name(record: &Record) -> Phrase {
    let [first, second] = Side::BOTH.map(|side| Participant::in_record(record, side).title());
    match record
        .tag(STUDY_NAME)
        .filter(|name| !name.trim().is_empty())
    {
        Some(name) => Phrase::at_most(&name.replace(char::is_control, " "), 120),
        None if record.player(Side::X).is_some() => {
            phrase!("versus", first = first, second = second)
        }
        None => phrase!("study-of", game = Phrase::game(record.game().variant())),
    }
}

/// With its name, by which it is known for a study when it is read again.
fn named(mut record: Record, translations: &Translations) -> Record {
    if record.tag(STUDY_NAME).is_none() {
        // A file may have all the tags that a record can hold.
        _ = record.set_tag(STUDY_NAME, &translations.format(&study_name(&record)));
    }
    record
}

#[derive(SystemParam)]
pub(super) struct StudyWriter<'w> {
    studies: Res<'w, Studies>,
    disk: Res<'w, Disk>,
    translations: Res<'w, Translations>,
}

impl StudyWriter<'_> {
    pub fn write(&self, file: &mut StudyFile, record: Record) {
        let variant = record.game().variant();
        let path = (file.path).get_or_insert_with(|| self.studies.new_path(variant));
        let record = named(record, &self.translations);
        Studies::save(&self.disk, path.clone(), record, file.replaces.as_ref());
    }
}

fn save(open: Single<(&Study, &mut StudyFile)>, writer: StudyWriter) {
    let (study, mut file) = open.into_inner();
    if file.is_due || file.saved_edits != study.edits() {
        (file.is_due, file.saved_edits) = (false, study.edits());
        writer.write(&mut file, study.record());
    }
}

fn export(
    export: On<Export>,
    study: Single<&Study>,
    (games, palette, translations): (Res<Games>, Res<Palette>, Res<Translations>),
    (folders, waker): (Res<Folders>, Res<Waker>),
    mut commands: Commands,
) {
    let variant = study.position().variant();
    let record = match study.edits() {
        0 => study.record(),
        _ => named(study.record(), &translations),
    };
    let (ending, make): (_, Box<dyn FnOnce() -> Result<Vec<u8>, String> + Send>) = match *export {
        Export::CopyRecord => {
            return commands.trigger(CopyText {
                text: record.to_string(),
                done: phrase!("copied-record"),
            });
        }
        Export::CopyPosition => {
            let text = study.position().to_string();
            return commands.trigger(CopyText {
                text,
                done: phrase!("copied-position"),
            });
        }
        Export::SaveRecord => ("pgn", Box::new(move || Ok(record.to_string().into_bytes()))),
        Export::SaveGif => {
            let film = Film::new(&games.get(variant).style, &palette);
            let game = study.tree().game_to(study.end_of_line());
            (
                "gif",
                Box::new(move || film.encode(&game).map_err(|error| error.to_string())),
            )
        }
    };
    let folder = folders.exports.clone();
    let job = Job::start(&waker, move |_, report| {
        let written =
            make().and_then(|bytes| write_new(&folder, variant.file_stem(), ending, &bytes));
        report(match written {
            Ok(path) => phrase!("saved-as", path = path.display().to_string()),
            Err(cause) => phrase!("not-exported", cause = cause),
        });
    });
    commands.spawn(Exporting(job));
}

/// Under a name that no file has.
fn write_new(folder: &Path, stem: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf, String> {
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let day = jiff::Zoned::now().strftime("%F");
    let mut paths = (1..).map(|number| folder.join(format!("{stem}-{day}-{number}.{ending}")));
    let path = paths
        .find(|path| !path.exists())
        .expect("there is always another number");
    replace_bytes(&path, bytes).map_err(|error| error.to_string())?;
    Ok(path)
}

fn report_exports(
    exports: Query<(Entity, &Exporting)>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for (entity, export) in &exports {
        if let Some(notice) = export.0.next() {
            notices.tell(notice);
            commands.entity(entity).despawn();
        }
    }
}
