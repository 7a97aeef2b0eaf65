//! A position in the search, and its seven children worked out side by side.

use super::bits::{BOARD, BOTTOM, Bits, COLUMNS, column_cells};
use super::board::Board;
use super::follow_up::FollowUp;
use super::table::Key;
use crate::bitset::members;

/// One word for each column, and a spare that fills the vector register.
pub type PerColumn = [u64; COLUMNS + 1];

pub const COLUMN_CELLS: PerColumn = {
    let mut cells = [0; COLUMNS + 1];
    let mut column = 0;
    while column < COLUMNS {
        cells[column] = column_cells(column);
        column += 1;
    }
    cells
};

/// A position in which the mover cannot win at once, with what the search knows about it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub board: Board,
    pub stones: i32,
    /// The playable cells that don't let the opponent win at once.
    pub moves: u64,
    /// Empty cells that would complete a line.
    pub my_threats: u64,
    pub their_threats: u64,
    /// The cells, filled or not, of the lines that a side can still complete.
    pub my_live_cells: u64,
    pub their_live_cells: u64,
}

impl Node {
    pub fn new(board: Board) -> Self {
        let their_threats = board.theirs().completions() & board.empty();
        Self {
            board,
            stones: board.stones(),
            moves: safe_moves(board.playable(), their_threats),
            my_threats: board.mine.completions() & board.empty(),
            their_threats,
            my_live_cells: (BOARD ^ board.theirs()).cells_in_lines(),
            their_live_cells: (BOARD ^ board.mine).cells_in_lines(),
        }
    }

    pub fn key(&self) -> Key {
        let Board { mine, occupied } = self.board;
        let theirs = self.board.theirs() & self.their_live_cells;
        let (first, second) = key_words(mine & self.my_live_cells, theirs, occupied);
        Key::new(first, second)
    }
}

#[inline(always)]
fn safe_moves<B: Bits>(playable: B, threats: B) -> B {
    let (none, one) = (B::splat(0), B::splat(1));
    let to_block = playable & threats;
    let any = none.less_than(to_block);
    let several = none.less_than(to_block & (to_block - (one & any)));
    (to_block | (playable & !any)) & !several & !(threats >> 1)
}

/// The heights, and the stones that can still be part of a line, decide the rest of the game.
/// Positions that differ in the other stones, or are mirror images, get the same words.
#[inline(always)]
fn key_words<B: Bits>(movers_live: B, others_live: B, occupied: B) -> (B, B) {
    let first = movers_live | (occupied + B::splat(BOTTOM));
    let (first_image, second_image) = (first.mirrored(), others_live.mirrored());
    let flip = (first_image + first_image + second_image).less_than(first + first + others_live);
    (
        first ^ ((first ^ first_image) & flip),
        others_live ^ ((others_live ^ second_image) & flip),
    )
}

/// What each move of a node leads to. A column without a safe move holds nothing of use.
#[derive(Default)]
#[repr(align(32))]
pub struct Children {
    /// The mover's threats after the move.
    pub threats: PerColumn,
    /// The opponent's safe replies.
    pub replies: PerColumn,
    /// The opponent's lines that the mover cannot stop just by following up.
    pub unstopped_lines: PerColumn,
    pub their_live_cells: PerColumn,
    key_first: PerColumn,
    key_second: PerColumn,
}

/// Sets of columns, one bit each.
#[derive(Clone, Copy, Default)]
pub struct MoveClasses {
    /// The move is safe.
    pub safe: u64,
    /// The opponent has no safe reply.
    pub winning: u64,
    /// Following up from here on cannot lose.
    pub follow_up: u64,
}

impl Children {
    /// Fills in the threats, replies and unstopped lines.
    #[inline(always)]
    pub fn classify<B: Bits>(&mut self, node: &Node) -> MoveClasses {
        let mut classes = MoveClasses::default();
        for_each_group::<B>(
            node,
            #[inline(always)]
            |first| self.classify_from::<B>(node, first, &mut classes),
        );
        classes
    }

    /// Fills in the live cells and table keys.
    #[inline(always)]
    pub fn compute_keys<B: Bits>(&mut self, node: &Node) {
        for_each_group::<B>(
            node,
            #[inline(always)]
            |first| self.compute_keys_from::<B>(node, first),
        );
    }

    #[inline(always)]
    fn classify_from<B: Bits>(&mut self, node: &Node, first: usize, classes: &mut MoveClasses) {
        let (cell, mine, occupied) = moved::<B>(node, first);
        let empty = occupied ^ B::splat(BOARD);
        let playable = (occupied + B::splat(BOTTOM)) & empty;
        let threats = mine.completions() & empty;
        let replies = safe_moves(playable, threats);
        let unstopped_lines =
            FollowUp::new(mine, occupied, threats, node.stones + 1).unstopped_lines();
        threats.store(&mut self.threats[first..]);
        replies.store(&mut self.replies[first..]);
        unstopped_lines.store(&mut self.unstopped_lines[first..]);
        let safe = cell.empty_lanes() ^ ((1 << B::LANES) - 1);
        classes.safe |= safe << first;
        classes.winning |= (replies.empty_lanes() & safe) << first;
        classes.follow_up |= (unstopped_lines.empty_lanes() & safe) << first;
    }

    #[inline(always)]
    fn compute_keys_from<B: Bits>(&mut self, node: &Node, first: usize) {
        let (_, mine, occupied) = moved::<B>(node, first);
        let their_live_cells = (mine ^ B::splat(BOARD)).cells_in_lines();
        let theirs = B::splat(node.board.theirs()) & their_live_cells;
        let (key_first, key_second) =
            key_words(theirs, mine & B::splat(node.my_live_cells), occupied);
        their_live_cells.store(&mut self.their_live_cells[first..]);
        key_first.store(&mut self.key_first[first..]);
        key_second.store(&mut self.key_second[first..]);
    }

    #[inline(always)]
    pub fn key(&self, column: usize) -> Key {
        Key::new(self.key_first[column], self.key_second[column])
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, column: usize) -> Node {
        let board = parent.board.after(column);
        Node {
            board,
            stones: parent.stones + 1,
            moves: self.replies[column],
            my_threats: parent.their_threats & !board.occupied,
            their_threats: self.threats[column],
            my_live_cells: self.their_live_cells[column],
            their_live_cells: parent.my_live_cells,
        }
    }
}

/// The cell played, the mover's stones and all the stones, after each move.
#[inline(always)]
fn moved<B: Bits>(node: &Node, first: usize) -> (B, B, B) {
    let cell = B::splat(node.moves) & B::load(&COLUMN_CELLS[first..]);
    let Board { mine, occupied } = node.board;
    (cell, cell | B::splat(mine), cell | B::splat(occupied))
}

/// Calls `work` with the first of each `B::LANES` columns, so as to cover every safe move.
#[inline(always)]
pub fn for_each_group<B: Bits>(node: &Node, mut work: impl FnMut(usize)) {
    if B::LANES == 1 {
        members(node.moves).for_each(|cell| work(cell / 8));
    } else {
        for group in 0..(COLUMNS + 1) / B::LANES {
            work(group * B::LANES);
        }
    }
}
