//! The solver against a plain search that has none of its rules.

mod book;
mod choice;
mod proofs;

use std::collections::HashMap;

use fastrand::Rng;

use super::bits::CELLS;
use super::board::Board;
use super::book::Book;
use super::node::Node;
use super::prover::Prover;
use super::score::win_score;
use crate::bitset::members;

/// Minimax over every move.
#[derive(Default)]
struct Minimax(HashMap<Board, i32>);

impl Minimax {
    fn score(&mut self, board: Board) -> i32 {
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

    fn score_of(&mut self, board: Board, column: usize) -> i32 {
        if board.wins_with(column) {
            win_score(board.stones() + 1)
        } else {
            -self.score(board.after(column))
        }
    }
}

/// A board of `stones` reached by safe moves, on which the mover has one too.
fn quiet_board(stones: i32, rng: &mut Rng) -> Board {
    assert!(stones < CELLS);
    let mut board = Board::default();
    loop {
        match rng.choice(members(Node::new(board).moves).collect::<Vec<_>>()) {
            None => board = Board::default(),
            Some(_) if board.stones() == stones => return board,
            Some(cell) => board = board.after(cell / 8),
        }
    }
}

fn prover_without_book(megabytes: usize) -> Prover {
    Prover::new(megabytes, Book::EMPTY).unwrap()
}
