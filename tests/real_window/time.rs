//! Whatever is timed must be right after the window has rested, and drawn nothing.

use crate::desktop::pad::{HAT_X, RIGHT_STICK_X, SOUTH, XBOX};
use crate::desktop::{Desktop, differing_pixels, rest};

#[test]
fn a_pause_longer_than_the_clock_costs_no_time() {
    let desktop = Desktop::start();
    let game = desktop.open("play connect-four --clock 0.3+0");
    desktop.press(&game, "p");
    rest(19.0);
    desktop.press(&game, "p 4");
    desktop.expect_moves("4");
    assert_eq!(desktop.saved_game().unwrap().game().outcome(), None);
}

#[test]
fn a_double_press_after_a_rest_plays_one_move() {
    let desktop = Desktop::start();
    let game = desktop.open("play connect-four");
    desktop.xdotool("mousemove 640 400");
    for (presses, moves) in [
        ("click --repeat 2 --delay 120 1", "4"),
        ("key Return sleep 0.12 key Return", "4 4"),
    ] {
        rest(2.0);
        desktop.xdotool(presses);
        game.await_rest();
        desktop.expect_moves(moves);
    }
}

#[test]
fn a_notice_raised_after_a_rest_stays_to_be_read() {
    const NOTICE: &str = "500x50+390+610";
    let desktop = Desktop::start();
    desktop.write(
        "inarow/settings.toml",
        "reduced_motion = true\n[keys]\npaste = 'V'",
    );
    let game = desktop.open("");
    desktop.press(&game, "Left");
    let before = desktop.screenshot(NOTICE);
    rest(5.0);
    // With nothing on the clipboard. The key's release draws another frame.
    desktop.xdotool("keydown v sleep 0.2 keyup v");
    game.await_rest();
    assert!(differing_pixels(&before, &desktop.screenshot(NOTICE)) > 1000);
}

#[test]
fn one_tap_of_the_d_pad_after_a_rest_moves_one_cell() {
    // Small, so that several frames are drawn within the tap.
    let desktop = Desktop::of_size("480x480");
    let game = desktop.open_with_pads("play connect-four", &[XBOX]);
    rest(2.0);
    desktop.move_pad(0, HAT_X, 1);
    // A stick's jitter brings more frames while the D-pad is down.
    for step in 1..=5 {
        desktop.move_pad(0, RIGHT_STICK_X, step * 5000);
        rest(0.05);
    }
    desktop.move_pad(0, HAT_X, 0);
    game.await_rest();
    desktop.tap_pads(&game, &[0], SOUTH);
    desktop.expect_moves("5");
}
