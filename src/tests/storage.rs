use std::fs;
use std::path::Path;

use inarow_cli::Window as Request;
use inarow_engine::Variant;
use tempfile::TempDir;

use super::driver::{Driver, options};
use crate::command::Command;
use crate::input::{Action, Keyset};
use crate::screens::Screen;
use crate::settings::{Setting, Settings};
use crate::storage::{Feat, Progress};
use crate::ui::Notices;

const SETTINGS: &str = include_str!("../../tests/samples/settings-1.toml");
const SETTINGS_PATH: &str = "config/settings.toml";

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

fn playing(home: &Path) -> Driver {
    Driver::in_home(
        home,
        Request::Play(Box::new(options(Variant::CONNECT_FOUR, "", ["human"; 2]))),
    )
}

fn problems(driver: &Driver) -> Vec<String> {
    driver.get::<Notices>().reported().to_vec()
}

#[test]
fn version_1_of_every_file_opens_whole() {
    let home = home_with(&[
        (SETTINGS_PATH, SETTINGS),
        (
            "data/progress.toml",
            include_str!("../../tests/samples/progress-1.toml"),
        ),
        (
            "data/games/old.pgn",
            include_str!("../../tests/samples/saved-game-1.pgn"),
        ),
    ]);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    let settings = driver.get::<Settings>();
    let values = Setting::ALL.map(|setting| settings.get(setting)).join("|");
    assert_eq!(
        values,
        "Zoë|Player 2|human|level:5|loser|5+3|true|true|true|light|true|true|150|110|35|true|true|Zoë K|https://games.example|pentago|off"
    );
    assert_eq!(settings.bindings.name(Keyset::Keys, Action::Undo), "Ctrl+Z");
    assert_eq!(settings.bindings.name(Keyset::Pad, Action::Hint), "West");
    let progress = driver.get::<Progress>();
    assert!(progress.has(Feat::Lesson, "pentagole"));
    assert!(progress.has(
        Feat::Puzzle,
        "connect-four/......./......./......./......./...oo../...xx.."
    ));

    driver.tap(Action::Choose);
    assert_eq!(driver.moves(), "b5/sw+ e2/ne- c5/se+");
    for text in ["Zoë", "2 wins", "Level 3 · 1 win", "Place a marble"] {
        driver.expect(text);
    }
    assert_eq!(problems(&driver), [""; 0]);
}

#[test]
fn untidy_settings_read_like_clean_ones() {
    let untidy = SETTINGS
        .replace("theme = \"light\"", "  THEME=\" Light\"  ")
        .replace("Tab", "tab")
        .replace("mute = true", "mute = \"Yes\"");
    let untidy = format!("\u{feff}\n{untidy}").replace('\n', "\r\n");
    let [clean, untidy] = [SETTINGS, &untidy].map(|text| {
        let driver = Driver::in_home(home_with(&[(SETTINGS_PATH, text)]).path(), Request::Menu);
        (driver.get::<Settings>().clone(), problems(&driver))
    });
    assert_eq!(clean, untidy);
}

#[test]
fn progress_is_read_and_added_to_in_any_letter_case() {
    let home = home_with(&[("data/progress.toml", "Version = 1\nLESSONS = ['pentago']\n")]);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    driver
        .app
        .world_mut()
        .resource_scope::<Progress, _>(|world, mut progress| {
            progress.add(Feat::Lesson, "pentagole".to_owned(), world.resource())
        });
    driver.rest();
    let again = Driver::in_home(home.path(), Request::Menu);
    let has = |lesson| again.get::<Progress>().has(Feat::Lesson, lesson);
    assert_eq!(["pentago", "pentagole"].map(has), [true; 2]);
}

#[test]
fn a_change_keeps_comments_bad_values_and_another_windows_change() {
    let home = home_with(&[(
        SETTINGS_PATH,
        "volume = 35 # the neighbours\ntheme = \"pink\"\n",
    )]);
    let [mut one, mut two] = [(); 2].map(|()| Driver::in_home(home.path(), Request::Menu));
    assert!(problems(&one)[0].ends_with("settings.toml: theme: write dark or light"));
    one.set(|settings| settings.volume = 60);
    two.set(|settings| settings.names[0] = "\"Ada\"".to_owned());
    let text = fs::read_to_string(home.path().join(SETTINGS_PATH)).unwrap();
    assert!(
        text.starts_with("volume = 60 # the neighbours\ntheme = \"pink\"\nversion = 1\n"),
        "{text}"
    );
    let again = Driver::in_home(home.path(), Request::Menu);
    assert_eq!(again.get::<Settings>().names[0], "\"Ada\"");
}

#[test]
fn damaged_and_newer_files_are_left_intact_and_reported_once() {
    let files = [
        (SETTINGS_PATH, "version = 2\nvolume = 10\n"),
        ("data/progress.toml", "version = 1\nlessons = [\n"),
        ("data/games/torn.pgn", "[Variant \"pentago\"]\n\n1. e2/n"),
    ];
    let home = home_with(&files);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    driver.set(|settings| settings.volume = 50);
    driver.choose(Command::Open(Screen::Games));
    driver.choose(Command::Back);
    let reported = problems(&driver);
    assert_eq!(reported.len(), 3, "{reported:?}");
    assert!(
        reported
            .iter()
            .any(|problem| problem.contains("version 2 needs a newer inarow"))
    );
    for (name, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    // A file in the folder's place stops even a user who ignores permissions.
    let home = home_with(&[("data", "")]);
    let mut driver = playing(home.path());
    driver.type_keys("1212121");
    driver.tap(Action::Choose);
    driver.type_keys("4");
    assert_eq!(driver.moves(), "4");
    assert!(
        matches!(&problems(&driver)[..], [problem] if problem.starts_with("Games are not being saved"))
    );
}

#[test]
fn two_windows_keep_both_games_even_when_one_continues_the_others() {
    let home = TempDir::new().unwrap();
    let mut one = playing(home.path());
    one.type_keys("44");
    let mut two = Driver::in_home(home.path(), Request::Menu);
    two.choose(Command::OpenSaved(0));
    two.type_keys("1");
    one.type_keys("7");
    let files = fs::read_dir(one.home().join("data/games")).unwrap();
    let mut endings: Vec<String> = files
        .map(|file| {
            fs::read_to_string(file.unwrap().path())
                .unwrap()
                .lines()
                .last()
                .unwrap()
                .to_owned()
        })
        .collect();
    endings.sort();
    assert_eq!(endings, ["1. 4 4 2. 1 *", "1. 4 4 2. 7 *"]);
}

#[test]
fn results_count_by_game_and_level() {
    let game = |white, black, moves| {
        format!(
            "[Variant \"tic-tac-toe\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n"
        )
    };
    let games = [
        game("A", "level:2", "1 4 5 6 9 1-0"),
        game("level:2", "A", "1 4 5 6 9 1-0"),
        game("A", "level:2", "1 4 2 5 3 1-0"),
        game("A", "B", "1 4 2 5 3 1-0"),
    ];
    let home = home_with(&[("data/games/all.pgn", &games.concat())]);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    driver.choose(Command::Open(Screen::Games));
    driver.choose(Command::Switch(Screen::Results));
    driver.expect("2 – 0 – 1");
}
