//! Writes Pentago's opening book, from the embedded network.
//!
//! ```text
//! cargo run --release -p inarow-solvers --example pentago_book > book.tsv
//! ```

use std::io::{self, Write};

use inarow_engine::Variant;
use inarow_solvers::turning::Solver;
use indicatif::ProgressIterator;

const STONES: usize = 2;
/// How many distinct positions have up to [`STONES`].
const POSITIONS: u64 = 172;
const DESCENTS: u32 = 200_000;

fn main() -> io::Result<()> {
    let solver = Solver::new(Variant::PENTAGO, 64)?;
    let mut output = io::stdout().lock();
    writeln!(
        output,
        "# cargo run --release -p inarow-solvers --example pentago_book"
    )?;
    writeln!(
        output,
        "# Version 1. Position, the mover's estimate, the moves to choose from."
    )?;
    for line in solver.advice(STONES, DESCENTS).progress_count(POSITIONS) {
        writeln!(output, "{line}")?;
    }
    Ok(())
}
