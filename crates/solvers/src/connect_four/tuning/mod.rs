//! Makes the move-ordering network's weights from positions of its own choosing.

mod fit;
mod samples;

use std::io;

use fastrand::Rng;
use inarow_search::memory::TableMemory;

use super::book::Book;
use super::grid::{AnySize, Classic, Grid};
use super::prover::Prover;

/// Columns by rows: wide and tall boards, of odd and even heights.
const SIZES: [(usize, usize); 12] = [
    (6, 7),
    (8, 5),
    (8, 6),
    (9, 5),
    (10, 6),
    (9, 4),
    (12, 4),
    (5, 8),
    (8, 7),
    (9, 6),
    (7, 7),
    (6, 6),
];
const PASSES: usize = 5;
/// Measuring takes about this many times as long as one pass of fitting.
const MEASURING_STEPS: usize = 40;

/// A new weights file, fitted to `count` nodes that the present weights are measured on.
/// `progress` is given the share of the work that is done, from 0 to 1.
pub fn tune(count: usize, seed: u64, mut progress: impl FnMut(f64)) -> io::Result<Vec<u8>> {
    tune_network(true, count, seed, &mut progress)
}

/// The same for the weights that serve every other board.
pub fn tune_any_size(
    count: usize,
    seed: u64,
    mut progress: impl FnMut(f64),
) -> io::Result<Vec<u8>> {
    tune_network(false, count, seed, &mut progress)
}

/// Not generic, so that the search is compiled here, and not in a caller's unoptimised crate.
fn tune_network(
    is_classic: bool,
    count: usize,
    seed: u64,
    progress: &mut dyn FnMut(f64),
) -> io::Result<Vec<u8>> {
    if is_classic {
        return tune_on(&[Classic], count, seed, progress);
    }
    let grids = SIZES.map(|(columns, rows)| AnySize::new(columns, rows));
    tune_on(&grids, count, seed, progress)
}

fn tune_on<G: Grid>(
    grids: &[G],
    count: usize,
    seed: u64,
    progress: &mut dyn FnMut(f64),
) -> io::Result<Vec<u8>> {
    let mut rng = Rng::with_seed(seed);
    let mut prover = Prover::new(16, Book::EMPTY)?;
    let scratch = TableMemory::zeroed(2 * samples::SCRATCH_ENTRIES)?;
    let mut report = |steps: f64| progress(steps / (MEASURING_STEPS + PASSES) as f64);
    let mut samples = Vec::new();
    for &grid in grids.iter().cycle() {
        if samples.len() >= count {
            break;
        }
        report((MEASURING_STEPS * samples.len()) as f64 / count as f64);
        samples::collect(
            grid,
            &mut prover,
            scratch.as_chunks().0.as_chunks().0,
            &mut rng,
            &mut samples,
        );
    }
    let mut steps = MEASURING_STEPS;
    Ok(fit::fit(&mut samples, PASSES, &mut rng, || {
        steps += 1;
        report(steps as f64);
    }))
}
