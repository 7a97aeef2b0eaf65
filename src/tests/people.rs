//! A person is found by id, and a name is only their label.

use inarow_engine::Variant;
use inarow_progress::{export, import, open};
use tempfile::TempDir;

use super::career::{GAME, win_a_game};
use super::driver::Driver;
use super::puzzles::solve;
use super::windows::home_with;
use crate::core::{Phrase, phrase};

const PLAYERS: &str = include_str!("../../tests/samples/players-1.json");

/// Where Player 1 has 12 medals.
fn with_medals() -> TempDir {
    home_with(&[("data/players.json", &PLAYERS.replace("Ada", "Player 1"))])
}

#[test]
fn a_new_player_starts_with_nothing() {
    let home = with_medals();
    let mut driver = Driver::quick(home.path());
    driver.choose("players");
    driver.enter("new-player", "Cy");
    let again = driver.another();
    assert_eq!(
        (&*again.player().name, again.player().career_medals()),
        ("Cy", 0)
    );
    assert_eq!(again.person("Player 1").career_medals(), 12);
    driver.choose("back");
    driver.expect(phrase!("first-start"));
}

#[test]
fn a_name_typed_over_player_1_takes_their_progress_only_if_it_is_said_to_be_theirs() {
    let home = with_medals();
    let mut driver = Driver::quick(home.path());
    driver.choose("players");
    driver.enter("first_name", "Cy");
    driver.check_layout();
    driver.choose("new-player");
    assert_eq!(driver.player().career_medals(), 0);
    driver.enter("rename", "bo");
    driver.expect(phrase!("name-taken", name = "Bo"));
    driver.enter("first_name", "player 1");
    driver.enter("first_name", "Ada");
    driver.choose("rename");
    assert_eq!(
        (&*driver.player().name, driver.player().career_medals()),
        ("Ada", 12)
    );
    driver.expect(phrase!("tally", wins = 0_u8, draws = 0_u8, losses = 2_u8));
    driver.choose_each("delete delete");
    let again = driver.another();
    assert_eq!(again.names(), ["Bo", "Cy", "Player 2"]);
    assert_eq!(again.tally("Bo", "Cy"), None);
}

#[test]
fn a_pair_and_its_past_games_follow_a_player_who_is_renamed() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    driver.choose_each(&format!("career {GAME} pip"));
    win_a_game(&mut driver);
    driver.choose_each("menu main-menu players");
    driver.enter("rename", "Ada");
    driver.choose_each("back past-games");
    assert!(driver.quotes("Ada") && !driver.quotes("Player 1"));
    driver.choose_each("back continue");
    driver.expect(Phrase::verbatim("Ada"));
    driver.choose_each("menu resign resign");
    assert_eq!(driver.names(), ["Ada", "Player 2"]);
    assert_eq!(
        driver.another().person("Ada").career(GAME).rating.results,
        2
    );
}

#[test]
fn a_name_given_in_one_window_and_typed_in_another_is_one_person() {
    let home = with_medals();
    let [mut one, mut two] = [(); 2].map(|()| Driver::quick(home.path()));
    one.choose("players");
    two.choose("players");
    one.enter("rename", "Ada");
    two.enter("first_name", "Ada");
    for window in [one.another(), one, two] {
        assert_eq!(window.names(), ["Ada", "Bo", "Player 2"]);
        assert_eq!(
            (&*window.player().name, window.player().career_medals()),
            ("Ada", 12)
        );
    }
}

#[test]
fn a_name_in_the_settings_chooses_the_player_even_if_it_is_an_old_one() {
    let home = with_medals();
    let mut driver = Driver::quick(home.path());
    driver.choose("players");
    driver.enter("rename", "Ada");
    for (names, expected) in [
        (["bo", "Player 1"], ["Bo", "Ada"]),
        (["Dee", "Dee"], ["Dee", "Ada"]),
    ] {
        let text = format!("first_name = '{}'\nsecond_name = '{}'", names[0], names[1]);
        std::fs::write(home.path().join("config/settings.toml"), text).unwrap();
        assert_eq!(
            driver.another().get::<crate::settings::Settings>().names(),
            expected
        );
    }
}

#[test]
fn lessons_and_puzzles_are_ticked_for_whoever_did_them() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    driver.choose("continue");
    driver.play(driver.game().position().legal_moves().next().unwrap());
    driver.await_phrase(phrase!("well-done"));
    let to_list = format!("puzzles game-{} all-puzzles", Variant::CONNECT_FOUR);
    driver.choose_each(&format!("leave {to_list} puzzle-0"));
    solve(&mut driver);
    driver.await_phrase(phrase!("solved"));
    driver.choose_each("leave back back");
    for (name, done) in [("Player 2", 0_u8), ("Player 1", 1)] {
        driver.choose("players");
        driver.enter("first_name", name);
        driver.choose_each("back play pentagole");
        driver.expect(phrase!("lessons", done = done));
        driver.choose_each(&format!("back back {to_list}"));
        assert_eq!(driver.shows(&phrase!("solved")), done == 1);
        driver.choose_each("back back");
    }
}

#[test]
fn a_game_or_a_puzzle_is_left_when_another_window_deletes_its_player() {
    for way in [format!("career {GAME} pip"), "puzzles daily".into()] {
        let home = TempDir::new().unwrap();
        let mut driver = Driver::quick(home.path());
        driver.choose_each(&way);
        driver.another().choose_each("players delete delete");
        driver.focus();
        driver.expect(phrase!("player-deleted", name = "Player 1"));
        assert_eq!(driver.screen(), "title");
        assert!(!driver.shows(&phrase!("went-on-elsewhere")));
    }
}

#[test]
fn after_an_import_a_new_machine_opens_as_whoever_played_last() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    for name in ["Ada", "Zoe"] {
        driver.choose("players");
        driver.enter("new-player", name);
        driver.choose_each(&format!("back career {GAME} pip menu main-menu"));
    }
    let (data, file) = (home.path().join("data"), home.path().join("export.json"));
    let carried = export(&mut open(&data, &data), &data, &file).unwrap();
    assert_eq!(carried.people, ["Ada", "Zoe"]);
    for was_opened in [false, true] {
        let away = TempDir::new().unwrap();
        if was_opened {
            Driver::quick(away.path());
        }
        let data = away.path().join("data");
        import(&mut open(&data, &data), &data, &file).unwrap();
        let mut driver = Driver::quick(away.path());
        assert_eq!(driver.player().name, "Zoe");
        assert!(!driver.shows(&phrase!("first-start")));
    }
}
