//! The solver against a plain search that has none of its rules.

mod book;
mod choice;
mod proofs;

use std::collections::HashMap;

use fastrand::Rng;
use inarow_search::bitset::members;

use super::board::Board;
use super::book::Book;
use super::grid::{Classic, Grid};
use super::node::Node;
use super::prover::Prover;
use super::score::{CELLS, win_score};

/// Minimax over every move.
struct Minimax<G>(HashMap<Board<G>, i32>);

impl<G> Default for Minimax<G> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<G: Grid> Minimax<G> {
    fn score(&mut self, board: Board<G>) -> i32 {
        if board.winning_moves() != 0 {
            return win_score(board.stones() + 1);
        }
        if let Some(&score) = self.0.get(&board) {
            return score;
        }
        let scores = board
            .open_columns()
            .map(|column| self.score_of(board, column));
        let score = scores.max().unwrap_or(0);
        self.0.insert(board, score);
        score
    }

    fn score_of(&mut self, board: Board<G>, column: usize) -> i32 {
        if board.wins_with(column) {
            win_score(board.stones() + 1)
        } else {
            -self.score(board.after(column))
        }
    }
}

/// A board of `stones` reached by safe moves, on which the mover has one too.
fn quiet_board(stones: i32, rng: &mut Rng) -> Board {
    quiet_board_on(Classic, stones, rng)
}

fn quiet_board_on<G: Grid>(grid: G, stones: i32, rng: &mut Rng) -> Board<G> {
    assert!(stones < CELLS);
    let mut board = Board::new(grid);
    loop {
        match rng.choice(members(Node::new(board).moves).collect::<Vec<_>>()) {
            None => board = Board::new(grid),
            Some(_) if board.stones() >= stones => return board,
            Some(cell) => board = board.after(grid.column_of(cell)),
        }
    }
}

fn prover_without_book(megabytes: usize) -> Prover {
    Prover::new(megabytes, Book::EMPTY).unwrap()
}
