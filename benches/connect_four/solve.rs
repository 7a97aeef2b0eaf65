//! Whole processes that solve a list of positions with no book.

use crate::process::{Cost, Result, run};
use crate::{Case, Settings, cases, every};

pub const INAROW: &str = env!("CARGO_BIN_EXE_inarow");
const SETS: [&str; 7] = [
    "empty",
    "begin-hard",
    "begin-medium",
    "middle-medium",
    "begin-easy",
    "middle-easy",
    "end-easy",
];
/// A run that takes longer than this is not repeated.
const SHORT_SECONDS: f64 = 3.0;

fn inarow(threads: &str) -> [&str; 8] {
    [
        INAROW,
        "solve",
        "connect-four",
        "--no-book",
        "--memory",
        "1024",
        "--threads",
        threads,
    ]
}

/// One run, which must give every score.
pub fn checked(words: &[&str], wanted: &[Case]) -> Result<Cost> {
    let input: String = wanted
        .iter()
        .map(|(moves, _)| format!("{moves}\n"))
        .collect();
    let (output, cost) = run(words, &input)?;
    if cases(&output)? != wanted {
        return Err(format!("{} gave a wrong score, or too few", words[0]).into());
    }
    Ok(cost)
}

/// The least of several runs, since other load disturbs short ones.
pub fn best_of(rounds: usize, words: &[&str], wanted: &[Case]) -> Result<Cost> {
    let mut best = checked(words, wanted)?;
    for _ in 1..rounds {
        if best.cpu < SHORT_SECONDS {
            best = best.least(checked(words, wanted)?);
        }
    }
    Ok(best)
}

pub fn beside_peers(settings: &Settings) -> Result<()> {
    let rounds = settings.count("rounds", 3)?;
    println!(
        "| set | positions | peer | inarow, s: wall (CPU) | peer, s | ratio |\n|---|---|---|---|---|---|"
    );
    for name in SETS.into_iter().filter(|name| settings.wants(name)) {
        let set = settings.set(name)?;
        for peer in ["steininger", "pons"] {
            let step = match (name, peer) {
                ("begin-hard" | "begin-medium", "steininger") => settings.count("every", 1)?,
                ("begin-hard" | "begin-medium", "pons") => settings.count("pons-every", 1)?,
                // It needs minutes for this one position.
                ("empty", "pons") if settings.count("pons-every", 1)? > 1 => continue,
                _ => 1,
            };
            let Ok(path) = settings.path(peer) else {
                continue;
            };
            let sample = every(step, &set);
            let ours = best_of(rounds, &inarow("1"), &sample)?;
            let theirs = best_of(rounds, &[path], &sample)?;
            println!(
                "| {name} | {} | {peer} | {:.3} ({:.3}) | {:.3} ({:.3}) | {:.1} ({:.1}) |",
                sample.len(),
                ours.wall,
                ours.cpu,
                theirs.wall,
                theirs.cpu,
                theirs.wall / ours.wall,
                theirs.cpu / ours.cpu,
            );
        }
    }
    Ok(())
}

pub fn on_two_threads(settings: &Settings) -> Result<()> {
    let (set, rounds) = (settings.set("empty")?, settings.count("rounds", 9)?);
    let mut walls = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        walls[0].push(checked(&inarow("1"), &set)?.wall);
        walls[1].push(checked(&inarow("2"), &set)?.wall);
    }
    let [one, two] = walls.map(|mut walls| {
        walls.sort_by(f64::total_cmp);
        walls[rounds / 2]
    });
    println!(
        "empty board, median of {rounds}: {one:.3} s on one thread, {two:.3} s on two, ratio {:.2}",
        one / two
    );
    Ok(())
}
