//! The places where a shape can still be made, sorted by whose they are and how full.

use inarow_engine::{Bitboard, Pattern, ShapeSet};

use super::board::Board;

/// Places of one orientation that hold equally many stones, all of one side.
#[derive(Clone, Copy)]
pub struct Places<'a, const WORDS: usize> {
    pub pattern: &'a Pattern,
    pub anchors: Bitboard<WORDS>,
    pub stones: usize,
    /// Whether they are the side to move's. The empty ones are given once for each side.
    pub is_mine: bool,
}

impl<const WORDS: usize> Places<'_, WORDS> {
    /// How many stones each lacks.
    #[inline]
    pub fn missing(&self) -> usize {
        self.pattern.shifts().len() - self.stones
    }

    #[inline]
    pub fn cells(&self) -> Bitboard<WORDS> {
        self.pattern.cells_from(self.anchors)
    }

    /// The cells of each.
    #[inline]
    pub fn each(&self) -> impl Iterator<Item = Bitboard<WORDS>> {
        let first = self.pattern.cells_from(Bitboard::from_bits(1));
        (self.anchors.iter()).map(move |anchor| first << anchor.index())
    }
}

/// Counts the stones of all places of an orientation at once, with one bitboard for each binary digit.
#[inline]
pub fn for_open_places<'a, const WORDS: usize>(
    shapes: &'a ShapeSet,
    board: Board<WORDS>,
    mut visit: impl FnMut(Places<'a, WORDS>),
) {
    for pattern in shapes.patterns() {
        let mut mine = pattern.unspoilt(board.own());
        let mut theirs = pattern.unspoilt(board.opposing());
        let mut digits = [Bitboard::NONE; 4];
        for shift in pattern.shifts() {
            let held = [board.mine >> shift, board.theirs >> shift];
            (mine, theirs) = (mine - held[1], theirs - held[0]);
            let mut carry = held[0] | held[1];
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let (mut left, mut stones) = (mine | theirs, 0);
        while !left.is_empty() {
            let mut equal = left;
            for (place, &digit) in digits.iter().enumerate() {
                equal = if stones >> place & 1 == 1 {
                    equal & digit
                } else {
                    equal - digit
                };
            }
            for (anchors, is_mine) in [(equal & mine, true), (equal & theirs, false)] {
                if !anchors.is_empty() {
                    visit(Places {
                        pattern,
                        anchors,
                        stones,
                        is_mine,
                    });
                }
            }
            (left, stones) = (left - equal, stones + 1);
        }
    }
}
