//! The values of the openings: how they are found, and the book that keeps them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt;
use std::sync::LazyLock;

use inarow_engine::{Move, Position, Side, Start, Variant};

use super::Solver;
use super::board::Board;
use crate::Budget;
use crate::samples::entries;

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
        (variant == Variant::PENTAGOLE).then(|| &*PENTAGOLE)
    }

    fn parse(variant: Variant, text: &str) -> Option<Self> {
        let mut book = HashMap::new();
        for line in entries(text) {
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

fn key(position: &Position) -> (Board, Side) {
    (Board::new(position).least_image(), position.to_move())
}

/// What a search found out about an opening. It displays as a line of the book.
pub struct Opening {
    start: Start,
    /// How many moves `x` wins in, counted from the empty board. `None` if not within the limit.
    moves_to_win: Option<u8>,
    /// Where `x` is to move and wins: the fastest way.
    best: Option<Move>,
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.start.position().variant();
        let moves = self
            .moves_to_win
            .map_or("?".into(), |moves| moves.to_string());
        let best = self.best.map_or("-".into(), |mv| variant.write_move(mv));
        write!(f, "{}\t{moves}\t{best}", self.start)
    }
}

/// `start` with each move that reaches a position not yet `seen`, up to the board's symmetries.
fn continuations(start: &Start, seen: &mut HashSet<(Board, Side)>) -> Vec<Start> {
    let position = start.position();
    let mut moves: Vec<_> = position.legal_moves().collect();
    // From a1 on, and by preference with a turn that moves no stone.
    moves.sort_by_key(|&mv| {
        let (row, column) = position.variant().coordinates(mv.cell());
        let moves_stones = position.after(mv).occupied() != position.occupied().with(mv.cell());
        (moves_stones, Reverse(row), column)
    });
    moves.retain(|&mv| seen.insert(key(&position.after(mv))));
    moves
        .into_iter()
        .filter_map(|mv| followed_by(start, mv))
        .collect()
}

fn followed_by(start: &Start, mv: Move) -> Option<Start> {
    let mut longer = start.clone();
    longer.push(mv).ok().map(|()| longer)
}

impl Solver {
    /// Searches each distinct first move for `x`'s fastest win, of up to `most` moves in all.
    ///
    /// With `replies` it goes on to every reply, and beyond for as long as the win is too far for
    /// a quick search. That makes the book.
    pub fn openings(
        &mut self,
        most: u8,
        replies: bool,
        budget: &Budget,
    ) -> impl Iterator<Item = Opening> {
        let mut seen = HashSet::new();
        let mut waiting = VecDeque::from(continuations(
            &Start::new(Position::new(self.variant)),
            &mut seen,
        ));
        std::iter::from_fn(move || {
            let start = waiting.pop_front()?;
            let position = start.position();
            let played = position.stones(Side::X).len() as u8;
            let attacking = position.to_move() == Side::X;
            let needed = self.distance(&position, attacking, most.saturating_sub(played), budget);
            let best = needed
                .filter(|_| attacking)
                .and_then(|needed| self.winning_moves(&position, needed, budget).next());
            if replies && !attacking {
                waiting.extend(continuations(&start, &mut seen));
            } else if let Some(answered) = best.and_then(|mv| followed_by(&start, mv)) {
                let is_far = |next: &Start| {
                    self.wins_within(&next.position(), QUICK_MOVES, budget) == Some(false)
                };
                if needed > Some(QUICK_MOVES + 1) {
                    waiting.extend(
                        continuations(&answered, &mut seen)
                            .into_iter()
                            .filter(is_far),
                    );
                }
            }
            Some(Opening {
                start,
                moves_to_win: needed.map(|needed| played + needed),
                best,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PENTAGOLE: Variant = Variant::PENTAGOLE;

    fn children(position: Position) -> impl Iterator<Item = Position> {
        position.legal_moves().map(move |mv| position.after(mv))
    }

    /// With this, no opening that `x` plays by the book can slip.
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
