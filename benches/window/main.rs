//! The window's cost: `cargo bench --bench window [-- idle frames stones launch turns games study]`.
//! `docs/benchmarks.md` gives the method. `BASELINE` may name another build, to be timed in turn with this one.

#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../../tests/real_window/desktop/mod.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod rendered;
mod study;

use std::fs;
use std::time::Duration;

use inarow::HeadlessApp;
use inarow_cli::{Next, PlayOptions, Window};
use inarow_engine::{Position, Start, Variant};

fn main() {
    // `stones` starts this program again as the window.
    if let Ok(count) = std::env::var("STONES")
        && let Next::Window(request) = inarow_cli::run()
    {
        inarow::open_crowded(request, count.parse().unwrap());
        return;
    }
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
        ("idle", rendered::idle as fn()),
        ("frames", rendered::frames),
        ("stones", rendered::stones),
        ("launch", rendered::launch),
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
    if is_wanted("study") {
        study::large_study();
    }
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
