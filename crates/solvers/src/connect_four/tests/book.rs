use fastrand::Rng;
use inarow_search::{Budget, Limits};

use super::{prover_without_book, quiet_board};
use crate::connect_four::BookMaker;
use crate::connect_four::board::Board;
use crate::connect_four::book::Book;
use crate::connect_four::choice::best_column;
use crate::connect_four::prover::Prover;

fn assert_sample_is_right(book: Book, count: usize) {
    let mut prover = prover_without_book(64);
    let sample = Rng::with_seed(1).choose_multiple(book.entries(), count);
    assert_eq!(sample.len(), count);
    for entry in sample {
        let board = Board::from_code(entry.code);
        assert_eq!(
            prover.score(board, &Budget::unlimited()),
            Some(entry.score),
            "{board:?}"
        );
        assert_eq!(book.score(board.mirrored()), Some(entry.score));
    }
}

#[test]
fn a_sample_of_the_book_solves_the_same_again() {
    assert_sample_is_right(Book::embedded(), 100);
}

#[test]
fn the_book_fits_and_agrees_with_itself() {
    let book = Book::embedded();
    assert!(8 * book.entries().len() < BookMaker::MAX_BYTES);
    let prover = Prover::new(1, book).unwrap();
    for entry in book.entries() {
        let board = Board::from_code(entry.code);
        let moves = board
            .open_columns()
            .map(|column| prover.known_move(board, column));
        let (lower, upper) = moves.fold((i32::MIN, i32::MIN), |most, bounds| {
            (most.0.max(bounds.lower), most.1.max(bounds.upper))
        });
        assert!((lower..=upper).contains(&entry.score), "{board:?}");
    }
}

#[test]
fn openings_of_up_to_eight_stones_need_no_search() {
    let mut rng = Rng::with_seed(2);
    let mut prover = Prover::new(1, Book::embedded()).unwrap();
    let nothing = Budget::within(Limits::nodes(0));
    for _ in 0..5000 {
        let board = quiet_board(rng.i32(0..=8), &mut rng);
        assert!(
            best_column(&mut prover, board, &nothing).is_some(),
            "{board:?}"
        );
    }
}

#[test]
fn a_resumed_book_keeps_its_entries_and_adds_right_ones() {
    let make = |file: &[u8]| {
        let mut maker = BookMaker::new(file, 16).unwrap();
        let left = maker.steps_left();
        for _ in 0..10 {
            maker.step(&Budget::unlimited()).unwrap();
        }
        (maker.to_file(), left)
    };
    let (first, left_at_first) = make(&[]);
    let (second, left_later) = make(&first);
    let [first, second] = [&first, &second].map(|file| Book::from_file(file).unwrap());
    assert!(left_later < left_at_first);
    assert!(
        first
            .entries()
            .all(|entry| second.entries().any(|kept| kept == entry))
    );
    assert_sample_is_right(second, first.entries().len() + 1);
}
