//! A player's own faults as puzzles.

use inarow_engine::{Mechanic, Position};
use inarow_search::{Budget, Stop, Value};
use inarow_solvers::search_nodes;

use super::attempt::right_moves;
use super::rating::measured;
use super::{MAX_MOVES, Puzzle, PuzzleGoal};
use crate::coach::DOUBT_FACTOR;
use crate::{Analyser, Judgement, Verdict};

/// Judging every move of a puzzle may take this many times the usual search.
pub(super) const JUDGING_FACTOR: u64 = 3;

impl Puzzle {
    /// The position before a move that changed the result, as a win that was missed or else as a defence. The move that was
    /// played is wrong in it, and a defence may have several right ones.
    ///
    /// `None` if the move is no blunder, if the puzzle would be too deep to see or too slow to judge,
    /// if a turn has two moves, or if stopped.
    pub fn from_fault(judgement: &Judgement, stop: &Stop) -> Option<Self> {
        let position = judgement.step.before;
        if position.variant().moves_per_turn() > 1 {
            return None;
        }
        // A blunder's better move is never one that is proved to lose.
        judgement
            .better
            .filter(|_| judgement.verdict == Verdict::Blunder)?;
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
            (None, Value::Loss(near)) if near.moves() <= deepest => {
                hold_without_false_answers(analyser, position, deepest, stop)?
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

    /// Whether it is a defence that accepts a move which is proved to lose. One that
    /// [`from_fault`](Self::from_fault) gives never is, but one that was stored may be.
    pub fn accepts_a_loss(&self, stop: &Stop) -> bool {
        let analyser = &mut Analyser::new(self.position.variant());
        self.goal == PuzzleGoal::Hold
            && longest_loss(analyser, &self.position, stop)
                .is_some_and(|longest| longest > self.moves)
    }
}

/// A defence that asks for at least `least` moves, and enough that every move which is proved to
/// lose is wrong.
fn hold_without_false_answers(
    analyser: &mut Analyser,
    position: Position,
    least: u8,
    stop: &Stop,
) -> Option<Puzzle> {
    let moves = longest_loss(analyser, &position, stop)?.max(least);
    (moves <= MAX_MOVES).then(|| Puzzle::unrated(position, PuzzleGoal::Hold, moves))
}

/// The most moves that the opponent needs after any move that is proved to lose.
fn longest_loss(analyser: &mut Analyser, position: &Position, stop: &Stop) -> Option<u8> {
    let budget = Budget::in_series(DOUBT_FACTOR * search_nodes(position.variant()), stop);
    let values = analyser.analyse_within(position, &budget, |_| ()).moves;
    let losses = values.into_iter().filter_map(|(_, value)| match value {
        Value::Loss(distance) => Some(distance.moves()),
        _ => None,
    });
    losses.max().filter(|_| !stop.is_stopped())
}
