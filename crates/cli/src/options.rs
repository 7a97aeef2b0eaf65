//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use inarow_engine::{Game, Start, TimeControl, Variant};
pub(crate) use inarow_players::leaves_room_to_swap;
use inarow_players::{Failure, GameSetup, Who};
use inarow_support::read_rules_file;

use crate::error::{Error, Result, note};
use crate::series::{Series, SeriesArgs};

pub(crate) fn game_names() -> String {
    let ids = Variant::all().chain(Variant::presets()).map(Variant::id);
    ids.collect::<Vec<_>>().join(", ")
}

/// As people read it, and marked if it would pass for another game in some language.
pub(crate) fn game_name(variant: Variant) -> String {
    match inarow_online::say::marked_name(variant) {
        Some(_) => format!("{} (other rules)", variant.design().name),
        None => variant.name().to_owned(),
    }
}

/// Reads GAME: an id, a name, a design's code, or the path of a rules file.
pub(crate) fn game(text: &str) -> std::result::Result<Variant, String> {
    if text.to_lowercase().ends_with(".toml") {
        let design = read_rules_file(Path::new(text)).map_err(|error| error.to_string())?;
        return design.variant().map_err(|error| error.to_string());
    }
    text.parse()
        .map_err(|error| match Path::new(text).is_file() {
            true => "the name of a rules file must end in .toml".to_owned(),
            false => format!("{error}"),
        })
}

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// The GAME argument, for `#[command(flatten)]`.
#[derive(Args, Clone, Copy)]
pub(crate) struct GameArg {
    #[arg(value_name = "GAME", value_parser = game, help = format!("A rules file, a design's code, or one of {}", game_names()))]
    pub(crate) variant: Variant,
}

#[derive(Args)]
pub(crate) struct FromArg {
    /// Begin after these moves, at this position, or at a position followed by moves
    #[arg(long, value_name = "START")]
    from: Option<String>,
}

impl FromArg {
    pub(crate) fn start(&self, variant: Variant) -> Result<Start> {
        Start::parse(variant, self.from.as_deref().unwrap_or_default())
            .map_err(|error| Error::Data(format!("--from: {error}")))
    }
}

/// Reads the value of a flag that takes SECONDS.
pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("write a number of seconds above 0, such as 30 or 0.5")
}

#[derive(Args, Clone, Copy)]
pub(crate) struct StartupArg {
    /// How long a UGI engine or a Gomocup brain may take to start [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    startup: Option<Duration>,
}

impl StartupArg {
    pub(crate) fn apply_to(self, who: &Who) -> Who {
        who.clone().with_startup(self.startup)
    }
}

/// The flags of every command that plays games.
#[derive(Args)]
pub(crate) struct PlayFlags {
    /// Let the second player take over x after the first move
    #[arg(long)]
    pub(crate) swap: bool,
    /// Give each player a clock, with the seconds added after each move: 5+3
    #[arg(long, value_name = "MINUTES+SECONDS")]
    pub(crate) clock: Option<TimeControl>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) startup: StartupArg,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    game: GameArg,
    /// Who plays x: human, level:1 to level:8, rival:NAME, rated:RATING, ugi:COMMAND, ugi[NAME=VALUE,...]:COMMAND, gomocup:COMMAND or board:COMMAND
    #[arg(long, value_name = "WHO", default_value = "human")]
    x: Who,
    /// Who plays o
    #[arg(long, value_name = "WHO", default_value = "human")]
    o: Who,
    #[command(flatten)]
    from: FromArg,
    #[command(flatten)]
    series: SeriesArgs,
    #[command(flatten)]
    flags: PlayFlags,
}

/// The checked options of `play` and `term`.
#[derive(Clone, Debug)]
pub struct PlayOptions {
    pub variant: Variant,
    pub start: Start,
    /// Who begins as `x`, and who as `o`.
    pub players: [Who; 2],
    pub record: Option<PathBuf>,
    pub seed: Option<u64>,
    pub swap: bool,
    pub clock: Option<TimeControl>,
    /// A match, if one was asked for. `start` is then that of its first pair.
    pub series: Option<Series>,
}

impl PlayOptions {
    /// What each game starts from.
    pub fn setup(&self) -> GameSetup {
        GameSetup {
            start: self.start.clone(),
            swap_rule: self.swap,
            clock: self.clock,
        }
    }

    /// A new game from the start, with the clock and the swap rule.
    pub fn game(&self) -> Game {
        self.setup().new_game()
    }
}

impl PlayArgs {
    pub(crate) fn check(self) -> Result<PlayOptions> {
        let variant = self.game.variant;
        let players = [&self.x, &self.o].map(|who| self.flags.startup.apply_to(who));
        check_players(&players, variant)?;
        let start = self.from.start(variant)?;
        if self.flags.swap && !leaves_room_to_swap(&start) {
            note("note: --swap has no effect, since --from is past the first move");
        }
        let series = self.series.check(&start, &self.flags)?;
        Ok(PlayOptions {
            variant,
            start: series
                .as_ref()
                .map_or(start, |series| series.start(0).clone()),
            series,
            players,
            record: self.flags.record,
            seed: self.flags.seed,
            swap: self.flags.swap,
            clock: self.flags.clock,
        })
    }
}

pub(crate) fn check_players(players: &[Who], variant: Variant) -> Result {
    let check = |who: &Who| who.check_plays(variant).map_err(Error::Usage);
    players.iter().try_for_each(check)
}

/// A program that cannot be started is the user's mistake, not a lost game.
pub(crate) fn check_started(who: &Who, failure: Option<&Failure>) -> Result {
    match failure.filter(|failure| failure.is_cannot_run()) {
        Some(failure) => Err(Error::Data(format!("`{who}` {failure}"))),
        None => Ok(()),
    }
}
