//! Where a match's games are played: two programs, which take one game after another.

use std::sync::Mutex;
use std::sync::mpsc::SyncSender;

use fastrand::Rng;
use inarow_coach::Stop;
use inarow_engine::{Game, Start};
use inarow_players::{
    BlockingPlayer, Failure, GameSetup, Interrupted, Log, Settings, Who, play_game,
};
use inarow_support::lock;

use super::Openings;
use crate::error::Result;
use crate::options::{PlayFlags, check_started};

/// A game that is still to be played. It is the same at whichever table that happens.
pub(super) struct Fixture {
    /// From 1. The first WHO begins as `x` where it is odd.
    number: u32,
    start: Start,
    seeds: [u64; 2],
}

/// The fixtures of a match, in order.
pub(super) struct Schedule {
    numbers: std::ops::RangeInclusive<u32>,
    openings: Openings,
    seeds: Rng,
    /// The opening of a pair whose second game comes next.
    repeated: Option<Start>,
}

impl Schedule {
    pub(super) fn new(games: u32, openings: Openings, seeds: Rng) -> Schedule {
        Schedule {
            numbers: 1..=games,
            openings,
            seeds,
            repeated: None,
        }
    }
}

impl Iterator for Schedule {
    type Item = Fixture;

    fn next(&mut self) -> Option<Fixture> {
        let number = self.numbers.next()?;
        let start = match self.repeated.take() {
            Some(start) => start,
            None => self.repeated.insert(self.openings.next()).clone(),
        };
        Some(Fixture {
            number,
            start,
            seeds: [(); 2].map(|()| self.seeds.u64(..)),
        })
    }
}

/// A finished game.
pub(super) struct Played {
    pub(super) number: u32,
    pub(super) game: Game,
    /// Who began as `x`, and who as `o`.
    pub(super) names: [String; 2],
    /// The index of the first WHO in `names`.
    pub(super) first_seat: usize,
    pub(super) failure: Option<Failure>,
}

impl Played {
    /// Who lost off the board, and why.
    pub(super) fn incident(&self) -> Option<String> {
        let (number, loser) = (self.number, &self.names[self.game.seat_to_move().index()]);
        Some(format!("game {number}: {loser} {}", self.failure.as_ref()?))
    }
}

/// Index 0 of each array is the first WHO.
pub(super) struct Table<'a> {
    players: &'a [Who; 2],
    programs: [BlockingPlayer; 2],
    flags: &'a PlayFlags,
    log: Option<Log>,
    /// The game that the programs are prepared for.
    fixture: Fixture,
}

impl<'a> Table<'a> {
    /// Starts the programs, and waits until they are ready for `fixture`.
    pub(super) fn start(
        players: &'a [Who; 2],
        flags: &'a PlayFlags,
        settings: Settings,
        fixture: Fixture,
    ) -> Result<Table<'a>> {
        let variant = fixture.start.position().variant();
        let programs = [(0, "1"), (1, "2")].map(|(index, label)| {
            let settings = Settings {
                seed: fixture.seeds[index],
                log: settings.log.as_ref().map(|log| log.labelled(label)),
                ..settings
            };
            BlockingPlayer::start(&players[index], variant, settings).expect("neither is human")
        });
        for (program, who) in programs.iter().zip(players) {
            check_started(who, program.wait_until_ready()?.as_ref())?;
        }
        Ok(Table {
            players,
            programs,
            flags,
            log: settings.log,
            fixture,
        })
    }

    /// Plays until the schedule is empty, an error has been sent, or `stop` is set.
    pub(super) fn play_all(
        mut self,
        schedule: &Mutex<Schedule>,
        stop: &Stop,
        results: &SyncSender<Result<Played>>,
    ) {
        loop {
            let played = self.play(stop);
            let has_failed = played.is_err();
            if results.send(played).is_err() || has_failed || stop.is_stopped() {
                return;
            }
            let Some(fixture) = lock(schedule).next() else {
                return;
            };
            for (program, seed) in self.programs.iter_mut().zip(fixture.seeds) {
                program.new_game(seed);
            }
            self.fixture = fixture;
        }
    }

    fn play(&mut self, stop: &Stop) -> Result<Played> {
        let setup = GameSetup {
            start: self.fixture.start.clone(),
            swap_rule: self.flags.swap,
            clock: self.flags.clock,
        };
        let (mut game, number) = (setup.new_game(), self.fixture.number);
        let first_seat = usize::from(number.is_multiple_of(2));
        let (mut seats, mut players) = (self.programs.each_mut(), self.players.each_ref());
        seats.swap(0, first_seat);
        players.swap(0, first_seat);
        let remark = |text: &str| self.log.iter().for_each(|log| log.remark(text));
        remark(&format!(
            "game {number}: {} against {}",
            players[0], players[1]
        ));
        let failure = play_game(&mut game, seats, |_: &Game| match stop.is_stopped() {
            true => Err(Interrupted),
            false => Ok(()),
        })?;
        check_started(players[game.seat_to_move().index()], failure.as_ref())?;
        let played = Played {
            number,
            game,
            names: players.map(Who::to_string),
            first_seat,
            failure,
        };
        if let Some(incident) = played.incident() {
            remark(&incident);
        }
        Ok(played)
    }
}
