//! Finds how early in a game of Pentago the result can be proved, on one thread.
//!
//! ```text
//! cargo bench -p inarow-solvers --bench pentago_proofs -- set FILE SECONDS
//! cargo bench -p inarow-solvers --bench pentago_proofs -- line SEED SECONDS
//! ```
//!
//! `set` gives each position of FILE up to SECONDS. `line` lets level 8 play itself from the empty
//! board, and solves the game's positions from its end back, until one takes longer than SECONDS.

use std::error::Error;
use std::time::{Duration, Instant};

use inarow_engine::{Position, Start, Variant};
use inarow_search::{Budget, Limits};
use inarow_solvers::turning::Solver;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MEGABYTES: usize = 256;
const NODES_PER_MOVE: u64 = 5_000_000;

/// Starts from an empty table, and says whether it had the time.
fn solve(position: &Position, time: Duration) -> Result<bool> {
    let mut solver = Solver::new(Variant::PENTAGO, MEGABYTES)?;
    let (budget, started) = (Budget::within(Limits::time(time)), Instant::now());
    let result = solver.result(position, &budget);
    println!(
        "{position} {:2} stones {:>2} {:11} nodes {:7.2} s",
        position.occupied().len(),
        result.map_or("?".into(), |result| result.to_string()),
        budget.nodes(),
        started.elapsed().as_secs_f64()
    );
    Ok(result.is_some())
}

fn set(path: &str, time: Duration) -> Result<()> {
    let (text, mut solved) = (std::fs::read_to_string(path)?, 0);
    for line in text.lines() {
        solved += u32::from(solve(
            &Start::parse(Variant::PENTAGO, line)?.position(),
            time,
        )?);
    }
    println!("solved {solved} of {}", text.lines().count());
    Ok(())
}

fn line(seed: u64, time: Duration) -> Result<()> {
    let mut solver = Solver::new(Variant::PENTAGO, MEGABYTES)?;
    let (mut game, mut positions) = (Start::new(Position::new(Variant::PENTAGO)), Vec::new());
    let budget = || Budget::within(Limits::nodes(NODES_PER_MOVE));
    while let Some((mv, _)) = solver.best_move(&game.position(), &budget(), seed) {
        positions.push(game.position());
        game.push(mv)?;
    }
    println!("{game}\n{:?}", game.position().status());
    for position in positions.iter().rev() {
        if !solve(position, time)? {
            break;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["set", path, seconds] => set(path, Duration::from_secs(seconds.parse()?)),
        ["line", seed, seconds] => line(seed.parse()?, Duration::from_secs(seconds.parse()?)),
        _ => Ok(()),
    }
}
