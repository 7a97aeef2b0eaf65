//! Makes the book a position at a time. The book so far is all that it needs to resume.

use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::io;

use inarow_search::Budget;

use super::{Book, Entry, HEADER, MAX_STONES};
use crate::connect_four::board::Board;
use crate::connect_four::choice;
use crate::connect_four::node::Node;
use crate::connect_four::prover::Prover;
use crate::connect_four::score::Bounds;

/// Every opening up to this many stones is in the book, with a best move.
const COMPLETE_STONES: i32 = 8;
/// The positions after one that was at least this slow go in too.
const MIN_SLOWNESS_TO_EXTEND: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("it is not a whole Connect Four book of version 1")]
    Damaged,
    #[error("cannot reserve the table's memory: {0}")]
    Memory(#[from] io::Error),
}

pub struct BookMaker {
    prover: Prover,
    entries: BTreeMap<u64, Entry>,
    /// The openings still to solve, the next last. Each comes after those that follow from it.
    openings: Vec<Board>,
    /// Slow positions whose successors are still to solve, by slowness and code.
    slow: BinaryHeap<(u8, u64)>,
}

impl BookMaker {
    /// The largest book, which is as much as the program embeds.
    pub const MAX_BYTES: usize = 4_000_000;

    /// Goes on from the book in `file`, or starts one if that is empty.
    pub fn new(file: &[u8], megabytes: usize) -> Result<Self, BookError> {
        let book = match file {
            [] => Book::EMPTY,
            _ => Book::from_file(file).ok_or(BookError::Damaged)?,
        };
        let is_sound = |entry: Entry| {
            Board::from_code(entry.code).code() == entry.code && entry.score.abs() <= 21
        };
        if !book.entries.is_sorted() || !book.entries().all(is_sound) {
            return Err(BookError::Damaged);
        }
        let mut maker = Self {
            prover: Prover::new(megabytes, Book::EMPTY)?,
            entries: BTreeMap::new(),
            openings: Vec::new(),
            slow: BinaryHeap::new(),
        };
        book.entries().for_each(|entry| maker.add(entry));
        maker.list_openings(Board::default(), &mut HashSet::new());
        maker.openings.reverse();
        Ok(maker)
    }

    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    /// How many steps are left, as far as is known: a step may find more slow positions.
    pub fn steps_left(&self) -> usize {
        let has_room = HEADER.len() + 8 * (self.entries.len() + 16) <= Self::MAX_BYTES;
        if has_room {
            self.openings.len() + self.slow.len()
        } else {
            0
        }
    }

    /// Solves the next opening, or else the successors of the slowest position.
    /// `None` if the book is finished or the budget ran out.
    pub fn step(&mut self, budget: &Budget) -> Option<()> {
        if self.steps_left() == 0 {
            return None;
        }
        if let Some(&board) = self.openings.last() {
            self.solve(board, budget)?;
            self.openings.pop();
        } else {
            let next = self.slow.pop()?;
            let done = successors(Board::from_code(next.1))
                .try_for_each(|board| self.solve(board, budget));
            if done.is_none() {
                self.slow.push(next);
            }
            done?;
        }
        Some(())
    }

    pub fn to_file(&self) -> Vec<u8> {
        let entries = self.entries.values().flat_map(|entry| entry.to_bytes());
        HEADER.iter().copied().chain(entries).collect()
    }

    fn list_openings(&mut self, board: Board, seen: &mut HashSet<u64>) {
        if !seen.insert(board.code()) {
            return;
        }
        if board.stones() < COMPLETE_STONES {
            successors(board).for_each(|next| self.list_openings(next, seen));
        }
        if self.lacks(board) {
            self.openings.push(board);
        }
    }

    fn lacks(&self, board: Board) -> bool {
        needs_search(board) && !self.entries.contains_key(&board.code())
    }

    fn add(&mut self, entry: Entry) {
        let board = Board::from_code(entry.code);
        if entry.slowness >= MIN_SLOWNESS_TO_EXTEND
            && (COMPLETE_STONES..MAX_STONES).contains(&board.stones())
        {
            self.slow.push((entry.slowness, entry.code));
        }
        self.entries.insert(entry.code, entry);
    }

    /// Adds the board, and the one after a best move, so that the move too is known at once.
    fn solve(&mut self, board: Board, budget: &Budget) -> Option<()> {
        if !self.lacks(board) {
            return Some(());
        }
        let before = budget.nodes();
        for next in successors(board) {
            if let Some(entry) = self.entries.get(&next.code()) {
                self.prover
                    .store_bounds(next, Bounds::exactly(entry.score), u64::MAX);
            }
        }
        let (column, score) = choice::best_column(&mut self.prover, board, budget)?;
        let slowness = ((budget.nodes() - before) >> 14)
            .checked_ilog2()
            .unwrap_or(0)
            .min(7) as u8;
        self.add(Entry {
            code: board.code(),
            slowness,
            score,
        });
        let next = board.after(column);
        if next.stones() <= MAX_STONES && self.lacks(next) {
            // It was solved on the way, so its own slowness is a guess.
            let slowness = slowness.saturating_sub(1);
            self.add(Entry {
                code: next.code(),
                slowness,
                score: -score,
            });
        }
        Some(())
    }
}

fn successors(board: Board) -> impl Iterator<Item = Board> {
    let goes_on = move |column: &usize| !board.wins_with(*column);
    board
        .open_columns()
        .filter(goes_on)
        .map(move |column| board.after(column))
}

fn needs_search(board: Board) -> bool {
    board.winning_moves() == 0 && Node::new(board).moves != 0
}
