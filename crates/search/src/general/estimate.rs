//! The static score: every shape that only one side has stones in counts for that side.

use std::ops::{Index, IndexMut};

use inarow_engine::{Bitboard, Cell, Pattern};

use super::board::Board;
use super::places::for_open_places;
use super::rules::Rules;
use crate::Value;

/// Static scores stay within this, far from the scores of wins.
pub(super) const MAX_STATIC: i32 = 20_000;

/// What a shape with this many stones is worth. A larger shape counts by what it lacks.
const WEIGHTS: [i32; 9] = [0, 1, 4, 12, 32, 80, 200, 500, 1200];

/// A value for each cell of a bitboard.
#[derive(Clone)]
pub(super) struct ByCell<T, const WORDS: usize>([[T; 64]; WORDS]);

impl<T: Copy, const WORDS: usize> ByCell<T, WORDS> {
    pub fn filled(value: T) -> Self {
        Self([[value; 64]; WORDS])
    }
}

impl<const WORDS: usize> ByCell<i32, WORDS> {
    /// Adds `amount` to each of `cells`, once for each place at `anchors` that it lies on.
    #[inline]
    pub fn add(
        &mut self,
        pattern: &Pattern,
        anchors: Bitboard<WORDS>,
        cells: Bitboard<WORDS>,
        amount: i32,
    ) {
        for shift in pattern.shifts() {
            let words = ((anchors << shift) & cells).words();
            for (values, word) in self.0.iter_mut().zip(words) {
                crate::bitset::members(word).for_each(|bit| values[bit] += amount);
            }
        }
    }
}

impl<T, const WORDS: usize> Index<Cell> for ByCell<T, WORDS> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[cell.index()]
    }
}

impl<T, const WORDS: usize> IndexMut<Cell> for ByCell<T, WORDS> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[cell.index()]
    }
}

/// The mover's static score once a stone is on each of some cells.
pub(super) struct Evaluation<const WORDS: usize> {
    /// The part that is the same for all.
    pub score: i32,
    pub gains: ByCell<i32, WORDS>,
    /// The cells of the shapes that either side can still make.
    pub live: Bitboard<WORDS>,
}

impl<const WORDS: usize> Evaluation<WORDS> {
    #[inline]
    pub fn after(&self, cell: Cell) -> i32 {
        (self.score + self.gains[cell]).clamp(-MAX_STATIC, MAX_STATIC)
    }
}

#[inline]
pub fn weight(stones: usize) -> i32 {
    WEIGHTS[stones.min(WEIGHTS.len() - 1)]
}

impl<const WORDS: usize> Rules<WORDS> {
    /// The worth of a shape that lacks `missing` stones.
    #[inline]
    pub(super) fn weight(&self, missing: usize) -> i32 {
        weight(self.shape_size.saturating_sub(missing))
    }

    /// For the side to move. Only the gains of `cells` mean anything.
    pub(super) fn evaluate(
        &self,
        board: Board<WORDS>,
        cells: Bitboard<WORDS>,
    ) -> Evaluation<WORDS> {
        if self.avoids {
            return self.evaluate_avoiding(board, cells);
        }
        // Most places of a large board are empty, so it is quicker to take the others off the whole.
        let subtracts = WORDS > 2;
        let mut found = Evaluation {
            score: 0,
            gains: ByCell::filled(0),
            live: Bitboard::NONE,
        };
        if subtracts {
            found.gains.clone_from(&self.shapes_through);
            for pattern in
                (self.shapes.patterns().iter()).filter(|it| it.shifts().len() == self.shape_size)
            {
                let held = board.mine | board.theirs;
                let touched =
                    (pattern.shifts()).fold(Bitboard::NONE, |all, shift| all | (held >> shift));
                found
                    .gains
                    .add(pattern, pattern.anchors() & touched, cells, -1);
            }
        }
        for_open_places(&self.shapes, board, |places| {
            let worth = self.weight(places.missing());
            let (worth, gain) = match places.is_mine {
                true => (
                    worth,
                    self.weight(places.missing().saturating_sub(1)) - worth,
                ),
                false => (-worth, worth),
            };
            found.score += worth * places.anchors.len() as i32;
            found.live |= places.cells();
            if gain != 0 && !(subtracts && places.stones == 0) {
                found.gains.add(places.pattern, places.anchors, cells, gain);
            }
        });
        found
    }

    pub(super) fn estimate(&self, score: i32) -> Value {
        let squashed = (score as f32 / self.scale / 2.0).tanh();
        Value::Estimate((squashed * f32::from(Value::MAX_ESTIMATE)) as i16)
    }
}
