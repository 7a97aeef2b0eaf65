//! Trains Pentago's network, or goes on with it.
//!
//! ```text
//! cargo run --release -p inarow-ai --example train_pentago -- FILE ROUNDS [SEED]
//! ```
//!
//! It trains until FILE has had ROUNDS rounds in all, from random weights if there is no such file.
//! FILE is saved after every round, so the command may be stopped.

use std::error::Error;
use std::process::ExitCode;
use std::{fs, io};

use inarow_ai::turning::Trainer;
use indicatif::{ProgressBar, ProgressStyle};

fn train(path: &str, rounds: u32, seed: u64) -> io::Result<()> {
    let mut trainer = match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Trainer::new(seed)?,
        file => Trainer::resume(&file?, seed)?,
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left");
    let progress = ProgressBar::new(rounds.into())
        .with_style(style.map_err(io::Error::other)?)
        .with_position(trainer.rounds().into());
    progress.reset_eta();
    let unfinished = format!("{path}.part");
    while trainer.rounds() < rounds {
        let error = trainer.round(rounds);
        fs::write(&unfinished, trainer.file())?;
        fs::rename(&unfinished, path)?;
        progress.set_message(format!("error {error:.4}"));
        progress.inc(1);
    }
    progress.finish_and_clear();
    eprintln!("rounds so far: {}", trainer.rounds());
    Ok(())
}

fn run(words: &[String]) -> Result<(), Box<dyn Error>> {
    let (path, rounds, seed) = match words {
        [path, rounds] => (path, rounds.parse()?, 1),
        [path, rounds, seed] => (path, rounds.parse()?, seed.parse()?),
        _ => return Err("give FILE ROUNDS [SEED]".into()),
    };
    Ok(train(path, rounds, seed).map_err(|cause| format!("{path}: {cause}"))?)
}

fn main() -> ExitCode {
    match run(&Vec::from_iter(std::env::args().skip(1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("train_pentago: {cause}");
            ExitCode::FAILURE
        }
    }
}
