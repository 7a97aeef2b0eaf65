//! Solves four in a row on other boards, beside a peer: one thread, 1 GB, no book.
//!
//! ```text
//! cargo bench -p inarow-ai --bench boards -- set 9x5 FILE EVERY [PEER]
//! cargo bench -p inarow-ai --bench boards -- random 8x6 STONES COUNT [PEER]
//! cargo bench -p inarow-ai --bench boards -- empty 9x4 8x5 ...
//! ```
//!
//! A line of FILE is columns counted from 0, a space and a score, and every EVERYth line is used.
//! `random` plays seeded moves that allow no win in one. PEER is a program built for that board
//! which answers each line of columns with the line and its score. Times are of the processor.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;
use inarow_ai::{Budget, Scorer};
use inarow_engine::{Design, Move, Position, Variant};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn board(size: &str) -> Result<Variant> {
    let (columns, rows) = size.split_once('x').ok_or("write a size such as 9x5")?;
    let design = Design {
        columns: columns.parse()?,
        rows: rows.parse()?,
        ..Variant::CONNECT_FOUR.design()
    };
    Ok(design.variant()?)
}

/// The seconds that this process, and its finished children, have had the processor. Linux only.
fn seconds() -> Result<[f64; 2]> {
    let stat = std::fs::read_to_string("/proc/self/stat")?;
    let ticks = stat
        .rsplit(") ")
        .next()
        .unwrap_or_default()
        .split(' ')
        .skip(11)
        .take(4);
    let ticks = ticks
        .map(str::parse)
        .collect::<std::result::Result<Vec<f64>, _>>()?;
    Ok([ticks[0] + ticks[1], ticks[2] + ticks[3]].map(|ticks| ticks / 100.0))
}

/// The scores, and the seconds and nodes that they took.
fn solve(variant: Variant, lines: &[String]) -> Result<(Vec<i32>, f64, u64)> {
    let (before, budget) = (seconds()?[0], Budget::unlimited());
    let (mut scorer, mut scores) = (Scorer::new(variant, 1024, false)?, Vec::new());
    for line in lines {
        let mut position = Position::new(variant);
        for digit in line.bytes() {
            position = position.after(position.parse_move(&(digit - b'0' + 1).to_string())?);
        }
        scores.push(scorer.score(&position, &budget).ok_or("the game is over")?);
    }
    drop(scorer);
    Ok((scores, seconds()?[0] - before, budget.nodes()))
}

fn score_of(line: &str) -> Result<i32> {
    Ok(line.rsplit(' ').next().unwrap_or_default().parse()?)
}

fn compare(
    variant: Variant,
    lines: &[String],
    stated: Option<Vec<i32>>,
    peer: Option<&&str>,
) -> Result {
    let (scores, ours, nodes) = solve(variant, lines)?;
    assert!(
        stated.is_none_or(|stated| stated == scores),
        "a score differs from the file's"
    );
    print!("{} positions: {ours:.2} s, {nodes} nodes", lines.len());
    if let Some(peer) = peer {
        // The first start can be far slower, while a virtual machine finds the memory.
        let start = || Command::new(peer).stdin(Stdio::null()).status();
        let cold = start().map(|_| seconds())??[1];
        let startup = start().map(|_| seconds())??[1] - cold;
        let mut peer = Command::new(peer)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        writeln!(peer.stdin.take().ok_or("no pipe")?, "{}", lines.join("\n"))?;
        let answers = String::from_utf8(peer.wait_with_output()?.stdout)?;
        let theirs: Vec<i32> = answers.lines().map(score_of).collect::<Result<_>>()?;
        assert_eq!(scores, theirs, "a score differs from the peer's");
        let time = seconds()?[1] - cold - 2.0 * startup;
        print!(
            "; the peer {time:.2} s after {startup:.2} s to start, ratio {:.1}",
            time / ours
        );
    }
    println!();
    Ok(())
}

fn random_line(variant: Variant, stones: usize, rng: &mut Rng) -> Option<String> {
    let (mut position, mut line) = (Position::new(variant), String::new());
    for _ in 0..stones {
        let is_quiet = |&mv: &Move| {
            let next = position.after(mv);
            !next.status().is_over()
                && next
                    .legal_moves()
                    .all(|mv| !next.after(mv).status().is_over())
        };
        let mv = rng.choice(Vec::from_iter(position.legal_moves().filter(is_quiet)))?;
        line += &variant.coordinates(mv.cell()).1.to_string();
        position = position.after(mv);
    }
    Some(line)
}

fn empty(size: &str) -> Result {
    let variant = board(size)?;
    let (scores, time, nodes) = solve(variant, &[String::new()])?;
    let (score, cells) = (scores[0], variant.cells().len() as i32);
    let latest = cells - 2 * (score.abs() - 1);
    let result = match score {
        0 => format!("a draw on move {cells}"),
        1.. => format!(
            "the first player wins on move {}",
            latest - (latest + 1) % 2
        ),
        _ => format!("the second player wins on move {}", latest - latest % 2),
    };
    println!("{size}: {result}; {time:.2} s, {nodes} nodes");
    Ok(())
}

fn main() -> Result {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["set", size, file, every, peer @ ..] => {
            let text = std::fs::read_to_string(file)?;
            let sample = Vec::from_iter(text.lines().step_by(every.parse()?));
            let columns = |line: &&str| line.split(' ').next().unwrap_or_default().to_owned();
            let stated = sample
                .iter()
                .copied()
                .map(score_of)
                .collect::<Result<_>>()?;
            compare(
                board(size)?,
                &Vec::from_iter(sample.iter().map(columns)),
                Some(stated),
                peer.first(),
            )
        }
        ["random", size, stones, count, peer @ ..] => {
            let (variant, stones, mut rng) = (board(size)?, stones.parse()?, Rng::with_seed(1));
            let lines = std::iter::repeat_with(|| random_line(variant, stones, &mut rng));
            compare(
                variant,
                &Vec::from_iter(lines.flatten().take(count.parse()?)),
                None,
                peer.first(),
            )
        }
        ["empty", sizes @ ..] => sizes.iter().copied().try_for_each(empty),
        _ => Ok(()),
    }
}
