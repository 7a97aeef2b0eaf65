//! Saves the game after every move: among the saved games, and in the file of `--record`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use inarow_ai::Level;
use inarow_engine::{Game, Record, Seat};
use inarow_players::{Who, record_with_failure};
use inarow_support::{RecordFile, lock, mark_programs};

use super::StartSeries;
use super::opponents::Programs;
use super::series::NextGame;
use crate::core::{FrameSet, Notices, Phrase, Screen, phrase};
use crate::game::{ActiveGame, GameChanged};
use crate::menus::{LastPlace, WAY_IN};
use crate::series::{Participant, Series, can_go_on};
use crate::storage::{Activity, Archive, Disk, SavedGame};
use crate::ui::Ui;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Series, SaveFile>()
        .add_observer(|_: On<NextGame>, mut file: Single<&mut SaveFile>| {
            **file = SaveFile::default()
        })
        .add_observer(claim_saved_game)
        .add_systems(
            Update,
            offer_to_continue
                .run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::FillSlots),
        )
        .add_systems(
            Update,
            save.run_if(on_message::<GameChanged>.or_eager(any_match_filter::<Changed<Series>>))
                .in_set(Save)
                .in_set(FrameSet::React),
        );
}

#[derive(Event, Clone)]
pub struct ResumeGame(pub SavedGame);

fn offer_to_continue(place: LastPlace, mut ui: Ui) {
    if let Some((Activity::Play | Activity::Career, _)) = place.get()
        && let Some(saved) = place.saved_game().filter(|saved| can_go_on(&saved.record))
    {
        let label = phrase!(
            "continue-game",
            game = ui.game_name(saved.record.game().variant())
        );
        ui.add_to_slot(
            WAY_IN,
            0,
            ui.primary_button(label, ResumeGame(saved.clone())),
        );
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Save;

/// The file of `--record`.
#[derive(Resource)]
pub struct RecordFlag(pub Arc<Mutex<RecordFile>>);

#[derive(Component, Default)]
struct SaveFile {
    /// Where the game on the board is saved, once it has a move.
    path: Option<PathBuf>,
    is_in_record_file: bool,
}

/// A saved game is being read, to go on with it.
#[derive(Resource)]
struct Resuming;

pub fn record(series: &Series, programs: &Programs, game: &Game) -> Record {
    let names = Seat::BOTH.map(|seat| {
        series.participants[series.participant_in(seat)]
            .name
            .as_str()
    });
    record_with_failure(game, names, programs.failure(game))
}

fn save(
    playing: Single<(&Series, &Programs, &ActiveGame, &mut SaveFile)>,
    flag: Option<Res<RecordFlag>>,
    (archive, disk): (Res<Archive>, Res<Disk>),
) {
    let (series, programs, active, mut file) = playing.into_inner();
    let game = active.game();
    // An opening is nobody's move, and a match between games goes on from the last one's record.
    let is_opening = !series.terms.openings.is_empty() || series.terms.is_career;
    let has_begun = !game.steps().is_empty()
        || game.outcome().is_some()
        || !(is_opening || game.position().occupied().is_empty());
    if !has_begun && file.path.is_none() {
        return;
    }
    let mut record = record(series, programs, game);
    if let Some(flag) = flag {
        let (shared, record) = (flag.0.clone(), record.clone());
        let is_new = !std::mem::replace(&mut file.is_in_record_file, true);
        disk.write(move || {
            let mut file = lock(&shared);
            if is_new {
                file.next_game();
            }
            file.save(&record).map_err(Phrase::verbatim)
        });
    }
    mark_programs(&mut record, active.local_seats().map(|is_local| !is_local));
    series.write_tags(&mut record);
    let path = file
        .path
        .get_or_insert_with(|| archive.new_path(game.variant()));
    archive.save(&disk, path.clone(), record);
}

fn claim_saved_game(
    saved: On<ResumeGame>,
    resuming: Option<Res<Resuming>>,
    (archive, disk): (Res<Archive>, Res<Disk>),
    mut commands: Commands,
) {
    if resuming.is_none() {
        commands.insert_resource(Resuming);
        archive.claim(&disk, saved.0.clone(), resume);
    }
}

fn resume((path, record): (PathBuf, Record), world: &mut World) {
    world.remove_resource::<Resuming>();
    let mut series = Series::in_record(&record);
    for participant in &mut series.participants {
        if !participant.is_human() && !participant.who.is_builtin() {
            world
                .resource_mut::<Notices>()
                .tell(phrase!("stand-in", program = participant.title()));
            *participant = Participant::program(Who::Level(Level::MAX));
        }
    }
    world.trigger(StartSeries {
        series,
        game: Some(record.game().clone()),
        seed: None,
    });
    world.flush();
    if let Ok(mut file) = world.query::<&mut SaveFile>().single_mut(world) {
        file.path = Some(path);
    }
}
