use std::collections::HashSet;

use inarow_ai::{
    Analyser, Answer, Attempt, Budget, Grade, Puzzle, PuzzleGoal, Stop, Value, generate_puzzles,
    puzzles,
};
use inarow_engine::{Status, Variant};

use crate::minimax::{Minimax, position};

const GAMES: [Variant; 3] = [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE];

#[test]
fn every_puzzle_is_won_in_its_number_of_moves_and_no_sooner() {
    for variant in GAMES {
        let all = puzzles(variant);
        assert_eq!(
            all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(),
            120
        );
        assert!(all.is_sorted_by_key(|puzzle| (puzzle.grade, puzzle.moves)));
        let mut analyser = Analyser::new(variant);
        for Puzzle {
            position, moves, ..
        } in all
        {
            let wins = [moves - 1, moves].map(|n| {
                analyser.wins_within(&position, position.to_move(), n, &Budget::unlimited())
            });
            assert_eq!(wins, [Some(false), Some(true)], "{position}");
        }
    }
}

#[test]
fn the_defence_makes_a_solver_use_every_move() {
    let stop = Stop::new();
    for puzzle in GAMES.into_iter().flat_map(puzzles).step_by(10) {
        let mut attempt = Attempt::new(&puzzle);
        while !attempt.is_solved() {
            let key = attempt.solution(&stop).unwrap();
            assert!(!matches!(
                attempt.play(key, &stop),
                Some(Answer::Wrong { .. })
            ));
        }
        assert_eq!(
            attempt.position().status(),
            Status::Won(puzzle.position.to_move())
        );
        // A defender who must turn the shape into place saves the solver the last move.
        let by_defender = attempt.position().to_move() == puzzle.position.to_move();
        assert_eq!(
            attempt.moves_left(),
            u8::from(by_defender),
            "{}",
            puzzle.id()
        );
    }
}

#[test]
fn exactly_the_moves_that_win_as_fast_are_accepted() {
    let position = position(Variant::TIC_TAC_TOE, "12");
    let puzzle = Puzzle::unrated(position, PuzzleGoal::Win, 3);
    let mut minimax = Minimax::default();
    for mv in position.legal_moves() {
        let mut attempt = Attempt::new(&puzzle);
        let next = position.after(mv);
        match attempt.play(mv, &Stop::new()).unwrap() {
            Answer::Right { defence } => {
                assert_eq!(minimax.value(&position, mv), Value::win_in(3));
                assert_eq!(minimax.value(&next, defence), minimax.best(&next));
            }
            Answer::Wrong { refutation } => {
                assert!(minimax.value(&next, refutation.unwrap()) > Value::loss_in(2));
                assert_eq!((attempt.position(), attempt.moves_left()), (position, 3));
            }
            Answer::Solved => panic!("nothing wins at once"),
        }
    }
}

#[test]
fn the_generator_repeats_under_a_seed() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| generate_puzzles(Variant::CONNECT_FOUR, 1, seed, || ()));
    assert_eq!(
        first.iter().map(|puzzle| puzzle.grade).collect::<Vec<_>>(),
        Grade::ALL
    );
    assert_eq!(first, again);
    assert_ne!(first, other);
}
