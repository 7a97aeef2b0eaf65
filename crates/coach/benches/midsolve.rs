//! Solves a set of Pentago positions beside Geoffrey Irving's midsolve, on one thread each.
//!
//! ```text
//! cargo bench -p inarow-coach --bench midsolve -- PATH_OF_INAROW PATH_OF_MIDSOLVE PATH_OF_SET
//! ```
//!
//! midsolve is a library. The program given must call it for each position on stdin, and answer as
//! `inarow solve` does. So another release of inarow can take its place.

mod peer;

use std::collections::BTreeSet;
use std::fs;
use std::time::Instant;

use peer::{Peer, Result, cpu_seconds};

struct Row {
    stones: usize,
    score: i8,
    /// inarow's wall and CPU seconds, and then midsolve's.
    seconds: [f64; 4],
}

fn main() -> Result<()> {
    let [inarow, midsolve, set] = &peer::arguments()[..] else {
        eprintln!("midsolve: give the paths of inarow, of a midsolve program and of a set");
        return Ok(());
    };
    let set = fs::read_to_string(set).map_err(|cause| format!("{set}: {cause}"))?;
    let mut ours = Peer::start(
        inarow,
        &[
            "solve",
            "pentago",
            "--threads",
            "1",
            "--memory",
            "256",
            "--no-book",
        ],
    )?;
    let mut theirs = Peer::start(midsolve, &[])?;

    let (mut rows, mut disagreements) = (Vec::new(), 0);
    for position in set.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (our_score, [our_wall, our_cpu]) = solve(&mut ours, position)?;
        let (score, [wall, cpu]) = solve(&mut theirs, position)?;
        eprintln!("{position} {our_score:2} {score:2} {our_cpu:6.2} s {cpu:6.2} s");
        disagreements += usize::from(our_score != score);
        let stones = position.matches(['x', 'o']).count();
        rows.push(Row {
            stones,
            score,
            seconds: [our_wall, our_cpu, wall, cpu],
        });
    }

    println!(
        "| positions | count | inarow, s CPU (wall) | midsolve, s CPU (wall) | ratio |\n|---|---|---|---|---|"
    );
    print_total("all", &rows, |_| true);
    print_total("draws", &rows, |row| row.score == 0);
    print_total("wins and losses", &rows, |row| row.score != 0);
    for stones in BTreeSet::from_iter(rows.iter().map(|row| row.stones)) {
        print_total(&format!("{stones} stones"), &rows, |row| {
            row.stones == stones
        });
    }
    let [our_peak, peak] = [&ours, &theirs].map(|peer| peak_megabytes(peer).unwrap_or(f64::NAN));
    println!("\nPeak memory: inarow {our_peak:.0} MB, midsolve {peak:.0} MB");
    println!(
        "Scores agree on {} of {}",
        rows.len() - disagreements,
        rows.len()
    );
    if disagreements > 0 {
        return Err("the solvers disagree".into());
    }
    Ok(())
}

fn print_total(name: &str, rows: &[Row], belongs: impl Fn(&Row) -> bool) {
    let rows: Vec<_> = rows.iter().filter(|row| belongs(row)).collect();
    let [our_wall, our_cpu, wall, cpu] =
        [0, 1, 2, 3].map(|i| rows.iter().map(|row| row.seconds[i]).sum::<f64>());
    let (count, ratio, wall_ratio) = (rows.len(), cpu / our_cpu, wall / our_wall);
    println!(
        "| {name} | {count} | {our_cpu:.1} ({our_wall:.1}) | {cpu:.1} ({wall:.1}) | {ratio:.1} ({wall_ratio:.1}) |"
    );
}

/// The score, and the wall and CPU seconds that it took.
fn solve(solver: &mut Peer, position: &str) -> Result<(i8, [f64; 2])> {
    let (started, cpu_before) = (Instant::now(), cpu_seconds(solver.id()));
    let answer = solver.ask(position)?;
    let seconds = [
        started.elapsed().as_secs_f64(),
        cpu_seconds(solver.id()) - cpu_before,
    ];
    let score = answer
        .strip_prefix(position)
        .and_then(|score| score.trim().parse().ok());
    Ok((
        score.ok_or_else(|| format!("`{answer}` is no score for {position}"))?,
        seconds,
    ))
}

fn peak_megabytes(peer: &Peer) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", peer.id())).ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
