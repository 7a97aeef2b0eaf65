//! Times the writing and reading of 10,000 games against 100,000.
//!
//! ```text
//! cargo bench -p inarow-players --bench scaling -- PATH_OF_INAROW [GAME]
//! ```

use std::error::Error;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

const COUNTS: [u32; 2] = [10_000, 100_000];
const WORK: [&str; 4] = ["match --record", "records", "referee", "add one game"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Wall and CPU time, in seconds.
type Times = [f64; 2];

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|a| !a.starts_with("--"));
    let Some(inarow) = arguments.next().filter(|path| fs::metadata(path).is_ok()) else {
        eprintln!("scaling: give the path of an inarow binary");
        return Ok(());
    };
    let game = arguments.next().unwrap_or("connect-four".to_owned());
    let [few, many] = COUNTS.map(|count| measure(&inarow, &game, count));
    let (few, many) = (few?, many?);
    println!("| seconds, wall (CPU) | 10,000 games | 100,000 games | ratio |\n|---|---|---|---|");
    for (work, (few, many)) in WORK.iter().zip(few.iter().zip(many)) {
        let ratio = [many[0] / few[0], many[1] / few[1]];
        let [few, many, ratio] =
            [*few, many, ratio].map(|[wall, cpu]| format!("{wall:.2} ({cpu:.2})"));
        println!("| {work} | {few} | {many} | {ratio} |");
    }
    Ok(())
}

fn measure(inarow: &str, game: &str, count: u32) -> Result<[Times; 4]> {
    let folder = tempfile::tempdir()?;
    let [games, list, starts] = ["games.pgn", "list", "starts"].map(|n| folder.path().join(n));
    let command = |words: &str| {
        let mut command = Command::new(inarow);
        command.args(words.split(' ')).stdout(Stdio::null());
        command
    };
    let play = |count| {
        command(&format!(
            "match {game} level:1 level:1 --seed 1 --games {count} --record"
        ))
    };
    let write = time(play(count).arg(&games))?;
    let read = best(|| time(command("records").arg(&games).stdout(File::create(&list)?)))?;
    let list = fs::read_to_string(list)?;
    let moves: Vec<&str> = list.lines().filter_map(|l| l.rsplit('\t').next()).collect();
    assert_eq!(moves.len(), count as usize);
    fs::write(&starts, moves.join("\n"))?;
    let referee = format!("referee {game}");
    let judge = best(|| time(command(&referee).stdin(File::open(&starts)?)))?;
    Ok([write, read, judge, best(|| time(play(1).arg(&games)))?])
}

/// The least of five runs, since other load disturbs short ones.
fn best(run: impl Fn() -> Result<Times>) -> Result<Times> {
    (0..5).try_fold([f64::INFINITY; 2], |[wall, cpu], _| {
        run().map(|next| [next[0].min(wall), next[1].min(cpu)])
    })
}

fn time(command: &mut Command) -> Result<Times> {
    let (started, cpu_before) = (Instant::now(), cpu_of_children());
    if !command.status()?.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok([
        started.elapsed().as_secs_f64(),
        cpu_of_children() - cpu_before,
    ])
}

#[cfg(unix)]
fn cpu_of_children() -> f64 {
    // SAFETY: zero is a valid `rusage`, and the call only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    seconds(usage.ru_utime) + seconds(usage.ru_stime)
}

#[cfg(not(unix))]
fn cpu_of_children() -> f64 {
    f64::NAN
}
