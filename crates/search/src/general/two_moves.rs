//! Shapes that one turn of two moves completes, where a shape wins and nothing turns.

use inarow_engine::{Bitboard, Goal, Variant};

use super::board::Board;
use super::places::for_open_places;
use super::rules::Rules;

/// A place that two moves would fill.
#[derive(Clone, Copy)]
pub struct NearShape<const WORDS: usize> {
    pub is_mine: bool,
    pub place: Bitboard<WORDS>,
    /// The one or two cells to play. A dropped stone may need another under it.
    pub needed: Bitboard<WORDS>,
}

/// Whether [`Rules::near_shapes`] tells anything in this game.
pub fn has_near_shapes(variant: Variant) -> bool {
    variant.moves_per_turn() > 1 && variant.goal() == Goal::Make && variant.turns().is_empty()
}

impl<const WORDS: usize> Rules<WORDS> {
    /// Both sides'.
    pub fn near_shapes(&self, board: Board<WORDS>) -> Vec<NearShape<WORDS>> {
        let (mut found, empty) = (Vec::new(), self.empty(board));
        if !has_near_shapes(self.variant) {
            return found;
        }
        let with_support = |cells: Bitboard<WORDS>| match self.gravity {
            Some(width) => cells | ((cells << width) & empty),
            None => cells,
        };
        for_open_places(&self.shapes, board, |places| {
            for place in places.each().take_while(|_| places.missing() <= 2) {
                let needed = with_support(with_support(place & empty));
                if needed.len() <= 2 {
                    found.push(NearShape {
                        is_mine: places.is_mine,
                        place,
                        needed,
                    });
                }
            }
        });
        found
    }

    /// The cells that begin a win in this turn.
    pub(super) fn winning_starts(
        &self,
        board: Board<WORDS>,
        near: &[NearShape<WORDS>],
    ) -> Bitboard<WORDS> {
        let mine = near
            .iter()
            .filter(|shape| shape.is_mine && board.moves_again);
        mine.fold(Bitboard::NONE, |all, shape| all | shape.needed) & self.playable(board)
    }

    /// Those of `cells` after which the mover can still be in the way of all the opponent's.
    pub(super) fn defences(
        &self,
        board: Board<WORDS>,
        near: &[NearShape<WORDS>],
        cells: Bitboard<WORDS>,
    ) -> Bitboard<WORDS> {
        let common_to_all_but = |stone: Bitboard<WORDS>| {
            let left =
                (near.iter()).filter(|shape| !shape.is_mine && (shape.needed & stone).is_empty());
            left.fold(self.cells, |common, shape| common & shape.needed)
        };
        let common = common_to_all_but(Bitboard::NONE);
        if !board.moves_again {
            return cells & common;
        } else if !common.is_empty() {
            return cells;
        }
        let threatened = near
            .iter()
            .fold(Bitboard::NONE, |all, shape| all | shape.needed);
        let leaves_one = |&cell: &_| !common_to_all_but(Bitboard::only(cell)).is_empty();
        (cells & threatened).iter().filter(leaves_one).collect()
    }
}
