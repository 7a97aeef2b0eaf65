//! `match`: pairs of games between two programs.

mod openings;
mod recorder;
mod score;
mod sprt;
mod table;
mod tally;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use clap::{Args, value_parser};
use fastrand::Rng;
use inarow_coach::Stop;
use inarow_players::{Log, Settings, Who, catch_interrupt};

use crate::error::{Error, Result, note};
use crate::options::{GameArg, PlayFlags, check_players, cores};
pub(crate) use openings::{Openings, read_openings};
use recorder::Recorder;
use sprt::Sprt;
use table::{Schedule, Table};
use tally::Tally;

const DEFAULT_GAMES: u32 = 10;
const DEFAULT_SPRT_GAMES: u32 = 100_000;
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// Play two programs against each other, in pairs of games with colours swapped
///
/// The last line printed is WINS LOSSES DRAWS for the first WHO.
#[derive(Args)]
#[command(
    after_help = "Example:\n  inarow match pentagole 'ugi:python3 bot.py' level:3 --games 20 --record games.pgn"
)]
pub(crate) struct Match {
    #[command(flatten)]
    game: GameArg,
    /// level:1 to level:8, rival:NAME, rated:RATING, ugi:COMMAND, ugi[NAME=VALUE,...]:COMMAND, gomocup:COMMAND or board:COMMAND
    #[arg(value_name = "WHO")]
    first: Who,
    /// The opponent
    #[arg(value_name = "WHO")]
    second: Who,
    /// How many games to play [default: 10, or with --sprt at most 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Stop once the first WHO is shown to be ELO0 or ELO1 stronger, with error rates of 0.05
    #[arg(
        long,
        value_name = "ELO0,ELO1[,ALPHA,BETA]",
        allow_hyphen_values = true
    )]
    sprt: Option<Sprt>,
    /// How many games to play at once, each with its own two programs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    concurrency: u32,
    /// The time for each move; an outside program has a second's grace [default: 1000, unless there is a clock]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Where each pair of games begins. FILE has a START on each line
    #[arg(
        long,
        value_name = "none|random|balanced|FILE",
        default_value = "random"
    )]
    openings: PathBuf,
    /// The last word of each line of --openings FILE is a score, and is skipped
    #[arg(long)]
    scored: bool,
    /// Add the outside programs' dialogue and stderr to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    flags: PlayFlags,
}

impl Match {
    pub(crate) fn run(self) -> Result {
        let (variant, flags) = (self.game.variant, &self.flags);
        let players = self.players()?;
        let games = self.games.unwrap_or(match self.sprt {
            Some(_) => DEFAULT_SPRT_GAMES,
            None => DEFAULT_GAMES,
        });
        let seed = flags.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mut seeds = Rng::with_seed(seed);
        let openings = Openings::new(
            &self.openings,
            self.scored,
            variant,
            flags.swap,
            seeds.fork(),
        )?;
        let mut schedule = Schedule::new(games, openings, seeds);
        let recorder = Recorder::open(flags.record.as_deref())?;
        let log = self.log.as_deref().map(|path| self.open_log(path));
        let log = log.transpose()?;
        if self.concurrency.min(games) as usize > cores() {
            note(
                "note: --concurrency is above the number of cores, which weakens players that go by time",
            );
        }
        catch_interrupt();
        inarow_players::adopt_orphans();
        let tables = (1..=self.concurrency)
            .zip(&mut schedule)
            .map(|(number, fixture)| {
                Table::start(
                    &players,
                    flags,
                    self.settings(log.as_ref(), number),
                    fixture,
                )
            });
        let tables = tables.collect::<Result<Vec<_>>>()?;
        let mut tally = Tally::new(games, self.sprt, recorder);
        let played = play(tables, schedule, &mut tally);
        let names = players.each_ref().map(Who::to_string);
        let summary =
            (tally.score.games() > 0).then(|| tally.score.summary(&names, seed, self.sprt));
        let printed = io::stdout().write_all(summary.unwrap_or_default().as_bytes());
        played?;
        printed?;
        match log.and_then(|log| log.error()) {
            Some(cause) => Err(Error::Data(format!("the log is cut short: {cause}"))),
            None => Ok(()),
        }
    }

    fn players(&self) -> Result<[Who; 2]> {
        let players = [&self.first, &self.second].map(|who| self.flags.startup.apply_to(who));
        check_players(&players, self.game.variant)?;
        if players.contains(&Who::Human) {
            let message = "a match is between programs: to play one yourself, use `inarow term`";
            return Err(Error::Usage(message.to_owned()));
        }
        Ok(players)
    }

    /// What the two programs at a table share.
    fn settings(&self, log: Option<&Log>, table: u32) -> Settings {
        let move_time = self.movetime.map(|ms| Duration::from_millis(ms.into()));
        Settings {
            move_time: move_time.or(self.flags.clock.is_none().then_some(DEFAULT_MOVE_TIME)),
            use_whole_clock: true,
            log: log.map(|log| match self.concurrency {
                1 => log.clone(),
                _ => log.at_table(table),
            }),
            ..Settings::default()
        }
    }

    fn open_log(&self, path: &Path) -> Result<Log> {
        let inputs = [self.flags.record.as_ref(), Some(&self.openings)];
        let same = |other| {
            fs::canonicalize(other).is_ok_and(|o| fs::canonicalize(path).is_ok_and(|p| p == o))
        };
        if inputs.into_iter().flatten().any(same) {
            return Err(Error::Usage("--log needs a file of its own".to_owned()));
        }
        Log::open(path).map_err(|cause| Error::Data(format!("{}: {cause}", path.display())))
    }
}

/// Runs each table on a thread of its own.
fn play(tables: Vec<Table>, schedule: Schedule, tally: &mut Tally) -> Result {
    let (schedule, stop) = (&Mutex::new(schedule), &Stop::new());
    let (sender, results) = mpsc::sync_channel(tables.len());
    thread::scope(|scope| {
        for table in tables {
            let sender = sender.clone();
            scope.spawn(move || table.play_all(schedule, stop, &sender));
        }
        drop(sender);
        tally.collect(results, stop)
    })
}
