use std::fs;
use std::path::{Path, PathBuf};

use inarow_engine::Variant;
use inarow_progress::{
    Answer, Event, GameId, Opened, Opponent, PairTerms, People, PersonId, Profile, PuzzleRun,
    StoreError,
};
use tempfile::TempDir;

pub const GAME: Variant = Variant::TIC_TAC_TOE;
/// 2 January 2027.
pub const DAY: u32 = 20_820;

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/samples/{name}"))
}

pub fn sample_text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// One that saves each event before it goes on.
pub struct Window {
    pub opened: Opened,
    pub day: u32,
}

impl Window {
    pub fn on(folder: &TempDir) -> Window {
        let opened = inarow_progress::open(folder.path(), folder.path());
        Window { opened, day: DAY }
    }

    pub fn people(&self) -> &People {
        self.opened.ledger.people()
    }

    pub fn names(&self) -> Vec<&str> {
        Vec::from_iter(self.people().all().iter().map(|profile| &*profile.name))
    }

    #[track_caller]
    pub fn of(&self, name: &str) -> &Profile {
        self.people().named(name).unwrap()
    }

    pub fn sync(&mut self, event: Option<(PersonId, Event)>) -> Option<StoreError> {
        let Opened {
            store,
            ledger,
            notes,
            ..
        } = &mut self.opened;
        let entry = event.map(|(person, event)| ledger.record(person, event, self.day));
        let synced = store.sync(Vec::from_iter(entry));
        let failure = synced.failure.clone();
        notes.extend(synced.notes.clone());
        ledger.accept(synced);
        failure
    }

    pub fn record(&mut self, person: PersonId, event: Event) -> Option<StoreError> {
        self.sync(Some((person, event)))
    }

    pub fn add(&mut self, name: &str) -> PersonId {
        let (id, name) = (PersonId::random(), name.to_owned());
        self.record(id, Event::Added { name });
        id
    }

    pub fn begin_pair(&mut self, person: PersonId, rival: &str, needed: u8) {
        let id = rival.to_owned();
        let terms = PairTerms {
            first_game: GameId::random(),
            game: GAME.id().to_owned(),
            opponent: Opponent::Rival { id, needed },
            start: ".../.../...".to_owned(),
            player_has_x: true,
            half_points_so_far: None,
        };
        self.record(person, Event::PairBegun(terms));
    }

    /// Of the person's latest pair.
    pub fn end_game(&mut self, person: PersonId, half_points: u8) -> Option<StoreError> {
        let pairs = &self.people().get(person).unwrap().pairs;
        let event = Event::PairGameEnded {
            follows: pairs.last().unwrap().latest,
            half_points,
            opponent_rating: 800,
        };
        self.record(person, event)
    }

    pub fn win_gold(&mut self, person: PersonId, rival: &str) {
        self.begin_pair(person, rival, 3);
        self.end_game(person, 2);
        self.end_game(person, 2);
    }

    pub fn answer(&mut self, person: PersonId, puzzle: &str, run: PuzzleRun, is_solved: bool) {
        let answer = Answer {
            game: GAME.id().to_owned(),
            puzzle: puzzle.to_owned(),
            rating: 800,
            themes: vec!["fork".to_owned()],
            run,
            is_solved,
            is_retry: false,
        };
        self.record(person, Event::PuzzleAnswered(answer));
    }
}
