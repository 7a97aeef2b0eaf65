//! A whole game, as a player sees and hears it.

use std::fs;

use crate::desktop::{Desktop, differing_pixels, wait_for};

/// The board's part of a 1280x720 window, with the room that a turning tile swings through.
const BOARD: &str = "620x620+330+40";
pub const SOUTH_WEST_CLOCKWISE: (i32, i32) = (367, 572);

/// Where a cell of Pentago or Pentagole is on the screen.
pub fn cell(column: i32, row: i32) -> (i32, i32) {
    (
        434 + 76 * column + 30 * (column / 3),
        163 + 76 * row + 30 * (row / 3),
    )
}

#[test]
fn a_pentagole_win_is_animated_heard_recorded_and_survives_a_kill() {
    let desktop = Desktop::start();
    let home = desktop.home();
    let speaker = desktop.plug_in_speaker();
    let record = home.join("game.pgn");
    let await_moves = |moves: &str| {
        wait_for(moves, || {
            let text = fs::read_to_string(&record).unwrap_or_default();
            // Each move's time is the two words `{[%emt` and `0:00:01]}`.
            let words = text
                .split_whitespace()
                .filter(|word| !word.contains(['{', '}']));
            Vec::from_iter(words).join(" ").contains(moves)
        })
    };
    desktop.write("inarow/settings.toml", "music_volume = 0");
    let game = desktop.open("play pentagole --record game.pgn");
    assert_eq!(speaker.take_peak(), 0.0);

    for (column, row) in [
        (1, 1),
        (4, 4),
        (2, 1),
        (5, 5),
        (4, 1),
        (3, 5),
        (4, 2),
        (5, 3),
    ] {
        desktop.click(&game, cell(column, row));
        desktop.click(&game, SOUTH_WEST_CLOCKWISE);
    }
    await_moves("1. b5/sw+ e2/sw+ 2. c5/sw+ f1/sw+ 3. e5/sw+ d1/sw+ 4. e4/sw+ f3/sw+ *");
    let peak = speaker.take_peak();
    assert!(peak > 0.05 && peak < 1.0, "the sound peaked at {peak}");

    drop(game);
    desktop.write("inarow/settings.toml", "animation_speed = 25");
    let game = desktop.open("");
    // Continue, place on b4, and preview the top right quadrant's clockwise turn.
    desktop.xdotool("mousemove 5 5");
    desktop.press(&game, "Return Left Return Right e");
    let before = desktop.screenshot(BOARD);
    desktop.xdotool("key Return");
    let mut frames = Vec::new();
    wait_for("the turn", || {
        frames.push(desktop.screenshot(BOARD));
        game.is_resting()
    });
    let after = desktop.screenshot(BOARD);
    // The swinging corner passes where both ends have bare table.
    let swing = |frame: &[u8]| {
        (5..35)
            .flat_map(|row| frame[row * 620 + 440..][..90].to_vec())
            .collect::<Vec<u8>>()
    };
    let is_mid_turn = |frame: &Vec<u8>| {
        [&before, &after]
            .iter()
            .all(|end| differing_pixels(&swing(frame), &swing(end)) > 800)
    };
    assert!(
        frames.iter().any(is_mid_turn),
        "none of {} frames is mid-turn",
        frames.len()
    );
    assert!(differing_pixels(&before, &after) > 5_000);

    let saved: Vec<String> = fs::read_dir(home.join("inarow/games"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert!(
        matches!(&saved[..], [text] if text.contains("5. b4/ne+") && text.ends_with("1-0\n")),
        "{saved:?}"
    );
}

#[test]
fn a_design_on_the_board_is_learnt_unless_the_setting_is_off() {
    for is_on in [false, true] {
        let desktop = Desktop::start();
        let rules = "rows = 5\ncolumns = 7\nmechanic = 'drop'\n[[shape]]\npicture = 'xx/xx'";
        desktop.write("mine.toml", rules);
        desktop.write("inarow/settings.toml", &format!("learn_designs = {is_on}"));
        let game = desktop.open("play mine.toml");
        desktop.press(&game, "4");
        desktop.expect_moves("4");
        let has_file = || desktop.home().join("inarow/learnt").exists();
        if is_on {
            wait_for("what has been learnt", has_file);
        }
        assert_eq!(has_file(), is_on);
    }
}
