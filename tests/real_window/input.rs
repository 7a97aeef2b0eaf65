//! Pads, a touchscreen, keyboard layouts, and clicks that were meant for something else.

use crate::desktop::pad::{EAST, NINTENDO, PLAYSTATION, SOUTH, XBOX};
use crate::desktop::{Desktop, differing_pixels, rest, wait_for};
use crate::play::{SOUTH_WEST_CLOCKWISE, cell};

#[test]
fn a_pad_that_appears_twice_plays_one_move_a_press() {
    let desktop = Desktop::start();
    let game = desktop.open_with_pads("play connect-four", &[PLAYSTATION, XBOX]);
    for (pads, moves) in [([0, 1], "4"), ([0, 1], "4 4"), ([1, 0], "4 4 4")] {
        desktop.tap_pads(&game, &pads, SOUTH);
        desktop.expect_moves(moves);
    }
}

#[test]
fn each_family_of_pad_has_its_own_prompts_and_confirm_button() {
    let desktop = Desktop::start();
    desktop.write("inarow/settings.toml", "reduced_motion = true");
    let footers =
        [(XBOX, SOUTH), (PLAYSTATION, SOUTH), (NINTENDO, EAST)].map(|(family, confirm)| {
            let _ = std::fs::remove_dir_all(desktop.home().join("inarow/games"));
            let game = desktop.open_with_pads("play connect-four", &[family]);
            desktop.tap_pads(&game, &[0], confirm);
            desktop.expect_moves("4");
            desktop.screenshot("1280x50+0+670")
        });
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert!(differing_pixels(&footers[a], &footers[b]) > 100);
    }
}

#[test]
fn a_finger_taps_cells_arrows_and_buttons_and_drags_a_quadrant_round() {
    const UNDO: (i32, i32) = (752, 691);
    let (desktop, mut screen) = Desktop::with_touchscreen();
    let game = desktop.open("play pentago");
    let mut stroke = |points: &[(i32, i32)]| {
        screen.stroke(points);
        game.await_rest();
    };
    stroke(&[cell(1, 1)]);
    stroke(&[SOUTH_WEST_CLOCKWISE]);
    stroke(&[cell(4, 4)]);
    stroke(&[cell(4, 0), cell(5, 0), cell(5, 1)]);
    desktop.expect_moves("b5/sw+ e2/ne+");
    stroke(&[UNDO]);
    wait_for("the undo", || desktop.saved_moves() == "b5/sw+");
}

#[test]
fn the_key_at_q_turns_anticlockwise_on_greek_and_hebrew_layouts() {
    const KEY_CODE_OF_Q: &str = "24";
    let desktop = Desktop::start();
    desktop.write("inarow/settings.toml", "reduced_motion = true");
    for layout in ["gr", "il"] {
        let _ = std::fs::remove_dir_all(desktop.home().join("inarow/games"));
        // The first key makes xdotool's keyboard the one that the layout is set on.
        desktop.xdotool("key Shift_L");
        desktop.run(&format!("setxkbmap {layout}")).unwrap();
        let game = desktop.open("play pentago");
        desktop.press(&game, &format!("Return {KEY_CODE_OF_Q} Return Return"));
        wait_for("a move", || !desktop.saved_moves().is_empty());
        assert!(desktop.saved_moves().ends_with('-'), "{layout}");
    }
}

#[test]
fn the_click_that_focuses_the_window_plays_no_stone() {
    let desktop = Desktop::start().with_window_manager();
    let game = desktop.open("play connect-four");
    let _other = desktop.spawn("xmessage -geometry 100x80+0+0 other");
    desktop.xdotool("search --sync --onlyvisible --name xmessage windowactivate --sync");
    rest(1.0);
    desktop.click(&game, (560, 400));
    desktop.click(&game, (640, 400));
    desktop.expect_moves("4");
}

#[test]
fn a_click_on_a_finished_board_leaves_the_result() {
    const BOARD: &str = "620x560+330+90";
    let desktop = Desktop::start();
    let game = desktop.open("play connect-four --from 121212");
    desktop.press(&game, "1");
    let finished = desktop.screenshot(BOARD);
    desktop.click(&game, (640, 400));
    assert_eq!(differing_pixels(&finished, &desktop.screenshot(BOARD)), 0);
}
