//! Wins with one move, and the placements that allow none.

use inarow_engine::{Bitboard, Progress, Turn};

use super::board::Board;
use super::rules::Rules;

impl<const WORDS: usize> Rules<WORDS> {
    #[inline]
    pub(super) fn progress(&self, stones: Bitboard<WORDS>) -> Progress<WORDS> {
        self.shapes.progress(stones)
    }

    /// The empty cells that would complete a shape of the mover's, and of its opponent's.
    #[inline]
    pub(crate) fn threats(&self, board: Board<WORDS>) -> [Bitboard<WORDS>; 2] {
        [board.own(), board.opposing()]
            .map(|stones| self.progress(stones).finishing(self.empty(board)))
    }

    /// The turns after which one more of `stones` makes a shape, with the cells where, once turned.
    pub(super) fn finishing_turns(
        &self,
        stones: Bitboard<WORDS>,
        empty: Bitboard<WORDS>,
    ) -> impl Iterator<Item = (Turn, Bitboard<WORDS>)> {
        let has_enough = !self.turns.is_empty() && stones.len() + 1 >= self.shape_size;
        let turns = if has_enough { self.turns } else { &[] };
        turns.iter().filter_map(move |&turn| {
            let near = self
                .progress(self.turned(stones, turn))
                .finishing(self.cells);
            let cells = (!near.is_empty()).then(|| near & self.turned(empty, turn))?;
            (!cells.is_empty()).then_some((turn, cells))
        })
    }

    /// Whether the side to move can win with one move.
    pub fn wins_at_once(&self, board: Board<WORDS>) -> bool {
        if self.avoids {
            return self.turns_opponent_into_shape(board);
        }
        !self
            .progress(board.own())
            .finishing(self.playable(board))
            .is_empty()
            || self
                .finishing_turns(board.own(), self.empty(board))
                .any(|(turn, _)| !self.shapes.any_within(self.turned(board.opposing(), turn)))
    }

    /// The cells where a stone leaves the opponent no win with one move. In a turning game, `board`
    /// is as the mover's turn leaves it, and `threat` is the reach of the opponent's stones there.
    pub(super) fn safe_cells(
        &self,
        board: Board<WORDS>,
        threat: Progress<WORDS>,
    ) -> Bitboard<WORDS> {
        let (empty, playable) = (self.empty(board), self.playable(board));
        if board.moves_again {
            return playable;
        } else if self.avoids {
            return playable - self.exposed_cells(board);
        }
        let threats = threat.finishing(empty);
        let mut safe = playable;
        if !(threats & playable).is_empty() {
            safe = only_cell(threats & playable);
        }
        if let Some(width) = self.gravity {
            safe -= threats << width;
        }
        if safe.is_empty() {
            return safe;
        }
        for (turn, cells) in self.finishing_turns(board.opposing(), empty) {
            // A turn that makes both shapes only draws.
            let drawing = self
                .progress(self.turned(board.own(), turn))
                .finishing(self.turned(empty, turn));
            safe &= self.turned(only_cell(cells) | drawing, turn.reversed());
        }
        safe
    }
}

/// One stone can block one cell and no more.
#[inline]
pub(super) fn only_cell<const WORDS: usize>(cells: Bitboard<WORDS>) -> Bitboard<WORDS> {
    if cells.has_several() {
        Bitboard::NONE
    } else {
        cells
    }
}
