//! The moves worth searching from a board.

use inarow_engine::Turn;

use super::estimate::MAX_STATIC;
use super::rules::{Board, Rules};
use crate::bitset::members;

/// A move after which the game goes on, and the opponent has no win in one.
#[derive(Clone, Copy)]
pub(super) struct Child {
    /// The static score for the mover.
    pub score: i32,
    /// The index of its board among the [`TurnedBoards`], times 64, plus its cell there.
    pub id: u16,
}

impl Child {
    fn new(board_index: usize, cell: usize, score: i32) -> Self {
        Self {
            score: score.clamp(-MAX_STATIC, MAX_STATIC),
            id: (board_index * 64 + cell) as u16,
        }
    }
}

/// The different boards that the mover's turn can leave, before the stone is placed.
///
/// Placing and then turning reaches the same boards as turning and then placing.
pub(super) struct TurnedBoards {
    boards: [Board; 8],
    /// Under avoid: each board's cells where the stone makes no shape before the turn.
    harmless: [u64; 8],
    pub count: usize,
}

impl TurnedBoards {
    pub fn new(rules: &Rules, board: Board) -> Self {
        let harmless = match rules.avoids {
            true => rules.harmless_cells(board),
            false => 0,
        };
        let mut boards = Self {
            boards: [board; 8],
            harmless: [if rules.turns { 0 } else { harmless }; 8],
            count: usize::from(!rules.turns),
        };
        for turn in Turn::ALL.into_iter().filter(|_| rules.turns) {
            let turned = rules.turned_board(board, turn);
            let known = boards.boards[..boards.count].iter();
            let index = known.take_while(|&&known| known != turned).count();
            boards.boards[index] = turned;
            boards.count = boards.count.max(index + 1);
            if rules.avoids {
                boards.harmless[index] |= rules.turned(harmless, turn);
            }
        }
        boards
    }

    pub fn board_after(&self, child: Child) -> Board {
        self.boards[usize::from(child.id / 64)].with_stone(u32::from(child.id % 64))
    }

    /// Adds the children of one board, and says whether it also has a move that draws for certain.
    /// The mover must have no win in one.
    pub fn expand(&self, rules: &Rules, board_index: usize, children: &mut Vec<Child>) -> bool {
        let board = self.boards[board_index];
        if rules.avoids {
            let add = |cell, score| children.push(Child::new(board_index, cell, score));
            return rules.expand_avoiding(board, self.harmless[board_index], add);
        }
        let empty = rules.empty(board);
        let threat = rules.progress(board.theirs);
        if threat.complete {
            return rules.progress(board.mine).finishing(empty) != 0;
        }
        if empty.is_power_of_two() {
            return true;
        }
        let mut cells = rules.safe_cells(board, threat);
        if cells == 0 {
            return false;
        }
        let evaluation = rules.evaluate(board, cells);
        if !rules.turns && evaluation.live == 0 {
            return true;
        }
        if !rules.turns && rules.gravity.is_none() {
            // Here an extra stone never hurts, so one that can join no shape is never best.
            cells &= evaluation.live;
        }
        let score = |cell: usize| evaluation.score + evaluation.gains[cell];
        children.extend(members(cells).map(|cell| Child::new(board_index, cell, score(cell))));
        false
    }
}
