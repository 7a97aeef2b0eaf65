//! While a move plays out, the page is built only on the frames in which it could change.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui::ComputedStackIndex;
use inarow_engine::Variant;

use super::driver::{Driver, options};
use crate::animation::Timeline;
use crate::core::{Notices, Waker, page_is_stale, phrase};

const FRAME: Duration = Duration::from_millis(16);

/// What is written on screen, and the place and depth of each node.
fn picture(driver: &mut Driver) -> (Vec<String>, Vec<[i32; 5]>) {
    let mut texts = Vec::from_iter(driver.phrases().iter().map(|text| format!("{text:?}")));
    let world = driver.app.world_mut();
    let mut nodes = world.query::<(
        &ComputedNode,
        &UiGlobalTransform,
        &ComputedStackIndex,
        &InheritedVisibility,
    )>();
    let shown = nodes.iter(world).filter(|(.., visible)| visible.get());
    let mut places = Vec::from_iter(shown.map(|(node, place, depth, _)| {
        let (size, centre) = (node.size.as_ivec2(), place.translation.as_ivec2());
        [size.x, size.y, centre.x, centre.y, depth.0 as i32]
    }));
    texts.sort();
    places.sort();
    (texts, places)
}

fn built_page(driver: &mut Driver) -> bool {
    let world = driver.app.world_mut();
    world.run_system_cached(page_is_stale).unwrap()
}

#[test]
fn every_frame_looks_as_if_its_page_had_been_built() {
    for variant in [Variant::PENTAGOLE, Variant::CONNECT_FOUR] {
        let mut drivers = [(); 2].map(|()| {
            Driver::with(inarow_cli::PlayOptions {
                clock: "1+0".parse().ok(),
                ..options(variant, "", ["human"; 2])
            })
        });
        let mut random = fastrand::Rng::with_seed(1);
        let mut kept = 0;
        for _ in 0..8 {
            let moves = Vec::from_iter(drivers[0].game().position().legal_moves());
            for point in drivers[0].points_of(random.choice(moves).unwrap()) {
                drivers.iter_mut().for_each(|each| each.send_click(point));
                // Some clicks come before the last step has ended.
                for frame in 0..random.u32(8..45) {
                    let [usual, woken] = &mut drivers;
                    woken.get::<Waker>().wake();
                    usual.frame_of(FRAME);
                    woken.frame_of(FRAME);
                    assert!(built_page(woken));
                    kept += u32::from(!built_page(usual));
                    assert_eq!(picture(usual), picture(woken), "frame {frame}");
                }
            }
        }
        assert!(kept > 30, "only {kept} frames kept their page");
    }
}

#[test]
fn news_from_a_thread_shows_during_a_turn() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "");
    let mv = driver.game().position().legal_moves().next().unwrap();
    for point in driver.points_of(mv) {
        driver.rest();
        driver.send_click(point);
    }
    (0..8).for_each(|_| _ = driver.frame_of(FRAME));
    let world = driver.app.world_mut();
    world
        .resource_mut::<Notices>()
        .tell(phrase!("copied-record"));
    driver.get::<Waker>().wake();
    driver.frame_of(FRAME);
    assert!(driver.get::<Timeline>().is_turning());
    driver.expect(phrase!("copied-record"));
}
