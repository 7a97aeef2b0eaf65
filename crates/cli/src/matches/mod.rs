//! `match`: pairs of games between two programs.

mod openings;
mod recorder;
mod score;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use fastrand::Rng;
use inarow_engine::{Game, Start};
use inarow_players::{
    BlockingPlayer, GameSetup, Log, Settings, Who, catch_interrupt, play_game, record_with_failure,
};
use inarow_support::put_tag;
use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Error, Result, note};
use crate::options::{GameArg, PlayFlags, check_players, check_started};
pub(crate) use openings::{Openings, read_openings};
use recorder::Recorder;
use score::Score;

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
    /// level:1 to level:8, rival:NAME, rated:RATING, ugi:COMMAND, ugi[NAME=VALUE,...]:COMMAND or board:COMMAND
    #[arg(value_name = "WHO")]
    first: Who,
    /// The opponent
    #[arg(value_name = "WHO")]
    second: Who,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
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
        let seed = self.flags.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let mut running = RunningMatch::start(&self, seed)?;
        let played = running.play_all();
        running.progress.finish_and_clear();
        let recorded = running.recorder.flush();
        let summary =
            (running.score.games() > 0).then(|| running.score.summary(&running.names, seed));
        let printed = io::stdout().write_all(summary.unwrap_or_default().as_bytes());
        recorded.and(played)?;
        printed?;
        match running.log.and_then(|log| log.error()) {
            Some(cause) => Err(Error::Data(format!("the log is cut short: {cause}"))),
            None => Ok(()),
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

/// A match in progress. Index 0 of each array is the first WHO.
struct RunningMatch<'a> {
    options: &'a Match,
    names: [String; 2],
    programs: [BlockingPlayer; 2],
    openings: Openings,
    seeds: Rng,
    recorder: Recorder,
    log: Option<Log>,
    score: Score,
    progress: ProgressBar,
}

impl RunningMatch<'_> {
    fn start(options: &Match, seed: u64) -> Result<RunningMatch<'_>> {
        let (variant, flags) = (options.game.variant, &options.flags);
        let players = [&options.first, &options.second].map(|who| flags.startup.apply_to(who));
        check_players(&players, variant)?;
        if players.contains(&Who::Human) {
            let message = "a match is between programs: to play one yourself, use `inarow term`";
            return Err(Error::Usage(message.to_owned()));
        }
        let mut seeds = Rng::with_seed(seed);
        let openings = Openings::new(
            &options.openings,
            options.scored,
            variant,
            flags.swap,
            seeds.fork(),
        )?;
        let recorder = Recorder::open(flags.record.as_deref())?;
        let log = options.log.as_deref().map(|path| options.open_log(path));
        let log = log.transpose()?;
        let move_time = options.movetime.map(|ms| Duration::from_millis(ms.into()));
        catch_interrupt();
        inarow_players::adopt_orphans();
        let programs = [(0, "1"), (1, "2")].map(|(index, label)| {
            let settings = Settings {
                seed: seeds.u64(..),
                move_time: move_time.or(flags.clock.is_none().then_some(DEFAULT_MOVE_TIME)),
                use_whole_clock: true,
                log: log.as_ref().map(|log| log.labelled(label)),
            };
            BlockingPlayer::start(&players[index], variant, settings).expect("neither is human")
        });
        for (program, who) in programs.iter().zip(&players) {
            check_started(who, program.wait_until_ready()?.as_ref())?;
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games  {msg}  {eta} left");
        Ok(RunningMatch {
            options,
            names: players.map(|who| who.to_string()),
            programs,
            openings,
            seeds,
            recorder,
            log,
            score: Score::default(),
            progress: ProgressBar::new(options.games.into())
                .with_style(style.expect("it is valid")),
        })
    }

    fn play_all(&mut self) -> Result {
        let mut start = self.openings.next();
        for index in 0..self.options.games {
            if index > 0 {
                for program in &mut self.programs {
                    program.new_game(self.seeds.u64(..));
                }
                if index % 2 == 0 {
                    start = self.openings.next();
                }
            }
            self.progress.set_message(self.score.to_string());
            self.play(index + 1, &start)?;
            self.progress.inc(1);
        }
        Ok(())
    }

    /// The first WHO begins as `x` in the games with an odd `number`.
    fn play(&mut self, number: u32, start: &Start) -> Result {
        let flags = &self.options.flags;
        let setup = GameSetup {
            start: start.clone(),
            swap_rule: flags.swap,
            clock: flags.clock,
        };
        let mut game = setup.new_game();
        let first_seat = usize::from(number.is_multiple_of(2));
        let mut seats = self.programs.each_mut();
        let mut names = self.names.each_ref().map(String::as_str);
        let mut players = [&self.options.first, &self.options.second];
        seats.swap(0, first_seat);
        names.swap(0, first_seat);
        players.swap(0, first_seat);
        if let Some(log) = &self.log {
            log.remark(&format!("game {number}: {} against {}", names[0], names[1]));
        }
        let failure = play_game(&mut game, seats, |_: &Game| self.recorder.flush_if_due())?;
        if let Some(failure) = &failure {
            let loser = players[game.seat_to_move().index()];
            check_started(loser, Some(failure))?;
            let message = format!("game {number}: {loser} {failure}");
            self.progress.suspend(|| note(&message));
            if let Some(log) = &self.log {
                log.remark(&message);
            }
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        self.score
            .add(winner.map(|side| (side, game.seat_of(side).index() == first_seat)));
        self.recorder.add(|| {
            let mut record = record_with_failure(&game, names, failure.as_ref());
            put_tag(&mut record, "Event", "Match");
            put_tag(&mut record, "Round", number);
            record
        })
    }
}
