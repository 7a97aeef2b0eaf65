//! Hints and reviews, with their reasons.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use inarow_cli::Window as Request;
use inarow_coach::{Distance, Plan, Reason};
use inarow_engine::{Game, Record, Side, Start, Variant};

use super::driver::{Driver, options};
use crate::animation::Timeline;
use crate::core::{Phrase, Translations, Waker, phrase};
use crate::game::wording;
use crate::input::Device;
use crate::settings::{Action, Settings};

const LOST_AT_THE_SECOND_MOVE: &str = "1 2 5 9 4 7 6";

fn reviewing(variant: Variant, moves: &str) -> (Driver, Game) {
    let game = Game::from_start(&Start::parse(variant, moves).unwrap());
    (
        Driver::new(Request::Replay(vec![Record::new(game.clone())])),
        game,
    )
}

#[test]
fn every_reason_is_a_sentence() {
    use Reason::*;
    let (translations, distance) = (Translations::default(), Distance::AtMost(4));
    let planned = Plan::ALL
        .into_iter()
        .flat_map(|plan| [Wins(plan, distance), Allows(plan, distance), Prevents(plan)]);
    let plain = [
        Blocks,
        OnlyMove,
        HoldsOut(distance),
        KeepsDraw,
        Threatens,
        MakesOpenThree,
        Develops(3),
        TurnedTheirShape,
        LeftUnblocked,
        PlayedUnder,
        TurnedIntoThreat,
        MissedWin,
        Slower(distance),
        Draws,
        ThreatBlocked,
        NoThreat,
        NotAsked,
        MadeOwnShape,
    ];
    for reason in planned.chain(plain) {
        for variant in [Variant::PENTAGOLE, Variant::GOMOKU] {
            let words = translations.format(&wording::reason(reason, variant));
            assert!(words.ends_with('.') && !words.contains('{'), "{words}");
        }
    }
}

#[test]
fn help_comes_in_steps_and_goes_when_the_stone_is_placed_elsewhere() {
    let mut driver = Driver::two_people(
        Variant::PENTAGO,
        "....../xx..x./....x./.o..../.o..o./....o.",
    );
    for step in [
        phrase!("hint-quadrant"),
        phrase!("hint-cell"),
        Phrase::of("wins-by", "completes-by-turn"),
    ] {
        driver.tap(Action::Hint);
        driver.await_phrase(step);
    }
    driver.tap(Action::Choose);
    driver.expect(Phrase::of("wins-by", "completes-by-turn"));
    for action in [Action::Back, Action::Down, Action::Choose] {
        driver.tap(action);
    }
    driver.expect(phrase!("turn-a-quadrant"));
    assert!(!driver.shows(&Phrase::of("wins-by", "completes-by-turn")));
}

#[test]
fn a_review_opens_on_its_summary_and_plays_out_the_refutation_and_then_the_better_line() {
    let (mut driver, game) = reviewing(Variant::TIC_TAC_TOE, LOST_AT_THE_SECOND_MOVE);
    driver.await_phrase(phrase!("percent"));
    driver.await_phrase(phrase!("better-move", better = "5"));
    driver.expect(phrase!("verdict-decisive"));
    driver.expect(phrase!("decided-by"));
    assert_eq!(driver.shown(), game.steps()[1].after);
    driver.choose("show-why");
    driver.until(|driver| driver.shown().status().winner() == Some(Side::X));
    driver.expect(phrase!("played-line", played = "2"));
    driver.await_phrase(phrase!("better-line", better = "5"));
    driver.await_phrase(Phrase::list(["Rings", "2"].map(Phrase::verbatim)));
    for (way, index) in [
        (Action::Right, 2),
        (Action::Left, 1),
        (Action::Left, 0),
        (Action::Down, 1),
    ] {
        driver.tap(way);
        assert_eq!(driver.shown(), game.steps()[index].after);
    }
}

#[test]
fn a_review_praises_a_hard_move_names_columns_and_shows_how_long_each_move_took() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    for column in "4221414".chars() {
        driver.frame_of(Duration::from_secs(20));
        driver.type_keys(&column.to_string());
    }
    driver.choose_each("menu resign first-resigns review");
    driver.await_phrase(phrase!("found-by"));
    driver.device = Device::Mouse;
    driver.choose("find-x");
    driver.expect(phrase!("hard-move-found"));
    driver.expect(phrase!(
        "took-time",
        time = phrase!("seconds", seconds = "20")
    ));
    assert!(driver.quotes("↓1"));
}

#[test]
fn the_overlays_leave_the_verdict_fit_every_window_and_stay_out_of_games() {
    let (mut driver, _) = reviewing(Variant::TIC_TAC_TOE, LOST_AT_THE_SECOND_MOVE);
    driver.await_phrase(phrase!("better-move"));
    driver.choose_each("threats analysis");
    driver.until(|driver| {
        driver
            .verbatim_texts()
            .iter()
            .filter(|text| text.starts_with('▲'))
            .count()
            > 3
    });
    driver.expect(phrase!("verdict-decisive"));
    driver.check_layout_at_each_size();
    let settings = Driver::in_home(driver.home(), Request::Menu)
        .get::<Settings>()
        .clone();
    assert!(!settings.show_analysis && !settings.show_threats);

    let mut driver = Driver::two_people(
        Variant::PENTAGOLE,
        "....../.xx.x./....x./.o..o./.o..o./.x..o.",
    );
    driver.type_keys("at");
    driver.until(|driver| driver.quotes("▲1"));
    driver.check_layout_at_each_size();
    driver.tap(Action::Choose);
    driver.check_layout_at_each_size();
}

/// A game against the computer, before the second move of a lost one.
fn trying_again(waker: Waker) -> Driver {
    let mut driver = Driver::with(options(
        Variant::TIC_TAC_TOE,
        "1 2 5 9 4 7",
        ["human", "level:3"],
    ));
    driver.type_keys("6h");
    driver.await_phrase(phrase!("better-move"));
    driver.app.insert_resource(waker);
    driver.choose_each("key-back menu play-on level:3");
    driver
}

#[test]
fn trying_from_here_is_not_counted_and_returns_to_the_review_and_its_game() {
    let mut driver = trying_again(Waker(Arc::new(|| ())));
    driver.type_keys("5");
    driver.until(|driver| driver.game().steps().len() == 2);
    driver.choose("back-to-study");
    assert!(driver.moves().starts_with("1 5 "));
    driver.send_usual(Action::Back);
    for _ in 0..5 {
        driver.frame_of(Duration::from_millis(16));
        assert!(
            !driver.get::<Timeline>().is_playing(),
            "the ending is played again"
        );
    }
    assert_eq!(driver.moves(), LOST_AT_THE_SECOND_MOVE);
    assert_eq!(
        std::fs::read_dir(driver.home().join("data/games"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn with_reduced_motion_the_reply_to_a_tried_move_needs_no_other_press() {
    let (sender, wakes) = mpsc::channel();
    let waker = Waker(Arc::new(move || _ = sender.send(())));
    let mut driver = trying_again(waker);
    driver.set(|settings| settings.reduced_motion = true);
    let mv = driver.game().position().legal_moves().next().unwrap();
    let point = driver.points_of(mv)[0];
    driver.send_click(point);
    driver.settle();
    while driver.game().steps().len() < 2 {
        wakes.recv_timeout(Duration::from_secs(120)).unwrap();
        driver.settle();
    }
}
