use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use inarow_engine::{Reason, Record, Side, Swap, Variant};
use inarow_players::Who;

use super::driver::{Driver, options, with_each_device};
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::settings::Action;

#[test]
fn each_device_alone_finishes_every_game_with_the_mirror_in_step() {
    with_each_device(|driver| {
        driver
            .set(|settings| (settings.second_player, settings.animation_speed) = (Who::Human, 400));
        let mut random = fastrand::Rng::with_seed(7);
        for variant in Variant::all() {
            driver.choose_each(&format!("play {variant} start"));
            while driver.game().outcome().is_none() {
                let position = driver.game().position();
                // On a large board, random moves would take long to end a game.
                let moves = position
                    .legal_moves()
                    .filter(|mv| {
                        let (_, column) = variant.coordinates(mv.cell());
                        variant.is_small() || (column == 6 + position.to_move().index())
                    })
                    .take(if variant.is_small() { usize::MAX } else { 2 });
                let mv = random.choice(Vec::from_iter(moves)).unwrap();
                driver.play(mv);
                assert_eq!(
                    driver.game().position(),
                    position.after(mv),
                    "{:?}",
                    driver.device
                );
                driver.check_mirror();
            }
            driver.choose("play-again");
            assert_eq!(driver.moves(), "");
            driver.check_mirror();
            driver.choose_each("menu main-menu");
        }
    });
}

#[test]
fn a_surprising_result_gives_its_cause() {
    for (from, mv, title, cause) in [
        (
            "....../.oo.o./.o..o./x...../.x..x./..x..x",
            "a1/ne+",
            phrase!("result-win", winner = "Player 2"),
            phrase!("cause-your-turn", winner = "Player 2").in_case("shape", "ell"),
        ),
        (
            "....../.xx.x./....x./.o..../.o..o./....o.",
            "b4/ne+",
            phrase!("result-win", winner = "Player 1"),
            phrase!("cause-shape-by-turn"),
        ),
        (
            "ooo.../oxx.x./.x.ox./....../....../...... x",
            "a1/ne+",
            phrase!("result-draw"),
            phrase!("cause-both-shapes"),
        ),
        (
            "....../xxxx../....../....../o.o.../o.o...",
            "e5/sw+",
            phrase!("place-a-marble"),
            phrase!("pentagole-straight-five"),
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
    let wins = |count: usize| phrase!("wins", count = count);
    driver.expect(wins(1));
    driver.choose_each("undo both-agree");
    assert!(!driver.shows(&wins(1)));
    driver.check_mirror();
    driver.tap(Action::Redo);
    driver.expect(phrase!("result-win", winner = "Player 1"));

    // Tic-tac-toe clears by itself.
    driver.until(|driver| driver.moves().is_empty());
    driver.check_mirror();
    driver.type_keys("746532198");
    driver.expect(Phrase::list([wins(1), phrase!("draws", count = 1_u8)]));
    driver.expect(Phrase::list([wins(0), phrase!("draws", count = 1_u8)]));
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
        driver.choose("undo");
        assert_eq!(driver.moves(), "");
        driver.check_mirror();
        driver.choose("redo");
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
    driver.await_phrase(phrase!("result-win", winner = "Player 1"));
    assert!(driver.quotes("column is full"));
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
    driver.expect(phrase!("has-swapped", name = "Player 2"));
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
    driver.expect(phrase!("cause-time", loser = "Player 1"));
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

#[test]
fn the_next_game_starts_where_the_first_did() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "1 2 1 2 1 2");
    driver.type_keys("1");
    driver.choose("play-again");
    assert_eq!(driver.moves(), "1 2 1 2 1 2");
}

#[test]
fn between_two_people_the_heading_says_whose_turn_it_is() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    for name in ["Player 1", "Player 2"] {
        driver.expect(phrase!("turn-of", name = name));
        driver.type_keys("4");
    }
}
