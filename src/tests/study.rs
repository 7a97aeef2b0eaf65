use inarow_coach::{Attempt, Lesson, Stop, Task};
use inarow_engine::{Cells, Variant};

use super::driver::Driver;
use crate::core::{Phrase, phrase};
use crate::game::{Games, Sample};
use crate::input::Device;
use crate::settings::Action;
use crate::ui::Pasted;
use crate::variants::{Goal, Lessons};

#[test]
fn every_game_has_a_presentation_whose_pictures_show_what_they_say() {
    let driver = Driver::at_title();
    for game in Variant::all().map(|variant| driver.get::<Games>().get(variant)) {
        let is_won = |sample| matches!(sample, Sample::Start(start) if game.position(start).status().winner().is_some());
        assert!(is_won(game.showcase));
        for example in game.examples {
            let wins = is_won(example.sample);
            assert_eq!(
                wins,
                example.caption != phrase!("example-five-no-win"),
                "{:?}",
                example.sample
            );
        }
    }
}

#[test]
fn a_lesson_on_the_rules_has_no_way_round_it_and_nothing_else_to_attend_to() {
    let driver = Driver::at_title();
    for (&variant, exercises) in &driver.get::<Lessons>().0 {
        for exercise in *exercises {
            let position = driver.get::<Games>().get(variant).position(exercise.start);
            let (id, mover) = (exercise.id, position.to_move());
            let threats = inarow_coach::threats(&position);
            if exercise.goal == Goal::Win {
                assert!(
                    threats.iter().all(|it| it.side == mover || !it.is_playable),
                    "{id}"
                );
            }
            // Their words say where the marble goes, and that a turn follows.
            if let Some(cells) = [("pentago-3", "c5"), ("pentagole-4", "a4 a6")]
                .into_iter()
                .find_map(|(lesson, cells)| (lesson == id).then_some(cells))
            {
                for threat in &threats {
                    let (written, turn) = (variant.write_move(threat.mv), threat.mv.turn());
                    assert!(
                        cells.contains(&written[..2]) && turn.is_some(),
                        "{id} {written}"
                    );
                }
            }
            if exercise.goal == Goal::HandOver {
                let mut moves = position.legal_moves();
                let mv = moves.find(|&mv| exercise.goal.is_met(&position, &position.after(mv)));
                let lesson = Lesson {
                    id,
                    position,
                    task: Task::Play(Vec::from_iter(mv)),
                    marks: Cells::NONE,
                };
                let praise =
                    Attempt::of_lesson(&lesson).explain_right(mv.unwrap(), &Stop::default());
                assert!(praise.is_none(), "{id}");
            }
        }
    }
}

#[test]
fn every_lesson_can_be_finished_and_a_wrong_move_is_explained_and_tried_again() {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    for variant in Variant::all() {
        let basics = driver.get::<Lessons>().0[&variant];
        driver.choose_each(&format!("play {variant} lessons lesson-0"));
        for (index, exercise) in basics.iter().enumerate() {
            let position = driver.game().position();
            let (right, wrong): (Vec<_>, Vec<_>) = position
                .legal_moves()
                .partition(|&mv| exercise.goal.is_met(&position, &position.after(mv)));
            if exercise.goal != Goal::AnyMove {
                driver.play(wrong[0]);
                driver.await_reason();
                driver.choose("try-again");
            }
            driver.play(right[0]);
            driver.await_phrase(Phrase::of("lesson", &format!("{}-praise", exercise.id)));
            if index + 1 < basics.len() {
                driver.choose("next");
            }
        }
        let strategy = inarow_coach::strategy_lessons(variant);
        for (index, lesson) in strategy.iter().enumerate() {
            driver.choose(if index == 0 { "on-to-strategy" } else { "next" });
            driver.expect(Phrase::of("lesson", &format!("{}-task", lesson.id)));
            driver.solve(Attempt::of_lesson(lesson));
            driver.await_phrase(Phrase::of("lesson", &format!("{}-praise", lesson.id)));
        }
        driver.choose_each("leave back");
        let count = basics.len() + strategy.len();
        driver.expect(phrase!("lessons", done = count, count = count));
        driver.choose_each("back back");
    }
}

#[test]
fn the_overlay_values_the_best_cells_the_cursor_and_then_each_turn() {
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
    // A letter on a cell, and the same one on its turn.
    assert!(count(&mut driver, "A") >= 2);
    driver.tap(Action::Analysis);
    let badges = |driver: &mut Driver| {
        ["▲", "▼", "■", "+", "−", "±"]
            .map(|mark| count(driver, mark))
            .iter()
            .sum::<usize>()
    };
    driver.until(|driver| badges(driver) == 5 && count(driver, "▲1") == 4);
    driver.tap(Action::Choose);
    assert_eq!(badges(&mut driver), 8);
}

#[test]
fn pasted_text_opens_on_the_study_board_or_says_what_is_wrong() {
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
    assert_eq!(paste("[Variant \"pentago\"]\r\n\r\n1. E2/NE+ *").0, "study");
    for foreign in ["(;GM[4]SZ[15];B[hh])", "Piskvorky 15x15, 0:0, 0\r\n8,8,0"] {
        let (screen, _, texts) = paste(foreign);
        assert!(screen == "study" && texts.contains("h8"), "{texts}");
        paste("[Variant \"pentago\"]\n\n*");
    }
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
    assert_eq!(driver.screen(), "study");
}
