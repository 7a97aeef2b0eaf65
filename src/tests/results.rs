//! A result counts once, as it was played, and with whatever help it had.

use std::time::Duration;

use inarow_cli::PlayOptions;
use inarow_engine::{Game, Outcome, Reason, Record, Variant};
use inarow_support::record_of;
use tempfile::TempDir;

use super::career::{GAME, play_one_move, play_well};
use super::driver::{Driver, options};
use super::matches::set_up;
use super::puzzles::{on_board, solve};
use crate::core::phrase;
use crate::modes::study::OpenStudy;
use crate::settings::{Action, MatchLength};

/// Both sides have moved.
fn against_pip(home: &TempDir) -> Driver {
    let mut driver = Driver::quick(home.path());
    driver.choose_each(&format!("career {GAME} pip"));
    play_one_move(&mut driver);
    driver
}

#[test]
fn a_career_game_that_is_left_waits_even_if_its_record_is_deleted_until_it_is_resigned() {
    let home = TempDir::new().unwrap();
    let mut driver = against_pip(&home);
    let moves = driver.moves();
    driver.choose_each("menu main-menu past-games delete-0 delete");
    let mut again = driver.another();
    again.choose_each("continue pip");
    assert_eq!(again.moves(), moves);
    again.choose_each("menu rivals echo");
    again.expect(phrase!("game-waits-title"));
    again.check_layout();
    assert_eq!(again.player().career(GAME).rating.results, 0);
    again.choose("resign");
    assert!(
        matches!(again.player().career(GAME).rating.past[..], [before, after] if after < before)
    );
    again.choose_each("menu rivals echo");
    assert_eq!(again.screen(), "game");
}

#[test]
fn a_rated_puzzle_that_is_left_waits_and_its_hints_are_remembered() {
    let home = TempDir::new().unwrap();
    let mut driver = Driver::quick(home.path());
    driver.choose_each("puzzles game-connect-four rated-puzzles hint hint hint");
    let puzzle = on_board(&driver);
    driver.choose("leave");
    let mut again = driver.another();
    again.choose_each("continue themes theme-fork");
    assert_eq!(solve(&mut again), puzzle);
    again.await_phrase(phrase!("solved-with-help"));
    let record = &again.player().puzzles;
    assert!(record.solved.is_empty() && record.ratings["connect-four"].rounded() < 800);
    again.choose("next-puzzle");
    assert_ne!(on_board(&again), puzzle);
}

#[test]
fn reaching_a_career_games_position_on_the_study_board_is_help_too() {
    let home = TempDir::new().unwrap();
    let driver = against_pip(&home);
    let last = driver.game().steps().last().unwrap();
    let mut other = driver.another();
    let start = Record::new(Game::from_position(last.before));
    other.app.world_mut().trigger(OpenStudy::at_start(start));
    other.app.world_mut().flush();
    other.rest();
    other.play(last.mv);
    other.choose("cancel");
    assert_eq!(
        (other.shown(), other.player().pairs[0].is_helped()),
        (last.before, false)
    );
    other.play(last.mv);
    other.choose("use-help");
    assert_eq!(
        (other.shown(), other.player().pairs[0].is_helped()),
        (last.after, true)
    );
}

#[test]
fn pasting_a_career_game_or_its_position_is_help_once_the_player_has_agreed() {
    for is_record in [true, false] {
        let home = TempDir::new().unwrap();
        let mut driver = against_pip(&home);
        let text = match is_record {
            true => record_of(driver.game(), ["A", "B"]).to_string(),
            false => driver.game().position().to_string(),
        };
        let mut other = driver.another();
        other.paste(&text, Some(GAME));
        other.check_layout();
        other.choose("cancel");
        assert!(!other.player().pairs[0].is_helped());
        other.paste(&text, Some(GAME));
        other.choose("use-help");
        assert_eq!(other.screen(), "study");
        assert!(play_well(&mut driver));
        driver.expect(phrase!("not-rated"));
        assert_eq!(driver.player().medals(), 0);
    }
}

#[test]
fn a_career_game_that_is_open_in_two_windows_counts_once() {
    let home = TempDir::new().unwrap();
    let mut one = against_pip(&home);
    let mut two = one.another();
    two.choose("continue");
    play_one_move(&mut two);
    one.focus();
    assert_eq!(one.moves(), two.moves());
    assert!(play_well(&mut one));
    two.choose_each("menu resign");
    two.until(|two| two.screen() == "question");
    two.choose("resign");
    two.await_phrase(phrase!("went-on-elsewhere"));
    let career = one.another().player().career(GAME).clone();
    assert_eq!((career.rating.results, career.medals()), (1, 1));
}

#[test]
fn a_casual_game_that_ends_in_two_windows_counts_once() {
    for opponent in ["human", "level:8"] {
        let mut one = Driver::with(options(
            Variant::CONNECT_FOUR,
            "1 2 1 2 1 3",
            ["human", opponent],
        ));
        let mut two = one.reopened();
        one.type_keys("1");
        two.type_keys("1");
        let mut again = one.another();
        again.choose_each("past-games tab-results");
        match opponent {
            "human" => assert_eq!(again.tally("Player 1", "Player 2"), Some([1, 0, 0])),
            _ => again.expect(phrase!("tally", wins = 1_u8, draws = 0_u8, losses = 0_u8)),
        }
    }
}

#[test]
fn a_friends_result_stands_whatever_becomes_of_a_copy_in_another_window() {
    let mut one = set_up("connect-four", |_| {});
    one.choose("start");
    one.type_keys("121212");
    let mut two = one.reopened();
    two.type_keys("3");
    assert!(one.another().shows(&phrase!("continue-game")));
    one.type_keys("1");
    let mut again = one.another();
    assert!(!again.shows(&phrase!("continue-game")));
    again.choose("past-games");
    again.expect(phrase!("won-by", winner = "Ada"));
    assert!(!again.offers("game-1"));
    two.type_keys("2");
    two.await_phrase(phrase!("ended-elsewhere"));
    assert_eq!(two.series().winner_of(two.game()), Some(1));
    two.choose("undo");
    assert_eq!(one.another().tally("Ada", "Bo"), Some([1, 0, 0]));
}

#[test]
fn a_hint_asked_for_after_placing_is_shown() {
    // One more marble completes the L, and the cursor starts in another quadrant.
    let from = "xxxx../....../....../....../o...o./.o...o";
    let mut driver = Driver::two_people(Variant::PENTAGOLE, from);
    let corner = driver.game().position().parse_move("f2/se+").unwrap();
    let point = driver.points_of(corner)[0];
    driver.send_click(point);
    driver.rest();
    driver.expect(phrase!("turn-a-quadrant"));
    driver.tap(Action::Hint);
    driver.await_phrase(phrase!("hint-quadrant"));
    driver.expect(phrase!("place-a-marble"));
}

#[test]
fn a_game_lost_with_hints_is_marked() {
    let mut driver = Driver::with(options(Variant::CONNECT_FOUR, "", ["human", "level:1"]));
    driver.choose_each("hint menu resign resign menu main-menu past-games");
    driver.expect(phrase!("lost-with-help", loser = "Player 1"));
}

#[test]
fn a_result_between_friends_is_undone_only_by_both_and_never_in_a_match() {
    let mut driver = set_up("connect-four", |_| {});
    driver.choose("start");
    driver.type_keys("1212121z");
    driver.choose("cancel");
    assert_eq!(driver.tally("Ada", "Bo"), Some([1, 0, 0]));
    driver.choose_each("undo both-agree");
    assert_eq!(driver.tally("Ada", "Bo"), None);
    driver.type_keys("1");
    assert_eq!(driver.series().notes.helped, [false, true]);
    driver.choose_each("undo both-agree");
    driver.type_keys("32");
    // Bo won with help, so it is left out.
    assert_eq!(
        (
            driver.series().score(driver.game()),
            driver.tally("Ada", "Bo")
        ),
        ([0, 1, 0], None)
    );

    // To undo his own move, Bo undoes hers too.
    driver.choose("play-again");
    driver.type_keys("44zz35");
    assert_eq!(driver.series().notes.helped, [false, true]);

    let mut driver = set_up("tic-tac-toe", |settings| {
        (settings.match_length, settings.match_opening) = (MatchLength::Pairs(1), false)
    });
    driver.choose("start");
    driver.type_keys("14253z");
    assert_eq!((driver.screen(), &*driver.moves()), ("game", "1 4 2 5 3"));
}

#[test]
fn running_out_of_time_draws_where_the_other_cannot_win() {
    let mut driver = Driver::with(PlayOptions {
        clock: "1+0".parse().ok(),
        ..options(Variant::TIC_TAC_TOE, "xo./.ox/.xo o", ["human"; 2])
    });
    driver.frame_of(Duration::from_secs(100));
    driver.rest();
    assert_eq!(
        driver.game().outcome(),
        Some(Outcome::new(None, Reason::Time))
    );
    driver.expect(phrase!(
        "cause-time-no-win",
        late = "Player 2",
        other = "Player 1"
    ));
    assert_eq!(driver.tally("Player 1", "Player 2"), Some([0, 1, 0]));
}
