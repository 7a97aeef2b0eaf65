//! Maps a board's 2,048 images to one canonical board: 8 symmetries of the square, times 256
//! rotations of the quadrants.

use std::sync::LazyLock;

use super::board::{self, Board, QUADRANT_STATES, mirrored, quadrant, quadrant_state, turned};
use super::rotations::{advance, swap_axes};
use super::vector::Vector;

/// For each quadrant state, the least one that turning gives, and the quarter turns that give it.
static CANONICAL_STATES: LazyLock<Vec<(u16, u8)>> = LazyLock::new(|| {
    let mut least = vec![(0, 0); QUADRANT_STATES];
    for (own, other) in board::quadrant_states() {
        let turn = |quarters| quadrant_state(turned(own, quarters), turned(other, quarters)) as u16;
        let turns = [0, 1, 2, 3].map(|quarters: u8| (turn(quarters.into()), quarters));
        least[quadrant_state(own, other)] = turns.into_iter().fold(turns[0], Ord::min);
    }
    least
});

/// A board's canonical image, and the transformation that leads to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct CanonicalForm {
    /// The quadrant states of the canonical board, 16 bits each.
    pub quadrant_states: u64,
    /// First the board is reflected, if this is set,
    mirror: bool,
    /// then each quadrant is turned so many quarters,
    quarters: [u8; 4],
    /// and then the whole board is.
    board_quarters: u32,
}

impl CanonicalForm {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let least = CANONICAL_STATES.as_slice();
        let mut best = Self {
            quadrant_states: u64::MAX,
            mirror: false,
            quarters: [0; 4],
            board_quarters: 0,
        };
        for mirror in [false, true] {
            let (mut quadrant_states, mut quarters) = (0, [0; 4]);
            for (index, quarters) in quarters.iter_mut().enumerate() {
                let reflected = |stones| mirrored(quadrant(stones, (4 - index) % 4));
                let found = least[match mirror {
                    false => board.quadrant_state(index),
                    true => quadrant_state(reflected(board.own), reflected(board.other)),
                }];
                quadrant_states |= u64::from(found.0) << (16 * index);
                *quarters = found.1;
            }
            for board_quarters in 0..4 {
                let quadrant_states = quadrant_states.rotate_left(16 * board_quarters);
                if quadrant_states < best.quadrant_states {
                    best = Self {
                        quadrant_states,
                        mirror,
                        quarters,
                        board_quarters,
                    };
                }
            }
        }
        best
    }

    /// Translates `set` from rotations of the original board to those of the canonical one.
    #[inline(always)]
    pub fn apply<V: Vector>(&self, mut set: V) -> V {
        if self.mirror {
            set = reflect(set);
        }
        let [a, b, c, d] = self.quarters;
        rotate_board(
            advance_each(set, [4 - a, 4 - b, 4 - c, 4 - d]),
            self.board_quarters,
        )
    }

    #[inline(always)]
    pub fn undo<V: Vector>(&self, set: V) -> V {
        let set = advance_each(rotate_board(set, 4 - self.board_quarters), self.quarters);
        if self.mirror { reflect(set) } else { set }
    }
}

#[inline(always)]
fn advance_each<V: Vector>(set: V, quarters: [u8; 4]) -> V {
    let set = advance(advance(set, 0, quarters[0].into()), 1, quarters[1].into());
    advance(advance(set, 2, quarters[2].into()), 3, quarters[3].into())
}

#[inline(always)]
fn swap_quadrants<V: Vector>(set: V, first: usize, second: usize) -> V {
    swap_axes(
        swap_axes(set, 2 * first, 2 * second),
        2 * first + 1,
        2 * second + 1,
    )
}

/// A reflection exchanges two quadrants, and reverses every turn.
#[inline(always)]
fn reflect<V: Vector>(set: V) -> V {
    let set = swap_axes(swap_axes(set, 0, 1), 4, 5);
    swap_axes(swap_axes(set, 2, 7), 3, 6)
}

#[inline(always)]
fn rotate_board<V: Vector>(mut set: V, board_quarters: u32) -> V {
    if board_quarters & 2 != 0 {
        set = swap_quadrants(swap_quadrants(set, 0, 2), 1, 3);
    }
    if board_quarters & 1 != 0 {
        set = swap_quadrants(swap_quadrants(swap_quadrants(set, 2, 3), 1, 2), 0, 1);
    }
    set
}

/// The quadrants that look the same after a half turn, and after a quarter turn.
#[derive(Clone, Copy)]
pub(super) struct QuadrantSymmetries {
    half: [bool; 4],
    quarter: [bool; 4],
    /// One of each group of cells that those turns exchange.
    pub distinct_cells: u64,
}

impl QuadrantSymmetries {
    pub const NONE: Self = Self {
        half: [false; 4],
        quarter: [false; 4],
        distinct_cells: board::CELLS,
    };

    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let mut symmetries = Self::NONE;
        for index in 0..4 {
            let stones = (quadrant(board.own, index), quadrant(board.other, index));
            let same =
                |quarters| (turned(stones.0, quarters), turned(stones.1, quarters)) == stones;
            (symmetries.half[index], symmetries.quarter[index]) = (same(2), same(1));
            let repeated = (u64::from(same(2)) * 0xf0) | (u64::from(same(1)) * 0x0c);
            symmetries.distinct_cells &= !(repeated << (16 * index));
        }
        symmetries
    }

    /// `set` with every rotation that gives the same position as a member.
    #[inline(always)]
    pub fn with_equivalents<V: Vector>(&self, set: V) -> V {
        if self.distinct_cells == board::CELLS {
            return set;
        }
        let set = self.with_equivalents_in(self.with_equivalents_in(set, 0), 1);
        self.with_equivalents_in(self.with_equivalents_in(set, 2), 3)
    }

    #[inline(always)]
    fn with_equivalents_in<V: Vector>(&self, mut set: V, index: usize) -> V {
        if self.half[index] {
            set = set | advance(set, index, 2);
        }
        if self.quarter[index] {
            set = set | set.flip(2 * index);
        }
        set
    }
}
