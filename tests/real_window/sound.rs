//! The sound device: left alone while nothing plays, and found again when it comes back.

use crate::desktop::{Desktop, rest, wait_for};

fn is_playing(desktop: &Desktop) -> bool {
    !desktop
        .run("pactl list short sink-inputs")
        .unwrap()
        .is_empty()
}

#[test]
fn an_idle_window_holds_no_stream_and_sound_returns_after_the_servers_restart() {
    let desktop = Desktop::start();
    let server = desktop.start_sound_server();
    // The title's own game would keep the window from rest until the stream had closed.
    desktop.write(
        "inarow/settings.toml",
        "music_volume = 0\nreduced_motion = true",
    );
    let game = desktop.open("");
    desktop.press(&game, "Down");
    assert!(is_playing(&desktop));

    // In mid-stream, and with sounds coming all the while.
    server.terminate();
    desktop.press(&game, "Down");
    let _server = desktop.start_sound_server();
    wait_for("the sound to return", || {
        desktop.press(&game, "Up Down");
        is_playing(&desktop)
    });

    wait_for("the stream to close", || {
        rest(0.5);
        !is_playing(&desktop)
    });
}

#[test]
fn a_device_that_is_plugged_in_later_is_used() {
    let desktop = Desktop::start();
    desktop.write("alsa.conf", "");
    desktop.write("inarow/settings.toml", "music_volume = 0");
    let game = desktop.open("");
    desktop.press(&game, "Down");
    let speaker = desktop.plug_in_speaker();
    wait_for("a sound", || {
        desktop.press(&game, "Down Up");
        speaker.take_peak() > 0.01
    });
}

#[test]
fn music_plays_by_itself_returns_after_the_servers_restart_and_stops_when_muted() {
    let desktop = Desktop::start();
    let server = desktop.start_sound_server();
    desktop.write("inarow/settings.toml", "volume = 0");
    let game = desktop.open("");
    // Longer than an idle device stays open.
    rest(6.0);
    assert!(is_playing(&desktop));

    server.terminate();
    let _server = desktop.start_sound_server();
    wait_for("the music to return", || {
        desktop.press(&game, "Down");
        is_playing(&desktop)
    });
    desktop.press(&game, "m");
    wait_for("the stream to close", || {
        rest(0.5);
        !is_playing(&desktop)
    });
}
