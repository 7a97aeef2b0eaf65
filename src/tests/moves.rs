//! How a move is made, and how that looks and sounds.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use inarow_engine::{Quadrant, Variant};

use super::driver::Driver;
use crate::animation::Timeline;
use crate::board::{ChoosingTurn, Stone, geometry};
use crate::core::{Ending, GameEvent, phrase};

fn cell_point(driver: &Driver, cell: &str) -> Vec2 {
    let variant = driver.game().variant();
    driver.on_board(geometry::cell_centre(
        variant,
        inarow_engine::Position::new(variant)
            .parse_cell(cell)
            .unwrap(),
    ))
}

#[test]
fn a_press_shows_on_the_very_next_frame() {
    let mut driver = Driver::two_people(Variant::PENTAGOLE, "");
    driver.send_key(Key::Enter);
    driver.frame_of(Duration::from_millis(16));
    let world = driver.app.world_mut();
    let mut painted = world.query_filtered::<&InheritedVisibility, (
        With<Stone>,
        With<MeshMaterial2d<crate::ui::art::ArtMaterial>>,
    )>();
    assert!(painted.single(world).is_ok_and(|visible| visible.get()));
    driver.expect(phrase!("turn-a-quadrant"));
}

#[test]
fn a_placement_can_be_taken_back_or_dragged_into_a_turn() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "");
    let (e6, f5) = (cell_point(&driver, "e6"), cell_point(&driver, "f5"));
    driver.send_click(e6);
    driver.rest();
    assert_eq!(driver.mirrored()[0].len(), 1);
    driver.mouse_button(MouseButton::Right, ButtonState::Pressed);
    driver.rest();
    driver.check_mirror();

    driver.send_click(e6);
    driver.rest();
    driver.mouse_button(MouseButton::Left, ButtonState::Pressed);
    driver.hover(f5);
    driver.mouse_button(MouseButton::Left, ButtonState::Released);
    driver.rest();
    assert_eq!(driver.moves(), "e6/ne+");
    driver.check_mirror();
}

#[test]
fn a_click_during_a_turn_means_the_cell_once_it_has_settled() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "");
    let d6 = cell_point(&driver, "d6");
    driver.send_click(d6);
    driver.rest();
    let arrow = driver.on_board(
        geometry::Quadrants::of(driver.game().variant())
            .arrow("ne+".parse().unwrap())
            .centre,
    );
    driver.send_click(arrow);
    for _ in 0..4 {
        driver.frame_of(Duration::from_millis(50));
    }
    assert!(driver.get::<Timeline>().is_turning());
    driver.send_click(d6);
    driver.rest();
    let world = driver.app.world_mut();
    let placed = world.query::<&ChoosingTurn>().single(world).unwrap().0;
    assert_eq!(Ok(placed), driver.game().position().parse_cell("d6"));
    assert_eq!(
        driver
            .mirrored()
            .map(|stones| (stones & Variant::PENTAGO.quadrant_cells(Quadrant::NorthEast)).len()),
        [1, 1, 0]
    );
}

#[test]
fn a_double_press_plays_one_move_and_skips_no_result() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "1 2 1 2");
    driver.set(|settings| settings.reduced_motion = true);
    let column = cell_point(&driver, "1");
    for expected in ["1 2 1 2 1", "1 2 1 2 1 2 1"] {
        driver.send_click(column);
        driver.send_click(column);
        driver.rest();
        assert_eq!(driver.moves(), expected);
        driver.type_keys("2");
    }
    driver.expect(phrase!("result-win", winner = "Player 1"));
}

#[test]
fn events_follow_the_animation_and_an_illegal_move_is_refused() {
    #[derive(Resource, Default)]
    struct Heard(Vec<GameEvent>);
    let mut driver = Driver::two_people(
        Variant::PENTAGOLE,
        "....../.xx.x./....x./.o..../.o..o./....o.",
    );
    let listen = |mut events: MessageReader<GameEvent>, mut heard: ResMut<Heard>| {
        heard.0.extend(events.read())
    };
    driver
        .app
        .init_resource::<Heard>()
        .add_systems(Last, listen);
    let taken = cell_point(&driver, "b5");
    driver.send_click(taken);
    driver.rest();
    driver.play_text("b4/ne+");
    use GameEvent::*;
    assert_eq!(
        driver.get::<Heard>().0,
        [
            Refused,
            PickedUp,
            Placed(crate::core::Impact::Glass),
            TurnStarted,
            Turned,
            Ended(Ending::Won)
        ]
    );
}

#[test]
fn a_move_to_be_confirmed_takes_a_second_press() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "");
    driver.set(|settings| settings.confirm_moves = true);
    driver.type_keys("34");
    assert_eq!(driver.moves(), "");
    driver.type_keys("4");
    assert_eq!(driver.moves(), "4");
    driver.check_mirror();
}

#[test]
fn a_finger_drags_a_quadrant_round_unless_the_system_cancels_it() {
    let mut driver = Driver::two_people(Variant::PENTAGO, "");
    driver.device = crate::input::Device::Touch;
    let [a1, e6, d5] = ["a1", "e6", "d5"].map(|cell| cell_point(&driver, cell));
    driver.point_at(a1);
    driver.expect(phrase!("tap-arrow-or-drag"));
    driver.send_touch(e6, d5, TouchPhase::Canceled);
    driver.rest();
    assert_eq!(driver.moves(), "");
    driver.send_drag(e6, d5);
    driver.rest();
    assert_eq!(driver.moves(), "a1/ne-");
}
