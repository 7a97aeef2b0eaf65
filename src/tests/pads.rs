use std::time::Duration;

use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::prelude::*;
use inarow_engine::Variant;
use inarow_players::Who;

use super::driver::Driver;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::settings::Action;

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
    assert_eq!(driver.screen(), "pause");
}

#[test]
fn unplugging_pauses_until_any_pad_takes_that_side() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    let (one, two) = (driver.plug(), driver.plug());
    assert!(drops(&mut driver, one) && drops(&mut driver, two));
    driver.unplug(one);
    driver.expect(phrase!("pad-unplugged-advice", name = "Player 1"));
    let three = driver.plug();
    assert!(!drops(&mut driver, three));
    assert_eq!(driver.screen(), "game");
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
    let mut driver = Driver::at_title();
    driver.set(|settings| settings.second_player = Who::Human);
    let pad = driver.plug();
    driver.device = pad;
    driver.choose_each("play connect-four own-pad-1 start");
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
        Variant::CONNECT_FOUR.coordinates(driver.cursor()).1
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
    driver.expect(Phrase::verbatim("Q"));
    driver.device = driver.plug();
    driver.tap(Action::Left);
    driver.expect(Phrase::verbatim("LB"));
    driver.send_click(Vec2::ZERO);
    driver.rest();
    driver.expect(phrase!("click-arrow-or-drag"));
    assert!(!driver.quotes("LB"));
}

#[test]
fn each_family_of_pad_shows_its_own_buttons() {
    for (vendor, confirm, buttons) in [
        (0x045e, Action::Choose, ["LB", "RB", "A", "B"]),
        (0x054c, Action::Choose, ["L1", "R1", "✗", "○"]),
        // Its A is where the others have Back.
        (0x057e, Action::Back, ["L", "R", "A", "B"]),
    ] {
        let mut driver = Driver::two_people(Variant::PENTAGO, "");
        driver.device = driver.plug_from(Some(vendor));
        driver.tap(confirm);
        driver.expect(phrase!("turn-a-quadrant"));
        buttons
            .into_iter()
            .for_each(|button| driver.expect(Phrase::verbatim(button)));
    }
}

#[test]
fn two_pads_that_each_appear_twice_keep_to_their_own_sides() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    let [one, one_again, two, two_again] = [(); 4].map(|()| driver.plug());
    let presses = [
        [one, one_again],
        [one_again, one],
        [two, two_again],
        [two_again, two],
        [one_again, one],
    ];
    let moves = presses.map(|pads| {
        for pad in pads {
            driver.device = pad;
            driver.send_usual(Action::Choose);
        }
        driver.rest();
        driver.game().steps().len()
    });
    assert_eq!(moves, [1, 1, 2, 2, 3]);
}
