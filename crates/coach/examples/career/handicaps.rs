//! Finds head starts for `x`, and measures them by self-play.

use std::collections::HashSet;

use fastrand::Rng;
use inarow_coach::{Analyser, Budget, Computer, Level};
use inarow_engine::{Cells, Position, Side, Variant};
use inarow_search::remoteness;

use crate::games::play;

/// The scores of one level against the next below, and against the one below that.
const TARGETS: [(u8, f64); 2] = [(1, 0.74), (2, 0.88)];
const TOLERANCE: f64 = 0.04;
const STARTS_PER_SIZE: usize = 6;
const LEVEL: u8 = 3;

/// `x` has `lead` more stones than `o`, at random, and either side is to move.
fn candidate(variant: Variant, lead: usize, rng: &mut Rng) -> Option<Position> {
    let count = rng.usize(0..=1);
    let sides = [vec![Side::X; count + lead], vec![Side::O; count]].concat();
    let to_move = rng.choice(Side::BOTH);
    let mut position = Position::new(variant);
    for side in sides {
        let mut stones = Side::BOTH.map(|side| position.stones(side));
        let mut cells: Vec<_> = position.playable_cells().iter().collect();
        // On a large board, a stone far from the rest is worth nothing.
        cells.retain(|&cell| variant.is_small() || remoteness(variant, cell) <= 8);
        stones[side.index()] = stones[side.index()] | Cells::from_iter(rng.choice(cells));
        position = Position::from_stones(variant, stones[0], stones[1], to_move).ok()?;
    }
    Some(position)
}

fn score_of_x(position: Position, games: u32, rng: &mut Rng) -> f64 {
    let level = Level::new(LEVEL).expect("it is a level");
    let [mut x, mut o] = [(); 2].map(|()| Computer::new(position.variant(), level, rng.u64(..)));
    let half_points = (0..games).map(|_| f64::from(play([&mut x, &mut o], Side::X, position)));
    half_points.sum::<f64>() / f64::from(2 * games)
}

pub fn print(variant: Variant) {
    let rng = &mut Rng::with_seed(1);
    let mut analyser = Analyser::new(variant);
    for (size, target) in TARGETS {
        let mut tried = HashSet::new();
        let found = (0..2000).filter_map(|_| {
            let position = candidate(variant, rng.usize(0..=usize::from(size) + 1), rng)?;
            let budget = &Budget::unlimited();
            let is_game = !position.occupied().is_empty()
                && tried.insert(position)
                && analyser.wins_within(&position, Side::X, 2, budget) == Some(false);
            let mut is_near =
                |games, tolerance| (score_of_x(position, games, rng) - target).abs() <= tolerance;
            // The score that is kept comes from games that had no part in the choice.
            (is_game && is_near(30, 3.0 * TOLERANCE) && is_near(200, TOLERANCE))
                .then(|| (position, score_of_x(position, 200, rng)))
        });
        for (position, score) in found.take(STARTS_PER_SIZE) {
            println!("{variant}\t{size}\t{position}\t{:.0}", 100.0 * score);
        }
    }
}
