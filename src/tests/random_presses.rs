//! Whatever is pressed, nothing panics, and the title screen can be reached again.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::devices::usual_buttons;
use super::driver::{Driver, with_each_device};
use crate::core::phrase;
use crate::input::Device;
use crate::modes::online::HostAddress;
use crate::settings::Action;
use crate::ui::Canvas;

const RUNS: usize = 8;
const PRESSES: usize = 60;

fn press_at_random(driver: &mut Driver, random: &mut fastrand::Rng) {
    if driver.device.is_pointer() {
        let (size, widgets) = (driver.get::<Canvas>().size, driver.widgets());
        let widget = random.choice(widgets).filter(|_| random.bool());
        let mut anywhere = || (vec2(random.f32(), random.f32()) - 0.5) * size.y + size / 2.0;
        match widget {
            Some((_, area)) => driver.send_drag(area.center(), area.center()),
            None => driver.send_drag(anywhere(), anywhere()),
        }
    } else {
        let any = random.choice(usual_buttons()).unwrap().0;
        let way = random
            .choice([Action::Up, Action::Down, Action::Left, Action::Right])
            .unwrap();
        driver.send_usual(random.choice([any, way, Action::Choose]).unwrap());
    }
    // Often in the middle of an animation, or as a double press.
    for _ in 0..2 {
        driver.frame_of(Duration::from_millis(random.u64(1..200)));
    }
}

/// Takes the way out that the screen offers.
fn go_back(driver: &mut Driver) {
    if driver.screen() == "text-entry" && driver.device == Device::Keys {
        driver.send_key(Key::Escape);
        return driver.rest();
    }
    // The first press may be the one that a rebinding waits for.
    if driver.shows(&phrase!("press-new-button")) {
        return match driver.device.is_pointer() {
            true => driver.point_at(Vec2::ONE),
            false => driver.tap(Action::Back),
        };
    }
    if driver.device.is_pointer() {
        driver.point_at(Vec2::ONE);
    }
    let ways_out = "main-menu replace-pad take-back leave cancel back close back-to-game back-to-study done disconnect menu";
    let way = ways_out.split(' ').find(|id| driver.offers(id));
    driver.choose(
        way.unwrap_or_else(|| panic!("{} is a trap for {:?}", driver.screen(), driver.device)),
    );
}

#[test]
fn random_presses_never_panic_or_trap_the_player() {
    with_each_device(|driver| {
        driver
            .app
            .insert_resource(HostAddress("127.0.0.1:0".parse().unwrap()));
        driver.set(|settings| settings.animation_speed = 400);
        let mut random = fastrand::Rng::with_seed(13);
        let mut visited = Vec::new();
        for _ in 0..RUNS {
            for _ in 0..PRESSES {
                press_at_random(driver, &mut random);
                visited.push(driver.screen());
                // A random address must not be dialled.
                if driver.shows(&phrase!("setting-server")) {
                    driver.rest();
                    go_back(driver);
                }
            }
            driver.rest();
            for _ in 0..16 {
                if driver.screen() != "title" {
                    go_back(driver);
                }
            }
            assert_eq!(driver.screen(), "title", "{:?}", driver.device);
        }
        visited.sort();
        visited.dedup();
        assert!(
            visited.len() >= 5,
            "{:?} saw only {visited:?}",
            driver.device
        );
    });
}
