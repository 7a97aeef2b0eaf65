//! What a whole review comes to: each side's accuracy, and how hard each move was to find.

use inarow_engine::{Move, Side, Step};
use inarow_search::{Analysis, Value, distinct_moves};

use super::{Review, Verdict};

/// A win in fewer moves is plain to see, and so is a loss in fewer than one less.
const HARD_DEPTH: u8 = 3;
/// A move is hard only if at most one in this many plausible moves is right.
const HARD_ODDS: u16 = 3;
/// Beyond this many moves a person sees no further, so a deeper proof is no harder.
const DEEPEST_SIGHT: u8 = 6;

/// How hard it was to find a right move in a position where the choice is proved to matter.
///
/// A right move is proved to win. Where none is, it is one that is not proved to lose. Moves that
/// lead to the same board count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The best of the right moves.
    pub answer: Move,
    pub right: u16,
    /// The moves that do not lose at once, the right ones included.
    pub plausible: u16,
    /// How many of one's own moves must be foreseen: those of the fastest win, or one more than
    /// the opponent needs against the most natural wrong move.
    pub depth: u8,
    /// The move that looks best with no search is right.
    pub is_natural: bool,
    /// The move that was played is right.
    pub was_found: bool,
}

impl Difficulty {
    /// Few moves were right, none of them was the natural one, and the reason lay well ahead.
    pub fn is_hard(self) -> bool {
        !self.is_natural && self.depth >= HARD_DEPTH && self.right * HARD_ODDS <= self.plausible
    }

    /// Orders positions from 0 up: the bits needed to pick a right move, times the moves to foresee
    /// after the first. A natural move counts half.
    pub fn score(self) -> f32 {
        let bits = (f32::from(self.plausible) / f32::from(self.right)).log2();
        let ahead = f32::from(self.depth.min(DEEPEST_SIGHT) - 1);
        bits * ahead / if self.is_natural { 2.0 } else { 1.0 }
    }

    /// From an analysis of the position before `step`.
    pub fn of(step: Step, analysis: &Analysis) -> Option<Self> {
        let (answer, best) = analysis.best()?;
        let is_right = |value: Value| match best {
            Value::Win(_) => matches!(value, Value::Win(_)),
            _ => !matches!(value, Value::Loss(_)),
        };
        let naturally_ordered = distinct_moves(&step.before).into_iter();
        let values = Vec::from_iter(naturally_ordered.filter_map(|(mv, _)| analysis.value_of(mv)));
        let first_wrong = values.iter().find(|&&value| !is_right(value))?;
        let depth = match (best, first_wrong) {
            (Value::Loss(_), _) => return None,
            (Value::Win(distance), _) => distance.moves(),
            (_, Value::Loss(distance)) => distance.moves().saturating_add(1),
            _ => return None,
        };
        let count = |is_counted: &dyn Fn(Value) -> bool| {
            values.iter().filter(|&&value| is_counted(value)).count() as u16
        };
        Some(Self {
            answer,
            right: count(&is_right).max(1),
            plausible: count(&|value| value != Value::loss_in(1)).max(1),
            depth,
            is_natural: is_right(*values.first()?),
            was_found: is_right(analysis.value_of(step.mv)?),
        })
    }
}

impl Review {
    /// The mean worth of `side`'s moves, from 0 to 100. Unproved moves are left out, but for the one
    /// that lost the game, and a side that has no others has no accuracy.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let turning_point = self.turning_point();
        let own = (self.moves.iter().enumerate()).filter(|(_, judged)| judged.step.mover() == side);
        let worths = Vec::from_iter(own.filter_map(|(index, judged)| match judged.verdict {
            Verdict::Unproved if turning_point == Some(index) => worth(Verdict::Mistake),
            verdict => worth(verdict),
        }));
        let count = worths.len() as u32;
        let mean = (worths.iter().sum::<u32>() + count / 2).checked_div(count)?;
        Some(mean as u8)
    }

    /// Of the position before the move at `index`, whether or not a right move was played.
    /// `None` where every move is right, or every move loses.
    pub fn difficulty(&self, index: usize) -> Option<Difficulty> {
        Difficulty::of(self.moves.get(index)?.step, self.analyses.get(index)?)
    }

    /// The index of the hardest move that `side` found, if it found a hard one.
    pub fn best_find(&self, side: Side) -> Option<usize> {
        let own = (0..self.moves.len()).filter(|&index| self.moves[index].step.mover() == side);
        own.filter_map(|index| Some((index, self.difficulty(index)?)))
            .filter(|(_, difficulty)| difficulty.was_found && difficulty.is_hard())
            .max_by(|(_, a), (_, b)| a.score().total_cmp(&b.score()))
            .map(|(index, _)| index)
    }
}

fn worth(verdict: Verdict) -> Option<u32> {
    match verdict {
        Verdict::Best => Some(100),
        Verdict::Good => Some(80),
        Verdict::Mistake => Some(30),
        Verdict::Blunder => Some(0),
        Verdict::Unproved => None,
    }
}
