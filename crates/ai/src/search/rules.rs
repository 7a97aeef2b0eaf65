//! A variant's rules on bare bitboards, as far as a player notices them.

use inarow_engine::{Cells, Goal, Mechanic, Position, Turn, Variant};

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
    variant: Variant,
    pub(super) cells: u64,
    pub(super) shapes: Vec<u64>,
    pub(super) patterns: Vec<Pattern>,
    /// The stones of the smallest shape.
    pub(super) shape_size: u32,
    /// Whether a shape loses.
    pub(super) avoids: bool,
    /// The width of the board, if stones fall.
    pub(super) gravity: Option<u32>,
    pub(super) turns: bool,
    /// The lead in static score that is a clear advantage.
    pub(crate) scale: f32,
}

impl Rules {
    pub fn new(variant: Variant, perception: Perception) -> Self {
        let all = variant.shapes();
        // A design may have no other shapes.
        let sees_all = perception.diagonals || !all.iter().any(|&shape| is_upright(variant, shape));
        let noticed = all
            .iter()
            .filter(|&&shape| sees_all || is_upright(variant, shape));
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
            variant,
            cells: variant.cells().bits(),
            shapes,
            patterns: forms.into_iter().map(pattern).collect(),
            shape_size,
            avoids: variant.goal() == Goal::Avoid,
            gravity: (variant.mechanic() == Mechanic::Drop).then_some(variant.columns() as u32),
            turns: perception.turns && variant.mechanic() == Mechanic::PlaceAndTurn,
            scale: (all.len() as f32).sqrt() * (shape_size * shape_size) as f32 / 2.0,
        }
    }

    #[inline]
    pub(super) fn turned(&self, stones: u64, turn: Turn) -> u64 {
        self.variant.turned(Cells::from_bits(stones), turn).bits()
    }

    pub(super) fn turned_board(&self, board: Board, turn: Turn) -> Board {
        Board {
            mine: self.turned(board.mine, turn),
            theirs: self.turned(board.theirs, turn),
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

/// Turning a shape by 45 degrees puts all its stones on one colour of a chequered board.
pub(crate) fn is_upright(variant: Variant, shape: Cells) -> bool {
    let colour = |cell| {
        let (row, column) = variant.coordinates(cell);
        (row + column) % 2
    };
    let mut colours = shape.iter().map(colour);
    let first = colours.next();
    colours.any(|other| Some(other) != first)
}
