//! The window's cost: `cargo bench --bench window [-- idle frames launch turns games]`.
//! `docs/benchmarks.md` gives the method. `BASELINE` may name another build, to be timed in turn with this one.

#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../tests/real_window/desktop/mod.rs"]
mod desktop;

use std::fs;
use std::time::Duration;

use inarow::HeadlessApp;
use inarow_cli::{PlayOptions, Window};
use inarow_engine::{Position, Start, Variant};

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let names = Vec::from_iter(
        std::env::args()
            .skip(1)
            .filter(|argument| !argument.starts_with('-')),
    );
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    #[cfg(target_os = "linux")]
    for (name, run) in [
        ("idle", idle as fn()),
        ("frames", frames),
        ("launch", launch),
    ] {
        if is_wanted(name) {
            run();
        }
    }
    if is_wanted("turns") {
        turns();
    }
    if is_wanted("games") {
        many_games();
    }
}

#[cfg(target_os = "linux")]
fn idle() {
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

#[cfg(target_os = "linux")]
fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Measures this build and the baseline five times each, in turn, and prints the medians.
#[cfg(target_os = "linux")]
fn compare<const N: usize>(
    arguments: &str,
    names: [&str; N],
    measure: impl Fn(&desktop::Desktop, &mut std::process::Command) -> [f64; N],
) {
    let desktop = desktop::Desktop::start();
    desktop.write(
        "inarow/settings.toml",
        "animation_speed = 25\nmusic_volume = 0",
    );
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

#[cfg(target_os = "linux")]
fn frames() {
    let arguments = "play pentago --from xo..ox/.x.o../o..x.o/.ox..x/x..o.o/.xo.x.";
    let names = [
        "frames a second in a turn",
        "own code in a frame, ms",
        "draw calls",
    ];
    compare(arguments, names, |desktop, command| {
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
        let draw_calls = frames[frames.len() / 2].draw_calls.into();
        [
            1.0 / steps(|frame| frame.at),
            1e3 * steps(|frame| frame.own_time),
            draw_calls,
        ]
    });
}

#[cfg(target_os = "linux")]
fn launch() {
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

fn pentagole(home: &std::path::Path) -> HeadlessApp {
    let variant = Variant::PENTAGOLE;
    let start = Start::new(Position::new(variant));
    let options = PlayOptions {
        variant,
        start,
        players: Default::default(),
        record: None,
        seed: None,
        swap: false,
        clock: None,
        series: None,
    };
    HeadlessApp::open(home, Window::Play(Box::new(options)))
}

/// Clicks random moves to the end, and starts the next game.
fn play_out(app: &mut HeadlessApp, random: &mut fastrand::Rng) {
    while let Some(mv) = random.choice(app.game().position().legal_moves().collect::<Vec<_>>()) {
        app.click_move(mv);
    }
    app.play_again();
    assert!(app.game().steps().is_empty());
}

fn turns() {
    let home = tempfile::tempdir().unwrap();
    let mut app = pentagole(home.path());
    app.frame_time = Duration::from_micros(16_667);
    let mut random = fastrand::Rng::with_seed(1);
    (0..5).for_each(|_| play_out(&mut app, &mut random));
    let costs = &mut app.turn_costs;
    costs.sort();
    let at = |share: f64| costs[(share * (costs.len() - 1) as f64) as usize].as_secs_f64() * 1e3;
    println!(
        "{} frames of turns: median {:.3} ms, 99th percentile {:.3} ms",
        costs.len(),
        at(0.5),
        at(0.99)
    );
}

fn many_games() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("config")).unwrap();
    fs::write(
        home.path().join("config/settings.toml"),
        "animation_speed = 400",
    )
    .unwrap();
    let mut app = pentagole(home.path());
    let mut random = fastrand::Rng::with_seed(2);
    for played in 1..=1000 {
        play_out(&mut app, &mut random);
        app.turn_costs.clear();
        if [10, 100, 500, 1000].contains(&played) {
            let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
            let memory = status
                .lines()
                .find_map(|line| line.strip_prefix("VmRSS:"))
                .unwrap_or("unknown");
            println!(
                "after {played} games: {} entities, {} resident",
                app.entities(),
                memory.trim()
            );
        }
    }
}
