//! Matches between friends, their options, and the people who play them.

use std::time::Duration;

use inarow_cli::Window as Request;
use inarow_engine::{Reason, Seat, Variant};

use super::driver::{Driver, options};
use crate::core::{Phrase, phrase};
use crate::series::Series;
use crate::settings::{Action, Handicap, MatchLength, Settings};

pub fn set_up(game: &str, change: impl FnOnce(&mut Settings)) -> Driver {
    let mut driver = Driver::at_title();
    driver.set(|settings| {
        (
            settings.first_name,
            settings.second_name,
            settings.reduced_motion,
        ) = ("Ada".into(), "Bo".into(), true);
        change(settings);
    });
    driver.choose_each(&format!("play {game} friend"));
    driver
}

impl Driver {
    pub fn series(&mut self) -> Series {
        let world = self.app.world_mut();
        world.query::<&Series>().single(world).unwrap().clone()
    }

    /// As after a kill: another window on the same files, one press later.
    pub fn reopened(&self) -> Driver {
        let mut driver = Driver::in_home(self.home(), Request::Menu);
        driver.tap(Action::Choose);
        driver
    }
}

#[test]
fn a_match_plays_each_fair_opening_from_both_sides_breaks_its_tie_and_survives_a_kill() {
    let mut driver = set_up("pentagole", |settings| {
        settings.match_length = MatchLength::Pairs(1)
    });
    driver.expect(phrase!(
        "starter-wins",
        moves = 6_u8,
        advice = phrase!("openings-explained")
    ));
    driver.choose("start");
    let mut starts = Vec::new();
    for ending in [
        "resign first-resigns",
        "resign second-resigns",
        "agree-draw both-agree",
        "resign second-resigns",
    ] {
        starts.push((driver.game().initial(), driver.series().first));
        driver.choose_each(&format!("menu {ending}"));
        driver.check_layout();
        if starts.len() == 2 {
            driver.expect(phrase!("tie-break-follows"));
            assert_eq!(driver.reopened().series().terms, driver.series().terms);
        }
        if starts.len() < 4 {
            driver.choose("next-game");
        }
    }
    assert_eq!(
        Vec::from_iter(starts.iter().map(|start| start.1)),
        [0, 1, 0, 1]
    );
    assert!(starts[0].0 == starts[1].0 && starts[2].0 == starts[3].0 && starts[0].0 != starts[2].0);
    driver.expect(phrase!(
        "match-won",
        winner = "Ada",
        most = "2½",
        least = "1½"
    ));
    assert_eq!(driver.reopened().tally("Bo", "Ada"), Some([1, 1, 2]));
    driver.choose("new-match");
    driver.expect(phrase!("game-of", number = 1_u8, games = 2_u8));
}

#[test]
fn with_help_off_no_key_gives_a_hint_an_overlay_or_an_undo() {
    let mut driver = set_up("tic-tac-toe", |settings| settings.show_threats = true);
    driver.choose_each("options allow_hints allow_undo back start");
    driver.type_keys("152hzat");
    assert_eq!(driver.moves(), "1 5 2");
    assert!(
        !driver.quotes("!")
            && !driver.shows(&phrase!("hint-searching"))
            && !driver.shows(&phrase!("hint-row"))
    );
    assert_eq!(driver.series().notes.helped, [false; 2]);
}

#[test]
fn each_handicap_favours_its_player_alone() {
    let mut driver = set_up("connect-four", |settings| {
        settings.handicap = Handicap::Time(1)
    });
    driver.choose("start");
    let minutes = Seat::BOTH
        .map(|seat| (driver.game().remaining(seat).unwrap().as_secs_f32() / 60.0).round());
    assert_eq!(minutes, [2.0, 6.0]);

    let mut driver = set_up("connect-four", |settings| {
        settings.handicap = Handicap::Hints(1)
    });
    driver.choose("start");
    assert!(!driver.offers("hint"));
    driver.type_keys("4");
    assert!(driver.offers("hint"));

    let mut driver = set_up("pentago", |settings| settings.handicap = Handicap::Start(1));
    driver.choose("start");
    let starts = inarow_coach::handicap_starts(Variant::PENTAGO, inarow_engine::Side::X, 2);
    for _ in 0..2 {
        assert!(
            starts
                .iter()
                .any(|start| start.position() == driver.game().position())
        );
        assert_eq!(driver.series().first, 1);
        driver.choose_each("menu resign first-resigns play-again");
    }
}

#[test]
fn undo_gives_back_no_time_and_raises_no_fallen_flag() {
    let clock = "1+5".parse().ok();
    let mut driver = Driver::with(inarow_cli::PlayOptions {
        clock,
        ..options(Variant::CONNECT_FOUR, "", ["human"; 2])
    });
    driver.frame_of(Duration::from_secs(30));
    driver.type_keys("4z");
    assert_eq!(driver.moves(), "");
    assert!(driver.game().remaining(Seat::First) < Some(Duration::from_secs(31)));
    driver.type_keys("4");
    driver.frame_of(Duration::from_secs(100));
    driver.type_keys("z");
    assert_eq!(
        driver.game().outcome().map(|outcome| outcome.reason),
        Some(Reason::Time)
    );
}

#[test]
fn looking_back_shows_earlier_boards_and_changes_nothing() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    driver.type_keys("443qq7");
    assert_eq!(driver.mirrored().map(|stones| stones.len()), [1, 0, 0]);
    driver.expect(phrase!("move-of", number = 1_u8, count = 3_u8));
    driver.choose("back-to-game");
    assert_eq!(
        (driver.moves().as_str(), driver.screen()),
        ("4 4 3", "game")
    );
    driver.check_mirror();
}

#[test]
fn each_game_remembers_its_own_level() {
    let mut driver = Driver::at_title();
    driver.choose_each("play pentago level level back connect-four");
    driver.expect(phrase!("level-with-name", level = 3_u8));
    let mut again = Driver::in_home(driver.home(), Request::Menu);
    again.choose_each("play pentago start");
    again.expect(phrase!("level", level = 5_u8));
}

#[test]
fn past_games_are_filtered_and_deleted_and_a_helped_win_is_no_clean_one() {
    let mut driver = Driver::with(options(
        Variant::CONNECT_FOUR,
        "1 2 1 2 1 3",
        ["human", "level:8"],
    ));
    driver.type_keys("h1");
    driver.choose_each("menu main-menu play tic-tac-toe friend start");
    driver.type_keys("5");
    driver.choose_each("menu main-menu past-games");
    driver.expect(phrase!("won-with-help"));
    driver.expect(phrase!("move-count", count = 7_u8));
    driver.choose("filter-kind");
    assert!(
        driver.shows(&Phrase::game(Variant::TIC_TAC_TOE))
            && !driver.shows(&phrase!("won-with-help"))
    );
    driver.choose("tab-results");
    driver.expect(phrase!("results-key", helped = 1_u8));
    assert!(!driver.shows(&phrase!("tally")));
    driver.choose_each("tab-games delete-0 delete");
    driver.expect(phrase!("no-such-games"));
    assert_eq!(
        std::fs::read_dir(driver.home().join("data/games"))
            .unwrap()
            .count(),
        1
    );
}
