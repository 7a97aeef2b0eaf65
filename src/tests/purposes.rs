//! A game takes its clock, help and input from why it is played, and not from what came before.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::EditableText;
use inarow_engine::Seat;

use super::driver::Driver;
use super::matches::set_up;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::series::{PadSeats, Purpose};
use crate::settings::{Action, Handicap, MatchLength};

#[test]
fn a_design_is_tried_in_a_game_that_inherits_nothing_and_does_not_count() {
    let mut driver = set_up("connect-four", |settings| {
        (settings.clock, settings.match_length) = ("5+3".parse().ok(), MatchLength::Pairs(1));
        (settings.allow_hints, settings.swap_rule) = (false, true);
    });
    driver.device = driver.plug();
    driver.choose("own-pad-0");
    driver.device = Device::Mouse;
    driver.point_at(Vec2::ONE);
    driver.choose_each("back back workshop design-0 play-it");
    let series = driver.series();
    assert_eq!(
        (series.purpose, series.setup.clock, series.setup.swap_rule),
        (Purpose::Trial, None, false)
    );
    assert!(!series.is_between_people() && driver.offers("hint"));
    assert_eq!(driver.get::<PadSeats>().held_by, [None; 2]);
    driver.expect(phrase!("trial-explained"));
    driver.choose("menu");
    driver.check_layout_at_each_size();
    driver.choose("play-both-sides");
    driver.play_text("a1 b1 a2 b2 a3");
    assert!(driver.game().outcome().is_some());
    driver.choose_each("menu main-menu past-games");
    driver.expect(Phrase::of("kind", "trial"));
    driver.choose("tab-results");
    assert!(!driver.shows(&phrase!("tally")));
    assert_eq!(driver.tally("Ada", "Bo"), None);
}

#[test]
fn an_overlay_left_on_stays_out_of_a_friends_match_where_each_asks_for_their_own() {
    let mut driver = Driver::at_title();
    driver.choose_each("play tic-tac-toe start analysis");
    driver.expect(phrase!("analysis-legend"));
    driver.choose_each("menu main-menu play tic-tac-toe friend start");
    assert!(!driver.shows(&phrase!("analysis-legend")));
    driver.type_keys("5t");
    driver.expect(phrase!("threats-legend"));
    driver.type_keys("1");
    assert!(!driver.shows(&phrase!("threats-legend")));
    assert_eq!(driver.series().notes.helped, [false, true]);
}

#[test]
fn on_a_pads_turn_the_mouse_and_keys_can_only_pause_and_the_footer_is_the_movers() {
    let mut driver = set_up("connect-four", |_| {});
    let pad = driver.plug();
    driver.device = pad;
    driver.choose_each("own-pad-0 start");
    driver.tap(Action::Left);
    let far = driver.game().position().parse_move("7").unwrap();
    for offset in [Vec2::ZERO, Vec2::ONE] {
        let point = driver.points_of(far)[0];
        driver.hover(point + offset);
        driver.rest();
    }
    driver.type_keys("h");
    driver.expect(phrase!("d-pad"));
    driver.tap(Action::Choose);
    assert_eq!(
        (&*driver.moves(), driver.series().notes.helped),
        ("3", [false; 2])
    );
    assert!(!driver.shows(&phrase!("d-pad")));
    driver.device = Device::Mouse;
    driver.play(far);
    driver.expect(phrase!("d-pad"));
    driver.device = Device::Keys;
    driver.tap(Action::Back);
    assert_eq!((&*driver.moves(), driver.screen()), ("3 7", "pause"));
}

#[test]
fn a_handicap_of_time_cuts_nobodys_clock_and_says_both() {
    let mut driver = set_up("connect-four", |settings| {
        (settings.handicap, settings.clock) = (Handicap::Time(1), "5+3".parse().ok())
    });
    driver.expect(phrase!("versus", first = "5:00", second = "15:00"));
    driver.choose("options");
    driver.expect(phrase!(
        "handicap-time-explained",
        name = "Bo",
        more = "15:00",
        less = "5:00"
    ));
    driver.choose_each("back start");
    let minutes = |left: Option<Duration>| (left.unwrap().as_secs_f32() / 60.0).round();
    assert_eq!(
        Seat::BOTH.map(|seat| minutes(driver.game().remaining(seat))),
        [5.0, 15.0]
    );
}

#[test]
fn a_field_that_follows_another_at_once_starts_with_its_own_text() {
    let mut driver = Driver::at_title();
    driver.choose("online");
    // No name is known, so it is asked for before anything is connected to.
    driver.enter("join", "localhost");
    driver.expect(Phrase::of("setting", "online_name"));
    let world = driver.app.world_mut();
    let field = world.query::<&EditableText>().single(world).unwrap();
    assert_eq!(field.value().to_string(), "");
}
