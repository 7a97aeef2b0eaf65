//! The moves and the static score of games in which a shape loses.

use inarow_engine::Turn;

use super::rules::{Board, Rules};
use crate::bitset::{lowest, members};

/// What each side has built against itself.
struct Burdens {
    /// As if shapes won, for the side to move.
    building: i32,
    /// The empty cells that would complete a shape: the mover's, and the opponent's.
    closed: [u64; 2],
    /// By cell: what a stone there adds to `building`, and the cells that it closes to the mover.
    gains: [(i32, u64); 64],
    /// The cells of the shapes that either side can still make.
    live: u64,
}

impl Rules {
    /// The playable cells on which the mover's stone completes no shape of its own.
    pub(super) fn harmless_cells(&self, board: Board) -> u64 {
        let playable = self.playable(board);
        playable & !self.progress(board.mine).finishing(playable)
    }

    /// Whether the mover has a turn that leaves a shape for the opponent alone.
    pub(super) fn turns_opponent_into_shape(&self, board: Board) -> bool {
        if !self.turns {
            return false;
        }
        let theirs = self.progress_of_each(Turn::ALL.map(|turn| self.turned(board.theirs, turn)));
        let mut turns = Turn::ALL.into_iter().zip(theirs);
        turns.any(|(turn, theirs)| {
            theirs.complete
                && self.turned(self.harmless_cells(board), turn)
                    & self.harmless_cells(self.turned_board(board, turn))
                    != 0
        })
    }

    /// Calls `add` with each cell that neither loses nor allows a win in one, and its score. Says
    /// whether some move draws for certain. `board` is as the mover's turn leaves it, and a stone
    /// on `harmless` made no shape before that turn.
    pub(super) fn expand_avoiding(
        &self,
        board: Board,
        harmless: u64,
        mut add: impl FnMut(usize, i32),
    ) -> bool {
        let mut cells = harmless;
        if self.turns {
            if self.progress(board.theirs).complete {
                // The mover has no win in one, so it has a shape too.
                return cells != 0;
            }
            cells &= self.harmless_cells(board);
        }
        if cells == 0 || self.empty(board).is_power_of_two() {
            return cells != 0;
        }
        if self.turns {
            let exposed = members(cells & self.exposed_cells(board));
            for cell in exposed.filter(|&cell| self.wins_at_once(board.with_stone(cell as u32))) {
                cells ^= 1 << cell;
            }
        }
        let burdens = self.burdens(board, cells);
        if !self.turns && burdens.live == 0 {
            return true;
        }
        if !self.turns && self.gravity.is_none() {
            // The cells that can join no shape are all alike.
            cells = cells & burdens.live | lowest(cells & !burdens.live);
        }
        for cell in members(cells) {
            let ([mine, theirs], (gain, closes)) = (burdens.closed, burdens.gains[cell]);
            let closed = [mine | closes, theirs & !(1 << cell)];
            add(cell, self.burden_score(burdens.building + gain, closed));
        }
        false
    }

    /// The empty cells where a stone would let some turn complete the mover's shape.
    fn exposed_cells(&self, board: Board) -> u64 {
        let mine = self.progress_of_each(Turn::ALL.map(|turn| self.turned(board.mine, turn)));
        let exposed = Turn::ALL
            .into_iter()
            .zip(mine)
            .map(|(turn, mine)| self.turned(mine.finishing(self.cells), turn.reversed()));
        exposed.fold(0, |all, cells| all | cells)
    }

    /// The static score for the side to move.
    pub(super) fn score_avoiding(&self, board: Board) -> i32 {
        let burdens = self.burdens(board, 0);
        self.burden_score(burdens.building, burdens.closed)
    }

    /// Whoever runs out of harmless cells first loses, so each closed cell counts, but only once.
    fn burden_score(&self, building: i32, [mine, theirs]: [u64; 2]) -> i32 {
        let lead = theirs.count_ones() as i32 - mine.count_ones() as i32;
        lead * 2 * self.weight(1) - building
    }

    /// Gains are filled in for `cells` only.
    fn burdens(&self, board: Board, cells: u64) -> Burdens {
        let mut burdens = Burdens {
            building: 0,
            closed: [0; 2],
            gains: [(0, 0); 64],
            live: 0,
        };
        // A shape that lacks one stone counts through its closed cell.
        let weight = |missing| if missing > 1 { self.weight(missing) } else { 0 };
        for &shape in &self.shapes {
            let (mine, theirs) = (shape & board.mine, shape & board.theirs);
            if mine != 0 && theirs != 0 {
                continue;
            }
            let open = shape ^ mine ^ theirs;
            let missing = open.count_ones();
            burdens.live |= shape;
            burdens.closed[usize::from(theirs != 0)] |= if missing == 1 { open } else { 0 };
            let (worth, gain) = match theirs {
                0 => (
                    weight(missing),
                    weight(missing.saturating_sub(1)) - weight(missing),
                ),
                _ => (-weight(missing), weight(missing)),
            };
            burdens.building += worth;
            let closes = if theirs == 0 && missing == 2 { open } else { 0 };
            for cell in members(open & cells) {
                burdens.gains[cell].0 += gain;
                burdens.gains[cell].1 |= closes & !(1 << cell);
            }
        }
        burdens
    }
}
