//! Trains the network of Pentago or Pentagole, or goes on with it.
//!
//! ```text
//! cargo run --release -p inarow-solvers --example train_network -- GAME FILE ROUNDS [SEED]
//! ```
//!
//! It trains until FILE has had ROUNDS rounds in all, from random weights if there is no such file.
//! FILE is saved after every round, so the command may be stopped. It ends with test games,
//! which set the scale of the estimates.

use std::error::Error;
use std::process::ExitCode;
use std::{fs, io};

use inarow_engine::Variant;
use inarow_solvers::turning::Trainer;
use indicatif::{ProgressBar, ProgressStyle};

const TEST_GAMES: u32 = 600;

fn train(variant: Variant, path: &str, rounds: u32, seed: u64) -> io::Result<()> {
    let mut trainer = match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Trainer::new(variant, seed)?,
        file => Trainer::resume(variant, &file?, seed)?,
    };
    let save = |trainer: &Trainer| {
        let unfinished = format!("{path}.part");
        fs::write(&unfinished, trainer.file())?;
        fs::rename(&unfinished, path)
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left");
    let style = style.map_err(io::Error::other)?;
    let progress = ProgressBar::new(rounds.into())
        .with_style(style.clone())
        .with_position(trainer.rounds().into());
    progress.reset_eta();
    while trainer.rounds() < rounds {
        let error = trainer.round(rounds);
        save(&trainer)?;
        progress.set_message(format!("error {error:.4}"));
        progress.inc(1);
    }
    progress.finish_and_clear();

    let progress = ProgressBar::new(TEST_GAMES.into())
        .with_style(style)
        .with_message("test games");
    trainer.measure_odds(TEST_GAMES, || progress.inc(1));
    save(&trainer)?;
    progress.finish_and_clear();
    eprintln!("rounds so far: {}", trainer.rounds());
    Ok(())
}

fn run(words: &[String]) -> Result<(), Box<dyn Error>> {
    let (game, path, rounds, seed) = match words {
        [game, path, rounds] => (game, path, rounds.parse()?, 1),
        [game, path, rounds, seed] => (game, path, rounds.parse()?, seed.parse()?),
        _ => return Err("give GAME FILE ROUNDS [SEED]".into()),
    };
    Ok(train(game.parse()?, path, rounds, seed).map_err(|cause| format!("{path}: {cause}"))?)
}

fn main() -> ExitCode {
    match run(&Vec::from_iter(std::env::args().skip(1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("train_network: {cause}");
            ExitCode::FAILURE
        }
    }
}
