//! The overlay, hints and reviews agree, and a verdict rests on proofs.

use std::time::Duration;

use inarow_ai::{
    Analyser, Answer, Attempt, Computer, Level, Limits, Proofs, Puzzle, PuzzleGoal, Review, Stop,
    Value, Verdict,
};
use inarow_engine::{Game, Position, Start, Variant};

use crate::minimax::{Minimax, position};
use crate::puzzles::solve;

pub fn game(variant: Variant, level: u8, seed: u64) -> Game {
    let mut computer = Computer::new(variant, Level::new(level).unwrap(), seed);
    let mut game = Game::from_position(Position::new(variant));
    while let Some(mv) =
        computer.choose(&game.position(), Limits::time(Duration::MAX), &Stop::new())
    {
        game.play(mv).unwrap();
    }
    game
}

fn review(variant: Variant, moves: &str, proofs: &Proofs) -> Review {
    let game = Game::from_start(&Start::parse(variant, moves).unwrap());
    Review::sharing(game.steps(), proofs, &Stop::new(), |_, _| ()).unwrap()
}

#[test]
fn a_slower_win_in_pentagole_is_proved_and_not_faulted() {
    let judged = review(
        Variant::PENTAGOLE,
        "b5/ne+ d2/ne- d5/sw+",
        &Proofs::default(),
    )
    .moves[2];
    assert_eq!(
        (judged.verdict, judged.value),
        (Verdict::Good, Value::win_in(6))
    );
    assert_eq!(judged.advantage_of_x(), 1.0);
}

#[test]
fn an_estimate_is_no_verdict() {
    let review = review(Variant::PENTAGO, "a1/ne+ b5/ne+", &Proofs::default());
    assert!(
        review
            .moves
            .iter()
            .all(|judged| judged.verdict == Verdict::Unproved && judged.better.is_none())
    );
    assert_eq!(review.turning_point(), None);
}

#[test]
fn what_one_search_proves_the_next_knows_without_searching() {
    let (proofs, stop) = (Proofs::default(), &Stop::new());
    let start = position(
        Variant::PENTAGO,
        "....o./....x./..o.x./.oo..x/.o..x./x.....",
    );
    let deep =
        Analyser::sharing(start.variant(), &proofs).analyse(&start, Limits::depth(7), stop, |_| ());
    let (_, best) = deep.best().unwrap();
    assert!(
        matches!(best, Value::Win(distance) if distance.moves() > 1),
        "{best}"
    );
    let glance = Limits::depth(1);
    for (mut analyser, knows) in [
        (Analyser::sharing(start.variant(), &proofs), true),
        (Analyser::new(start.variant()), false),
    ] {
        let found = analyser.analyse(&start, glance, stop, |_| ());
        let mut proved = deep.moves.iter().filter(|(_, value)| value.is_proved());
        assert_eq!(proved.all(|valued| found.moves.contains(valued)), knows);
        assert_eq!(
            analyser.hint(&start, glance, stop).unwrap().value == best,
            knows
        );
    }
}

#[test]
fn a_finished_review_takes_in_a_later_proof() {
    let (proofs, variant) = (Proofs::default(), Variant::PENTAGOLE);
    let mut review = review(variant, "b5/ne+ d2/ne- d5/sw+ e5/sw+", &proofs);
    assert!(!review.update(&proofs));
    let last = review.moves[3];
    assert!(last.value.is_proved(), "the move before it is a proved win");
    let mut analyser = Analyser::sharing(variant, &proofs);
    let overlay = analyser.analyse(&last.step.before, Limits::depth(10), &Stop::new(), |_| ());
    review.update(&proofs);
    assert_eq!(Some(review.moves[3].value), overlay.value_of(last.step.mv));
}

#[test]
fn values_and_blunders_agree_with_plain_search() {
    let mut blunders = 0;
    for seed in 0..30 {
        let (game, mut minimax) = (game(Variant::TIC_TAC_TOE, 1, seed), Minimax::default());
        let mut reported = vec![None; game.steps().len()];
        let review = Review::of(game.steps(), &Stop::new(), |index, judged| {
            reported[index] = Some(*judged)
        });
        for (judged, reported) in review.unwrap().moves.into_iter().zip(reported) {
            let before = &judged.step.before;
            let (value, best) = (minimax.value(before, judged.step.mv), minimax.best(before));
            assert_eq!((judged.value, reported), (value, Some(judged)));
            assert_eq!(judged.verdict == Verdict::Best, value == best, "{before}");
            assert_eq!(
                judged.verdict == Verdict::Blunder,
                value.result() < best.result()
            );
            assert!(judged.better.is_none_or(|(_, better)| better == best));
            blunders += usize::from(judged.verdict == Verdict::Blunder);
        }
    }
    assert!(blunders > 10);
}

#[test]
fn a_fault_becomes_a_puzzle_in_which_it_is_wrong() {
    let stop = &Stop::new();
    for (moves, goal) in [("4451", PuzzleGoal::Hold), ("44551", PuzzleGoal::Win)] {
        let review = review(Variant::CONNECT_FOUR, moves, &Proofs::default());
        assert_eq!(Puzzle::from_fault(&review.moves[0], stop), None);
        let fault = review.moves.last().unwrap();
        let puzzle = Puzzle::from_fault(fault, stop).unwrap();
        assert_eq!((puzzle.position, puzzle.goal), (fault.step.before, goal));
        assert_eq!(Puzzle::from_text(&puzzle.to_text()), Some(puzzle));
        let mut attempt = Attempt::new(&puzzle);
        assert!(matches!(
            attempt.play(fault.step.mv, stop),
            Some(Answer::Wrong {
                refutation: Some(_)
            })
        ));
        solve(&mut attempt);
    }
}
