//! The real binary under Xvfb, driven by xdotool. `scripts/test` installs what this needs.
#![cfg(target_os = "linux")]

mod desktop;

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use desktop::{Desktop, wait_for};

/// The board's part of a 1280x720 window, without the words above and below it.
const BOARD: &str = "620x560+330+90";

fn differing_pixels(a: &[u8], b: &[u8]) -> usize {
    a.iter()
        .zip(b)
        .filter(|(a, b)| a.abs_diff(**b) > 12)
        .count()
}

/// Makes ALSA play into a pipe that is read at the speed of sound. Gives the peak so far, as bits.
fn listen(home: &Path) -> Arc<AtomicU32> {
    let pipe = home.join("sound");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let device =
        format!("pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}");
    fs::write(home.join("alsa.conf"), device).unwrap();
    let peak = Arc::new(AtomicU32::new(0));
    let heard = peak.clone();
    std::thread::spawn(move || {
        let mut block = [0; 48_000 * 8 / 50];
        while let Ok(mut sound) = File::open(&pipe) {
            while sound.read_exact(&mut block).is_ok() {
                for sample in block.as_chunks::<4>().0 {
                    heard.fetch_max(
                        f32::from_le_bytes(*sample).abs().to_bits(),
                        Ordering::Relaxed,
                    );
                }
                std::thread::sleep(Duration::from_millis(20));
            }
        }
    });
    peak
}

#[test]
fn a_pentagole_win_is_animated_heard_recorded_and_survives_a_kill() {
    let desktop = Desktop::start();
    let home = desktop.home();
    let peak = listen(home);
    let peak = || f32::from_bits(peak.load(Ordering::Relaxed));
    let record = home.join("game.pgn");
    let await_moves = |moves: &str| {
        wait_for(moves, || {
            fs::read_to_string(&record).is_ok_and(|text| text.contains(moves))
        })
    };
    let mut game = desktop.open(&["play", "pentagole", "--record", "game.pgn"]);
    assert_eq!(peak(), 0.0);

    let click = |(x, y): (i32, i32)| {
        desktop.xdotool(&format!("mousemove {x} {y} click 1"));
        game.await_rest();
    };
    let cell = |column: i32, row: i32| {
        (
            447 + 74 * column + 26 * (column / 3),
            176 + 74 * row + 26 * (row / 3),
        )
    };
    let south_west_clockwise = (360, 583);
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
        click(cell(column, row));
        click(south_west_clockwise);
    }
    await_moves("1. b5/sw+ e2/sw+ 2. c5/sw+ f1/sw+ 3. e5/sw+ d1/sw+ 4. e4/sw+ f3/sw+ *");
    assert!(
        peak() > 0.05 && peak() < 1.0,
        "the sound peaked at {}",
        peak()
    );

    game.kill();
    fs::create_dir_all(home.join("inarow")).unwrap();
    fs::write(home.join("inarow/settings.toml"), "animation_speed = 25").unwrap();
    let game = desktop.open(&[]);
    // Continue, place on b4, and preview the top right quadrant's clockwise turn.
    desktop.xdotool("mousemove 5 5");
    for key in ["Return", "Left", "Return", "Right", "e"] {
        desktop.xdotool(&format!("key {key} sleep 0.4"));
        game.await_rest();
    }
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
        (15..40)
            .flat_map(|row| frame[row * 620 + 420..][..90].to_vec())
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
fn without_a_display_or_a_driver_it_says_what_to_do() {
    let desktop = Desktop::start();
    for (variable, value, advice) in [
        ("DISPLAY", "", "there is no display"),
        ("WAYLAND_DISPLAY", "/nowhere", "cannot be reached"),
        ("VK_ICD_FILENAMES", "/nowhere", "mesa-vulkan-drivers"),
    ] {
        let output = desktop.inarow(&[]).env(variable, value).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(
            message.contains(advice)
                && message.contains("inarow term")
                && !message.contains("panic"),
            "{message}"
        );
    }
}
