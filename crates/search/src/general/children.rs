//! The moves worth searching from a board.

use inarow_engine::{Bitboard, Cell, Turn};

use super::board::Board;
use super::rules::Rules;

/// More than any board has, and a power of two.
const CELLS_PER_BOARD: usize = 512;

/// A move after which the game goes on. If it ends the turn, the opponent has no win with one move.
#[derive(Clone, Copy)]
pub(super) struct Child {
    /// The static score for the mover.
    pub score: i32,
    /// Made of the index of its [`TurnedBoard`] among its node's, and its cell there.
    pub id: u16,
}

impl Child {
    #[inline]
    pub fn board_index(self) -> usize {
        usize::from(self.id) / CELLS_PER_BOARD
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::from_index(usize::from(self.id) % CELLS_PER_BOARD).expect("it was made from a cell")
    }
}

/// A board that the mover's turn of a quadrant can leave, before the stone is placed.
///
/// Placing and then turning reaches the same boards as turning and then placing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TurnedBoard<const WORDS: usize> {
    pub board: Board<WORDS>,
    /// Under avoid: its cells where the stone makes no shape before the turn.
    harmless: Bitboard<WORDS>,
}

/// What a board's moves that are not children bring for certain, at best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Certain {
    Loss,
    Draw,
    /// With the second move of this turn.
    Win,
}

impl<const WORDS: usize> Rules<WORDS> {
    /// Adds the different ones to `boards`.
    pub(super) fn turn_boards(&self, board: Board<WORDS>, boards: &mut Vec<TurnedBoard<WORDS>>) {
        let (unturned, first) = (self.unturned(board), boards.len());
        if self.turns.is_empty() {
            boards.push(unturned);
        }
        for &turn in self.turns {
            let turned = self.carry(unturned, turn);
            match (boards[first..].iter_mut()).find(|known| known.board == turned.board) {
                Some(known) => known.harmless |= turned.harmless,
                None => boards.push(turned),
            }
        }
    }

    #[inline]
    pub(crate) fn unturned(&self, board: Board<WORDS>) -> TurnedBoard<WORDS> {
        let harmless = match self.avoids {
            true => self.harmless_cells(board),
            false => Bitboard::NONE,
        };
        TurnedBoard { board, harmless }
    }

    #[inline]
    fn carry(&self, unturned: TurnedBoard<WORDS>, turn: Turn) -> TurnedBoard<WORDS> {
        TurnedBoard {
            board: self.turned_board(unturned.board, turn),
            harmless: match self.avoids {
                true => self.turned(unturned.harmless, turn),
                false => unturned.harmless,
            },
        }
    }

    /// The board after the turn of this index.
    pub(crate) fn after_turn(&self, board: Board<WORDS>, turn: usize) -> TurnedBoard<WORDS> {
        self.carry(self.unturned(board), self.turns[turn])
    }

    /// The indices of the turns, without those that come to the same as an earlier one.
    pub(crate) fn distinct_turns(&self, board: Board<WORDS>) -> impl Iterator<Item = usize> {
        let (unturned, mut seen) = (self.unturned(board), Vec::with_capacity(self.turns.len()));
        (0..self.turns.len()).filter(move |&index| {
            let turned = self.carry(unturned, self.turns[index]);
            let is_new = !seen.contains(&turned);
            seen.push(turned);
            is_new
        })
    }

    /// Adds the children of one board. The mover must have no win with one move.
    // Its tables must not lie in the frames of the search, which may be hundreds deep.
    #[inline(never)]
    pub(super) fn expand(
        &self,
        turned: TurnedBoard<WORDS>,
        board_index: usize,
        children: &mut Vec<Child>,
    ) -> Certain {
        let board = turned.board;
        let mut cells = match self.open_cells(turned) {
            Ok(cells) if !cells.is_empty() => cells,
            Ok(_) => return Certain::Loss,
            Err(certain) => return certain,
        };
        let evaluation = self.evaluate(board, cells);
        if self.turns.is_empty() && evaluation.live.is_empty() {
            return Certain::Draw;
        }
        if self.only_shapes_count {
            // The cells that can join no shape are all alike, and of no use unless a shape loses.
            let idle = (cells - evaluation.live).iter().take(self.avoids.into());
            cells = idle.fold(cells & evaluation.live, Bitboard::with);
        }
        children.extend(cells.iter().map(|cell| Child {
            score: evaluation.after(cell),
            id: (board_index * CELLS_PER_BOARD + cell.index()) as u16,
        }));
        Certain::Loss
    }

    /// The cells that do not plainly lose, unless the result is certain.
    pub(crate) fn open_cells(
        &self,
        TurnedBoard { board, harmless }: TurnedBoard<WORDS>,
    ) -> Result<Bitboard<WORDS>, Certain> {
        let draw_on = |cells: Bitboard<WORDS>| match cells.is_empty() {
            true => Err(Certain::Loss),
            false => Err(Certain::Draw),
        };
        let (empty, threat) = (self.empty(board), self.progress(board.opposing()));
        let mut cells = empty;
        if threat.is_complete {
            // The mover has no win with one move, so the best that it has is a shape for both.
            return draw_on(match self.avoids {
                true => harmless,
                false => self.progress(board.own()).finishing(empty),
            });
        } else if self.avoids && self.turns.is_empty() {
            cells = harmless;
        } else if self.avoids {
            cells = harmless & self.harmless_cells(board);
        }
        if !empty.has_several() {
            return draw_on(cells);
        }
        cells &= self.safe_cells(board, threat);
        let near = self.near_shapes(board);
        if !self.winning_starts(board, &near).is_empty() {
            return Err(Certain::Win);
        }
        // Some stone of this turn must be in the way of this shape, so the first may as well be.
        if let Some(first) = near.iter().find(|shape| !shape.is_mine) {
            cells = self.defences(board, &near, cells & first.needed);
        }
        Ok(cells)
    }
}
