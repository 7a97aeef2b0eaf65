//! Finds the values of the openings, which make up the book.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::fmt;

use inarow_engine::{Move, Position, Side, Start};
use inarow_search::Budget;

use super::Solver;
use super::board::Board;
use super::book::{QUICK_MOVES, key};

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
pub(super) fn continuations(start: &Start, seen: &mut HashSet<(Board, Side)>) -> Vec<Start> {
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
