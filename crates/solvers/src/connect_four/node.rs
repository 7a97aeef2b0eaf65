//! A position in the search, and its children worked out side by side.

use inarow_search::vector::InstructionSet;

use super::bits::Bits;
use super::board::Board;
use super::follow_up::FollowUp;
use super::four_boards::{FourBoards, LANES};
use super::grid::{Classic, Grid};
use super::table::Key;

/// A position in which the mover cannot win at once, with what the search knows about it.
#[derive(Clone, Copy, Debug)]
pub struct Node<G = Classic> {
    pub board: Board<G>,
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

impl<G: Grid> Node<G> {
    pub fn new(board: Board<G>) -> Self {
        let (grid, cells) = (board.grid, board.grid.layout().board);
        let their_threats = grid.completions(board.theirs()) & board.empty();
        Self {
            board,
            stones: board.stones(),
            moves: safe_moves(grid, board.playable(), their_threats),
            my_threats: grid.completions(board.mine) & board.empty(),
            their_threats,
            my_live_cells: grid.cells_in_lines(cells ^ board.theirs()),
            their_live_cells: grid.cells_in_lines(cells ^ board.mine),
        }
    }

    pub fn key(&self) -> Key {
        let Board {
            grid,
            mine,
            occupied,
        } = self.board;
        let live = [
            mine & self.my_live_cells,
            self.board.theirs() & self.their_live_cells,
        ];
        let (first, second) = key_words(grid, live, occupied, occupied.count_ones());
        key_of::<G>(first, second)
    }
}

#[inline(always)]
fn safe_moves<G: Grid, B: Bits>(grid: G, playable: B, threats: B) -> B {
    let to_block = playable & threats;
    let at_most_one = to_block.without_lowest().where_empty();
    (to_block | (playable & to_block.where_empty())) & at_most_one & !grid.below(threats, 1)
}

/// Off the classic board a mirror image costs more, and later positions seldom meet theirs.
const MIRROR_BELOW_STONES: u32 = 20;

/// The heights, and the stones that can still be part of a line, decide the rest of the game.
/// Positions that differ in the other stones, or are mirror images, get the same words.
#[inline(always)]
fn key_words<G: Grid, B: Bits>(
    grid: G,
    [movers_live, others_live]: [B; 2],
    occupied: B,
    stones: u32,
) -> (B, B) {
    let (first, second) = match G::IS_CLASSIC {
        true => (
            movers_live | (occupied + B::splat(grid.layout().bottom)),
            others_live,
        ),
        false => (occupied ^ others_live, occupied ^ movers_live),
    };
    if !G::IS_CLASSIC && stones >= MIRROR_BELOW_STONES {
        return (first, second);
    }
    let (first_image, second_image) = (grid.mirrored(first), grid.mirrored(second));
    let flip = order::<G, B>(first_image, second_image).less_than(order::<G, B>(first, second));
    (
        first ^ ((first ^ first_image) & flip),
        second ^ ((second ^ second_image) & flip),
    )
}

/// Chooses between a board and its mirror image. A tie only loses a transposition.
#[inline(always)]
fn order<G: Grid, B: Bits>(first: B, second: B) -> B {
    match G::IS_CLASSIC {
        true => first + first + second,
        false => (first >> 2) + (second >> 3),
    }
}

#[inline(always)]
fn key_of<G: Grid>(first: u64, second: u64) -> Key {
    match G::IS_CLASSIC {
        true => Key::new(first, second),
        false => Key::of_full_words(first, second),
    }
}

/// What each move of a node leads to. A column without a safe move holds nothing of use.
#[repr(align(32))]
pub struct Children<G: Grid> {
    /// The mover's threats after the move.
    pub threats: G::PerColumn<u64>,
    /// The opponent's safe replies.
    pub replies: G::PerColumn<u64>,
    /// The opponent's lines that the mover cannot stop just by following up.
    pub unstopped_lines: G::PerColumn<u64>,
    pub their_live_cells: G::PerColumn<u64>,
    key_first: G::PerColumn<u64>,
    key_second: G::PerColumn<u64>,
}

impl<G: Grid> Default for Children<G> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            threats: G::per_column(0),
            replies: G::per_column(0),
            unstopped_lines: G::per_column(0),
            their_live_cells: G::per_column(0),
            key_first: G::per_column(0),
            key_second: G::per_column(0),
        }
    }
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

impl<G: Grid> Children<G> {
    /// Fills in the threats, replies and unstopped lines.
    #[inline(always)]
    pub fn classify<I: InstructionSet>(&mut self, node: &Node<G>) -> MoveClasses {
        let mut classes = MoveClasses::default();
        for_each_group(
            node,
            #[inline(always)]
            |first| self.classify_from::<I>(node, first, &mut classes),
        );
        classes
    }

    /// Fills in the live cells and table keys.
    #[inline(always)]
    pub fn compute_keys<I: InstructionSet>(&mut self, node: &Node<G>) {
        for_each_group(
            node,
            #[inline(always)]
            |first| self.compute_keys_from::<I>(node, first),
        );
    }

    #[inline(always)]
    fn classify_from<I: InstructionSet>(
        &mut self,
        node: &Node<G>,
        first: usize,
        classes: &mut MoveClasses,
    ) {
        let (grid, [cell, mine, occupied]) = (node.board.grid, moved::<G, I>(node, first));
        let threats = grid.completions(mine) & (occupied ^ FourBoards::splat(grid.layout().board));
        let replies = safe_moves(grid, grid.playable(occupied), threats);
        let unstopped_lines =
            FollowUp::new(grid, mine, occupied, threats, node.stones + 1).unstopped_lines();
        threats.store(&mut self.threats.as_mut()[first..]);
        replies.store(&mut self.replies.as_mut()[first..]);
        unstopped_lines.store(&mut self.unstopped_lines.as_mut()[first..]);
        let safe = cell.empty_lanes() ^ ((1 << LANES) - 1);
        classes.safe |= safe << first;
        classes.winning |= (replies.empty_lanes() & safe) << first;
        classes.follow_up |= (unstopped_lines.empty_lanes() & safe) << first;
    }

    #[inline(always)]
    fn compute_keys_from<I: InstructionSet>(&mut self, node: &Node<G>, first: usize) {
        let (grid, [_, mine, occupied]) = (node.board.grid, moved::<G, I>(node, first));
        let their_live_cells = grid.cells_in_lines(mine ^ FourBoards::splat(grid.layout().board));
        let theirs = FourBoards::splat(node.board.theirs()) & their_live_cells;
        let live = [theirs, mine & FourBoards::splat(node.my_live_cells)];
        let stones = node.board.occupied.count_ones() + 1;
        let (key_first, key_second) = key_words(grid, live, occupied, stones);
        their_live_cells.store(&mut self.their_live_cells.as_mut()[first..]);
        key_first.store(&mut self.key_first.as_mut()[first..]);
        key_second.store(&mut self.key_second.as_mut()[first..]);
    }

    #[inline(always)]
    pub fn key(&self, column: usize) -> Key {
        key_of::<G>(self.key_first[column], self.key_second[column])
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node<G>, column: usize) -> Node<G> {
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
pub fn moved<G: Grid, I: InstructionSet>(node: &Node<G>, first: usize) -> [FourBoards<I>; 3] {
    let Board {
        grid,
        mine,
        occupied,
    } = node.board;
    let cell =
        FourBoards::splat(node.moves) & FourBoards::load(&grid.layout().column_cells[first..]);
    [
        cell,
        cell | FourBoards::splat(mine),
        cell | FourBoards::splat(occupied),
    ]
}

/// Calls `work` with the first of each `LANES` columns, so as to cover every safe move.
#[inline(always)]
pub fn for_each_group<G: Grid>(node: &Node<G>, mut work: impl FnMut(usize)) {
    let grid = node.board.grid;
    if G::IS_CLASSIC {
        for group in 0..G::SLOTS / LANES {
            work(group * LANES);
        }
    } else {
        // On a wide board, many groups are full or have no safe move.
        let mut moves = node.moves;
        while moves != 0 {
            let first = grid
                .column_of(moves.trailing_zeros() as usize)
                .min(G::SLOTS - LANES);
            work(first);
            let last = grid.column_cells(first + LANES - 1);
            moves &= !(last | last.wrapping_sub(1));
        }
    }
}
