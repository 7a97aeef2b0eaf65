use std::collections::HashSet;

use inarow_coach::{
    Analyser, Answer, Attempt, Budget, Lesson, Reason, Stop, Task, strategy_lessons,
};
use inarow_engine::{Move, Variant};

use crate::puzzles::{GAMES, solve};

fn lessons() -> impl Iterator<Item = Lesson> {
    GAMES.into_iter().flat_map(strategy_lessons)
}

#[test]
fn every_line_of_the_file_is_a_lesson_with_its_own_id() {
    let lines = include_str!("../../data/lessons.tsv").lines();
    let ids: HashSet<_> = lessons().map(|lesson| lesson.id).collect();
    assert_eq!(
        ids.len(),
        lines.filter(|line| !line.starts_with('#')).count()
    );
    assert!(GAMES.iter().all(|&game| strategy_lessons(game).len() >= 6));
    assert_eq!(strategy_lessons(Variant::TIC_TAC_TOE), []);
}

#[test]
fn every_lesson_can_be_solved_and_failed() {
    let stop = &Stop::new();
    for lesson in lessons() {
        let mut attempt = Attempt::of_lesson(&lesson);
        let mut moves = lesson.position.legal_moves();
        let why = moves.find_map(|mv| attempt.explain_wrong(mv, stop));
        assert!(why.is_some(), "{}", lesson.id);
        let made = solve(&mut attempt);
        match lesson.task {
            Task::Win(moves) => assert_eq!(made, moves, "{}", lesson.id),
            _ => assert_eq!(made, 1, "{}", lesson.id),
        }
    }
}

#[test]
fn the_moves_that_a_lesson_lists_are_exactly_those_that_win_in_time() {
    for lesson in lessons() {
        let (Task::Play(listed), position) = (&lesson.task, lesson.position) else {
            continue;
        };
        let (solver, mut analyser) = (position.to_move(), Analyser::new(position.variant()));
        let in_all = if position.variant() == Variant::PENTAGOLE {
            6
        } else {
            21
        };
        let left = in_all - position.stones(solver).len() as u8 - 1;
        let wins = |&mv: &Move| {
            analyser
                .wins_within(&position.after(mv), solver, left, &Budget::unlimited())
                .unwrap()
        };
        assert_eq!(
            *listed,
            Vec::from_iter(position.legal_moves().filter(wins)),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn a_first_marble_in_a_corner_is_wrong_because_it_wins_later() {
    let lesson = lessons()
        .find(|lesson| lesson.id == "pentagole-six-1")
        .unwrap();
    let (mut attempt, stop) = (Attempt::of_lesson(&lesson), &Stop::new());
    let corner = lesson.position.parse_move("a1/ne+").unwrap();
    assert!(matches!(
        attempt.play(corner, stop),
        Some(Answer::Wrong { .. })
    ));
    let reason = attempt.explain_wrong(corner, stop).unwrap().reason;
    assert!(
        matches!(reason, Reason::Slower(moves) if moves.moves() == 7),
        "{reason:?}"
    );
}
