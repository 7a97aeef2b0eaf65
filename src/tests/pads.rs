use std::time::Duration;

use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::prelude::*;
use inarow_cli::Window as Request;
use inarow_engine::Variant;
use inarow_players::Who;

use super::driver::Driver;
use crate::board::Cursor;
use crate::command::Command;
use crate::input::{Action, Device};
use crate::screens::Screen;

/// Tries to drop a disc with `device`, and says whether it fell.
fn drops(driver: &mut Driver, device: Device) -> bool {
    let before = driver.game().steps().len();
    driver.device = device;
    driver.tap(Action::Choose);
    driver.game().steps().len() > before
}

#[test]
fn two_pads_play_each_other_and_the_waiting_one_can_only_pause() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    let (one, two) = (driver.plug(), driver.plug());
    assert_eq!(
        [one, one, two, two, Device::Keys, one].map(|device| drops(&mut driver, device)),
        [true, false, true, false, false, true]
    );
    driver.tap(Action::Undo);
    assert_eq!(driver.game().steps().len(), 3);
    driver.tap(Action::Pause);
    assert_eq!(driver.screen(), Screen::Pause);
}

#[test]
fn unplugging_pauses_until_any_pad_takes_that_side() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    let (one, two) = (driver.plug(), driver.plug());
    assert!(drops(&mut driver, one) && drops(&mut driver, two));
    driver.unplug(one);
    driver.expect("to play on for Player 1");
    let three = driver.plug();
    assert!(!drops(&mut driver, three));
    assert_eq!(driver.screen(), Screen::Play);
    assert_eq!(
        [two, three].map(|device| drops(&mut driver, device)),
        [false, true]
    );

    // The one pad that is left is passed back and forth.
    driver.unplug(two);
    assert_eq!(
        [three; 3].map(|device| drops(&mut driver, device)),
        [false, true, true]
    );
    driver.check_mirror();
}

#[test]
fn a_pad_that_took_a_side_plays_against_the_keys() {
    let mut driver = Driver::new(Request::Menu);
    driver.set(|settings| settings.players[1] = Who::Human);
    let pad = driver.plug();
    driver.device = pad;
    for command in [
        Command::Open(Screen::Setup(Variant::CONNECT_FOUR)),
        Command::TakeSide(1),
        Command::Start(Variant::CONNECT_FOUR),
    ] {
        driver.choose(command);
    }
    let keys = Device::Keys;
    assert_eq!(
        [pad, keys, keys, pad].map(|device| drops(&mut driver, device)),
        [false, true, false, true]
    );
}

#[test]
fn a_held_stick_repeats_until_its_pad_is_unplugged() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    driver.type_keys("1");
    let device = driver.plug();
    let Device::Pad(pad) = device else {
        unreachable!()
    };
    driver
        .app
        .world_mut()
        .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            pad,
            GamepadAxis::LeftStickX,
            1.0,
        )));
    let mut column_after = |milliseconds| {
        driver.frame_of(Duration::from_millis(milliseconds));
        Variant::CONNECT_FOUR
            .coordinates(driver.get::<Cursor>().cell.unwrap())
            .1
    };
    assert_eq!([16, 200, 200, 140].map(&mut column_after), [1, 1, 2, 3]);
    driver.unplug(device);
    driver.device = Device::Keys;
    driver.tap(Action::Back);
    driver.frame_of(Duration::from_secs(1));
    driver.tap(Action::Choose);
    assert_eq!(driver.moves(), "1 4");
}

#[test]
fn prompts_follow_the_device_last_used() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "");
    driver.tap(Action::Choose);
    driver.expect("Q\n");
    driver.device = driver.plug();
    driver.tap(Action::Left);
    driver.expect("LB\n");
    driver.send_click(Vec2::ZERO);
    driver.rest();
    driver.expect("Click an arrow");
    assert!(!driver.texts().contains("LB\n"));
}
