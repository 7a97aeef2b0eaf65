//! What a board's size changes: aiming, the overlays, and the screen reader.

use std::time::Duration;

use bevy::a11y::AccessibilityNode;
use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use inarow_cli::Window as Request;
use inarow_engine::{Game, Mechanic, Record, Start, Variant};

use super::driver::Driver;
use super::family::{designed, heaviest, nine_tiles};
use crate::board::Threatened;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::settings::Action;

fn cursor(driver: &mut Driver) -> String {
    let cell = driver.cursor();
    driver.game().variant().cell_name(cell)
}

#[test]
fn the_cursor_leaps_by_digit_goes_round_the_edge_and_crosses_quickly_when_held() {
    let mut driver = Driver::two_people("connect-six".parse().unwrap(), "");
    for (digit, cell) in [("9", "p4"), ("5", "j10"), ("1", "d16")] {
        driver.type_keys(digit);
        assert_eq!(cursor(&mut driver), cell);
    }
    (0..4).for_each(|_| driver.tap(Action::Left));
    assert_eq!(cursor(&mut driver), "s16");

    let Device::Pad(pad) = driver.plug() else {
        unreachable!()
    };
    let push = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, -1.0);
    driver
        .app
        .world_mut()
        .write_message(RawGamepadEvent::Axis(push));
    // It is there in a second and a half, and stays.
    for frames in [150, 30] {
        (0..frames).for_each(|_| _ = driver.frame_of(Duration::from_millis(10)));
        assert_eq!(cursor(&mut driver), "a16");
    }
}

#[test]
fn two_digits_name_a_column_of_a_wide_rack() {
    let mut driver = Driver::two_people(designed(20, Mechanic::Drop, |_| {}), "");
    driver.type_keys("312201");
    assert_eq!(driver.moves(), "3 12 20");
    driver.expect(phrase!("first-digit", column = 1_u8));
    assert!(driver.quotes("17"));
    driver.check_layout_at_each_size();
    driver.tap(Action::Choose);
    for _ in 0..2 {
        driver.send_key(Key::Character("1".into()));
    }
    driver.rest();
    driver.type_keys("254");
    assert_eq!(driver.moves(), "3 12 20 1 11 4");
}

#[test]
fn a_finger_confirms_its_aim_only_where_the_cells_are_small() {
    for (side, taps) in [(9, 1), (20, 2)] {
        let variant = designed(side, Mechanic::Place, |_| {});
        let mut driver = Driver::two_people(variant, "");
        driver.device = Device::Touch;
        let point = driver.points_of(driver.game().position().parse_move("c3").unwrap())[0];
        for _ in 0..taps {
            assert_eq!(driver.moves(), "");
            driver.point_at(point);
        }
        assert_eq!(driver.moves(), "c3");
    }
}

#[test]
fn the_overlays_and_the_hint_mark_only_a_few_cells() {
    let mut driver = Driver::two_people(Variant::GOMOKU, "h8 a1 h9 a3 h10 a5 h11 h7");
    let without_overlays = driver.verbatim_texts().len();
    driver.type_keys("at");
    driver.until(|driver| driver.quotes("▲1") && driver.quotes("!"));
    let world = driver.app.world_mut();
    assert_eq!(world.query::<&Threatened>().iter(world).count(), 1);
    assert!(driver.verbatim_texts().len() - without_overlays < 18);
    driver.type_keys("hh");
    driver.await_reason();
    assert_eq!(cursor(&mut driver), "h12");

    let mut driver = Driver::two_people(heaviest(15, Mechanic::PlaceAndTurn), "h8/c+");
    let badges = |driver: &mut Driver| {
        let texts = driver.verbatim_texts();
        texts
            .iter()
            .filter(|text| text.contains(['+', '−', '±']))
            .count()
    };
    driver.type_keys("a");
    driver.until(|driver| badges(driver) > 0);
    assert!(badges(&mut driver) <= 10);
    driver.tap(Action::Choose);
    assert!((2..=11).contains(&badges(&mut driver)));
}

#[test]
fn a_screen_reader_hears_nine_tiles_a_neutral_stone_and_only_the_stones_of_a_large_board() {
    let mut driver = Driver::two_people(nine_tiles(), "a1/n+");
    driver.start_screen_reader();
    let labels = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        Vec::from_iter(
            nodes
                .iter(world)
                .filter_map(|node| Some(node.label()?.to_owned())),
        )
    };
    let hears =
        |driver: &mut Driver, words: &str| labels(driver).iter().any(|label| label == words);
    driver.tap(Action::Right);
    driver.type_keys("b");
    assert_eq!(
        driver.announced(),
        "Row 6: neutral stone on d6.\nRow 1: cross on a1."
    );
    assert!(hears(&mut driver, "d6, neutral stone"));
    driver.tap(Action::Choose);
    let turns = labels(&mut driver)
        .into_iter()
        .filter(|label| label.contains("tile, "));
    assert_eq!(turns.count(), 18);
    driver.type_keys("5e");
    driver.tap(Action::Choose);
    assert!(hears(&mut driver, "f6, neutral stone") && hears(&mut driver, "d6, empty"));
}

#[test]
fn the_coordinates_of_the_largest_boards_stay_apart_in_a_review() {
    for (variant, moves) in [
        (heaviest(20, Mechanic::Place), "t20 a1"),
        (heaviest(20, Mechanic::Drop), "20 1"),
        (heaviest(15, Mechanic::PlaceAndTurn), "o15/c+"),
    ] {
        let game = Game::from_start(&Start::parse(variant, moves).unwrap());
        let mut driver = Driver::new(Request::Replay(vec![Record::new(game)]));
        driver.rest();
        driver.expect(Phrase::verbatim(variant.rows()));
        driver.check_layout_at_each_size();
    }
}
