//! A player's own faults as puzzles.

use inarow_engine::Mechanic;

use super::attempt::right_moves;
use super::rating::measured;
use super::{Puzzle, PuzzleGoal};
use crate::coach::search_nodes;
use crate::{Analyser, Budget, Judgement, Stop, Value};

/// Judging every move of a puzzle may take this many times the usual search.
pub(super) const JUDGING_FACTOR: u64 = 3;

impl Puzzle {
    /// The position before a fault, as a win that was missed or else as a defence. The move that was
    /// played is wrong in it, and a defence may have several right ones.
    ///
    /// `None` if the move is no fault, if the puzzle would be too deep to see or too slow to judge,
    /// or if stopped.
    pub fn from_fault(judgement: &Judgement, stop: &Stop) -> Option<Self> {
        let position = judgement.step.before;
        let (_, better) = judgement.better.filter(|_| judgement.verdict.is_fault())?;
        let deepest = match position.variant().mechanic() {
            Mechanic::Drop => 7,
            _ => 4,
        };
        let analyser = &mut Analyser::new(position.variant());
        let budget = &Budget::in_series(JUDGING_FACTOR * search_nodes(position.variant()), stop);
        let mut wins_within =
            |moves| analyser.wins_within(&position, position.to_move(), moves, budget);
        let puzzle = match (
            (1..=deepest).find(|&moves| wins_within(moves) == Some(true)),
            judgement.value,
        ) {
            (Some(moves), _) => Self::unrated(position, PuzzleGoal::Win, moves),
            // A move that loses a little later is no answer either, unless every move loses.
            (None, Value::Loss(near)) if near.moves() <= deepest => {
                let moves = match better {
                    Value::Loss(far) => deepest.min(far.moves() - 1),
                    _ => deepest,
                };
                Self::unrated(position, PuzzleGoal::Hold, moves)
            }
            _ => return None,
        };
        let right = right_moves(analyser, &position, &puzzle.task(), usize::MAX, budget)?;
        if right
            .iter()
            .any(|&mv| position.after(mv) == judgement.step.after)
        {
            return None;
        }
        measured(analyser, puzzle, stop)
    }
}
