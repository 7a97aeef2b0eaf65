//! `book` and `tune`: the commands that make the Connect Four solver's embedded files.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use inarow_coach::{Budget, Limits};
use inarow_solvers::connect_four::{BookMaker, tune, tune_any_size};
use inarow_support::{prepare_bytes, replace_bytes};
use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Error, Result, note};
use crate::solve::ThreadsArg;

const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(20);

/// Make the Connect Four opening book, or go on with it
///
/// It solves every opening of up to eight stones, then the positions after the slowest ones.
/// FILE is saved every 20 seconds and is always a usable book, so the command may be stopped.
#[derive(Args)]
#[command(after_help = "Example:\n  inarow book book.bin --seconds 600")]
pub(crate) struct Book {
    file: PathBuf,
    /// Stop after this long [default: when the book is finished]
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// The most memory for the table
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
}

impl Book {
    pub(crate) fn run(self) -> Result {
        let file = &self.file;
        let mut maker = BookMaker::new(&open(file)?, self.memory as usize)
            .map_err(|error| Error::Data(format!("{}: {error}", file.display())))?;
        save(file, &maker.to_file())?;
        let limits = Limits {
            time: self
                .seconds
                .map(|seconds| Duration::from_secs(seconds.into())),
            ..self.threads.limits()
        };
        let budget = Budget::within(limits);
        let progress = progress_bar(maker.steps_left() as u64);
        let mut saved = Instant::now();
        while maker.step(&budget).is_some() {
            progress.inc(1);
            progress.set_length(progress.position() + maker.steps_left() as u64);
            if saved.elapsed() >= TIME_BETWEEN_SAVES {
                save(file, &maker.to_file())?;
                saved = Instant::now();
            }
        }
        progress.finish_and_clear();
        save(file, &maker.to_file())?;
        note(format_args!(
            "{} positions; {} steps left",
            maker.positions(),
            maker.steps_left()
        ));
        Ok(())
    }
}

/// Fit new weights for the Connect Four solver's move ordering
#[derive(Args)]
#[command(after_help = "Example:\n  inarow tune order.bin --samples 100000")]
pub(crate) struct Tune {
    /// Where to write the weights
    file: PathBuf,
    /// How many nodes to measure; each takes 56 bytes, or 96 with --any-size
    #[arg(long, value_name = "N", default_value_t = 6_000_000, value_parser = value_parser!(u32).range(1..=200_000_000))]
    samples: u32,
    /// Fit the weights that serve four in a row on every other board
    #[arg(long)]
    any_size: bool,
    /// The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub(crate) fn run(self) -> Result {
        // An unwritable file must fail now, not after the work.
        open(&self.file)?;
        let progress = progress_bar(1000);
        let show = |done: f64| progress.set_position((done * 1000.0) as u64);
        let weights = match self.any_size {
            true => tune_any_size(self.samples as usize, self.seed, show)?,
            false => tune(self.samples as usize, self.seed, show)?,
        };
        progress.finish_and_clear();
        save(&self.file, &weights)
    }
}

fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta} left");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn open(path: &Path) -> Result<Vec<u8>> {
    prepare_bytes(path, BookMaker::MAX_BYTES).map_err(Error::data)
}

fn save(path: &Path, bytes: &[u8]) -> Result {
    replace_bytes(path, bytes).map_err(Error::data)
}
