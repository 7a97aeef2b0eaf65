use std::fs;
use std::path::Path;
use std::time::Duration;

use inarow_cli::Window as Request;
use inarow_engine::{Record, Variant};
use tempfile::TempDir;

use super::driver::{Driver, options};
use super::windows::home_with;
use crate::core::{Notices, Phrase, Translations, phrase};
use crate::series::{Length, Purpose, Series};
use crate::settings::{Action, BindingSet, Setting, Settings};
use crate::storage::Archive;

const SETTINGS: &str = include_str!("../../tests/samples/settings-1.toml");
const SETTINGS_PATH: &str = "config/settings.toml";

fn playing(home: &Path) -> Driver {
    Driver::in_home(
        home,
        Request::Play(Box::new(options(Variant::CONNECT_FOUR, "", ["human"; 2]))),
    )
}

fn problems(driver: &Driver) -> Vec<String> {
    let problems = driver.get::<Notices>().problems().iter();
    problems
        .map(|problem| driver.get::<Translations>().format(problem))
        .collect()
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
    let values = Setting::ALL
        .iter()
        .map(|setting| format!("{}={}", setting.key, setting.value.stored(settings)));
    let values = Vec::from_iter(values);
    let expected = r#"first_name="Zoë"|second_name="Player 2"|first_player="human"|second_player="level:5"|who_starts="loser"|clock="5+3"|swap_rule=true|confirm_moves=true|auto_next_game=true|theme="light"|high_contrast=true|reduced_motion=true|animation_speed=150|text_size=110|volume=35|mute=true|full_screen=true|online_name="Zoë K"|server="https://games.example"|online_game="pentago"|online_clock="off""#;
    for value in expected.split('|') {
        assert!(
            values.contains(&value.to_owned()),
            "{value} is not among {values:?}"
        );
    }
    assert_eq!(
        settings.bindings.name(BindingSet::Keys, Action::Undo),
        "Ctrl+Z"
    );
    assert_eq!(
        settings.bindings.name(BindingSet::Pad, Action::Hint),
        "West"
    );
    assert!(driver.player().lessons.contains("pentagole"));
    let solved = "connect-four/......./......./......./......./...oo../...xx..";
    assert!(driver.player().puzzles.solved.contains(solved));

    driver.tap(Action::Choose);
    assert_eq!(driver.moves(), "b5/sw+ e2/ne- c5/se+");
    for text in [
        Phrase::verbatim("Zoë"),
        phrase!("wins", count = 2_u8),
        Phrase::list([
            phrase!("level", level = 3_u8),
            phrase!("wins", count = 1_u8),
        ]),
        phrase!("place-a-marble"),
    ] {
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
fn a_change_keeps_comments_bad_values_and_another_windows_change() {
    let home = home_with(&[(
        SETTINGS_PATH,
        "volume = 35 # the neighbours\ntheme = \"pink\"\n",
    )]);
    let [mut one, mut two] = [(); 2].map(|()| Driver::in_home(home.path(), Request::Menu));
    assert!(problems(&one)[0].ends_with("settings.toml: theme: write one of dark, light"));
    one.set(|settings| settings.volume = 60);
    two.set(|settings| settings.first_name = "\"Ada\"".to_owned());
    let text = fs::read_to_string(home.path().join(SETTINGS_PATH)).unwrap();
    assert!(
        text.starts_with("volume = 60 # the neighbours\ntheme = \"pink\"\nversion = 1\n"),
        "{text}"
    );
    let again = Driver::in_home(home.path(), Request::Menu);
    assert_eq!(again.get::<Settings>().first_name, "\"Ada\"");
}

#[test]
fn damaged_and_newer_files_are_left_intact_and_reported_once() {
    let files = [
        (SETTINGS_PATH, "version = 2\nvolume = 10\n"),
        ("data/progress.toml", "version = 1\nlessons = [\n"),
        (
            "data/players.json",
            "{ \"version\": 1, \"people\": { \"Ada\": ",
        ),
        ("data/games/torn.pgn", "[Variant \"pentago\"]\n\n1. e2/n"),
    ];
    let home = home_with(&files);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    driver.set(|settings| settings.volume = 50);
    driver.choose_each("past-games back play pentago start");
    let reported = problems(&driver);
    assert_eq!(reported.len(), 4, "{reported:?}");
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
        matches!(&problems(&driver)[..], [progress, games] if progress.contains("progress.sqlite") && games.starts_with("Games are not being saved"))
    );
}

#[test]
fn two_windows_keep_both_games_even_when_one_continues_the_others() {
    let home = TempDir::new().unwrap();
    let mut one = playing(home.path());
    one.type_keys("44");
    let mut two = Driver::in_home(home.path(), Request::Menu);
    two.choose("continue");
    two.type_keys("1");
    one.type_keys("7");
    let files = fs::read_dir(one.home().join("data/games")).unwrap();
    let mut endings: Vec<String> = files
        .map(|file| {
            let record: Record = fs::read_to_string(file.unwrap().path())
                .unwrap()
                .parse()
                .unwrap();
            let (game, steps) = (record.game(), record.game().steps());
            assert!((0..steps.len()).all(|index| game.move_time(index).is_some()));
            String::from_iter(steps.iter().map(|step| game.variant().write_move(step.mv)))
        })
        .collect();
    endings.sort();
    assert_eq!(endings, ["441", "447"]);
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
    driver.choose_each("past-games tab-results");
    driver.expect(phrase!("tally", wins = 2_u8, draws = 0_u8, losses = 1_u8));
}

#[test]
fn version_1_of_a_saved_match_opens_whole_and_its_counted_game_does_not_count_again() {
    let clock = "[TimeControl \"360+2\"]\n[Termination";
    let game = include_str!("../../tests/samples/saved-match-1.pgn");
    let game = game
        .replace("[Termination", clock)
        .replace(r#"time\":null"#, r#"time\":1"#);
    let home = home_with(&[
        (
            "data/players.json",
            include_str!("../../tests/samples/players-1.json"),
        ),
        ("data/games/old.pgn", &game),
        (SETTINGS_PATH, "first_name = 'Ada'"),
    ]);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    let puzzle = &driver.player().puzzles.mistakes[0].puzzle;
    assert!(inarow_coach::Puzzle::from_text(puzzle).is_some());
    driver.choose("players");
    driver.enter("rename", "Zoë");
    driver.choose_each("back past-games");
    assert!(driver.quotes("Zoë") && !driver.quotes("Ada"));

    let saved = driver.get::<Archive>().games.clone().unwrap().remove(0);
    driver
        .app
        .world_mut()
        .trigger(crate::modes::local::ResumeGame(saved));
    driver.rest();
    driver.choose("next-game");
    driver.expect(phrase!("game-of", number = 2_u8, games = 2_u8));
    let Series {
        earlier_score,
        terms,
        ..
    } = driver.series();
    assert_eq!((earlier_score, terms.openings.len()), ([0, 1, 0], 12));
    assert_eq!(terms.clocks, Some([120, 360].map(Duration::from_secs)));
    driver.choose_each("menu resign second-resigns");
    assert_eq!(driver.tally("Zoë", "Bo"), Some([1, 0, 2]));
    assert_eq!(problems(&driver), [""; 0]);
}

#[test]
fn a_career_game_of_either_version_goes_on_in_its_pair() {
    let home = home_with(&[
        (
            "data/games/old.pgn",
            include_str!("../../tests/samples/saved-career-1.pgn"),
        ),
        (SETTINGS_PATH, "first_name = 'Ada'"),
    ]);
    for _ in 0..2 {
        let mut driver = Driver::in_home(home.path(), Request::Menu);
        driver.choose("continue");
        let series = driver.series();
        assert_eq!(
            (series.purpose, series.earlier_score),
            (Purpose::Career, [1, 0, 0])
        );
        assert_eq!(
            (&*driver.moves(), series.first, series.notes.helped[0]),
            ("5 1 9", 1, true)
        );
    }
}

#[test]
fn version_2_of_a_saved_match_opens_whole() {
    let record = include_str!("../../tests/samples/saved-match-2.pgn")
        .parse()
        .unwrap();
    let series = Series::in_record(&record);
    assert_eq!(
        (series.purpose, series.terms.length),
        (Purpose::Match, Length::Match(2))
    );
    assert_eq!(
        series.terms.clocks,
        Some([300, 900].map(Duration::from_secs))
    );
    assert_eq!(
        (series.notes.game_id.0, series.notes.helped),
        (0x5d1c_07e2_a9b3_4f60, [false, true])
    );
    assert_eq!(series.participants[1].person.unwrap().0, 0xb0);
}

#[test]
fn a_copy_is_not_listed_once_its_game_has_gone_on() {
    let copy = |moves| format!("[Variant \"connect-four\"]\n\n{moves} *\n");
    let home = home_with(&[
        ("data/games/a-00000000000000a1.pgn", &copy("1. 4 4")),
        ("data/games/b-00000000000000b2.pgn", &copy("1. 4")),
        ("data/games/c-00000000000000a1.pgn", &copy("1. 4 3")),
        ("data/games/d-00000000000000a1.pgn", &copy("1. 4 4 2. 5")),
    ]);
    let mut driver = Driver::in_home(home.path(), Request::Menu);
    driver.choose("past-games");
    driver.until(|driver| driver.get::<Archive>().games.is_some());
    let listed = driver.get::<Archive>().games.iter().flatten();
    let lengths = Vec::from_iter(listed.map(|saved| saved.record.game().steps().len()));
    assert_eq!(lengths, [3, 2, 1]);
}
