//! A variant's rules on bare bitboards, as far as a player notices them.

use std::sync::LazyLock;

use inarow_engine::{Cells, Mechanic, Position, Turn, Variant};

use crate::bitset::members;

/// The stones of the side to move, and of its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub mine: u64,
    pub theirs: u64,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let side = position.to_move();
        Self {
            mine: position.stones(side).bits(),
            theirs: position.stones(side.other()).bits(),
        }
    }

    pub fn stones(self) -> i32 {
        (self.mine | self.theirs).count_ones() as i32
    }

    /// The opponent's view once a stone is on `cell`.
    pub fn with_stone(self, cell: u32) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine | 1 << cell,
        }
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self {
            mine: turned(self.mine, turn),
            theirs: turned(self.theirs, turn),
        }
    }
}

/// [`Turn::apply`] by table.
#[inline]
pub(super) fn turned(stones: u64, turn: Turn) -> u64 {
    static TURNED: LazyLock<[[u16; 512]; 2]> = LazyLock::new(|| {
        [Turn::ALL[0], Turn::ALL[1]].map(|turn| {
            std::array::from_fn(|packed| {
                let spread = packed & 7 | (packed & 0o70) << 3 | (packed & 0o700) << 6;
                turn.apply(Cells::from_bits(spread as u64)).bits() as u16
            })
        })
    });
    let cells = turn.quadrant.cells().bits();
    let origin = cells.trailing_zeros();
    let spread = stones >> origin;
    let packed = spread & 7 | spread >> 3 & 0o70 | spread >> 6 & 0o700;
    stones & !cells | u64::from(TURNED[turn.direction as usize][packed as usize]) << origin
}

/// What a player notices when looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Perception {
    pub diagonals: bool,
    pub turns: bool,
}

impl Perception {
    pub const FULL: Self = Self {
        diagonals: true,
        turns: true,
    };
}

/// The shapes that differ only by where they lie.
#[derive(Clone)]
pub(super) struct Pattern {
    /// The first cell of each shape.
    pub anchors: u64,
    /// From the first cell to every cell.
    pub shifts: Vec<u32>,
}

#[derive(Clone)]
pub(crate) struct Rules {
    pub(super) cells: u64,
    pub(super) shapes: Vec<u64>,
    pub(super) patterns: Vec<Pattern>,
    pub(super) shape_size: u32,
    /// The width of the board, if stones fall.
    pub(super) gravity: Option<u32>,
    pub(super) turns: bool,
    /// The lead in static score that is a clear advantage.
    pub(crate) scale: f32,
}

impl Rules {
    pub fn new(variant: Variant, perception: Perception) -> Self {
        let all = variant.shapes();
        let noticed = all
            .iter()
            .filter(|&&shape| perception.diagonals || is_upright(variant, shape));
        let shapes: Vec<u64> = noticed.map(|shape| shape.bits()).collect();
        let mut forms: Vec<(u64, u64)> = Vec::new();
        for &shape in &shapes {
            let first = shape.trailing_zeros();
            match forms.iter_mut().find(|(form, _)| *form == shape >> first) {
                Some((_, anchors)) => *anchors |= 1 << first,
                None => forms.push((shape >> first, 1 << first)),
            }
        }
        let shape_size = all.iter().map(|shape| shape.len()).min().unwrap_or(0) as u32;
        let pattern = |(form, anchors)| Pattern {
            anchors,
            shifts: members(form).map(|shift| shift as u32).collect(),
        };
        Self {
            cells: variant.cells().bits(),
            shapes,
            patterns: forms.into_iter().map(pattern).collect(),
            shape_size,
            gravity: (variant.mechanic() == Mechanic::Drop).then_some(variant.columns() as u32),
            turns: perception.turns && variant.mechanic() == Mechanic::PlaceAndTurn,
            scale: (all.len() as f32).sqrt() * (shape_size * shape_size) as f32 / 2.0,
        }
    }

    pub(super) fn empty(&self, board: Board) -> u64 {
        self.cells & !(board.mine | board.theirs)
    }

    pub(super) fn playable(&self, board: Board) -> u64 {
        let empty = self.empty(board);
        self.gravity
            .map_or(empty, |width| empty & !(empty >> width))
    }
}

/// Only upright shapes have two stones side by side in a row or a column.
pub(crate) fn is_upright(variant: Variant, shape: Cells) -> bool {
    shape.iter().any(|cell| {
        let (row, column) = variant.coordinates(cell);
        let neighbours = [variant.cell(row + 1, column), variant.cell(row, column + 1)];
        neighbours
            .into_iter()
            .flatten()
            .any(|next| shape.contains(next))
    })
}
