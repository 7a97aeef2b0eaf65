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
    /// The index of its board among the [`Frames`], times 64, plus its cell there.
    pub id: u16,
}

/// The different boards that the mover's turn can leave, before the stone is placed.
///
/// Placing and then turning reaches the same boards as turning and then placing.
pub(super) struct Frames {
    boards: [Board; 8],
    pub count: usize,
}

impl Frames {
    pub fn new(rules: &Rules, board: Board) -> Self {
        let mut frames = Self {
            boards: [board; 8],
            count: usize::from(!rules.turns),
        };
        for turn in Turn::ALL.into_iter().filter(|_| rules.turns) {
            let turned = board.turned(turn);
            if !frames.boards[..frames.count].contains(&turned) {
                frames.boards[frames.count] = turned;
                frames.count += 1;
            }
        }
        frames
    }

    pub fn board_after(&self, child: Child) -> Board {
        self.boards[usize::from(child.id / 64)].with_stone(u32::from(child.id % 64))
    }

    /// Adds the children of one frame, and says whether it also has a move that draws for certain.
    /// The mover must have no win in one.
    pub fn expand(&self, rules: &Rules, frame: usize, children: &mut Vec<Child>) -> bool {
        let board = self.boards[frame];
        let empty = rules.empty(board);
        let threat = rules.reach(board.theirs);
        if threat.complete {
            return rules.reach(board.mine).finishing(empty) != 0;
        }
        if empty.is_power_of_two() {
            return true;
        }
        let mut cells = rules.safe_cells(board, threat);
        if cells == 0 {
            return false;
        }
        let survey = rules.survey(board, cells);
        if !rules.turns && survey.live == 0 {
            return true;
        }
        if !rules.turns && rules.gravity.is_none() {
            // Here an extra stone never hurts, so one that can join no shape is never best.
            cells &= survey.live;
        }
        children.extend(members(cells).map(|cell| Child {
            score: (survey.score + survey.gains[cell]).clamp(-MAX_STATIC, MAX_STATIC),
            id: (frame * 64) as u16 + cell as u16,
        }));
        false
    }
}
