use inarow_ai::{Attempt, Stop};
use inarow_cli::Window as Request;
use inarow_engine::{Game, Record, Side, Start, Variant};

use super::driver::Driver;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::play::{Games, Pasted};
use crate::settings::Action;
use crate::storage::{Achievement, Progress};
use crate::variants::{Goal, Lessons};

#[test]
fn every_game_has_a_presentation_whose_pictures_show_what_they_say() {
    let driver = Driver::at_title();
    for game in Variant::all().map(|variant| driver.get::<Games>().get(variant)) {
        assert!(game.position(game.showcase).status().winner().is_some());
        for example in game.examples {
            let wins = game.position(example.start).status().winner().is_some();
            assert_eq!(
                wins,
                example.caption != phrase!("example-five-no-win"),
                "{}",
                example.start
            );
        }
    }
}

#[test]
fn every_lesson_can_be_finished_and_a_wrong_move_is_tried_again() {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    for variant in Variant::all() {
        let lesson = driver.get::<Lessons>().0[&variant];
        driver.choose(variant.id());
        driver.choose("lesson");
        for (index, exercise) in lesson.iter().enumerate() {
            let position = driver.game().position();
            let (right, wrong): (Vec<_>, Vec<_>) = position
                .legal_moves()
                .partition(|&mv| exercise.goal.is_met(&position, &position.after(mv)));
            if exercise.goal != Goal::AnyMove {
                driver.play(wrong[0]);
                driver.expect(phrase!("not-quite"));
                driver.choose("try-again");
            }
            driver.play(right[0]);
            driver.expect(exercise.text("praise"));
            let is_last = index + 1 == lesson.len();
            driver.choose(if is_last { "play-a-game" } else { "next" });
        }
        driver.expect(phrase!("lesson-done"));
        driver.choose("back");
    }
}

#[test]
fn a_hint_gives_its_reason_and_its_move() {
    let mut driver = Driver::two_people(Variant::TIC_TAC_TOE, "1 5 2");
    driver.tap(Action::Hint);
    driver.await_phrase(phrase!("why-blocks", shape = "line", length = 3_u8));
    driver.tap(Action::Choose);
    assert_eq!(driver.moves(), "1 5 2 3");
    assert!(!driver.shows(&phrase!("hint-given")));
}

#[test]
fn the_overlay_values_each_cell_and_then_each_turn() {
    let count = |driver: &mut Driver, mark: &str| {
        driver
            .verbatim_texts()
            .iter()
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
    driver.await_phrase(phrase!("review-decided-at", number = 2_u8));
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
    driver.expect(phrase!(
        "verdict-with-better",
        verdict = phrase!("verdict-decisive"),
        better = "5"
    ));
    driver.expect(phrase!("why-keeps-draw"));
    driver.expect(Phrase::verbatim("✓"));
    driver.tap(Action::Analysis);
    driver.await_phrase(Phrase::verbatim("▼3"));
    driver.check_layout();
    driver.choose("try-from-here");
    driver.type_keys("5");
    driver.until(|driver| driver.game().steps().len() == 3);
    assert!(driver.moves().starts_with("1 5 "));
}

#[test]
fn a_puzzle_refutes_a_wrong_move_accepts_the_right_ones_and_stays_solved() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let mut driver = Driver::at_title();
        driver.device = Device::Mouse;
        driver.set(|settings| settings.reduced_motion = true);
        let puzzles = inarow_ai::puzzles(variant);
        let index = puzzles.iter().position(|puzzle| puzzle.moves == 2).unwrap();
        let puzzle = puzzles[index];
        driver.choose_each(&format!(
            "{variant} puzzles grade-{} puzzle-{index}",
            puzzle.grade.name()
        ));

        let stop = Stop::new();
        let is_wrong = |&mv: &_| {
            matches!(
                Attempt::new(&puzzle).play(mv, &stop),
                Some(inarow_ai::Answer::Wrong { .. })
            )
        };
        driver.play(puzzle.position.legal_moves().find(is_wrong).unwrap());
        driver.await_phrase(phrase!("try-again"));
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
        assert_eq!(driver.game().position(), puzzle.position);

        driver.play(Attempt::new(&puzzle).solution(&stop).unwrap());
        driver.await_phrase(phrase!("puzzle-right-so-far", moves = 1_u8));
        let position = driver.game().position();
        driver.play(
            position
                .legal_moves()
                .find(|&mv| position.after(mv).status().winner() == Some(position.to_move()))
                .unwrap(),
        );
        driver.await_phrase(phrase!("next-puzzle"));
        assert!(
            Driver::in_home(driver.home(), Request::Menu)
                .get::<Progress>()
                .has(Achievement::Puzzle, &puzzle.id())
        );
    }
}

#[test]
fn pasted_text_starts_a_game_opens_a_review_or_says_what_is_wrong() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    let mut paste = |text: &str| {
        driver
            .app
            .world_mut()
            .trigger(Pasted(text.to_owned(), Some(Variant::CONNECT_FOUR)));
        driver.app.world_mut().flush();
        driver.rest();
        (
            driver.screen(),
            driver.moves(),
            driver.verbatim_texts().concat(),
        )
    };
    assert_eq!(paste("\u{feff} 4453\r\n").1, "4 4 5 3");
    let (_, moves, texts) = paste("4 9");
    assert!(
        moves == "4 4 5 3" && texts.contains("move 2 (9)"),
        "{texts}"
    );
    assert_eq!(
        paste("[Variant \"pentago\"]\r\n\r\n1. E2/NE+ *").0,
        "review"
    );
}

#[test]
fn an_overlay_closes_the_pause_menu_but_no_review_that_lies_over_it() {
    let mut driver = Driver::two_people(Variant::TIC_TAC_TOE, "");
    driver.choose_each("menu threats");
    assert_eq!(driver.screen(), "game");
    driver.choose("menu");
    let world = driver.app.world_mut();
    world.trigger(Pasted(
        "[Variant \"tic-tac-toe\"]\n\n1. 5 *".to_owned(),
        None,
    ));
    world.flush();
    driver.rest();
    driver.tap(Action::Threats);
    assert_eq!(driver.screen(), "review");
}

#[test]
fn a_suggestion_goes_when_the_stone_is_placed_elsewhere() {
    let mut driver = Driver::at_title();
    driver.choose_each("pentago lesson show-me");
    driver.await_phrase(phrase!("try-marked-move"));
    driver.tap(Action::Choose);
    driver.expect(phrase!("try-marked-move"));
    for action in [Action::Back, Action::Right, Action::Choose] {
        driver.tap(action);
    }
    driver.expect(phrase!("turn-a-quadrant"));
    assert!(!driver.shows(&phrase!("try-marked-move")));
}
