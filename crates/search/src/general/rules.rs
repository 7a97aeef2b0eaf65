//! A variant's rules on bare bitboards, as far as a player notices them.

use inarow_engine::{Bitboard, Cell, Goal, Mechanic, Pattern, ShapeSet, Turn, Variant};

use super::board::Board;
use super::estimate::ByCell;

/// On a large board, play stays within an area of about so many cells.
const AREA_OF_PLAY: f32 = 36.0;

/// What a player notices when looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perception {
    pub diagonals: bool,
    pub turns: bool,
}

impl Perception {
    pub const FULL: Self = Self {
        diagonals: true,
        turns: true,
    };
}

#[derive(Clone)]
pub struct Rules<const WORDS: usize> {
    pub(super) variant: Variant,
    pub(super) cells: Bitboard<WORDS>,
    pub(super) shapes: ShapeSet,
    /// The stones of the smallest shape.
    pub(super) shape_size: usize,
    /// By cell, on how many of the smallest shapes it lies.
    pub(super) shapes_through: ByCell<i32, WORDS>,
    /// Whether a shape loses.
    pub(super) avoids: bool,
    /// The width of the board, if stones fall.
    pub(super) gravity: Option<usize>,
    pub(crate) turns: &'static [Turn],
    pub(crate) has_two_moves: bool,
    /// Whether a stone matters only through the shapes that it lies on.
    pub(super) only_shapes_count: bool,
    /// The lead in static score that is a clear advantage.
    pub scale: f32,
}

impl<const WORDS: usize> Rules<WORDS> {
    pub fn new(variant: Variant, perception: Perception) -> Self {
        let all = variant.shape_set();
        // A design may have no other shapes.
        let sees_all = perception.diagonals || !all.patterns().iter().any(Pattern::is_upright);
        let shapes = all.filtered(|pattern| sees_all || pattern.is_upright());
        let sizes = all.patterns().iter().map(|pattern| pattern.shifts().len());
        let shape_size = sizes.min().unwrap_or(0);
        let mut shapes_through = ByCell::filled(0);
        for pattern in (shapes.patterns().iter()).filter(|it| it.shifts().len() == shape_size) {
            shapes_through.add(pattern, pattern.anchors(), variant.cells().resized(), 1);
        }
        let turns = if perception.turns {
            variant.turns()
        } else {
            &[]
        };
        let gravity = (variant.mechanic() == Mechanic::Drop).then_some(variant.columns());
        let share_in_play = match variant.is_small() {
            true => 1.0,
            false => AREA_OF_PLAY / variant.cell_count() as f32,
        };
        Self {
            variant,
            cells: variant.cells().resized(),
            only_shapes_count: turns.is_empty() && gravity.is_none() && !shapes.has_exact(),
            shapes,
            shape_size,
            shapes_through,
            avoids: variant.goal() == Goal::Avoid,
            gravity,
            turns,
            has_two_moves: variant.moves_per_turn() > 1,
            scale: (all.count() as f32 * share_in_play).sqrt() * (shape_size * shape_size) as f32
                / 2.0,
        }
    }

    /// The board once a stone is on `cell`, as whoever moves next sees it.
    #[inline]
    pub(crate) fn with_stone(&self, board: Board<WORDS>, cell: Cell) -> Board<WORDS> {
        let (mine, theirs) = (board.mine.with(cell), board.theirs);
        match board.moves_again {
            true => Board {
                mine,
                theirs,
                moves_again: false,
            },
            false => Board {
                mine: theirs,
                theirs: mine,
                moves_again: self.has_two_moves,
            },
        }
    }

    /// A number that grows by one with each side's turn.
    #[inline]
    pub(crate) fn turn_number(&self, board: Board<WORDS>) -> i32 {
        match self.has_two_moves {
            true => (board.stones() as i32 + 1 + i32::from(board.moves_again)) / 2,
            false => board.stones() as i32,
        }
    }

    /// What a table knows `board` by: the board itself, where two words hold it.
    #[inline]
    pub(crate) fn key(&self, board: Board<WORDS>) -> [u64; 2] {
        match WORDS {
            1 => [board.mine.bits(), board.theirs.bits()],
            _ => board.fingerprint(),
        }
    }

    #[inline]
    pub(super) fn turned(&self, stones: Bitboard<WORDS>, turn: Turn) -> Bitboard<WORDS> {
        self.variant.turned(stones, turn)
    }

    #[inline]
    pub(super) fn turned_board(&self, board: Board<WORDS>, turn: Turn) -> Board<WORDS> {
        Board {
            mine: self.turned(board.mine, turn),
            theirs: self.turned(board.theirs, turn),
            ..board
        }
    }

    #[inline]
    pub(crate) fn empty(&self, board: Board<WORDS>) -> Bitboard<WORDS> {
        self.cells - (board.mine | board.theirs)
    }

    #[inline]
    pub(super) fn playable(&self, board: Board<WORDS>) -> Bitboard<WORDS> {
        let empty = self.empty(board);
        self.gravity.map_or(empty, |width| empty - (empty >> width))
    }
}
