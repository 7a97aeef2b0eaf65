//! What makes a position a good puzzle.

use inarow_engine::{Mechanic, Position};
use inarow_search::{Budget, distinct_moves};

use super::Task;
use super::attempt::right_moves;
use crate::Analyser;

/// With more first moves that win, it is hardly a puzzle.
pub(super) const MAX_WINNING_MOVES: usize = 2;
pub(super) const MIN_STONES: usize = 6;

/// The search for a kind ends after this many games in a row that give no puzzle.
pub(super) const MAX_FAILURES: usize = 2_000;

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
