//! Trains the network for five in a row, or goes on with it.
//!
//! ```text
//! cargo run --release -p inarow-solvers --example train_five -- FOLDER SAMPLES
//! ```
//!
//! It plays until FOLDER holds SAMPLES positions, from random weights if it is empty. All is saved
//! after every round, so the command may be stopped. It ends with a long fit, after which
//! `five-network.bin` can be copied over the one in `crates/solvers/data`.

use std::error::Error;

use inarow_solvers::five::Trainer;
use indicatif::{ProgressBar, ProgressStyle};

/// The samples of one round are an eighth of those so far, within these bounds.
const ROUND: [usize; 2] = [5_000, 60_000];
/// A move's nodes grow with the samples, within these bounds.
const NODES: [u64; 2] = [300, 2_000];
const RATE: f32 = 0.003;

fn main() -> Result<(), Box<dyn Error>> {
    let [folder, wanted] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("give FOLDER SAMPLES".into());
    };
    let (mut trainer, wanted) = (Trainer::open(folder.as_ref())?, wanted.parse()?);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left")?;
    let progress = ProgressBar::new(wanted as u64).with_style(style);
    // Early samples come from a weaker player.
    let latest = |trainer: &Trainer| trainer.samples() * 3 / 5;
    while trainer.samples() < wanted {
        progress.set_position(trainer.samples() as u64);
        let count = (trainer.samples() / 8).clamp(ROUND[0], ROUND[1]);
        trainer.play(
            count,
            (trainer.samples() as u64 / 200).clamp(NODES[0], NODES[1]),
        )?;
        let losses = trainer.fit(latest(&trainer), 10 * count, RATE)?;
        progress.set_message(format!("{losses:.4?}"));
    }
    progress.finish_and_clear();
    eprintln!("{:.4?}", trainer.fit(latest(&trainer), 10 * wanted, RATE)?);
    Ok(())
}
