//! `openings` and `puzzles`: the commands that make the embedded lists.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use inarow_coach::{Generator, Standard, balanced_openings, generate_rated_puzzles};
use inarow_engine::Start;
use indicatif::ProgressBar;

use crate::error::{Error, Result, note};
use crate::matches::read_openings;
use crate::options::GameArg;

/// Search for balanced openings, or list the built-in ones, and print one START a line
///
/// An opening is balanced if neither side has a short forced win, and the computer's games from it
/// are even, long and seldom drawn.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  inarow openings pentagole --list\n  inarow openings connect-four --count 20 --seed 7 > openings.txt"
)]
pub(crate) struct Openings {
    #[command(flatten)]
    game: GameArg,
    /// Print the built-in list, which matches and competitions use, and do not search
    #[arg(long, conflicts_with_all = ["count", "moves", "draws", "deep", "seconds", "within", "among", "seed"])]
    list: bool,
    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 50)]
    count: u16,
    /// How many moves each has, counting both sides' [default: a few, by the game]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..64))]
    moves: Option<u8>,
    /// Accept proved draws only, however short or drawish their games. In Pentago this needs
    /// --moves 18 or more to end soon. In Pentagole it makes --moves default to 10
    #[arg(long)]
    draws: bool,
    /// Accept only those that the solver cannot settle in about 10 s, and that leave three moves
    /// that hold. --moves is then the most, and defaults to 8
    #[arg(long, conflicts_with_all = ["draws", "among"])]
    deep: bool,
    /// With --deep, about how long the solver may take. It counts nodes [default: 10]
    #[arg(long, value_name = "N", requires = "deep", value_parser = value_parser!(u16).range(1..))]
    seconds: Option<u16>,
    /// Prove that neither side can force a win within N of its moves [default: 5 in Pentagole, 6 in
    /// Pentago, and a draw in the others]
    #[arg(long, value_name = "N", conflicts_with = "draws", value_parser = value_parser!(u8).range(1..=32))]
    within: Option<u8>,
    /// Try only the positions of FILE, which has a START on each line, and their symmetric images
    #[arg(long, value_name = "FILE")]
    among: Option<PathBuf>,
    /// The last word of each line of --among FILE is a score, and is skipped
    #[arg(long, requires = "among")]
    scored: bool,
    /// The same seed gives the same openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Openings {
    pub(crate) fn run(self) -> Result {
        if self.list {
            self.list()
        } else {
            self.search()
        }
    }

    fn list(&self) -> Result {
        let variant = self.game.variant;
        let openings = balanced_openings(variant);
        if openings.is_empty() {
            note(format!("note: {variant} has no balanced openings"));
        }
        let mut output = io::stdout().lock();
        for start in openings {
            writeln!(output, "{start}")?;
        }
        Ok(())
    }

    fn search(&self) -> Result {
        let standard = self.standard();
        let mut generator = self.generator(standard)?;
        let mut output = io::stdout().lock();
        writeln!(output, "# {}", self.command(standard))?;
        writeln!(output, "# Version 1. In these openings {standard}.")?;
        let progress = ProgressBar::new(self.count.into());
        for start in generator.by_ref().take(self.count.into()) {
            progress.suspend(|| writeln!(output, "{start}"))?;
            progress.inc(1);
        }
        if !finish(&progress, "openings") {
            for (reason, count) in generator.rejections() {
                note(format!("note: {count} turned down for {reason}"));
            }
        }
        Ok(())
    }

    fn standard(&self) -> Standard {
        let usual = match (self.draws, self.deep) {
            (true, _) => Standard::draws(self.game.variant),
            (_, true) => Standard::deep(self.game.variant, self.seconds.unwrap_or(10)),
            _ => Standard::of(self.game.variant),
        };
        Standard {
            length: self.moves.map_or(usual.length, usize::from),
            horizon: self.within.or(usual.horizon),
            ..usual
        }
    }

    fn generator(&self, standard: Standard) -> Result<Generator> {
        let generator = Generator::new(self.game.variant, standard, self.seed);
        let Some(path) = &self.among else {
            return Ok(generator);
        };
        let starts = read_openings(path, self.scored, self.game.variant, "--among takes a file")?;
        let positions = Vec::from_iter(starts.iter().map(Start::position));
        let stones = standard.length;
        if !positions.iter().any(|each| each.occupied().len() == stones) {
            return Err(Error::Data(format!(
                "{}: no position has {stones} stones; --moves sets that number",
                path.display()
            )));
        }
        Ok(generator.among(positions))
    }

    /// The command that repeats this search.
    fn command(&self, standard: Standard) -> String {
        let Self { count, seed, .. } = self;
        let (variant, moves) = (self.game.variant, standard.length);
        let mut command = format!("inarow openings {variant} --count {count} --moves {moves}");
        if self.draws {
            command += " --draws";
        }
        if self.deep {
            command += " --deep";
        }
        if let Some(seconds) = self.seconds {
            command += &format!(" --seconds {seconds}");
        }
        if let Some(moves) = self.within {
            command += &format!(" --within {moves}");
        }
        if let Some(path) = &self.among {
            command += &format!(" --among {path:?}");
        }
        command + &format!(" --seed {seed}")
    }
}

/// Search for "win in N" puzzles and defences, and rate them
///
/// Each line has POSITION, N, GRADE, GOAL, RATING and THEMES.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  inarow puzzles pentagole --rated 20 --seed 7 > puzzles.tsv\n  inarow puzzles connect-four --rated 100"
)]
pub(crate) struct Puzzles {
    #[command(flatten)]
    game: GameArg,
    /// Find N wins and defences in all, and measure each by which levels solve it
    #[arg(long, value_name = "N", default_value_t = 120)]
    rated: u16,
    /// Begin the list with the first N built-in puzzles, measured again
    #[arg(long, value_name = "N", default_value_t = 0)]
    keep: u16,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub(crate) fn run(self) -> Result {
        if self.game.variant.moves_per_turn() > 1 {
            return Err(Error::data(
                "puzzles are only for games with one move a turn",
            ));
        }
        let (Self { keep, seed, .. }, variant) = (&self, self.game.variant);
        let count = self.rated;
        let mut output = io::stdout().lock();
        writeln!(
            output,
            "# inarow puzzles {variant} --rated {count} --keep {keep} --seed {seed}"
        )?;
        writeln!(
            output,
            "# Version 2. Position, moves, grade, goal, rating, themes."
        )?;
        let progress = ProgressBar::new(count.into());
        for puzzle in
            generate_rated_puzzles(variant, self.keep.into(), self.seed).take(count.into())
        {
            progress.suspend(|| writeln!(output, "{puzzle}"))?;
            progress.inc(1);
        }
        finish(&progress, "puzzles");
        Ok(())
    }
}

/// Says whether as many were found as were wanted, and tells the user if not.
fn finish(progress: &ProgressBar, things: &str) -> bool {
    // Finishing moves the position to the end.
    let (found, wanted) = (progress.position(), progress.length().unwrap_or(0));
    progress.finish_and_clear();
    if found < wanted {
        note(format!(
            "note: the search ran dry after {found} of {wanted} {things}"
        ));
    }
    found == wanted
}
