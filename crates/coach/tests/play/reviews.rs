//! The overlay, hints and reviews agree, and a verdict rests on proofs.

use std::time::Duration;

use inarow_coach::{
    Analyser, Answer, Attempt, Computer, Level, Limits, Proofs, Puzzle, PuzzleGoal, Review, Stop,
    Value, Verdict,
};
use inarow_engine::{Game, Position, Side, Start, Variant};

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
fn accuracy_counts_only_what_is_proved() {
    let proofs = Proofs::default();
    let unproved = review(Variant::PENTAGO, "a1/ne+ b5/ne+", &proofs);
    assert_eq!(unproved.accuracy(Side::X), None);
    // o's edge loses, and its block is then the longest defence.
    let lost = review(Variant::TIC_TAC_TOE, "5 8 7 3", &proofs);
    assert_eq!(
        Side::BOTH.map(|side| lost.accuracy(side)),
        [Some(100), Some(50)]
    );
    // Where each move's value is beyond the search, o's last proved ones only put off the loss.
    let moves = "j10 a1 c1 j11 k10 e1 g1 j12 l10 a19 c19 j13 m10 j9 j14 n10 o10";
    let lost = review("connect-six".parse().unwrap(), moves, &proofs);
    assert!(lost.accuracy(Side::O).is_some_and(|accuracy| accuracy < 90));
}

#[test]
fn difficulty_agrees_with_plain_search_whether_or_not_the_move_was_found() {
    let (mut found, mut missed) = (0, 0);
    for seed in 0..30 {
        let (game, mut minimax) = (game(Variant::TIC_TAC_TOE, 1, seed), Minimax::default());
        let review = Review::of(game.steps(), &Stop::new(), |_, _| ()).unwrap();
        for (index, step) in game.steps().iter().enumerate() {
            let best = minimax.best(&step.before).result();
            let mut is_right = |mv| minimax.value(&step.before, mv).result() == best;
            let Some(difficulty) = review.difficulty(index) else {
                assert!(step.before.legal_moves().all(is_right));
                continue;
            };
            assert!(is_right(difficulty.answer));
            assert_eq!(difficulty.was_found, is_right(step.mv));
            assert!(difficulty.depth > 1 || !difficulty.is_hard());
            found += usize::from(difficulty.was_found);
            missed += usize::from(!difficulty.was_found);
        }
    }
    assert!(found > 10 && missed > 10);
}

#[test]
fn a_block_is_not_hard_and_a_lone_deep_win_is() {
    let proofs = Proofs::default();
    let block = review(Variant::TIC_TAC_TOE, "5 1 2 8", &proofs);
    assert!(!block.difficulty(3).unwrap().is_hard());
    assert_eq!(block.best_find(Side::O), None);
    // After 4 2 the centre is natural, and does not win.
    let [found, missed] = ["422", "424"].map(|moves| review(Variant::CONNECT_FOUR, moves, &proofs));
    for (review, was_found) in [(found, true), (missed, false)] {
        let difficulty = review.difficulty(2).unwrap();
        assert!(difficulty.is_hard(), "{difficulty:?}");
        assert_eq!(difficulty.was_found, was_found);
        assert_eq!(review.best_find(Side::X), was_found.then_some(2));
    }
}

#[test]
fn a_drill_is_of_a_move_that_changed_the_result_and_accepts_no_loss() {
    let (stop, mut drills, mut lost_anyway) = (&Stop::new(), 0, 0);
    for seed in 0..40 {
        let (game, mut minimax) = (game(Variant::TIC_TAC_TOE, 1, seed), Minimax::default());
        for judged in Review::of(game.steps(), stop, |_, _| ()).unwrap().moves {
            let (before, best) = (
                &judged.step.before,
                minimax.best(&judged.step.before).result(),
            );
            lost_anyway += usize::from(judged.verdict.is_fault() && best == Some(-1));
            let Some(puzzle) = Puzzle::from_fault(&judged, stop) else {
                continue;
            };
            drills += 1;
            assert!(judged.value.result() < best && !puzzle.accepts_a_loss(stop));
            for mv in before.legal_moves() {
                if Attempt::new(&puzzle).play(mv, stop) == Some(Answer::Solved) {
                    assert_eq!(minimax.value(before, mv).result(), best);
                }
            }
        }
    }
    assert!(drills > 10 && lost_anyway > 0, "{drills} and {lost_anyway}");
    // o can block once, and then loses to a fork.
    let lost = position(Variant::TIC_TAC_TOE, "5 8 7");
    assert!(Puzzle::unrated(lost, PuzzleGoal::Hold, 1).accepts_a_loss(stop));
}

#[test]
fn the_best_lines_are_the_best_and_a_proved_one_is_played_to_its_result() {
    let start = position(Variant::TIC_TAC_TOE, "5 8");
    let (mut minimax, mut reports) = (Minimax::default(), Vec::new());
    let mut analyser = Analyser::sharing(start.variant(), &Proofs::default());
    analyser.best_lines(&start, 7, Duration::from_secs(600), &Stop::new(), |found| {
        reports.push(found.clone())
    });
    let last = reports.pop().unwrap();
    assert!(last.is_last && reports.iter().all(|it| it.lines.len() == 7 && !it.is_last));
    assert!(last.lines.is_sorted_by(|a, b| a.value >= b.value));
    for line in last.lines {
        assert_eq!(line.value, minimax.value(&start, line.moves[0]));
        let end = (line.moves.iter()).fold(start, |position, &mv| position.play(mv).unwrap());
        assert!(end.status().is_over());
        assert_eq!(
            end.status().winner() == Some(Side::X),
            line.value.result() == Some(1)
        );
    }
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
