//! Mistakes about the notation that make a sound bot look weak.

use inarow_engine::{Move, Position};

use super::cases::Goal;

/// A move that was legal, and missed its goal.
pub(super) struct Miss {
    pub(super) position: Position,
    pub(super) mv: Move,
    pub(super) goal: Goal,
}

/// The move that a bot meant, if it makes a certain mistake.
type Meant = fn(&Position, Move) -> Option<Move>;

const MISREADINGS: [(&str, Meant); 3] = [
    (
        "its moves seem to count from 0, and must count from 1",
        counted_from_zero,
    ),
    (
        "it seems to turn the wrong way: + is clockwise",
        turned_backwards,
    ),
    (
        "it seems to count rows from the top: a1 is the bottom left cell",
        rows_from_the_top,
    ),
];

/// The mistake that explains every one of `misses`, if they are too many for that to be chance.
pub(super) fn explain(misses: &[Miss]) -> Option<&'static str> {
    const FEWEST: usize = 3;
    let explains = |meant: Meant, miss: &Miss| {
        let mv = meant(&miss.position, miss.mv).and_then(|mv| miss.position.check(mv).ok());
        mv.is_some_and(|mv| (miss.goal)(&miss.position, mv))
    };
    let mut all = MISREADINGS.into_iter().filter(|_| misses.len() >= FEWEST);
    let (advice, _) = all.find(|&(_, meant)| misses.iter().all(|miss| explains(meant, miss)))?;
    Some(advice)
}

fn counted_from_zero(position: &Position, mv: Move) -> Option<Move> {
    let number: usize = position.variant().write_move(mv).parse().ok()?;
    position.parse_move(&(number + 1).to_string()).ok()
}

fn turned_backwards(_: &Position, mv: Move) -> Option<Move> {
    Some(Move::new(mv.cell(), Some(mv.turn()?.reversed())))
}

fn rows_from_the_top(position: &Position, mv: Move) -> Option<Move> {
    let variant = position.variant();
    let (row, column) = variant.coordinates(mv.cell());
    let cell = variant.cell(variant.rows() - 1 - row, column)?;
    let is_named = variant.write_cell(cell).starts_with(char::is_alphabetic);
    is_named.then(|| Move::new(cell, mv.turn()))
}
