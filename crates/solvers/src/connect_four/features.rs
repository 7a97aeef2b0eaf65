//! What the move-ordering network sees of a node and of each move, as rows of its weights.

use inarow_search::bitset::{has_several, members};
use inarow_search::vector::InstructionSet;

use super::bits::Bits;
use super::follow_up::NO_STRATEGY;
use super::four_boards::FourBoards;
use super::grid::Grid;
use super::layout::{Direction, Layout, NO_CELL};
use super::node::{Children, Node, for_each_group, moved};
use super::score::win_score;

/// A kind of feature. It has a row for every cell and one for no cell, or as many rows for counts.
#[derive(Clone, Copy)]
enum Group {
    Deadline,
    Playable,
    MyThreat,
    TheirThreat,
    /// Off the classic board, these two are of the stones near the move.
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

const GROUP_ROWS: usize = NO_CELL as usize + 1;
pub const ROWS: usize = (Group::Output as usize + 1) * GROUP_ROWS;
pub const FIRST_OUTPUT_ROW: usize = Group::Output as usize * GROUP_ROWS;
/// Each player has weights for trying to win, and others for trying to hold out.
pub const ROLES: usize = 4;

impl Group {
    #[inline(always)]
    fn row(self, number: u32) -> usize {
        self as usize * GROUP_ROWS + number as usize
    }

    #[inline(always)]
    fn lowest(self, layout: &Layout, cells: u64) -> usize {
        self.row(layout.cell_classes[cells.trailing_zeros() as usize].into())
    }

    #[inline(always)]
    fn each(self, layout: &Layout, cells: u64, add: &mut impl FnMut(usize)) {
        for cell in members(cells) {
            add(self.row(layout.cell_classes[cell].into()));
        }
    }
}

pub struct Features<'a, G: Grid> {
    node: &'a Node<G>,
    children: &'a Children<G>,
    target: i32,
    /// The empty cells of the mover's open lines that have two stones already.
    my_third_stone_cells: u64,
    third_stone_cells_after: G::PerColumn<u64>,
    /// The threats that the opponent would make by playing the move's cell, or the one over it.
    threats_denied: G::PerColumn<u64>,
    threats_given: G::PerColumn<u64>,
}

impl<'a, G: Grid> Features<'a, G> {
    /// How many of the rows that [`Self::of_move`] gives are in use.
    pub const MOVE_ROWS: usize = if G::IS_CLASSIC { 9 } else { 11 };

    #[inline(always)]
    pub fn new<I: InstructionSet>(
        node: &'a Node<G>,
        children: &'a Children<G>,
        target: i32,
    ) -> Self {
        let (board, grid) = (node.board, node.board.grid);
        let [
            mut threats_denied,
            mut threats_given,
            mut third_stone_cells_after,
        ] = [G::per_column(0); 3];
        for_each_group(
            node,
            #[inline(always)]
            |first| {
                let [cell, mine, _] = moved::<G, I>(node, first);
                third_stone_cells(grid, mine, FourBoards::splat(board.empty()) ^ cell)
                    .store(&mut third_stone_cells_after.as_mut()[first..]);
                let over = grid.above(cell, 1) & FourBoards::splat(grid.layout().board);
                let theirs = FourBoards::splat(board.theirs());
                let fresh = FourBoards::splat(board.empty() & !node.their_threats) & !cell;
                (grid.completions(theirs | cell) & fresh)
                    .store(&mut threats_denied.as_mut()[first..]);
                (grid.completions(theirs | over) & fresh)
                    .store(&mut threats_given.as_mut()[first..]);
            },
        );
        Self {
            node,
            children,
            target,
            my_third_stone_cells: third_stone_cells(grid, board.mine, board.empty()),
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
        let (node, layout) = (self.node, self.node.board.grid.layout());
        let winners_score = self.target.max(1 - self.target);
        let moves_left = win_score(node.stones + 1) - winners_score;
        add(Group::Deadline.row(winners_score.clamp(0, 12) as u32));
        add(Group::Deadline.row(13 + moves_left.clamp(0, 21) as u32));
        Group::Playable.each(layout, node.board.playable(), &mut add);
        Group::MyThreat.each(layout, node.my_threats, &mut add);
        Group::TheirThreat.each(layout, node.their_threats, &mut add);
        if G::IS_CLASSIC {
            Group::Mine.each(layout, node.board.mine & node.my_live_cells, &mut add);
            Group::Theirs.each(
                layout,
                node.board.theirs() & node.their_live_cells,
                &mut add,
            );
        } else {
            add(Group::Deadline.row(35 + layout.rows.clamp(4, 7) - 4));
            add(Group::Deadline.row(39 + (layout.columns as u32 / 2).clamp(2, 5) - 2));
        }
    }

    /// One move's own rows, and the row that turns the hidden units into its rank.
    #[inline(always)]
    pub fn of_move(&self, column: usize) -> ([usize; 11], usize) {
        let (node, children) = (self.node, self.children);
        let (grid, layout) = (node.board.grid, node.board.grid.layout());
        let cell = node.moves & layout.column_cells[column];
        let over = grid.above(cell, 1);
        let new_threats = children.threats[column] & !node.my_threats;
        let replies = children.replies[column];
        let forces = !has_several(replies);
        let unstopped_lines = children.unstopped_lines[column];
        let live_cells_taken = node.their_live_cells & !children.their_live_cells[column];
        let threats_denied = self.threats_denied[column];
        let flag = |cells: u64| u32::from(cells != 0);
        let [beside, aligned] = layout.neighbours[cell.trailing_zeros() as usize % 64];
        let mine = node.board.mine & node.my_live_cells;
        let theirs = node.board.theirs() & node.their_live_cells;
        let count = |cells: u64, most: u32| cells.count_ones().min(most);
        let room = count(layout.column_cells[column] & node.board.empty() & !cell, 3);
        let rows = [
            Group::Move.lowest(layout, cell),
            Group::NewThirdStoneCells.row(
                (self.third_stone_cells_after[column] & !self.my_third_stone_cells)
                    .count_ones()
                    .min(9),
            ),
            Group::NewThreat.lowest(layout, new_threats),
            Group::ForcedReply.lowest(layout, if forces { replies } else { 0 }),
            Group::UnstoppedLines.row(
                (unstopped_lines & !NO_STRATEGY).count_ones().min(15)
                    + 16 * flag(unstopped_lines & NO_STRATEGY),
            ),
            Group::LiveCellsTaken
                .row(live_cells_taken.count_ones().min(10) + 11 * flag(cell & node.my_live_cells)),
            Group::Attack.row(
                parities(layout, new_threats & !grid.above(node.their_threats, 1))
                    + 9 * u32::from(forces)
                    + 18 * u32::from(replies.count_ones() < node.moves.count_ones()),
            ),
            Group::ThreatsDenied.row(
                parities(layout, threats_denied)
                    + 9 * flag(threats_denied & (node.board.playable() | over)),
            ),
            Group::ThreatsGiven.row(
                parities(layout, self.threats_given[column])
                    + 9 * flag(over & self.my_third_stone_cells)
                    + 18 * flag(over & node.my_threats),
            ),
            Group::Mine.row(7 * count(mine & aligned, 5) + count(theirs & aligned, 6)),
            Group::Theirs.row(9 * room + 3 * count(mine & beside, 2) + count(theirs & beside, 2)),
        ];
        (rows, Group::Output.lowest(layout, cell))
    }
}

/// From 0 to 8: none, one or more threats on odd rows, by the same on even rows.
#[inline(always)]
fn parities(layout: &Layout, threats: u64) -> u32 {
    (threats & layout.odd_rows).count_ones().min(2)
        + 3 * (threats & layout.even_rows).count_ones().min(2)
}

#[inline(always)]
fn third_stone_cells<G: Grid, B: Bits>(grid: G, stones: B, empty: B) -> B {
    let mut cells = B::splat(0);
    for direction in Direction::ALL {
        let (open, step) = (grid.lines(stones | empty, direction), grid.step(direction));
        cells = cells | (open & stones.runs_with_two(step)).spread(step);
    }
    cells & empty
}
