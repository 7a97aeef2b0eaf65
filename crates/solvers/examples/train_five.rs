//! Trains the network for five in a row, or goes on with it.
//!
//! ```text
//! cargo run --release -p inarow-solvers --example train_five -- FOLDER rounds|play|fit SAMPLES
//! ```
//!
//! `rounds` plays and fits by turns until FOLDER holds SAMPLES positions, from random weights if it
//! is empty. `play` only plays, with FOLDER's network, and the `samples.bin` of several folders may
//! be joined. Both save as they go, so they may be stopped. `fit` is a long fit to the latest
//! SAMPLES, after which `five-network.bin` can be copied over the one in `crates/solvers/data`.

use std::error::Error;

use fastrand::Rng;
use inarow_solvers::five::Trainer;
use indicatif::{ProgressBar, ProgressStyle};

/// The samples of one round are an eighth of those so far, within these bounds.
const ROUND: [usize; 2] = [5_000, 60_000];
/// A move's nodes grow with the samples, within these bounds.
const NODES: [u64; 2] = [300, 2_000];
const DRAWS_PER_SAMPLE: usize = 10;
const RATE: f32 = 0.003;

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "give FOLDER, then rounds, play or fit, and then SAMPLES";
    let [folder, work, wanted] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err(USAGE.into());
    };
    // With one seed, two folders would play the same games.
    let mut trainer = Trainer::open(folder.as_ref(), Rng::new())?;
    let wanted = wanted.parse()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left")?;
    let progress = ProgressBar::new(wanted as u64).with_style(style);
    match work.as_str() {
        "rounds" => {
            while trainer.samples() < wanted {
                let count = (trainer.samples() / 8).clamp(ROUND[0], ROUND[1]);
                let nodes = (trainer.samples() as u64 / 200).clamp(NODES[0], NODES[1]);
                trainer.play(count, nodes)?;
                // Early samples come from a weaker player.
                let latest = trainer.samples() * 3 / 5;
                let losses = trainer.fit(latest, DRAWS_PER_SAMPLE * count, RATE)?;
                progress.set_message(format!("{losses:.4?}"));
                progress.set_position(trainer.samples() as u64);
            }
        }
        "play" => {
            while trainer.samples() < wanted {
                trainer.play(ROUND[0], NODES[1])?;
                progress.set_position(trainer.samples() as u64);
            }
        }
        "fit" if trainer.samples() == 0 => return Err(format!("{folder} has no samples").into()),
        "fit" => eprintln!(
            "{:.4?}",
            trainer.fit(wanted, DRAWS_PER_SAMPLE * wanted, RATE)?
        ),
        _ => return Err(USAGE.into()),
    }
    progress.finish_and_clear();
    Ok(())
}
