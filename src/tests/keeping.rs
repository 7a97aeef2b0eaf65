//! Progress outlasts damage, a full disk, a wrong clock and walking away.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use bevy::prelude::Entity;
use bevy::window::WindowCloseRequested;
use inarow_engine::Variant;
use tempfile::TempDir;

use super::career::{GAME, win_a_game};
use super::driver::Driver;
use super::puzzles::{miss, on_board, solve};
use super::windows::home_with;
use crate::core::phrase;
use crate::storage::Designs;

#[test]
fn a_log_that_lost_a_byte_or_everything_is_restored_and_the_player_is_told() {
    let players = include_str!("../../tests/samples/players-1.json");
    let home = home_with(&[("data/players.json", &players.replace("Ada", "Player 1"))]);
    drop(Driver::quick(home.path()));
    fs::remove_file(home.path().join("data/players.json")).unwrap();
    let log = home.path().join("data/progress.sqlite");
    let bytes = fs::read(&log).unwrap();
    for damaged in [&bytes[..bytes.len() - 1], &[]] {
        fs::write(&log, damaged).unwrap();
        let mut driver = Driver::quick(home.path());
        driver.expect(phrase!("progress-recovered"));
        driver.expect(phrase!("back-to-puzzles"));
        assert_eq!(driver.player().career_medals(), 12);
    }
}

#[cfg(unix)]
#[test]
fn what_a_full_disk_refused_stays_on_screen_and_is_saved_once_there_is_room() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    let games = home.path().join("data/games");
    fs::write(&games, "").unwrap();
    driver.fill_disk(true);
    driver.choose_each(&format!("career {GAME} pip"));
    win_a_game(&mut driver);
    driver.choose_each("menu main-menu");
    driver.frame_of(Duration::from_secs(600));
    driver.expect(phrase!("unsaved"));
    assert_eq!(driver.another().player().career_medals(), 0);
    let window = Entity::PLACEHOLDER;
    (driver.app.world_mut()).write_message(WindowCloseRequested { window });
    driver.await_phrase(phrase!("unsaved-title"));
    assert_eq!(driver.app.should_exit(), None);
    driver.choose("cancel");

    driver.fill_disk(false);
    fs::remove_file(&games).unwrap();
    // No press and no frame prompts it.
    let started = SystemTime::now();
    while !games.exists() {
        assert!(started.elapsed().unwrap() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(50));
    }
    driver.await_phrase(phrase!("saved-now"));
    driver.frame_of(Duration::from_secs(5));
    for stale in [
        phrase!("unsaved"),
        phrase!("progress-not-saved"),
        phrase!("games-not-saved"),
    ] {
        assert!(!driver.shows(&stale));
    }
    let mut again = driver.another();
    assert_eq!(again.player().career_medals(), 1);
    again.expect(phrase!("continue-game"));
    (driver.app.world_mut()).write_message(WindowCloseRequested { window });
    driver.until(|driver| driver.app.should_exit().is_some());
}

#[test]
fn a_daily_puzzle_solved_just_after_midnight_keeps_the_run_and_the_next_one_waits() {
    let daily = [inarow_progress::today() - 1, 30];
    let players =
        format!(r#"{{"version":1,"people":{{"Player 1":{{"puzzles":{{"daily":{daily:?}}}}}}}}}"#);
    let home = home_with(&[("data/players.json", &players)]);
    let mut driver = Driver::quick(home.path());
    driver.choose_each("puzzles daily");
    driver.set_clock(1);
    solve(&mut driver);
    driver.await_phrase(phrase!("solved"));
    driver.choose("leave");
    driver.expect(phrase!("daily-waiting", days = 31_u8));
}

#[test]
fn a_clock_that_was_once_ahead_takes_away_neither_the_daily_puzzle_nor_continue() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    for days_ahead in [30, 0] {
        driver.set_clock(days_ahead);
        driver.choose("puzzles");
        driver.expect(phrase!("daily-waiting", days = 0_u8));
        driver.choose("daily");
        solve(&mut driver);
        driver.await_phrase(phrase!("solved"));
        driver.choose_each("leave back");
        driver.expect(phrase!("daily-solved", days = 1_u8));
    }
    driver.choose_each("play connect-four friend start");
    driver.type_keys("1212121");
    let file = fs::read_dir(home.path().join("data/games")).unwrap().next();
    let file = File::options()
        .write(true)
        .open(file.unwrap().unwrap().path());
    let next_month = SystemTime::now() + Duration::from_secs(30 * 24 * 3600);
    file.unwrap().set_modified(next_month).unwrap();
    driver.choose("play-again");
    driver.type_keys("45");
    assert_eq!(driver.reopened().moves(), "4 5");
}

#[test]
fn a_streak_that_is_left_goes_on_with_the_same_puzzle() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    driver.choose_each("puzzles game-connect-four streak");
    solve(&mut driver);
    driver.await_phrase(phrase!("next-puzzle"));
    driver.choose("next-puzzle");
    let second = on_board(&driver);
    driver.choose("leave");
    driver.expect(phrase!("streak-so-far", count = 1_u8));

    let mut again = driver.another();
    again.choose_each("continue streak");
    assert_eq!(solve(&mut again), second);
    again.await_phrase(phrase!("run-score", count = 2_u8));
    again.choose("next-puzzle");
    miss(&mut again);
    again.await_phrase(phrase!("streak-over"));
    again.choose("leave");
    again.expect(phrase!("best", score = 2_u8));
}

#[test]
fn choosing_the_rival_again_goes_on_with_the_pair() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    driver.choose_each(&format!("career {GAME} pip"));
    win_a_game(&mut driver);
    driver.choose_each("menu rivals");
    driver.expect(phrase!("continue"));
    driver.choose_each("echo menu rivals pip");
    driver.expect(phrase!("game-of", number = 2_u8, games = 2_u8));
    assert_eq!(driver.series().earlier_score, [1, 0, 0]);
}

#[test]
fn the_501st_design_is_refused_and_one_that_came_by_hand_is_listed() {
    let files = (0..501).map(|number| {
        let mut design = Variant::TIC_TAC_TOE.design();
        design.name = format!("Game {number}");
        (format!("data/designs/{number}.toml"), design.to_toml())
    });
    let files = Vec::from_iter(files);
    let files = Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text)));
    let home = home_with(&files[..500]);
    let mut driver = Driver::quick(home.path());
    driver.choose_each("workshop design-0 tab-share");
    driver.enter("name", "Another");
    driver.choose("keep");
    driver.expect(phrase!("no-room-for-design"));
    assert_eq!(
        fs::read_dir(home.path().join("data/designs"))
            .unwrap()
            .count(),
        500
    );
    fs::write(home.path().join(files[500].0), files[500].1).unwrap();
    assert_eq!(driver.another().get::<Designs>().all().count(), 501);
}
