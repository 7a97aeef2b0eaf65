//! A window under test, and what can be seen of it.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use inarow_cli::{PlayOptions, Window as Request};
use inarow_coach::{Attempt, Stop};
use inarow_engine::{Cells, Position, Side, Start, Variant};
use tempfile::TempDir;

use crate::HeadlessApp;
use crate::board::{Plate, ShownBoard, Stone, geometry};
use crate::core::Phrase;
use crate::input::Device;
use crate::settings::Settings;

pub struct Driver {
    headless: HeadlessApp,
    pub device: Device,
    /// Whether an occasion's card stays up. If not, it is read, and sent away.
    pub stops_at_cards: bool,
    /// The words of each that was sent away.
    pub cards: Vec<Vec<Phrase>>,
    home: PathBuf,
    _owned: Option<TempDir>,
}

impl Deref for Driver {
    type Target = HeadlessApp;

    fn deref(&self) -> &HeadlessApp {
        &self.headless
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut HeadlessApp {
        &mut self.headless
    }
}

pub fn options(variant: Variant, from: &str, players: [&str; 2]) -> PlayOptions {
    let (start, players) = (
        Start::parse(variant, from).unwrap(),
        players.map(|who| who.parse().unwrap()),
    );
    PlayOptions {
        variant,
        start,
        players,
        record: None,
        seed: Some(1),
        swap: false,
        clock: None,
        series: None,
    }
}

impl Driver {
    pub fn in_home(home: &Path, request: Request) -> Driver {
        Driver {
            headless: HeadlessApp::open(home, request),
            device: Device::Keys,
            stops_at_cards: false,
            cards: Vec::new(),
            home: home.to_owned(),
            _owned: None,
        }
    }

    pub fn new(request: Request) -> Driver {
        let home = TempDir::new().unwrap();
        // The systems run on this thread, so this decides which puzzles and openings they pick.
        fastrand::seed(1);
        let mut driver = Driver::in_home(home.path(), request);
        driver._owned = Some(home);
        driver
    }

    pub fn at_title() -> Driver {
        Driver::new(Request::Menu)
    }

    pub fn with(options: PlayOptions) -> Driver {
        Driver::new(Request::Play(Box::new(options)))
    }

    pub fn two_people(variant: Variant, from: &str) -> Driver {
        Driver::with(options(variant, from, ["human"; 2]))
    }

    pub fn rest(&mut self) {
        self.headless.rest();
        if self.screen() == "occasion" && !self.stops_at_cards {
            let words = self.phrases();
            self.cards.push(words);
            self.choose("continue");
        }
    }

    pub fn saw_card(&self, wanted: &Phrase) -> bool {
        self.cards
            .iter()
            .flatten()
            .any(|shown| super::reading::matches(shown, wanted))
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.rest();
    }

    /// Runs frames until another thread has brought something about.
    #[track_caller]
    pub fn until(&mut self, mut has_happened: impl FnMut(&mut Driver) -> bool) {
        let started = Instant::now();
        while !has_happened(self) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "it never happened:\n{:#?}",
                self.phrases()
            );
            std::thread::sleep(Duration::from_millis(10));
            self.frame_of(Duration::from_millis(50));
        }
        self.rest();
    }

    /// The stones of the mirror by side and then the neutral ones, having checked that each rests on its own plate.
    pub fn mirrored(&mut self) -> [Cells; 3] {
        let variant = self
            .get::<ShownBoard>()
            .snapshot
            .as_ref()
            .unwrap()
            .initial
            .variant();
        let world = self.app.world_mut();
        let mut stones = [Cells::NONE; 3];
        for (stone, parent) in world.query::<(&Stone, &ChildOf)>().iter(world) {
            let plate = world.get::<Plate>(parent.parent()).unwrap();
            assert_eq!(
                (plate.quadrant, plate.angle),
                (geometry::plate_of(variant, stone.cell), 0.0)
            );
            assert!(
                !(stones[0] | stones[1] | stones[2]).contains(stone.cell),
                "two stones on one cell"
            );
            stones[stone.side.map_or(2, Side::index)] |= Cells::only(stone.cell);
        }
        stones
    }

    #[track_caller]
    pub fn check_mirror(&mut self) {
        let position = self.game().position();
        assert_eq!(
            self.mirrored(),
            [
                position.stones(Side::X),
                position.stones(Side::O),
                position.neutral()
            ],
            "{position:?}"
        );
    }

    /// Waits for a sentence that says why a move is good or bad.
    #[track_caller]
    pub fn await_reason(&mut self) {
        let is_reason = |id: &str| {
            ["reason-", "wins-by-", "loses-to-"]
                .iter()
                .any(|family| id.starts_with(family))
        };
        self.until(|driver| {
            driver
                .phrases()
                .iter()
                .filter_map(Phrase::id)
                .any(|id| is_reason(id))
        });
    }

    /// Plays the right moves of the puzzle or lesson on the board, which `attempt` is of.
    pub fn solve(&mut self, mut attempt: Attempt) {
        let stop = Stop::new();
        while !attempt.is_solved() {
            let mv = attempt.solution(&stop).unwrap();
            self.play(mv);
            attempt.play(mv, &stop);
            self.until(|driver| driver.game().position() == attempt.position());
        }
    }

    /// The position that the board's entities hold.
    pub fn shown(&self) -> Position {
        self.get::<ShownBoard>()
            .snapshot
            .as_ref()
            .unwrap()
            .position()
    }

    pub fn moves(&self) -> String {
        let moves: Vec<String> = self
            .game()
            .steps()
            .iter()
            .map(|step| self.game().variant().write_move(step.mv))
            .collect();
        moves.join(" ")
    }
}

/// Runs `test` from the menu with each device alone.
pub fn with_each_device(test: impl Fn(&mut Driver)) {
    for kind in 0..4 {
        let mut driver = Driver::at_title();
        driver.device = match kind {
            0 => Device::Mouse,
            1 => Device::Touch,
            2 => Device::Keys,
            _ => driver.plug(),
        };
        test(&mut driver);
    }
}
