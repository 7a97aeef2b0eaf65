//! A dropping game on bitboards, with each side's threats kept up to date.

use inarow_engine::{Goal, Position, Variant};

use crate::bitset::{has_several, lowest};
use crate::tree::Ending;

/// What a shape adds to the worth of its cells, by the stones that it lacks.
const WORTH: [f32; 9] = [0.0, 8.0, 8.0, 3.0, 1.0, 0.4, 0.15, 0.05, 0.02];
/// How many shapes fit in a vector register.
const LANES: usize = 4;

/// The stones of the side to move, and of its opponent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board {
    pub mine: u64,
    pub theirs: u64,
}

impl Board {
    pub fn stones(self) -> u16 {
        (self.mine | self.theirs).count_ones() as u16
    }
}

#[derive(Clone, Copy)]
pub(crate) struct State {
    pub board: Board,
    /// The cells, empty or not, that would complete a shape for the side to move.
    pub my_threats: u64,
    pub their_threats: u64,
}

pub(super) enum Outlook {
    Decided(Ending),
    /// The cells worth playing. There is one at least, and no other is better.
    Open(u64),
}

pub(super) struct Rules {
    cells: u64,
    width: u32,
    pub avoids: bool,
    /// By cell, the shapes that hold it, padded with empty ones.
    shapes: [Vec<[u64; LANES]>; 64],
    /// By cell, how many shapes hold it, or the negative of that where a shape loses.
    pub appeal: [i32; 64],
}

impl Rules {
    pub fn new(variant: Variant) -> Self {
        let avoids = variant.goal() == Goal::Avoid;
        let all = variant.shapes();
        let holding: [Vec<u64>; 64] = std::array::from_fn(|cell| {
            let shapes = all.iter().map(|shape| shape.bits());
            shapes.filter(|shape| shape >> cell & 1 != 0).collect()
        });
        let padded = |few: &[u64]| std::array::from_fn(|lane| few.get(lane).copied().unwrap_or(0));
        let sign = if avoids { -1 } else { 1 };
        Self {
            cells: variant.cells().bits(),
            width: variant.columns() as u32,
            avoids,
            shapes: (holding.each_ref()).map(|all| all.chunks(LANES).map(padded).collect()),
            appeal: holding.each_ref().map(|all| sign * all.len() as i32),
        }
    }

    pub fn state(position: &Position) -> State {
        let side = position.to_move();
        let [mine, theirs] = [side, side.other()].map(|side| position.stones(side).bits());
        let board = Board { mine, theirs };
        let threats = |stones| {
            let shapes = position.variant().shape_set().placements();
            shapes.fold(0, |all, shape| all | last_cell(shape.bits(), stones))
        };
        State {
            board,
            my_threats: threats(board.mine),
            their_threats: threats(board.theirs),
        }
    }

    /// The opponent's view once a stone is on `cell`.
    #[inline(always)]
    pub fn after(&self, state: State, cell: usize) -> State {
        let board = Board {
            mine: state.board.theirs,
            theirs: state.board.mine | 1 << cell,
        };
        let mut threats = [0; LANES];
        for shapes in &self.shapes[cell] {
            for lane in 0..LANES {
                threats[lane] |= last_cell(shapes[lane], board.theirs);
            }
        }
        State {
            board,
            my_threats: state.their_threats,
            their_threats: (threats.iter()).fold(state.my_threats, |all, cells| all | cells),
        }
    }

    /// Nobody has a shape in `state`.
    #[inline(always)]
    pub fn outlook(&self, state: State) -> Outlook {
        let decided = |result, plies| {
            let turn = state.board.stones() + plies;
            Outlook::Decided(Ending { result, turn })
        };
        let empty = self.cells & !(state.board.mine | state.board.theirs);
        let playable = empty & !self.above(empty);
        if playable == 0 {
            return decided(0, 0);
        } else if self.avoids {
            return match playable & !state.my_threats {
                0 => decided(-1, 2),
                harmless => Outlook::Open(harmless),
            };
        } else if playable & state.my_threats != 0 {
            return decided(1, 1);
        }
        let blocks = playable & state.their_threats;
        let safe = if blocks == 0 { playable } else { blocks } & !self.below(state.their_threats);
        if safe == 0 || has_several(blocks) {
            return decided(-1, 2);
        }
        // Of two threats in a column, the opponent's block of the lower opens the upper.
        match safe & self.below(state.my_threats & self.below(state.my_threats)) {
            0 => Outlook::Open(safe),
            winning => Outlook::Open(lowest(winning)),
        }
    }

    /// How good `cell` looks before any playout. Only its ratio to another cell's counts.
    pub fn promise(&self, board: Board, cell: usize) -> f32 {
        let worth = |shape: u64, own: u64, other: u64| match shape & other {
            0 => WORTH[(shape & !own).count_ones() as usize],
            _ => 0.0,
        };
        let to_both = self.shapes[cell].as_flattened().iter().map(|&shape| {
            worth(shape, board.mine, board.theirs) + worth(shape, board.theirs, board.mine)
        });
        let total = 1.0 + to_both.sum::<f32>();
        if self.avoids { total.recip() } else { total }
    }

    #[inline(always)]
    pub fn above(&self, cells: u64) -> u64 {
        cells >> self.width
    }

    #[inline(always)]
    pub fn below(&self, cells: u64) -> u64 {
        cells << self.width
    }
}

/// The one cell of `shape` that `stones` lack, or else none.
#[inline(always)]
fn last_cell(shape: u64, stones: u64) -> u64 {
    let lacking = shape & !stones;
    if has_several(lacking) { 0 } else { lacking }
}
