//! The board as things of the world, and how they move.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use inarow_engine::{Side, Variant};

use super::driver::Driver;
use crate::animation::Timeline;
use crate::board::{BoardLayout, Bowl, ShownBoard, Stone, geometry};
use crate::core::phrase;
use crate::input::Device;
use crate::settings::Action;
use crate::ui::Canvas;
use crate::ui::art::ArtMaterial;

const FRAME: Duration = Duration::from_millis(16);
const BEFORE_THE_WIN: &str = "b5/sw+ e2/sw+ c5/sw+ f1/sw+ e5/sw+ d1/sw+ e4/sw+ f3/sw+";

/// Each stone, with where it is on the canvas.
fn stones(driver: &mut Driver) -> Vec<(Stone, Vec2)> {
    let middle = driver.get::<Canvas>().view / 2.0;
    let world = driver.app.world_mut();
    let mut stones = world.query::<(&Stone, &GlobalTransform)>();
    let placed = stones
        .iter(world)
        .map(|(stone, at)| (*stone, middle + at.translation().xy() * vec2(1.0, -1.0)));
    placed.collect()
}

#[test]
fn after_any_turns_each_stone_lies_on_its_cell_and_all_share_one_material() {
    let (mut driver, mut random) = (
        Driver::two_people(Variant::PENTAGO, ""),
        fastrand::Rng::with_seed(3),
    );
    for _ in 0..14 {
        let moves = Vec::from_iter(driver.game().position().legal_moves());
        driver.click_move(random.choice(moves).unwrap());
        for (stone, point) in stones(&mut driver) {
            let home = driver.on_board(geometry::cell_centre(Variant::PENTAGO, stone.cell));
            assert!(point.distance(home) < 0.1, "{point} is not {home}");
        }
    }
    let world = driver.app.world_mut();
    let mut painted = world.query_filtered::<&MeshMaterial2d<ArtMaterial>, With<Stone>>();
    let mut materials = Vec::from_iter(painted.iter(world).map(|material| material.id()));
    assert_eq!(materials.len(), 14);
    materials.dedup();
    assert_eq!(materials.len(), 1);
}

#[test]
fn a_marble_comes_from_its_own_bowl() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "a1/ne+");
    driver.send_key(Key::Enter);
    driver.frame_of(FRAME);
    let flying = stones(&mut driver)
        .into_iter()
        .find(|stone| stone.0.side == Some(Side::O));
    let board = driver.get::<BoardLayout>().centre;
    let world = driver.app.world_mut();
    let bowl = world
        .query::<&Bowl>()
        .iter(world)
        .find(|bowl| bowl.side == Side::O)
        .unwrap()
        .place
        .unwrap();
    assert!(bowl.min.x > board.x && bowl.contains(flying.unwrap().1));
}

#[test]
fn the_words_come_after_the_light_and_a_press_skips_to_them() {
    let lit = || {
        let mut driver = Driver::two_people(Variant::PENTAGOLE, BEFORE_THE_WIN);
        let mv = driver.game().position().parse_move("b4/ne+").unwrap();
        for point in driver.points_of(mv) {
            driver.rest();
            driver.send_click(point);
        }
        assert!((0..200).any(|_| driver.frame_of(FRAME) && driver.get::<ShownBoard>().is_lighting));
        assert!(!driver.shows(&phrase!("result-win")));
        driver
    };
    let mut waiting = lit();
    let frames =
        (0..200).position(|_| waiting.frame_of(FRAME) && waiting.shows(&phrase!("result-win")));
    assert!((40..70).contains(&frames.unwrap()));

    let mut hurried = lit();
    hurried.send_key(Key::Enter);
    hurried.frame_of(FRAME);
    assert!(hurried.shows(&phrase!("result-win")) && !hurried.get::<Timeline>().is_playing());
    assert!(hurried.game().outcome().is_some());
}

#[test]
fn the_right_stick_rolls_a_quadrant_round_and_a_nudge_springs_back() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "");
    driver.device = driver.plug();
    let Device::Pad(pad) = driver.device else {
        unreachable!()
    };
    driver.tap(Action::Choose);
    let mut roll = |radians: f32| {
        let path = (0..=6).map(|step| Vec2::from_angle(FRAC_PI_2 - radians * step as f32 / 6.0));
        for stick in path.chain([Vec2::ZERO]) {
            for (axis, value) in [
                (GamepadAxis::RightStickX, stick.x),
                (GamepadAxis::RightStickY, stick.y),
            ] {
                let event =
                    RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value));
                driver.app.world_mut().write_message(event);
            }
            driver.frame_of(FRAME);
        }
        driver.rest();
        driver.moves()
    };
    assert_eq!(roll(0.3), "");
    assert!(roll(-1.2).ends_with('-'));
}

#[test]
fn the_title_screen_plays_while_someone_is_there_and_then_draws_nothing() {
    let mut driver = Driver::at_title();
    let wait = |driver: &mut Driver| {
        (0..30).for_each(|_| driver.rest());
        driver
            .get::<ShownBoard>()
            .snapshot
            .as_ref()
            .unwrap()
            .steps
            .len()
    };
    let before = driver.mirrored()[0].len() + driver.mirrored()[1].len();
    let still = wait(&mut driver);
    assert!(still > before);
    assert_eq!(wait(&mut driver), still);
    driver.tap(Action::Down);
    assert_ne!(wait(&mut driver), still);
}
