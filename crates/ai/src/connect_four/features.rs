//! What the move-ordering network sees of a node and of each move, as rows of its weights.

use super::bits::{ACROSS, BOARD, Bits, EVEN_ROWS, FALLING, ODD_ROWS, RISING, UP};
use super::follow_up::NO_STRATEGY;
use super::node::{COLUMN_CELLS, Children, Node, PerColumn, for_each_group};
use super::score::win_score;
use crate::bitset::{has_several, members};

/// A kind of feature. It has a row for every cell and one for no cell, or as many rows for counts.
#[derive(Clone, Copy)]
enum Group {
    Deadline,
    Playable,
    MyThreat,
    TheirThreat,
    Mine,
    Theirs,
    NewThirdStoneCells,
    Move,
    NewThreat,
    ForcedReply,
    UnstoppedLines,
    LiveCellsTaken,
    Attack,
    ThreatsDenied,
    ThreatsGiven,
    Output,
}

const GROUP_ROWS: usize = 43;
pub const ROWS: usize = (Group::Output as usize + 1) * GROUP_ROWS;
pub const FIRST_OUTPUT_ROW: usize = Group::Output as usize * GROUP_ROWS;
/// Each player has weights for trying to win, and others for trying to hold out.
pub const ROLES: usize = 4;

/// The number within a group of each bit. No bit at all is number 64.
const CELL_ROWS: [u8; 65] = {
    let mut rows = [GROUP_ROWS as u8 - 1; 65];
    let mut cell = 0;
    while cell < 42 {
        rows[cell / 6 * 8 + cell % 6] = cell as u8;
        cell += 1;
    }
    rows
};

impl Group {
    #[inline(always)]
    fn row(self, number: u32) -> usize {
        self as usize * GROUP_ROWS + number as usize
    }

    #[inline(always)]
    fn lowest(self, cells: u64) -> usize {
        self.row(CELL_ROWS[cells.trailing_zeros() as usize].into())
    }

    #[inline(always)]
    fn each(self, cells: u64, add: &mut impl FnMut(usize)) {
        for cell in members(cells) {
            add(self.row(CELL_ROWS[cell].into()));
        }
    }
}

pub struct Features<'a> {
    node: &'a Node,
    children: &'a Children,
    target: i32,
    /// The empty cells of the mover's open lines that have two stones already.
    my_third_stone_cells: u64,
    third_stone_cells_after: PerColumn,
    /// The threats that the opponent would make by playing the move's cell, or the one over it.
    threats_denied: PerColumn,
    threats_given: PerColumn,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new<B: Bits>(node: &'a Node, children: &'a Children, target: i32) -> Self {
        let board = node.board;
        let [
            mut threats_denied,
            mut threats_given,
            mut third_stone_cells_after,
        ] = [PerColumn::default(); 3];
        for_each_group::<B>(
            node,
            #[inline(always)]
            |first| {
                let cell = B::splat(node.moves) & B::load(&COLUMN_CELLS[first..]);
                third_stone_cells(B::splat(board.mine) | cell, B::splat(board.empty()) ^ cell)
                    .store(&mut third_stone_cells_after[first..]);
                let over = (cell << 1) & B::splat(BOARD);
                let theirs = B::splat(board.theirs());
                let fresh = B::splat(board.empty() & !node.their_threats) & !cell;
                ((theirs | cell).completions() & fresh).store(&mut threats_denied[first..]);
                ((theirs | over).completions() & fresh).store(&mut threats_given[first..]);
            },
        );
        Self {
            node,
            children,
            target,
            my_third_stone_cells: third_stone_cells(board.mine, board.empty()),
            third_stone_cells_after,
            threats_denied,
            threats_given,
        }
    }

    #[inline(always)]
    pub fn role(&self) -> usize {
        2 * (self.node.stones & 1) as usize + usize::from(self.target > 0)
    }

    /// The rows that all moves share.
    #[inline(always)]
    pub fn of_node(&self, mut add: impl FnMut(usize)) {
        let node = self.node;
        let winners_score = self.target.max(1 - self.target);
        let moves_left = win_score(node.stones + 1) - winners_score;
        add(Group::Deadline.row(winners_score.clamp(0, 12) as u32));
        add(Group::Deadline.row(13 + moves_left.clamp(0, 21) as u32));
        Group::Playable.each(node.board.playable(), &mut add);
        Group::MyThreat.each(node.my_threats, &mut add);
        Group::TheirThreat.each(node.their_threats, &mut add);
        Group::Mine.each(node.board.mine & node.my_live_cells, &mut add);
        Group::Theirs.each(node.board.theirs() & node.their_live_cells, &mut add);
    }

    /// One move's own rows, and the row that turns the hidden units into its rank.
    #[inline(always)]
    pub fn of_move(&self, column: usize) -> ([usize; 9], usize) {
        let (node, children) = (self.node, self.children);
        let cell = node.moves & COLUMN_CELLS[column];
        let over = cell << 1;
        let new_threats = children.threats[column] & !node.my_threats;
        let replies = children.replies[column];
        let forces = !has_several(replies);
        let unstopped_lines = children.unstopped_lines[column];
        let live_cells_taken = node.their_live_cells & !children.their_live_cells[column];
        let threats_denied = self.threats_denied[column];
        let flag = |cells: u64| u32::from(cells != 0);
        let rows = [
            Group::Move.lowest(cell),
            Group::NewThirdStoneCells.row(
                (self.third_stone_cells_after[column] & !self.my_third_stone_cells)
                    .count_ones()
                    .min(9),
            ),
            Group::NewThreat.lowest(new_threats),
            Group::ForcedReply.lowest(if forces { replies } else { 0 }),
            Group::UnstoppedLines.row(
                (unstopped_lines & BOARD).count_ones().min(15)
                    + 16 * flag(unstopped_lines & NO_STRATEGY),
            ),
            Group::LiveCellsTaken
                .row(live_cells_taken.count_ones().min(10) + 11 * flag(cell & node.my_live_cells)),
            Group::Attack.row(
                parities(new_threats & !(node.their_threats << 1))
                    + 9 * u32::from(forces)
                    + 18 * u32::from(replies.count_ones() < node.moves.count_ones()),
            ),
            Group::ThreatsDenied.row(
                parities(threats_denied)
                    + 9 * flag(threats_denied & (node.board.playable() | over)),
            ),
            Group::ThreatsGiven.row(
                parities(self.threats_given[column])
                    + 9 * flag(over & self.my_third_stone_cells)
                    + 18 * flag(over & node.my_threats),
            ),
        ];
        (rows, Group::Output.lowest(cell))
    }
}

/// From 0 to 8: none, one or more threats on odd rows, by the same on even rows.
#[inline(always)]
fn parities(threats: u64) -> u32 {
    (threats & ODD_ROWS).count_ones().min(2) + 3 * (threats & EVEN_ROWS).count_ones().min(2)
}

#[inline(always)]
fn third_stone_cells<B: Bits>(stones: B, empty: B) -> B {
    let mut cells = B::splat(0);
    for step in [UP, FALLING, ACROSS, RISING] {
        cells = cells | ((stones | empty).lines(step) & stones.runs_with_two(step)).spread(step);
    }
    cells & empty
}
