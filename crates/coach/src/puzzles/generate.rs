//! Finds puzzles in games between the middle levels, so that they look like real play.

use fastrand::Rng;
use inarow_engine::{Mechanic, Position, Variant};
use inarow_search::{Budget, Limits, PositionSet, distinct_moves};
use inarow_solvers::search_nodes;

use super::attempt::right_moves;
use super::faults::JUDGING_FACTOR;
use super::{Grade, Puzzle, PuzzleGoal, Task};
use crate::Analyser;
use crate::self_play::self_play;

/// With more first moves that win, it is hardly a puzzle.
pub(super) const MAX_WINNING_MOVES: usize = 2;
pub(super) const MIN_STONES: usize = 6;

/// The search for a grade ends after this many games in a row that give no puzzle.
pub(super) const MAX_FAILURES: usize = 2_000;

/// Up to `each` puzzles of every grade, from the easiest up. `found` is called for each.
pub fn generate_puzzles(
    variant: Variant,
    each: usize,
    seed: u64,
    mut found: impl FnMut(),
) -> Vec<Puzzle> {
    let lengths = match variant.mechanic() {
        Mechanic::Drop => [2, 3, 4, 6],
        _ => [1, 2, 3, 4],
    };
    // On a large board a position is passed over if it is slow to settle.
    let limits = match variant.is_small() {
        true => Limits::NONE,
        false => Limits::nodes(JUDGING_FACTOR * search_nodes(variant)),
    };
    let mut rng = Rng::with_seed(seed);
    let mut analyser = Analyser::new(variant);
    let mut seen = PositionSet::new(variant);
    let mut puzzles = Vec::new();
    for (grade, moves) in Grade::ALL.into_iter().zip(lengths) {
        let mut graded = Vec::new();
        while graded.len() < each {
            let next = (0..MAX_FAILURES).find_map(|_| {
                let game = self_play(Position::new(variant), rng.u8(4..=6), rng.u64(..));
                let game: Vec<Position> = game.map(|(_, position)| position).collect();
                // A short win is likeliest near the end. One puzzle a game keeps them varied.
                let late = game
                    .into_iter()
                    .rev()
                    .skip(1)
                    .take(2 * usize::from(moves) + 4);
                late.filter(|position| position.occupied().len() >= MIN_STONES)
                    .find_map(|position| {
                        let difficulty =
                            difficulty(&mut analyser, &position, moves, &Budget::within(limits))?;
                        seen.insert(&position).then_some((difficulty, position))
                    })
            });
            let Some(next) = next else { break };
            graded.push(next);
            found();
        }
        graded.sort_by_key(|&(difficulty, position)| (difficulty, position.occupied().len()));
        puzzles.extend(graded.into_iter().map(|(_, position)| Puzzle {
            grade,
            ..Puzzle::unrated(position, PuzzleGoal::Win, moves)
        }));
    }
    puzzles
}

/// If `position` makes a good "win in `moves`", how many more natural moves come before a winning
/// one.
pub(super) fn difficulty(
    analyser: &mut Analyser,
    position: &Position,
    moves: u8,
    budget: &Budget,
) -> Option<usize> {
    for within in 1..=moves {
        if analyser.wins_within(position, position.to_move(), within, budget)? != (within == moves)
        {
            return None;
        }
    }
    let winning_moves = right_moves(
        analyser,
        position,
        &Task::Win(moves),
        MAX_WINNING_MOVES + 1,
        budget,
    )?;
    let needs_no_turn = moves == 1
        && position.variant().mechanic() == Mechanic::PlaceAndTurn
        && winning_moves.iter().any(|mv| mv.turn().is_none());
    if winning_moves.len() > MAX_WINNING_MOVES || needs_no_turn {
        return None;
    }
    distinct_moves(position)
        .iter()
        .position(|(mv, _)| winning_moves.contains(mv))
}
