//! Saves the game after every move: among the saved games, and in the file of `--record`.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use inarow_engine::{Game, Record, Seat};
use inarow_players::record_with_failure;
use inarow_progress::Activity;
use inarow_support::{RecordFile, lock, mark_programs};

use super::opponents::Programs;
use super::series::NextGame;
use crate::core::{FrameSet, Phrase};
use crate::game::{ActiveGame, GameChanged};
use crate::series::{Purpose, Series};
use crate::storage::{Archive, Disk, Earlier, Failure, Progress};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Series, SaveFile>()
        .add_observer(|_: On<NextGame>, mut file: Single<&mut SaveFile>| {
            **file = SaveFile::default()
        })
        .add_systems(
            Update,
            save.run_if(on_message::<GameChanged>.or_eager(any_match_filter::<Changed<Series>>))
                .in_set(Save)
                .in_set(FrameSet::React),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Save;

/// The file of `--record`.
#[derive(Resource)]
pub struct RecordFlag(pub Arc<Mutex<RecordFile>>);

#[derive(Component, Default)]
pub(super) struct SaveFile {
    /// Where the game on the board is saved, once it has a move.
    pub path: Option<PathBuf>,
    is_in_record_file: bool,
    /// Its players' Continue leads to it.
    is_visited: bool,
}

/// Makes this the place where each of its people left off.
pub(super) fn visit(series: &Series, file: Option<&Path>, progress: &mut Progress) {
    let activity = match series.purpose {
        Purpose::Career => Activity::Career,
        Purpose::Match | Purpose::Trial => Activity::Play,
    };
    let mut people = Vec::from_iter(series.participants.iter().filter_map(|each| each.person));
    if people.is_empty() {
        people.push(progress.player().id);
    }
    let name = file.and_then(|file| Some(file.file_name()?.to_str()?.to_owned()));
    for person in people {
        progress.visit(
            person,
            activity,
            series.setup.start.initial().variant(),
            name.clone(),
        );
    }
}

pub fn record(series: &Series, programs: &Programs, game: &Game) -> Record {
    let names = Seat::BOTH.map(|seat| {
        series.participants[series.participant_in(seat)]
            .name
            .as_str()
    });
    let mut record = record_with_failure(game, names, programs.failure(game));
    series.put_event(&mut record);
    record
}

fn save(
    playing: Single<(&Series, &Programs, &ActiveGame, &mut SaveFile)>,
    flag: Option<Res<RecordFlag>>,
    (archive, disk): (Res<Archive>, Res<Disk>),
    mut progress: ResMut<Progress>,
) {
    let (series, programs, active, mut file) = playing.into_inner();
    let game = active.game();
    // An opening is nobody's move, and a match between games goes on from the last one's record.
    let is_opening = !series.terms.openings.is_empty() || series.purpose == Purpose::Career;
    let has_begun = !game.steps().is_empty()
        || game.outcome().is_some()
        || !(is_opening || game.position().occupied().is_empty());
    if !has_begun && file.path.is_none() {
        return;
    }
    let mut record = record(series, programs, game);
    if let Some(flag) = flag {
        let (shared, record) = (flag.0.clone(), record.clone());
        let mut is_new = !std::mem::replace(&mut file.is_in_record_file, true);
        disk.save("--record".into(), Earlier::GoFirst, move || {
            let mut file = lock(&shared);
            if std::mem::take(&mut is_new) {
                file.next_game();
            }
            let saved = file.save(&record);
            saved.map_err(|error| Failure::MayPass(Phrase::verbatim(error)))
        });
    }
    mark_programs(&mut record, active.local_seats().map(|is_local| !is_local));
    series.write_tags(&mut record);
    let path = file.path.get_or_insert_with(|| match series.purpose {
        Purpose::Career => archive.path_of(game.variant(), series.notes.game_id),
        Purpose::Match | Purpose::Trial => archive.new_path(game.variant(), series.notes.game_id),
    });
    archive.save(&disk, path.clone(), record);
    if !std::mem::replace(&mut file.is_visited, true) {
        visit(series, file.path.as_deref(), &mut progress);
    }
}
