//! The moves and the static score of games in which a shape loses.

use inarow_engine::{Bitboard, Turn};

use super::board::Board;
use super::estimate::{ByCell, Evaluation};
use super::places::for_open_places;
use super::rules::Rules;
use super::tactics::only_cell;

impl<const WORDS: usize> Rules<WORDS> {
    /// The playable cells on which the mover's stone completes no shape of its own.
    pub(super) fn harmless_cells(&self, board: Board<WORDS>) -> Bitboard<WORDS> {
        let playable = self.playable(board);
        playable - self.progress(board.own()).finishing(playable)
    }

    /// Those where that holds both before and after `turn`, as they lie after it.
    fn harmless_through(&self, board: Board<WORDS>, turn: Turn) -> Bitboard<WORDS> {
        self.turned(self.harmless_cells(board), turn)
            & self.harmless_cells(self.turned_board(board, turn))
    }

    /// Whether the mover has a turn that leaves a shape for the opponent alone.
    pub(super) fn turns_opponent_into_shape(&self, board: Board<WORDS>) -> bool {
        self.turns.iter().any(|&turn| {
            self.shapes.any_within(self.turned(board.opposing(), turn))
                && !self.harmless_through(board, turn).is_empty()
        })
    }

    /// The cells where a stone lets the opponent turn the mover's shape into place, and win.
    pub(super) fn exposed_cells(&self, board: Board<WORDS>) -> Bitboard<WORDS> {
        let opponent = Board {
            mine: board.theirs,
            theirs: board.mine,
            ..board
        };
        let mut exposed = Bitboard::NONE;
        for (turn, cells) in self.finishing_turns(board.own(), self.empty(board)) {
            let replies = self.harmless_through(opponent, turn);
            if !replies.is_empty() {
                exposed |= self.turned(cells - only_cell(replies), turn.reversed());
            }
        }
        exposed
    }

    /// What each side has built counts against it. Whoever runs out of harmless cells first loses,
    /// so each cell that would complete a shape counts too, but only once.
    pub(super) fn evaluate_avoiding(
        &self,
        board: Board<WORDS>,
        cells: Bitboard<WORDS>,
    ) -> Evaluation<WORDS> {
        let mut found = Evaluation {
            score: 0,
            gains: ByCell::filled(0),
            live: Bitboard::NONE,
        };
        let empty = self.empty(board);
        let (mut closed_to_me, mut closed_to_them) = (Bitboard::NONE, Bitboard::NONE);
        // By cell, those that a stone there closes to the mover.
        let mut closes = ByCell::<_, WORDS>::filled(Bitboard::NONE);
        // A shape that lacks one stone counts through its closed cell.
        let weight = |missing| if missing > 1 { self.weight(missing) } else { 0 };
        for_open_places(&self.shapes, board, |places| {
            let missing = places.missing();
            let (worth, gain) = match places.is_mine {
                true => (
                    weight(missing),
                    weight(missing.saturating_sub(1)) - weight(missing),
                ),
                false => (-weight(missing), weight(missing)),
            };
            found.score -= worth * places.anchors.len() as i32;
            found.live |= places.cells();
            if gain != 0 {
                found
                    .gains
                    .add(places.pattern, places.anchors, cells, -gain);
            }
            match (missing, places.is_mine) {
                (1, true) => closed_to_me |= places.cells() & empty,
                (1, false) => closed_to_them |= places.cells() & empty,
                (2, true) => {
                    for lacking in places.each().map(|place| place & empty) {
                        (lacking.iter())
                            .for_each(|cell| closes[cell] |= lacking - Bitboard::only(cell));
                    }
                }
                _ => {}
            }
        });
        for cell in cells {
            let theirs = closed_to_them - Bitboard::only(cell);
            let lead = theirs.len() as i32 - (closed_to_me | closes[cell]).len() as i32;
            found.gains[cell] += lead * 2 * self.weight(1);
        }
        found
    }
}
