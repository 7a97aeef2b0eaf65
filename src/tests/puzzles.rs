use std::time::Duration;

use inarow_cli::Window as Request;
use inarow_coach::{Answer, Attempt, Puzzle, PuzzleGoal, Stop, rated_puzzles};
use inarow_engine::{Start, Variant};
use inarow_progress::{PuzzleRecord, date_of};

use super::driver::{Driver, options};
use crate::core::{Phrase, phrase};
use crate::game::ShownLine;
use crate::input::Device;
use crate::storage::Progress;

fn at_hub(variant: Variant) -> Driver {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    driver.choose_each(&format!("puzzles game-{variant}"));
    driver
}

pub fn on_board(driver: &Driver) -> Puzzle {
    let start = driver.game().initial();
    *rated_puzzles(start.variant())
        .iter()
        .find(|puzzle| puzzle.position == start)
        .unwrap()
}

pub fn solve(driver: &mut Driver) -> Puzzle {
    let puzzle = on_board(driver);
    driver.solve(Attempt::new(&puzzle));
    puzzle
}

pub fn miss(driver: &mut Driver) {
    let (puzzle, stop) = (on_board(driver), Stop::new());
    let mut moves = puzzle.position.legal_moves();
    driver.play(
        moves
            .find(|&mv| {
                matches!(
                    Attempt::new(&puzzle).play(mv, &stop),
                    Some(Answer::Wrong { .. })
                )
            })
            .unwrap(),
    );
}

/// As it is on the disk.
fn record(driver: &Driver) -> PuzzleRecord {
    Driver::in_home(driver.home(), Request::Menu)
        .player()
        .puzzles
        .clone()
}

#[test]
fn a_wrong_move_is_explained_and_only_the_first_answer_is_rated() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let mut driver = at_hub(variant);
        driver.choose("rated-puzzles");
        miss(&mut driver);
        driver.await_reason();
        driver.check_layout();
        // The board takes no move until then.
        let refuted = driver.moves();
        driver
            .game()
            .position()
            .legal_moves()
            .take(1)
            .for_each(|mv| driver.play(mv));
        assert_eq!(driver.moves(), refuted);
        driver.choose("try-again");
        let missed = solve(&mut driver);
        driver.await_phrase(phrase!("solved"));
        assert!(driver.player().puzzles.solved.contains(&missed.id()));
        driver.choose("next-puzzle");
        assert!(solve(&mut driver).id() != missed.id());
        driver.await_phrase(phrase!("solved"));
        let record = record(&driver);
        assert!(
            matches!(record.ratings[variant.id()].past[..], [first, second, third] if second < first && third > second)
        );
        assert!(
            missed
                .themes
                .iter()
                .all(|theme| record.themes[theme.name()][1] == 1)
        );
    }
}

#[test]
fn a_defence_is_solved_by_its_one_move_and_help_is_marked() {
    let mut driver = at_hub(Variant::CONNECT_FOUR);
    driver.choose_each("themes theme-defence hint");
    driver.await_phrase(phrase!("hint-columns"));
    let puzzle = solve(&mut driver);
    driver.await_phrase(phrase!("solved-with-help"));
    let record = &driver.player().puzzles;
    assert_eq!(puzzle.goal, PuzzleGoal::Hold);
    assert_eq!(
        [&record.solved, &record.solved_with_help].map(|ids| ids.contains(&puzzle.id())),
        [false, true]
    );
}

#[test]
fn a_streak_ends_at_the_first_miss_and_a_rush_after_three_minutes() {
    let mut driver = at_hub(Variant::CONNECT_FOUR);
    driver.choose("streak");
    assert!(!driver.offers("hint"));
    assert!(solve(&mut driver).moves <= 2);
    driver.await_phrase(phrase!("next-puzzle"));
    driver.choose("next-puzzle");
    miss(&mut driver);
    driver.await_phrase(phrase!("streak-over"));
    let missed = on_board(&driver);
    driver.until(|driver| {
        let world = driver.app.world_mut();
        let line = world.query::<&ShownLine>().single(world);
        line.is_ok_and(|line| line.is_praise)
    });
    assert!(!driver.offers("show-answer"));
    driver.check_layout_at_each_size();
    driver.choose("retry-misses");
    assert_eq!(solve(&mut driver), missed);
    driver.await_phrase(phrase!("solved"));
    driver.choose("study");
    assert_eq!(
        (driver.screen(), driver.shown()),
        ("study", missed.position)
    );
    driver.choose("close");
    assert!(driver.player().puzzles.ratings.is_empty());
    driver.choose_each("leave rush");
    let first = solve(&mut driver);
    driver.until(|driver| driver.game().initial() != first.position);
    driver.frame_of(Duration::from_secs(150));
    assert!(!driver.shows(&phrase!("time-is-up")));
    driver.frame_of(Duration::from_secs(30));
    driver.rest();
    driver.expect(phrase!("time-is-up"));
    miss(&mut driver);
    assert_eq!(driver.moves(), "");
    let record = record(&driver);
    assert_eq!(
        [
            record.best_streak["connect-four"],
            record.best_rush["connect-four"]
        ],
        [1, 1]
    );
}

#[test]
fn a_rush_ends_on_its_misses() {
    let mut driver = at_hub(Variant::CONNECT_FOUR);
    driver.choose("rush");
    let missed = [(); 3].map(|()| {
        let puzzle = on_board(&driver);
        miss(&mut driver);
        driver.until(|driver| driver.game().initial() != puzzle.position);
        puzzle
    });
    driver.frame_of(Duration::from_secs(180));
    driver.rest();
    driver.check_layout_at_each_size();
    driver.choose("miss-1");
    assert_eq!(solve(&mut driver), missed[1]);
    driver.await_phrase(phrase!("solved"));
    driver.choose("next-puzzle");
    assert_eq!(on_board(&driver), missed[2]);
}

#[test]
fn a_stored_defence_in_which_every_move_loses_is_not_set() {
    let mut driver = Driver::at_title();
    let lost = Start::parse(Variant::TIC_TAC_TOE, "5 8 7")
        .unwrap()
        .position();
    let puzzle = Puzzle::unrated(lost, PuzzleGoal::Hold, 1).to_text();
    let mut progress = driver.app.world_mut().resource_mut::<Progress>();
    let person = progress.player().id;
    progress.record(person, inarow_progress::Event::MistakeFound { puzzle });
    assert_eq!(driver.player().puzzles.mistakes.len(), 1);
    driver.choose("puzzles");
    driver.await_phrase(phrase!("due", count = 0_u8));
}

#[test]
fn the_daily_puzzle_is_the_same_in_every_window_and_stays_solved() {
    let [mut one, mut two] = [Variant::PENTAGO; 2].map(at_hub);
    one.choose("daily");
    two.choose("daily");
    assert_eq!(one.game().variant(), Variant::PENTAGO);
    assert_eq!(solve(&mut one), on_board(&two));
    one.await_phrase(phrase!("solved"));
    Driver::in_home(one.home(), Request::Menu).expect(phrase!("daily-solved", days = 1_u8));
}

#[test]
fn a_daily_puzzle_that_was_left_before_midnight_keeps_the_run_on_the_next_day_only() {
    for (days_later, run) in [(1, 1), (2, 0)] {
        let mut driver = at_hub(Variant::CONNECT_FOUR);
        let day = driver.get::<Progress>().today();
        driver.choose_each("daily leave calendar");
        driver.set_clock(days_later);
        driver.choose(&format!("day-{}", date_of(day).day()));
        solve(&mut driver);
        driver.await_phrase(phrase!("copy-result"));
        assert_eq!(record(&driver).days_running(day + 1), run);
    }
}

#[test]
fn a_daily_puzzle_with_hints_keeps_the_run_and_has_no_star_and_no_rating() {
    let mut driver = at_hub(Variant::CONNECT_FOUR);
    driver.choose_each("daily hint");
    solve(&mut driver);
    driver.await_phrase(phrase!("daily-run", days = 1_u8));
    driver.check_layout_at_each_size();
    assert!(!driver.shows(&phrase!("rating-change")));
    driver.choose_each("leave calendar");
    let marks = ["★", "✓"].map(|mark| driver.shows(&Phrase::verbatim(mark)));
    assert_eq!(marks, [false, true]);
    // Another game is then the last that was played.
    driver.choose_each("back game-pentago rated-puzzles leave back");
    driver.expect(phrase!("daily-solved", days = 1_u8));
}

#[test]
fn a_blunder_against_the_computer_comes_back_as_a_puzzle() {
    let mut driver = Driver::with(options(
        Variant::CONNECT_FOUR,
        "4 1 4 1 7 1",
        ["human", "level:8"],
    ));
    let before = driver.game().position();
    driver.type_keys("7");
    let mistakes = |driver: &Driver| driver.player().puzzles.mistakes.clone();
    driver.until(|driver| !mistakes(driver).is_empty());
    driver.choose_each("menu main-menu puzzles your-mistakes");
    assert_eq!(driver.game().position(), before);
    driver.type_keys("1");
    driver.await_phrase(phrase!("next-puzzle"));
    assert_ne!(
        mistakes(&driver)[0].due,
        mistakes(&driver).get(1).and_then(|other| other.due)
    );
}
