//! `openings` and `puzzles`: the commands that make the embedded lists.

use std::io::{self, Write};

use clap::{Args, value_parser};
use inarow_ai::{Grade, Standard, generate_openings, generate_puzzles};
use indicatif::ProgressBar;

use crate::error::{Error, Result};
use crate::options::GameArg;

/// Search for balanced openings, and print one START a line
#[derive(Args)]
#[command(
    after_help = "Example:\n  inarow openings connect-four --count 20 --seed 7 > openings.txt"
)]
pub(crate) struct Openings {
    #[command(flatten)]
    game: GameArg,
    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 50)]
    count: u16,
    /// How many moves each has, counting both sides' [default: as in the game's built-in list]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..64))]
    moves: Option<u8>,
    /// Accept proved draws only. In Pentago this needs --moves 18 or more to end soon
    #[arg(long)]
    draws: bool,
    /// The same seed gives the same openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Openings {
    pub(crate) fn run(self) -> Result {
        let (Self { count, seed, .. }, variant) = (&self, self.game.variant);
        let usual = Standard::of(variant);
        let standard = Standard {
            length: self.moves.map_or(usual.length, usize::from),
            horizon: usual.horizon.filter(|_| !self.draws),
        };
        let (moves, draws) = (standard.length, if self.draws { " --draws" } else { "" });
        let mut output = io::stdout().lock();
        writeln!(
            output,
            "# inarow openings {variant} --count {count} --moves {moves}{draws} --seed {seed}"
        )?;
        writeln!(output, "# Version 1. In these openings {standard}.")?;
        let progress = ProgressBar::new(self.count.into());
        for start in generate_openings(variant, standard, self.seed).take(self.count.into()) {
            progress.suspend(|| writeln!(output, "{start}"))?;
            progress.inc(1);
        }
        finish(&progress, "openings")
    }
}

/// Search for "win in N" puzzles, and print POSITION, N and GRADE for each
#[derive(Args)]
#[command(after_help = "Example:\n  inarow puzzles pentagole --each 5 --seed 7 > puzzles.tsv")]
pub(crate) struct Puzzles {
    #[command(flatten)]
    game: GameArg,
    /// How many to find of each of the four grades
    #[arg(long, value_name = "N", default_value_t = 30)]
    each: u16,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub(crate) fn run(self) -> Result {
        let (Self { each, seed, .. }, variant) = (&self, self.game.variant);
        let mut output = io::stdout().lock();
        writeln!(
            output,
            "# inarow puzzles {variant} --each {each} --seed {seed}"
        )?;
        writeln!(output, "# Version 1. Position, moves to win in, grade.")?;
        let progress = ProgressBar::new(u64::from(self.each) * Grade::ALL.len() as u64);
        for puzzle in generate_puzzles(variant, self.each.into(), self.seed, || progress.inc(1)) {
            progress.suspend(|| writeln!(output, "{puzzle}"))?;
        }
        finish(&progress, "puzzles")
    }
}

fn finish(progress: &ProgressBar, things: &str) -> Result {
    progress.finish_and_clear();
    let (found, wanted) = (progress.position(), progress.length().unwrap_or(0));
    if found < wanted {
        return Err(Error::Data(format!(
            "the search ran dry after {found} of {wanted} {things}"
        )));
    }
    Ok(())
}
