//! What is measured on the real window, under Xvfb.

use std::fs;
use std::time::Duration;

use crate::desktop;

pub fn idle() {
    const SECONDS: u64 = 20;
    for (arguments, sound) in [
        ("", "no sound device"),
        ("play pentagole --from b5/ne+", "a sound server"),
        ("play pentagole --from b5/ne+", "a restarted sound server"),
    ] {
        let desktop = desktop::Desktop::start();
        let mut server = sound
            .contains("server")
            .then(|| desktop.start_sound_server());
        desktop.write("inarow/settings.toml", "music_volume = 0");
        let game = desktop.open(arguments);
        desktop.press(&game, "Return");
        if let Some(old) = server.take_if(|_| sound.contains("restarted")) {
            old.terminate();
            server.replace(desktop.start_sound_server());
        }
        // Until the stream has closed.
        desktop::rest(8.0);
        // User and system time of all threads, in hundredths of a second.
        let ticks = || -> f64 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", game.id())).unwrap();
            stat.split(' ')
                .skip(13)
                .take(2)
                .map(|field| field.parse::<f64>().unwrap())
                .sum()
        };
        let before = ticks();
        std::thread::sleep(Duration::from_secs(SECONDS));
        println!(
            "idle, inarow {arguments}, with {sound}: {:.2}% of a core",
            (ticks() - before) / SECONDS as f64
        );
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// At a quarter of its speed a turn has enough frames for a median.
fn slow_desktop() -> desktop::Desktop {
    let desktop = desktop::Desktop::start();
    desktop.write(
        "inarow/settings.toml",
        "animation_speed = 25\nmusic_volume = 0",
    );
    desktop
}

/// Measures this build and the baseline five times each, in turn, and prints the medians.
fn compare<const N: usize>(
    arguments: &str,
    names: [&str; N],
    measure: impl Fn(&desktop::Desktop, &mut std::process::Command) -> [f64; N],
) {
    let desktop = slow_desktop();
    let baseline = std::env::var("BASELINE").ok();
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..5 {
        runs[0].push(measure(
            &desktop,
            desktop.watch_gpu(&mut desktop.inarow(arguments)),
        ));
        if let Some(program) = &baseline {
            let mut command = desktop.command(program);
            runs[1].push(measure(
                &desktop,
                desktop.watch_gpu(command.args(arguments.split_whitespace())),
            ));
        }
    }
    for (index, name) in names.iter().enumerate() {
        let of = |runs: &[[f64; N]]| median(runs.iter().map(|run| run[index]).collect());
        print!("{name}: {:.2}", of(&runs[0]));
        if baseline.is_some() {
            print!(
                ", baseline {:.2}, ratio {:.2}",
                of(&runs[1]),
                of(&runs[0]) / of(&runs[1])
            );
        }
        println!();
    }
}

const BEFORE_A_TURN: &str = "play pentago --from xo..ox/.x.o../o..x.o/.ox..x/x..o.o/.xo.x.";

const OF_A_TURN: [&str; 3] = [
    "frames a second in a turn",
    "own code in a frame, ms",
    "draw calls",
];

fn turn(desktop: &desktop::Desktop, command: &mut std::process::Command) -> [f64; 3] {
    let game = desktop.open_with(command);
    desktop.press(&game, "Return e");
    desktop.take_frames();
    desktop.press(&game, "Return");
    let frames = desktop.take_frames();
    let steps = |of: fn(&desktop::gpu::Frame) -> f64| {
        median(
            frames
                .windows(2)
                .map(|pair| of(&pair[1]) - of(&pair[0]))
                .collect(),
        )
    };
    [
        1.0 / steps(|frame| frame.at),
        1e3 * steps(|frame| frame.own_time),
        frames[frames.len() / 2].draw_calls.into(),
    ]
}

pub fn frames() {
    compare(BEFORE_A_TURN, OF_A_TURN, turn);
}

pub fn stones() {
    let desktop = slow_desktop();
    let this = std::env::current_exe().unwrap();
    let counts = ["19", "400"];
    let runs = [(); 5].map(|()| {
        counts.map(|count| {
            let mut command = desktop.command(this.to_str().unwrap());
            command.args(BEFORE_A_TURN.split(' ')).env("STONES", count);
            turn(&desktop, desktop.watch_gpu(&mut command))
        })
    });
    for (index, name) in OF_A_TURN.iter().enumerate() {
        for (column, count) in counts.iter().enumerate() {
            let figure = median(runs.iter().map(|run| run[column][index]).collect());
            println!("{name}, with {count} stones: {figure:.2}");
        }
    }
}

pub fn launch() {
    compare("", ["seconds to the title screen"], |desktop, command| {
        let started = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        let _game = desktop::Process(command.spawn().unwrap());
        desktop::rest(4.0);
        let frames = desktop.take_frames();
        // The first that has nearly all that the title screen draws.
        let most = frames.iter().map(|frame| frame.draw_calls).max().unwrap();
        [frames
            .iter()
            .find(|frame| 10 * frame.draw_calls >= 9 * most)
            .unwrap()
            .at
            - started]
    });
}
