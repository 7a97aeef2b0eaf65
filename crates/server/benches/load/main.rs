//! `cargo bench -p inarow-server --bench load -- [pairing] [fairness] [disk] [GAMESxRATExSECONDS]
//! [unreviewed:GAMESxRATExSECONDS] [reviews:GAMES] [watch:PLAYERSxSPECTATORSxSECONDS]...`
//!
//! Each load runs against a new server in a process of its own, on loopback.

mod games;
mod pairing;
mod reviews;
mod spectators;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use inarow_server::{Config, Server};

fn main() -> io::Result<()> {
    for argument in std::env::args().skip(1) {
        let (kind, sizes) = argument.split_once(':').unwrap_or((&argument, &argument));
        let numbers = Vec::from_iter(sizes.split('x').map_while(|part| part.parse::<u32>().ok()));
        match (kind, &numbers[..]) {
            ("serve", _) => serve(sizes == "true")?,
            ("pairing", _) => pairing::speed(),
            ("fairness", _) => pairing::fairness(),
            ("disk", _) => disk()?,
            ("watch", &[a, b, c]) => watch([a, b, c])?,
            ("reviews", &[games]) => review_round(games)?,
            (_, &[games, rate, seconds]) => load(games, rate, seconds, kind != "unreviewed")?,
            _ => {}
        }
    }
    Ok(())
}

/// Until stdin closes, so that it never outlives the benchmark.
fn serve(reviews_in_spare_time: bool) -> io::Result<()> {
    let server = Server::start(Config {
        reviews_in_spare_time,
        ..Config::new(([127, 0, 0, 1], 0).into(), None)
    });
    let server = server.map_err(io::Error::other)?;
    println!(
        "{} {}",
        server.address(),
        server.organiser_secret().unwrap_or_default()
    );
    io::stdin().read_to_end(&mut Vec::new()).map(drop)
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let [median, high, most] = [50, 99, 100].map(|percent| {
        let time = times.get(times.len().saturating_sub(1) * percent / 100);
        time.map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    });
    format!("median {median:.1} ms, p99 {high:.1} ms, max {most:.1} ms")
}

/// The floor under every move: one page written and synced, where the server keeps its data.
fn disk() -> io::Result<()> {
    let mut file = tempfile::tempfile()?;
    let mut sync = |_| {
        let began = Instant::now();
        file.write_all(&[1; 4096])
            .and_then(|()| file.sync_all())
            .map(|()| began.elapsed())
    };
    println!(
        "fsync: {}",
        percentiles((0..500).map(&mut sync).collect::<Result<_, _>>()?)
    );
    Ok(())
}

/// User and system time. It is NaN where there is no `/proc`.
fn cpu_seconds(process: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let Some((_, fields)) = stat.rsplit_once(") ") else {
        return f64::NAN;
    };
    fields
        .split(' ')
        .skip(11)
        .take(2)
        .flat_map(str::parse::<f64>)
        .sum::<f64>()
        / 100.0
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Returns the process, its address and its organiser's secret.
fn start_server(connections: u32, reviews: bool) -> io::Result<(Child, String, String)> {
    let files = u64::from(connections) + 64;
    if rlimit::increase_nofile_limit(files)? < files {
        return Err(io::Error::other(format!("this needs ulimit -n {files}")));
    }
    let mut command = Command::new(std::env::current_exe()?);
    let mut server = command
        .arg(format!("serve:{reviews}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut address = String::new();
    BufReader::new(server.stdout.take().expect("piped")).read_line(&mut address)?;
    let (address, secret) = address.trim().split_once(' ').unwrap_or_default();
    Ok((server, address.to_owned(), secret.to_owned()))
}

fn watch(sizes @ [players, spectators, _]: [u32; 3]) -> io::Result<()> {
    let (mut server, address, secret) = start_server(players + spectators, true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let (times, bytes) = runtime.block_on(spectators::run(&address, &secret, sizes))?;
    let (moves, megabytes) = (times.len(), bytes / 1e6);
    println!(
        "{players} players, {spectators} spectators: {megabytes:.2} MB/s to them; {moves} moves, {}",
        percentiles(times)
    );
    server.wait().map(drop)
}

/// No review begins until the round is over, so that all of their work is timed.
fn review_round(games: u32) -> io::Result<()> {
    let (mut server, address, secret) = start_server(games, false)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(reviews::play_round(&address, &secret, games))?;
    let (began, cpu_before) = (Instant::now(), cpu_seconds(server.id()));
    runtime.block_on(reviews::await_reviews(&address, &secret))?;
    println!(
        "{games} games reviewed in {:.0} s, with {:.0} s of a core; server {:.0} MB",
        began.elapsed().as_secs_f64(),
        cpu_seconds(server.id()) - cpu_before,
        peak_megabytes(server.id()).unwrap_or(f64::NAN),
    );
    server.wait().map(drop)
}

fn load(games: u32, rate: u32, seconds: u32, reviews: bool) -> io::Result<()> {
    let (mut server, address, _) = start_server(2 * games, reviews)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let tables = runtime.block_on(games::seat(&address, games))?;
    let processes = [server.id(), std::process::id()];
    let (began, cpu_before) = (Instant::now(), processes.map(cpu_seconds));
    let (period, length) = (
        Duration::from_secs(1) / rate,
        Duration::from_secs(seconds.into()),
    );
    let (times, _tables) = runtime.block_on(games::play(tables, period, length))?;
    let elapsed = began.elapsed().as_secs_f64();
    let [its_cpu, our_cpu] =
        [0, 1].map(|i| 100.0 * (cpu_seconds(processes[i]) - cpu_before[i]) / elapsed);
    println!(
        "{games} games x {rate}/s: {:.0} moves/s, {}; server {:.0} MB, {its_cpu:.0}% of a core; clients {our_cpu:.0}%",
        times.len() as f64 / elapsed,
        percentiles(times),
        peak_megabytes(server.id()).unwrap_or(f64::NAN),
    );
    server.wait().map(drop)
}
