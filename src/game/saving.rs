//! Saves the game after every move: among the saved games, and in the file of `--record`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use inarow_ai::Level;
use inarow_engine::{Game, Record, Seat};
use inarow_players::{Who, record_with_failure};
use inarow_support::{RecordFile, lock, mark_programs, put_tag};

use super::{Person, Series, Table, Terms, begin};
use crate::storage::{Archive, Disk, Saved};
use crate::ui::Notices;

/// Four numbers: which of the two began the game, each one's wins before it, and the draws.
const SERIES_TAG: &str = "Series";

#[derive(Resource, Default)]
pub struct Recorder {
    asked_for: Option<Arc<Mutex<RecordFile>>>,
    /// Where the game on the table is saved, once it has a move.
    path: Option<PathBuf>,
    is_in_record: bool,
    revision: u64,
}

impl Recorder {
    pub fn adding_to(file: RecordFile) -> Recorder {
        Recorder {
            asked_for: Some(Arc::new(Mutex::new(file))),
            ..default()
        }
    }

    pub(super) fn next_game(&mut self) {
        (self.path, self.is_in_record) = (None, false);
    }
}

impl Series {
    pub fn record(&self, game: &Game) -> Record {
        let names = Seat::BOTH.map(|seat| self.people[self.person_in(seat)].name.as_str());
        record_with_failure(game, names, self.failure(game))
    }

    /// With all that [`resume`] needs.
    fn full_record(&self, game: &Game) -> Record {
        let mut record = self.record(game);
        let [left, right, draws] = self.banked;
        let is_program = |seat| !self.people[self.person_in(seat)].is_human();
        mark_programs(&mut record, Seat::BOTH.map(is_program));
        put_tag(
            &mut record,
            SERIES_TAG,
            format!("{} {left} {right} {draws}", self.first + 1),
        );
        record
    }
}

pub(super) fn save(
    series: If<Res<Series>>,
    table: Res<Table>,
    archive: Res<Archive>,
    disk: Res<Disk>,
    mut recorder: ResMut<Recorder>,
) {
    let game = table.game();
    let is_new = std::mem::replace(&mut recorder.revision, table.revision()) != table.revision();
    let has_begun = !game.position().occupied().is_empty() || game.outcome().is_some();
    if !is_new || (!has_begun && recorder.path.is_none()) {
        return;
    }
    if let Some(file) = recorder.asked_for.clone() {
        let (record, is_in_record) = (
            series.record(game),
            std::mem::replace(&mut recorder.is_in_record, true),
        );
        disk.write(move || {
            let mut file = lock(&file);
            if !is_in_record {
                file.next_game();
            }
            file.save(&record).map_err(|error| error.to_string())
        });
    }
    let path = recorder
        .path
        .get_or_insert_with(|| archive.new_path(game.variant()));
    archive.save(&disk, path.clone(), series.full_record(game));
}

/// Goes on with an unfinished game.
pub fn resume(world: &mut World, saved: &Saved) {
    let (path, record) = world.resource::<Archive>().claim(saved);
    let game = record.game().clone();
    let numbers: Option<Vec<u32>> = record.tag(SERIES_TAG).and_then(|tag| {
        tag.split_whitespace()
            .map(|number| number.parse().ok())
            .collect()
    });
    let (first, score) = match numbers.as_deref() {
        Some(&[first @ (1 | 2), left, right, draws]) => (
            first as usize - 1,
            [left, right, draws].map(|count| count as usize),
        ),
        _ => (0, [0; 3]),
    };
    let mut people =
        [0, 1].map(|person| Person::in_record(&record, game.side_of(Seat::BOTH[first ^ person])));
    for person in people
        .iter_mut()
        .filter(|person| matches!(person.who, Who::Ugi(_) | Who::Board(_)))
    {
        world
            .resource_mut::<Notices>()
            .tell(format!("Level 8 stands in for {}", person.title()));
        let who = Who::Level(Level::MAX);
        *person = Person {
            name: who.to_string(),
            who,
        };
    }
    begin(
        world,
        Terms {
            first,
            score,
            ..Terms::new(people, game)
        },
    );
    world.resource_mut::<Recorder>().path = Some(path);
}
