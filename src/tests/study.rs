use inarow_ai::{Attempt, Stop};
use inarow_cli::Window as Request;
use inarow_engine::{Game, Record, Side, Start, Variant};

use super::driver::Driver;
use crate::command::Command;
use crate::input::{Action, Device};
use crate::screens::Screen;
use crate::storage::{Feat, Progress};
use crate::study::Puzzles;
use crate::study::clipboard::open_pasted;
use crate::variants::{Designs, Goal};

#[test]
fn every_game_has_a_design_whose_pictures_show_what_they_say() {
    let driver = Driver::new(Request::Menu);
    for design in Variant::all().map(|variant| driver.get::<Designs>().get(variant)) {
        assert!(design.position(design.showcase).status().winner().is_some());
        for example in design.examples {
            let wins = design.position(example.start).status().winner().is_some();
            assert_eq!(
                wins,
                !example.caption.contains("no win"),
                "{}",
                example.start
            );
        }
    }
}

#[test]
fn every_lesson_can_be_finished_and_a_wrong_move_is_tried_again() {
    let mut driver = Driver::new(Request::Menu);
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    for design in driver.get::<Designs>().all().to_vec() {
        driver.choose(Command::Open(Screen::Setup(design.variant)));
        driver.choose(Command::Open(Screen::Lesson(design.variant, 0)));
        for (index, exercise) in design.lesson.iter().enumerate() {
            let position = driver.game().position();
            let (right, wrong): (Vec<_>, Vec<_>) = position
                .legal_moves()
                .partition(|&mv| exercise.goal.is_met(&position, &position.after(mv)));
            if exercise.goal != Goal::AnyMove {
                driver.play(wrong[0]);
                driver.expect("Not quite");
                driver.choose(Command::Undo);
            }
            driver.play(right[0]);
            driver.expect(exercise.praise);
            let is_last = index + 1 == design.lesson.len();
            driver.choose(if is_last {
                Command::Back
            } else {
                Command::Switch(Screen::Lesson(design.variant, index + 1))
            });
        }
        driver.expect("Lesson ✓");
        driver.choose(Command::Back);
    }
}

#[test]
fn a_hint_gives_its_reason_and_its_move() {
    let mut driver = Driver::two_people(Variant::TIC_TAC_TOE, "1 5 2");
    driver.tap(Action::Hint);
    driver.await_text("Hint: blocks three in a row");
    driver.tap(Action::Choose);
    assert_eq!(driver.moves(), "1 5 2 3");
    assert!(!driver.texts().contains("Hint: "));
}

#[test]
fn the_overlay_values_each_cell_and_then_each_turn() {
    let count = |driver: &mut Driver, mark: &str| {
        driver
            .texts()
            .lines()
            .filter(|line| line.starts_with(mark) && line.len() < 10)
            .count()
    };
    let mut driver = Driver::two_people(Variant::TIC_TAC_TOE, "1");
    driver.tap(Action::Analysis);
    driver.until(|driver| (count(driver, "■"), count(driver, "▼")) == (1, 7));

    let mut driver = Driver::two_people(
        Variant::PENTAGOLE,
        "....../.xx.x./....x./.o..../.o..o./....o.",
    );
    driver.tap(Action::Threats);
    assert!(count(&mut driver, "!") > 0);
    driver.tap(Action::Analysis);
    let badges = |driver: &mut Driver| {
        ["▲", "▼", "■", "+", "−", "±"]
            .map(|mark| count(driver, mark))
            .iter()
            .sum::<usize>()
    };
    driver.until(|driver| badges(driver) == 28 && count(driver, "▲1") > 0);
    driver.tap(Action::Choose);
    assert_eq!(badges(&mut driver), 8);
}

#[test]
fn a_review_steps_both_ways_marks_the_losing_move_and_plays_on() {
    let game = Game::from_start(&Start::parse(Variant::TIC_TAC_TOE, "1 2 5 9 4 7 6").unwrap());
    let mut driver = Driver::new(Request::Replay(vec![Record::new(game.clone())]));
    driver.await_text("Move 2 threw the game away");
    for (way, ply) in [
        (Action::Left, 6),
        (Action::Left, 5),
        (Action::Right, 6),
        (Action::Hint, 1),
    ] {
        driver.tap(way);
        assert_eq!(
            driver.mirrored(),
            Side::BOTH.map(|side| game.steps()[ply].before.stones(side))
        );
    }
    driver.expect("This threw the game away. Better is 5: keeps the draw");
    driver.expect("✓");
    driver.tap(Action::Analysis);
    driver.await_text("▼3");
    driver.check_layout();
    driver.choose(Command::TryFromHere);
    driver.type_keys("5");
    driver.until(|driver| driver.game().steps().len() == 3);
    assert!(driver.moves().starts_with("1 5 "));
}

#[test]
fn a_puzzle_refutes_a_wrong_move_accepts_the_right_ones_and_stays_solved() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let mut driver = Driver::new(Request::Menu);
        driver.device = Device::Mouse;
        driver.set(|settings| settings.reduced_motion = true);
        let puzzles = driver.get::<Puzzles>().of(variant);
        let index = puzzles.iter().position(|puzzle| puzzle.moves == 2).unwrap();
        let (puzzle, easiest) = (puzzles[index], puzzles[0].grade);
        driver.choose(Command::Open(Screen::Setup(variant)));
        driver.choose(Command::Open(Screen::Puzzles(variant, easiest)));
        driver.choose(Command::Switch(Screen::Puzzles(variant, puzzle.grade)));
        driver.choose(Command::Puzzle(variant, index));

        let stop = Stop::new();
        let is_wrong = |&mv: &_| {
            matches!(
                Attempt::new(&puzzle).play(mv, &stop),
                Some(inarow_ai::Answer::Wrong { .. })
            )
        };
        driver.play(puzzle.position.legal_moves().find(is_wrong).unwrap());
        driver.await_text("Try again");
        driver.choose(Command::TryAgain);
        assert_eq!(driver.game().position(), puzzle.position);

        driver.play(Attempt::new(&puzzle).solution(&stop).unwrap());
        driver.await_text("1 move to go");
        let position = driver.game().position();
        driver.play(
            position
                .legal_moves()
                .find(|&mv| position.after(mv).status().winner() == Some(position.to_move()))
                .unwrap(),
        );
        driver.await_text("Next puzzle");
        assert!(
            Driver::in_home(driver.home(), Request::Menu)
                .get::<Progress>()
                .has(Feat::Puzzle, &puzzle.id())
        );
    }
}

#[test]
fn pasted_text_starts_a_game_opens_a_review_or_says_what_is_wrong() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    let mut paste = |text: &str| {
        open_pasted(driver.app.world_mut(), text);
        driver.rest();
        (driver.screen(), driver.moves(), driver.texts())
    };
    assert_eq!(paste("\u{feff} 4453\r\n").1, "4 4 5 3");
    let (_, moves, texts) = paste("4 9");
    assert!(
        moves == "4 4 5 3" && texts.contains("move 2 (9)"),
        "{texts}"
    );
    assert_eq!(
        paste("[Variant \"pentago\"]\r\n\r\n1. E2/NE+ *").0,
        Screen::Review
    );
}
