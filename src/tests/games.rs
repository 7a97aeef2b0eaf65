use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use inarow_engine::{Reason, Record, Side, Swap, Variant};
use inarow_players::Who;

use super::driver::{Driver, options, with_each_device};
use crate::command::Command;
use crate::input::{Action, Device};
use crate::screens::Screen;

#[test]
fn each_device_alone_finishes_every_game_with_the_mirror_in_step() {
    with_each_device(|driver| {
        driver.set(|settings| (settings.players[1], settings.animation_speed) = (Who::Human, 400));
        let mut random = fastrand::Rng::with_seed(7);
        for variant in Variant::all() {
            driver.choose(Command::Open(Screen::Setup(variant)));
            driver.choose(Command::Start(variant));
            while driver.game().outcome().is_none() {
                let position = driver.game().position();
                let mv = random
                    .choice(position.legal_moves().collect::<Vec<_>>())
                    .unwrap();
                driver.play(mv);
                assert_eq!(
                    driver.game().position(),
                    position.after(mv),
                    "{:?}",
                    driver.device
                );
                driver.check_mirror();
            }
            driver.expect("Play again");
            driver.choose(Command::NextGame);
            assert_eq!(driver.moves(), "");
            driver.check_mirror();
            driver.choose(Command::Open(Screen::Pause));
            driver.choose(Command::MainMenu);
        }
    });
}

#[test]
fn a_surprising_result_gives_its_cause() {
    for (from, mv, title, cause) in [
        (
            "....../.oo.o./.o..o./x...../.x..x./..x..x",
            "a1/ne+",
            "Player 2 wins",
            "Your turn made Player 2's L",
        ),
        (
            "....../.xx.x./....x./.o..../.o..o./....o.",
            "b4/ne+",
            "Player 1 wins",
            "The turn completed an L",
        ),
        (
            "ooo.../oxx.x./.x.ox./....../....../...... x",
            "a1/ne+",
            "A draw",
            "Both made an L at once",
        ),
        (
            "....../xxxx../....../....../o.o.../o.o...",
            "e5/sw+",
            "Place a marble",
            "Five in a straight line don't win here",
        ),
    ] {
        let mut driver = Driver::two_people(Variant::PENTAGOLE, from);
        driver.play_text(mv);
        driver.expect(title);
        driver.expect(cause);
    }
}

#[test]
fn the_score_follows_each_person_who_take_turns_to_start() {
    let home = tempfile::TempDir::new().unwrap();
    let record = home.path().join("games.pgn");
    let mut driver = Driver::with(inarow_cli::PlayOptions {
        record: Some(record.clone()),
        ..options(Variant::TIC_TAC_TOE, "", ["human"; 2])
    });
    let recorded = || {
        Record::parse_all(&std::fs::read_to_string(&record).unwrap())
            .map(Result::unwrap)
            .collect::<Vec<Record>>()
    };
    for (count, key) in (1..).zip(["1", "4", "5", "6", "9"]) {
        driver.type_keys(key);
        assert_eq!(
            recorded()
                .iter()
                .map(|record| record.game().steps().len())
                .collect::<Vec<_>>(),
            [count]
        );
    }
    driver.expect("1 win\n");
    driver.tap(Action::Undo);
    assert!(!driver.texts().contains("1 win\n"));
    driver.check_mirror();
    driver.tap(Action::Redo);
    driver.expect("Player 1 wins");

    // Tic-tac-toe clears by itself.
    driver.until(|driver| driver.moves().is_empty());
    driver.check_mirror();
    driver.type_keys("746532198");
    driver.expect("1 win · 1 draw");
    driver.expect("0 wins · 1 draw");
    let starters: Vec<String> = recorded()
        .iter()
        .map(|record| record.player(Side::X).unwrap().to_owned())
        .collect();
    assert_eq!(starters, ["Player 1", "Player 2"]);
}

#[test]
fn against_the_computer_undo_returns_to_the_human_and_a_stale_reply_is_never_played() {
    for variant in Variant::all() {
        let mut driver = Driver::with(options(variant, "", ["human", "level:2"]));
        driver.device = Device::Mouse;
        let first = driver.game().position().legal_moves().next().unwrap();
        driver.play(first);
        driver.until(|driver| driver.game().steps().len() == 2);
        driver.check_mirror();
        let both = driver.moves();
        driver.choose(Command::Undo);
        assert_eq!(driver.moves(), "");
        driver.check_mirror();
        driver.choose(Command::Redo);
        assert_eq!(driver.moves(), both);
    }
    let mut driver = Driver::with(options(Variant::CONNECT_FOUR, "", ["human", "level:2"]));
    driver.send_key(Key::Character("4".into()));
    driver.frame_of(Duration::ZERO);
    // The reply is ready by now, and waits for the disc to land.
    std::thread::sleep(Duration::from_millis(300));
    driver.type_keys("z");
    driver.frame_of(Duration::from_secs(2));
    driver.rest();
    assert_eq!(driver.moves(), "");
}

#[cfg(unix)]
#[test]
fn an_outside_program_plays_and_its_failure_loses_with_the_reason() {
    let mut driver = Driver::with(options(
        Variant::CONNECT_FOUR,
        "1 1 1 1",
        ["human", "board:sh -c 'echo 1'"],
    ));
    driver.type_keys("1");
    driver.until(|driver| driver.moves() == "1 1 1 1 1 1");
    driver.type_keys("2");
    driver.await_text("Player 1 wins");
    driver.expect("column is full");
}

#[test]
fn a_swap_changes_seats_and_the_clock_stands_in_a_pause() {
    let options = inarow_cli::PlayOptions {
        swap: true,
        clock: "1+0".parse().ok(),
        ..options(Variant::CONNECT_FOUR, "", ["human"; 2])
    };
    let mut driver = Driver::with(options);
    driver.type_keys("4s");
    assert_eq!(driver.game().swap(), Swap::Taken);
    driver.expect("Player 2 swapped sides");
    driver.tap(Action::Pause);
    driver.frame_of(Duration::from_secs(100));
    driver.tap(Action::Pause);
    assert_eq!(driver.game().outcome(), None);
    driver.frame_of(Duration::from_secs(100));
    driver.rest();
    assert_eq!(
        driver.game().outcome().map(|outcome| outcome.reason),
        Some(Reason::Time)
    );
    driver.expect("Player 1 ran out of time");
}

#[test]
fn games_leave_no_entities_behind() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    driver.set(|settings| settings.reduced_motion = true);
    let mut counts = Vec::new();
    for _ in 0..6 {
        driver.type_keys("1212121");
        driver.tap(Action::Choose);
        counts.push(driver.entities());
    }
    assert_eq!(counts[1..], [counts[1]; 5]);
}
