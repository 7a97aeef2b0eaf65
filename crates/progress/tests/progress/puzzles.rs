use inarow_progress::{Event, Feat, PuzzleRun};
use tempfile::TempDir;

use crate::support::{DAY, GAME, Window, folder_with};

fn after_run(last_day: u32, days: u32) -> TempDir {
    let person = format!(r#"{{"puzzles": {{"daily": [{last_day}, {days}]}}}}"#);
    let text = format!(r#"{{"version": 1, "people": {{"Ada": {person}}}}}"#);
    folder_with(&[("players.json", &text)])
}

#[test]
fn a_daily_puzzle_solved_after_midnight_counts_for_its_own_day() {
    let folder = after_run(DAY - 1, 30);
    let mut window = Window::on(&folder);
    window.day = DAY + 1;
    window.answer(window.of("Ada").id, "p", PuzzleRun::Daily(DAY), true);
    let record = &window.of("Ada").puzzles;
    assert!(!record.daily.contains_key(&(DAY + 1)));
    let runs = [DAY, DAY + 1, DAY + 2].map(|day| record.days_running(day));
    assert_eq!(runs, [31, 31, 0]);
}

#[test]
fn a_clock_that_was_once_ahead_holds_nothing_up() {
    let folder = after_run(DAY + 30, 1);
    let mut window = Window::on(&folder);
    let (ada, puzzle) = (window.of("Ada").id, "mistake".to_owned());
    window.day = DAY + 30;
    window.record(ada, Event::MistakeFound { puzzle });
    window.day = DAY;
    assert_eq!(window.of("Ada").puzzles.days_running(DAY), 0);
    window.answer(ada, "p", PuzzleRun::Daily(DAY), true);
    let record = &window.of("Ada").puzzles;
    assert_eq!(
        (record.days_running(DAY), record.due_mistakes(DAY).count()),
        (1, 1)
    );
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_a_miss_starts_them_again() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::on(&folder);
    let ada = window.add("Ada");
    let found = || Event::MistakeFound { puzzle: "p".into() };
    let is_due = |window: &Window| window.of("Ada").puzzles.due_mistakes(window.day).count() == 1;
    window.record(ada, found());
    let days = [true, true, false, true, true, true, true].map(|is_right| {
        while !is_due(&window) {
            window.day += 1;
        }
        // The second is another window's.
        for _ in 0..2 {
            window.answer(ada, "id", PuzzleRun::Mistake("p".into()), is_right);
        }
        window.day - DAY
    });
    window.record(ada, found());
    window.day += 99;
    assert_eq!((days, is_due(&window)), ([0, 1, 4, 5, 6, 9, 16], false));
}

#[test]
fn an_earlier_releases_daily_puzzles_go_to_the_games_that_they_were_of() {
    let window = Window::on(&after_run(DAY, 3));
    let games = window.of("Ada").puzzles.daily.values().flatten();
    assert!(games.eq(["pentago", "pentagole", "connect-four"]));
}

#[test]
fn a_puzzle_that_was_missed_first_is_solved_but_counts_towards_no_medal() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::on(&folder);
    let ada = window.add("Ada");
    for (puzzle, answers) in [("a", [false, true, true]), ("b", [true, false, true])] {
        for is_solved in answers {
            window.answer(ada, puzzle, PuzzleRun::Listed, is_solved);
        }
    }
    let record = &window.of("Ada").puzzles;
    assert_eq!((record.solved.len(), Feat::Solved.count(record)), (2, 1));
}

#[test]
fn a_daily_puzzle_is_rated_only_if_it_was_waiting_as_a_rated_one() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::on(&folder);
    let ada = window.add("Ada");
    let (game, run, puzzle) = (GAME.id().into(), PuzzleRun::Rated, "b".into());
    window.record(ada, Event::PuzzleSet { game, run, puzzle });
    for puzzle in ["a", "b"] {
        window.answer(ada, puzzle, PuzzleRun::Daily(DAY), false);
    }
    assert_eq!(window.of("Ada").puzzles.ratings[GAME.id()].results, 1);
}
