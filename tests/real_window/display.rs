//! The window among its surroundings: a window manager, Wayland, and the graphics device.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use crate::desktop::{Desktop, Process, differing_pixels, rest, wait_for};

/// Left, top, width and height, without the window manager's frame.
fn geometry(desktop: &Desktop, game: &Process) -> [i32; 4] {
    let window = desktop
        .on_window(game, "getwindowgeometry --shell")
        .unwrap();
    let id = window.lines().next().unwrap().trim_start_matches("WINDOW=");
    let facts = desktop.run(&format!("xwininfo -id {id}")).unwrap();
    [
        "Absolute upper-left X:",
        "Absolute upper-left Y:",
        "Width:",
        "Height:",
    ]
    .map(|name| {
        let value = facts
            .lines()
            .find_map(|line| line.trim().strip_prefix(name));
        value.unwrap().trim().parse().unwrap()
    })
}

#[test]
fn the_window_fits_the_work_area_and_remembers_its_size() {
    let mut desktop = Desktop::of_size("1920x1080").with_window_manager();
    desktop.set("WINIT_X11_SCALE_FACTOR", "1.5");
    let game = desktop.open("");
    let [left, top, width, height] = geometry(&desktop, &game);
    assert!(
        left + width <= 1920 && top + height <= 1080,
        "{top} + {height}"
    );

    desktop
        .run("wmctrl -r inarow -b remove,maximized_vert,maximized_horz")
        .unwrap();
    desktop.on_window(&game, "windowsize 1200 900").unwrap();
    wait_for("the size to be saved", || {
        fs::read_to_string(desktop.home().join("inarow/window.toml"))
            .is_ok_and(|text| text.contains("800"))
    });
    drop(game);
    let game = desktop.open("");
    assert_eq!(geometry(&desktop, &game)[2..], [1200, 900]);
}

/// A desktop with sway on it, whose monitor has this mode.
fn wayland(mode: &str) -> (Desktop, Process) {
    let mut desktop = Desktop::without_display();
    desktop.write(
        "sway.conf",
        &format!("output * mode --custom {mode}\nxwayland disable"),
    );
    desktop.set("WLR_BACKENDS", "headless");
    desktop.set("WLR_RENDERER", "pixman");
    desktop.set("SWAYSOCK", desktop.home().join("sway"));
    let mut sway = desktop.command("sway");
    // sway refuses to run as root.
    if fs::metadata(desktop.home()).unwrap().uid() == 0 {
        const NOBODY: u32 = 65_534;
        chown(desktop.home(), Some(NOBODY), None).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    sway.args(["--config", "sway.conf"]).stderr(Stdio::null());
    let sway = Process(sway.spawn().unwrap());
    wait_for("sway", || desktop.run("swaymsg nop").is_some());
    desktop.set("WAYLAND_DISPLAY", "wayland-1");
    (desktop, sway)
}

#[test]
fn on_wayland_no_more_frames_are_drawn_than_the_monitor_shows() {
    let (desktop, _sway) = wayland("480x480@4Hz");
    desktop.write("inarow/settings.toml", "animation_speed = 25");
    let mut command = desktop.inarow("play pentago --x level:1 --o level:1");
    let _game = Process(desktop.watch_gpu(&mut command).spawn().unwrap());
    let mut frames = Vec::new();
    wait_for("thirty frames", || {
        rest(1.0);
        frames.extend(desktop.take_frames());
        frames.len() >= 30
    });
    let rate = 15.0 / (frames[29].at - frames[14].at);
    assert!(rate < 5.0, "{rate} frames a second");
}

#[test]
fn play_and_sound_go_on_while_the_window_is_hidden_on_wayland() {
    let (desktop, _sway) = wayland("640x480@60Hz");
    let speaker = desktop.plug_in_speaker();
    desktop.write("inarow/settings.toml", "music_volume = 0");

    // An outside program that moves only once the file `go` exists.
    desktop.write("bot", "until [ -e go ]; do sleep 0.1; done; echo 4");
    let mut command = desktop.inarow("play connect-four --o level:1 --x");
    let game = Process(command.arg("board:sh bot").spawn().unwrap());
    wait_for("the window", || {
        desktop
            .run("swaymsg -t get_tree")
            .unwrap()
            .contains("\"inarow\"")
    });
    game.await_rest();
    desktop.run("swaymsg workspace 2").unwrap();
    rest(0.5);
    desktop.write("go", "");
    wait_for("five moves", || desktop.saved_moves().len() >= 9);
    assert!(speaker.take_peak() > 0.05);
}

#[test]
fn a_lost_graphics_device_is_explained_and_the_game_goes_on() {
    const BOARD: &str = "620x560+330+90";
    let desktop = Desktop::start();
    let errors = fs::File::create(desktop.home().join("errors")).unwrap();
    let mut command = desktop.inarow("play connect-four");
    let game = desktop.open_with(desktop.watch_gpu(&mut command).stderr(Stdio::from(errors)));
    desktop.press(&game, "4");
    desktop.write("lose-gpu", "");
    desktop.xdotool("key 3");
    wait_for("the explanation", || {
        fs::read_to_string(desktop.home().join("errors"))
            .unwrap()
            .contains("graphics device was lost")
    });
    desktop.await_window(&game);
    desktop.press(&game, "Return");
    let before = desktop.screenshot(BOARD);
    desktop.press(&game, "5");
    desktop.expect_moves("4 3 5");
    assert!(differing_pixels(&before, &desktop.screenshot(BOARD)) > 3_000);
}

#[test]
fn without_vulkan_or_on_a_card_that_cannot_show_it_the_window_opens_with_opengl() {
    const BOARD: &str = "620x560+330+90";
    let desktop = Desktop::start();
    let picture = |command: &mut std::process::Command| {
        let _game = desktop.open_with(command);
        desktop.screenshot(BOARD)
    };
    let command = || desktop.inarow("play pentagole --from b5/sw+");
    let with_vulkan = picture(&mut command());
    let without = picture(command().env("VK_ICD_FILENAMES", "/nowhere"));
    desktop.write("no-monitor", "");
    let after_failure = picture(desktop.watch_gpu(&mut command()));
    assert!(desktop.take_frames().is_empty());
    assert!(differing_pixels(&with_vulkan, &without) < 2000);
    assert!(differing_pixels(&with_vulkan, &after_failure) < 2000);
}

#[test]
fn more_stones_take_no_more_draw_calls() {
    let desktop = Desktop::start();
    let draw_calls = |moves: &str| {
        let mut command = desktop.inarow(&format!("play connect-four --from {moves}"));
        let _game = desktop.open_with(desktop.watch_gpu(&mut command));
        desktop.take_frames().last().unwrap().draw_calls
    };
    assert!(draw_calls("111111222222333333544444455555") <= draw_calls("44"));
}

#[test]
fn without_a_display_or_a_driver_it_says_what_to_do() {
    let desktop = Desktop::start();
    for (variable, value, advice) in [
        ("DISPLAY", "", "there is no display"),
        ("WAYLAND_DISPLAY", "/nowhere", "cannot be reached"),
        ("VK_ICD_FILENAMES", "/nowhere", "mesa-vulkan-drivers"),
    ] {
        let mut command = desktop.inarow("");
        command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere");
        let output = command.env(variable, value).output().unwrap();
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
