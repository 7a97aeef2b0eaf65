//! Seeded positions that are hard to solve, for benchmarks.

use fastrand::Rng;
use inarow_engine::Position;
use inarow_search::Budget;

use super::Solver;

/// In a quiet position, neither side has a forced win within this many of its own moves.
const QUIET_MOVES: u8 = 4;
/// The search gives up after this many random games in a row that add nothing.
const MAX_TRIES: u32 = 200_000;

/// Up to `count` distinct quiet positions of `stones` stones from random games. A third are draws.
///
/// They are taken as they come: how long one takes to solve plays no part.
pub fn quiet_positions(
    solver: &mut Solver,
    stones: usize,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let mut found = Vec::new();
    let (mut draws_left, mut others_left) = (count / 3, count - count / 3);
    let budget = Budget::unlimited();
    let mut try_once = move || {
        let mut position = Position::new(solver.variant);
        for _ in 0..stones {
            let moves: Vec<_> = position.legal_moves().collect();
            // A choice by `u32` is the same on 32-bit and 64-bit machines.
            position = position.after(*moves.get(rng.u32(..moves.len().max(1) as u32) as usize)?);
        }
        let is_quiet = !position.status().is_over()
            && !found.contains(&position)
            && (1..=QUIET_MOVES).try_fold(true, |quiet, moves| {
                Some(
                    quiet
                        && !solver.wins_within(&position, moves, &budget)?
                        && !solver.loses_within(&position, moves, &budget)?,
                )
            })?;
        let left = match is_quiet.then(|| solver.result(&position, &budget))?? {
            0 => &mut draws_left,
            _ => &mut others_left,
        };
        *left = left.checked_sub(1)?;
        found.push(position);
        Some(position)
    };
    (0..count).map_while(move |_| (0..MAX_TRIES).find_map(|_| try_once()))
}
