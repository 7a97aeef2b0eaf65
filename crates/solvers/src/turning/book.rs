//! The book: how soon `x` wins from each opening.

use std::collections::HashMap;
use std::sync::LazyLock;

use inarow_engine::{Position, Side, Start, Variant};

use super::board::{Board, image};
use crate::data_lines;

/// A win within this many moves takes a few milliseconds to find, so the book ends there.
pub(super) const QUICK_MOVES: u8 = 4;

/// How many more moves `x` needs to win, for each position up to the board's symmetries.
pub(super) struct Book(HashMap<(Board, Side), u8>);

impl Book {
    pub fn of(variant: Variant) -> Option<&'static Self> {
        static PENTAGOLE: LazyLock<Book> = LazyLock::new(|| {
            let text = include_str!("../../data/pentagole-book.tsv");
            Book::parse(Variant::PENTAGOLE, text).expect("a test reads the book")
        });
        (variant.restates() == Some(Variant::PENTAGOLE)).then(|| &*PENTAGOLE)
    }

    fn parse(variant: Variant, text: &str) -> Option<Self> {
        let mut book = HashMap::new();
        for line in data_lines(text) {
            let mut columns = line.split('\t');
            let position = Start::parse(variant, columns.next()?).ok()?.position();
            let needed = columns.next()?.parse::<u8>().ok()? - position.stones(Side::X).len() as u8;
            book.insert(key(&position), needed);
            if let Ok(mv) = position.parse_move(columns.next()?) {
                book.insert(key(&position.after(mv)), needed - 1);
            }
        }
        let empty = Position::new(variant);
        let first_moves = empty
            .legal_moves()
            .filter_map(|mv| book.get(&key(&empty.after(mv))));
        let fastest = first_moves.min()? + 1;
        book.insert(key(&empty), fastest);
        Some(Self(book))
    }

    /// Exactly how many more moves `x` needs to win, if the book says.
    pub fn moves_to_win(&self, position: &Position) -> Option<u8> {
        self.0.get(&key(position)).copied()
    }
}

pub(super) fn key(position: &Position) -> (Board, Side) {
    (image(position), position.to_move())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use inarow_search::Budget;

    use super::*;
    use crate::turning::Solver;

    const PENTAGOLE: Variant = Variant::PENTAGOLE;

    fn children(position: Position) -> impl Iterator<Item = Position> {
        position.legal_moves().map(move |mv| position.after(mv))
    }

    /// So `x` cannot lose its win while it follows the book.
    #[test]
    fn the_book_leads_from_every_first_move_to_a_quick_win() {
        let book = Book::of(PENTAGOLE).unwrap();
        let mut solver = Solver::new(PENTAGOLE, 64).unwrap();
        let (mut seen, budget) = (HashSet::new(), Budget::unlimited());
        assert_eq!(book.moves_to_win(&Position::new(PENTAGOLE)), Some(6));
        let mut answered: Vec<_> = children(Position::new(PENTAGOLE)).collect();
        while let Some(position) = answered.pop() {
            let needed = book.moves_to_win(&position).unwrap();
            if !seen.insert(key(&position)) {
                continue;
            }
            if needed <= QUICK_MOVES {
                assert_eq!(
                    solver.distance(&position, false, needed, &budget),
                    Some(needed)
                );
                continue;
            }
            let mut longest = 0;
            for reply in children(position) {
                let Some(rest) = book.moves_to_win(&reply) else {
                    assert_eq!(solver.wins_within(&reply, QUICK_MOVES, &budget), Some(true));
                    continue;
                };
                longest = longest.max(rest);
                let before = answered.len();
                answered.extend(
                    children(reply).filter(|next| book.moves_to_win(next) == Some(rest - 1)),
                );
                assert!(answered.len() > before, "{reply:?}");
            }
            assert_eq!(longest, needed, "{position:?}");
        }
    }
}
