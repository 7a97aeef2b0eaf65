//! How hard a puzzle is, measured by which levels solve it.

use std::ops::RangeInclusive;
use std::time::Duration;

use inarow_engine::{Mechanic, Move, Position};
use inarow_search::{Budget, Limits, Stop};

use super::attempt::{answer, right_moves};
use super::{Answer, Puzzle, PuzzleGoal, Task, Themes};
use crate::{Analyser, Computer, Level};

pub(super) const RANGE: RangeInclusive<u16> = 600..=2400;
/// By definition, the solvers' ratings rise evenly from the first of these to the second.
const SOLVER_RATINGS: [f32; 2] = [600.0, 2200.0];
/// Where stones do not drop, even level 7 tries few of the moves. So two more solvers stand above
/// it, which solve every puzzle of up to this many moves.
const FULL_SEARCHES: [u8; 2] = [2, 3];
/// How often each level is asked for each move.
const TRIES: usize = 12;
/// Level 7 is by far the slowest, and varies least.
const TRIES_OF_LEVEL_7: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn of_rating(rating: u16) -> Self {
        match rating {
            ..1200 => Self::Easy,
            1200..1600 => Self::Medium,
            1600..2000 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

/// `puzzle` with its rating, grade and themes. `None` if it has no solution, or if stopped.
pub(super) fn measured(analyser: &mut Analyser, puzzle: Puzzle, stop: &Stop) -> Option<Puzzle> {
    let decisions = decisions(analyser, &puzzle, &Budget::new(Limits::NONE, stop))?;
    let solves = |level| {
        let chances = decisions
            .iter()
            .map(|(position, right)| chance(level, position, right, stop));
        chances.product::<f32>()
    };
    let mut solved = Vec::from_iter(Level::all().filter(|&level| level < Level::MAX).map(solves));
    if puzzle.position.variant().mechanic() != Mechanic::Drop {
        solved.extend(FULL_SEARCHES.map(|moves| f32::from(puzzle.moves <= moves)));
    }
    let rating = rating_for(&solved);
    let themes = Themes::of(analyser, &puzzle, *decisions.first()?.1.first()?, stop);
    (!stop.is_stopped()).then_some(Puzzle {
        rating,
        grade: Grade::of_rating(rating),
        themes,
        ..puzzle
    })
}

/// Each position of the main line in which the solver moves, with its right moves.
fn decisions(
    analyser: &mut Analyser,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Option<Vec<(Position, Vec<Move>)>> {
    let (mut position, mut task, mut found) = (puzzle.position, puzzle.task(), Vec::new());
    for moves in (1..=puzzle.moves).rev() {
        let right = right_moves(analyser, &position, &task, usize::MAX, budget)?;
        let next = position.after(*right.first()?);
        found.push((position, right));
        if puzzle.goal == PuzzleGoal::Hold {
            break;
        }
        match answer(analyser, &next, moves, budget)? {
            Answer::Right { defence } if !next.after(defence).status().is_over() => {
                (position, task) = (next.after(defence), Task::Win(moves - 1));
            }
            _ => break,
        }
    }
    Some(found)
}

/// The share of tries in which `level` reaches the board of a `right` move.
fn chance(level: Level, position: &Position, right: &[Move], stop: &Stop) -> f32 {
    // Seeded by the position, so that the levels' lapses differ from puzzle to puzzle.
    let mut computer = Computer::new(
        position.variant(),
        level,
        (position.occupied().words().into_iter()).fold(level.get().into(), u64::wrapping_add),
    );
    let tries = if level.get() == 7 {
        TRIES_OF_LEVEL_7
    } else {
        TRIES
    };
    let choices =
        (0..tries).filter_map(|_| computer.choose(position, Limits::time(Duration::MAX), stop));
    let is_right = |mv: &Move| {
        right
            .iter()
            .any(|&known| position.after(known) == position.after(*mv))
    };
    choices.filter(is_right).count() as f32 / tries as f32
}

/// The rating at which, by Elo's formula, the solvers between them would solve a puzzle as often as
/// they did. `solved` has each one's share, from the weakest up.
fn rating_for(solved: &[f32]) -> u16 {
    let [lowest, highest] = SOLVER_RATINGS;
    let step = (highest - lowest) / (solved.len() - 1) as f32;
    let expected = |rating: u16| {
        let solvers = (0..solved.len()).map(|rank| lowest + step * rank as f32);
        let chances =
            solvers.map(|solver| 1.0 / (1.0 + 10_f32.powf((f32::from(rating) - solver) / 400.0)));
        chances.sum::<f32>()
    };
    let mut ratings = RANGE.step_by(10);
    ratings
        .find(|&rating| expected(rating) <= solved.iter().sum())
        .unwrap_or(*RANGE.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_that_more_levels_solve_is_rated_lower() {
        let ratings = [1.0, 0.501, 0.0].map(|share| rating_for(&[share; 7]));
        assert_eq!(ratings, [600, 1400, 2400]);
    }
}
