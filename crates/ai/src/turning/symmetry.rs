//! Folds the 2,048 symmetries of a board with its rotations: 8 of the square, 256 of the quadrants.

use std::sync::LazyLock;

use super::board::{self, Board, FILLINGS, filling, mirrored, quadrant, turned};
use super::rotations::{advance, swap_axes};
use super::vector::Vector;

/// For each filling, the least one that turning gives, and the quarter turns that give it.
static LEAST: LazyLock<Vec<(u16, u8)>> = LazyLock::new(|| {
    let mut least = vec![(0, 0); FILLINGS];
    for (own, other) in board::fillings() {
        let turn = |quarters| filling(turned(own, quarters), turned(other, quarters)) as u16;
        let turns = [0, 1, 2, 3].map(|quarters: u8| (turn(quarters.into()), quarters));
        least[filling(own, other)] = turns.into_iter().fold(turns[0], Ord::min);
    }
    least
});

/// The way from a board to the one that stands for all its images.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fold {
    /// The fillings of the standing board, 16 bits each.
    pub fillings: u64,
    /// First the board is reflected, if this is set,
    mirror: bool,
    /// then each quadrant is turned so many quarters,
    quarters: [u8; 4],
    /// and then the whole board is.
    spins: u32,
}

impl Fold {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let least = LEAST.as_slice();
        let mut best = Self {
            fillings: u64::MAX,
            mirror: false,
            quarters: [0; 4],
            spins: 0,
        };
        for mirror in [false, true] {
            let (mut fillings, mut quarters) = (0, [0; 4]);
            for (index, quarters) in quarters.iter_mut().enumerate() {
                let reflected = |stones| mirrored(quadrant(stones, (4 - index) % 4));
                let found = least[match mirror {
                    false => board.filling(index),
                    true => filling(reflected(board.own), reflected(board.other)),
                }];
                fillings |= u64::from(found.0) << (16 * index);
                *quarters = found.1;
            }
            for spins in 0..4 {
                let fillings = fillings.rotate_left(16 * spins);
                if fillings < best.fillings {
                    best = Self {
                        fillings,
                        mirror,
                        quarters,
                        spins,
                    };
                }
            }
        }
        best
    }

    /// The rotations of the standing board that match `set` of the first.
    #[inline(always)]
    pub fn apply<V: Vector>(&self, mut set: V) -> V {
        if self.mirror {
            set = reflect(set);
        }
        let [a, b, c, d] = self.quarters;
        spin(advance_each(set, [4 - a, 4 - b, 4 - c, 4 - d]), self.spins)
    }

    #[inline(always)]
    pub fn undo<V: Vector>(&self, set: V) -> V {
        let set = advance_each(spin(set, 4 - self.spins), self.quarters);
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
fn spin<V: Vector>(mut set: V, spins: u32) -> V {
    if spins & 2 != 0 {
        set = swap_quadrants(swap_quadrants(set, 0, 2), 1, 3);
    }
    if spins & 1 != 0 {
        set = swap_quadrants(swap_quadrants(swap_quadrants(set, 2, 3), 1, 2), 0, 1);
    }
    set
}

/// The quadrants that look the same after a half turn, and after a quarter turn.
#[derive(Clone, Copy)]
pub(super) struct Repeats {
    half: [bool; 4],
    quarter: [bool; 4],
    /// One of each group of cells that those turns exchange.
    pub distinct_cells: u64,
}

impl Repeats {
    pub const NONE: Self = Self {
        half: [false; 4],
        quarter: [false; 4],
        distinct_cells: board::CELLS,
    };

    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let mut repeats = Self::NONE;
        for index in 0..4 {
            let stones = (quadrant(board.own, index), quadrant(board.other, index));
            let same =
                |quarters| (turned(stones.0, quarters), turned(stones.1, quarters)) == stones;
            (repeats.half[index], repeats.quarter[index]) = (same(2), same(1));
            let repeated = (u64::from(same(2)) * 0xf0) | (u64::from(same(1)) * 0x0c);
            repeats.distinct_cells &= !(repeated << (16 * index));
        }
        repeats
    }

    /// `set` with every rotation that gives the same position as a member.
    #[inline(always)]
    pub fn close<V: Vector>(&self, set: V) -> V {
        if self.distinct_cells == board::CELLS {
            return set;
        }
        let set = self.close_one(self.close_one(set, 0), 1);
        self.close_one(self.close_one(set, 2), 3)
    }

    #[inline(always)]
    fn close_one<V: Vector>(&self, mut set: V, index: usize) -> V {
        if self.half[index] {
            set = set | advance(set, index, 2);
        }
        if self.quarter[index] {
            set = set | set.flip(2 * index);
        }
        set
    }
}
