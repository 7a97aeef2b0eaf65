use std::collections::HashSet;

use inarow_coach::{
    Analyser, Answer, Attempt, Budget, Grade, Puzzle, PuzzleGoal, Stop, Theme, Value, daily_puzzle,
    generate_rated_puzzles, next_puzzle, rated_puzzles,
};
use inarow_engine::{Position, Status, Variant};

use crate::minimax::{Minimax, position};

pub const GAMES: [Variant; 4] = [
    Variant::CONNECT_FOUR,
    Variant::PENTAGO,
    Variant::PENTAGOLE,
    Variant::GOMOKU,
];

/// Plays the solution out, and says how many moves that took.
pub fn solve(attempt: &mut Attempt) -> u8 {
    let (stop, mut made) = (&Stop::new(), 0);
    while !attempt.is_solved() {
        let key = attempt.solution(stop).unwrap();
        assert!(!matches!(
            attempt.play(key, stop),
            Some(Answer::Wrong { .. })
        ));
        made += 1;
    }
    made
}

/// Changes with any id or their order.
fn checksum(puzzles: impl IntoIterator<Item = Puzzle>) -> u64 {
    let ids = String::from_iter(puzzles.into_iter().map(|puzzle| puzzle.id()));
    ids.bytes().fold(0, |sum: u64, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    })
}

#[test]
fn each_game_has_a_thousand_puzzles_of_every_grade_and_many_themes() {
    for variant in GAMES {
        let all = rated_puzzles(variant);
        let ids: HashSet<_> = all.iter().map(Puzzle::id).collect();
        assert!(ids.len() >= 1000 && ids.len() == all.len(), "{variant}");
        assert!(all.is_sorted_by_key(|puzzle| (puzzle.rating, puzzle.grade)));
        for grade in Grade::ALL {
            assert!(all.iter().filter(|puzzle| puzzle.grade == grade).count() >= 30);
        }
        let is_common = |&&theme: &&Theme| {
            all.iter()
                .filter(|puzzle| puzzle.themes.contains(theme))
                .count()
                >= 20
        };
        assert!(
            Theme::ALL.iter().filter(is_common).count() >= 7,
            "{variant}"
        );
    }
    assert_eq!(rated_puzzles(Variant::TIC_TAC_TOE), []);
}

#[test]
fn the_daily_puzzles_stay_the_same_and_do_not_repeat_in_a_year() {
    let games = [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE];
    let years = games
        .map(|game| Vec::from_iter((20_800..21_165).filter_map(|day| daily_puzzle(game, day))));
    for (year, game) in years.iter().zip(games) {
        assert_eq!(
            year.iter().map(Puzzle::id).collect::<HashSet<_>>().len(),
            365
        );
        assert!(year.iter().all(|puzzle| puzzle.position.variant() == game));
        assert!(daily_puzzle(game, u32::MAX).unwrap().moves > 1);
    }
    assert_eq!(daily_puzzle(Variant::TIC_TAC_TOE, 20_800), None);
    assert_eq!(checksum(years.concat()), 0x7b6997e61a41773);
}

#[test]
fn every_puzzle_is_proved_again() {
    for variant in GAMES {
        let mut analyser = Analyser::new(variant);
        let mut wins = |position: &Position, side, moves| {
            analyser
                .wins_within(position, side, moves, &Budget::unlimited())
                .unwrap()
        };
        for (index, puzzle) in rated_puzzles(variant).iter().enumerate() {
            let (position, moves, solver) =
                (&puzzle.position, puzzle.moves, puzzle.position.to_move());
            if puzzle.goal == PuzzleGoal::Win {
                assert!(
                    !wins(position, solver, moves - 1) && wins(position, solver, moves),
                    "{position}"
                );
                continue;
            }
            let mut boards: HashSet<_> = position
                .legal_moves()
                .map(|mv| position.after(mv))
                .collect();
            boards.retain(|next| !wins(next, solver.other(), moves));
            assert_eq!(boards.len(), 1, "{position}");
            // The long proof is too slow to repeat for all.
            if index % 10 == 0 {
                let holds_for = match variant {
                    Variant::CONNECT_FOUR => 21,
                    Variant::PENTAGO => 5,
                    _ => 4,
                };
                assert!(
                    boards
                        .iter()
                        .all(|next| !wins(next, solver.other(), holds_for)),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn the_defence_makes_a_solver_use_every_move() {
    for puzzle in GAMES.into_iter().flat_map(rated_puzzles).step_by(60) {
        let (mut attempt, solver) = (Attempt::new(puzzle), puzzle.position.to_move());
        let made = solve(&mut attempt);
        let end = attempt.position();
        // A defender who must turn the shape into place saves the solver the last move.
        let by_defender = u8::from(end.to_move() == solver);
        let expected = match puzzle.goal {
            PuzzleGoal::Win => (Status::Won(solver), puzzle.moves - by_defender, by_defender),
            PuzzleGoal::Hold => (Status::Ongoing, 1, 0),
        };
        assert_eq!(
            (end.status(), made, attempt.moves_left()),
            expected,
            "{}",
            puzzle.id()
        );
    }
}

#[test]
fn a_defence_accepts_only_the_move_that_holds_and_refutes_the_rest() {
    let (position, mut minimax) = (position(Variant::TIC_TAC_TOE, "1"), Minimax::default());
    for mv in position.legal_moves() {
        let mut attempt = Attempt::new(&Puzzle::unrated(position, PuzzleGoal::Hold, 3));
        match attempt.play(mv, &Stop::new()).unwrap() {
            Answer::Wrong { refutation } => {
                assert_eq!(
                    minimax.value(&position.after(mv), refutation.unwrap()),
                    Value::win_in(3)
                );
            }
            right => assert_eq!((right, mv.cell().index()), (Answer::Solved, 4)),
        }
        assert_eq!(attempt.is_solved(), mv.cell().index() == 4);
    }
}

#[test]
fn the_next_puzzle_is_near_the_rating_and_never_a_skipped_one() {
    let (variant, mut given) = (Variant::CONNECT_FOUR, HashSet::new());
    for seed in 0..30 {
        let next = next_puzzle(variant, 1300, Some(Theme::Fork), seed, |puzzle| {
            given.contains(&puzzle.id())
        });
        let next = next.unwrap();
        assert!(next.rating.abs_diff(1300) <= 150 && next.themes.contains(Theme::Fork));
        assert!(given.insert(next.id()));
    }
    assert_eq!(next_puzzle(variant, 1300, None, 1, |_| true), None);
}

#[test]
fn a_puzzles_text_is_read_back_and_damaged_text_is_refused() {
    for puzzle in GAMES.into_iter().flat_map(rated_puzzles) {
        assert_eq!(Puzzle::from_text(&puzzle.to_text()), Some(*puzzle));
    }
    let version_1 = "1;tic-tac-toe;x../.../...;3;medium;hold;1250;fork,defence";
    assert_eq!(Puzzle::from_text(version_1).unwrap().to_text(), version_1);
    for (from, to) in [
        ("1;t", "2;t"),
        (";3;", ";0;"),
        (";3;", ";255;"),
        ("x../...", "xxx/oo."),
        (";1250", ""),
    ] {
        assert_eq!(
            Puzzle::from_text(&version_1.replace(from, to)),
            None,
            "{to}"
        );
    }
}

#[test]
fn the_rated_generator_keeps_what_it_is_told_to_and_finds_defences() {
    let variant = Variant::CONNECT_FOUR;
    let found = Vec::from_iter(generate_rated_puzzles(variant, 1, 9).take(4));
    let first_in_file = "......./......./...x.../...o.../.o.x.xo/.xxooox";
    assert_eq!(found[0].position.to_string(), first_in_file);
    assert!(found[3].goal == PuzzleGoal::Hold && found[3].themes.contains(Theme::Defence));
    assert_eq!(
        found,
        Vec::from_iter(generate_rated_puzzles(variant, 1, 9).take(4))
    );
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
