//! Solves four in a row on other boards, beside a peer: one thread, 1 GB, no book.
//!
//! ```text
//! cargo bench -p inarow-solvers --bench boards -- set 9x5 FILE EVERY [PEER]
//! cargo bench -p inarow-solvers --bench boards -- random 8x6 STONES COUNT [PEER]
//! cargo bench -p inarow-solvers --bench boards -- empty 9x4 8x5 ...
//! ```
//!
//! A line of FILE is columns counted from 0, a space and a score, and every EVERYth line is used.
//! `random` plays seeded moves that allow no win in one. PEER is a program built for that board
//! which answers each line of columns with the line and its score. Times are of the processor.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{self, Command, Stdio};

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};
use inarow_search::Budget;
use inarow_solvers::Scorer;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn board(size: &str) -> Result<Variant> {
    let (columns, rows) = size.split_once('x').ok_or("write a size such as 9x5")?;
    let mut design = Variant::CONNECT_FOUR.design();
    design.columns = columns.parse()?;
    design.rows = rows.parse()?;
    Ok(design.variant()?)
}

/// The seconds for which a process has had the processor. Linux only.
fn seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
    let ticks = fields.skip(11).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<std::result::Result<f64, _>>()? / 100.0)
}

/// The peer's scores, and its seconds. Its start is left out, since clearing 1 GB takes seconds.
fn ask_peer(path: &str, lines: &[String]) -> Result<(Vec<i32>, f64)> {
    const WON_AT_ONCE: &str = "010101";
    let mut peer = Command::new(path)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = peer.stdin.take().ok_or("no pipe")?;
    let mut output = BufReader::new(peer.stdout.take().ok_or("no pipe")?).lines();
    let mut ask = |line: &str| -> Result<i32> {
        writeln!(input, "{line}")?;
        score_of(&output.next().ok_or("the peer has ended")??)
    };
    ask(WON_AT_ONCE)?;
    let before = seconds(peer.id())?;
    let scores = lines.iter().map(|line| ask(line)).collect::<Result<_>>();
    let time = seconds(peer.id())? - before;
    drop(input);
    peer.wait()?;
    println!("the peer: {time:.2} s");
    Ok((scores?, time))
}

/// The scores, and the seconds and nodes that they took.
fn solve(variant: Variant, lines: &[String]) -> Result<(Vec<i32>, f64, u64)> {
    let (before, budget) = (seconds(process::id())?, Budget::unlimited());
    let (mut scorer, mut scores) = (Scorer::new(variant, 1024, false)?, Vec::new());
    for line in lines {
        let mut position = Position::new(variant);
        for digit in line.bytes() {
            position = position.after(position.parse_move(&(digit - b'0' + 1).to_string())?);
        }
        scores.push(scorer.score(&position, &budget).ok_or("the game is over")?);
    }
    drop(scorer);
    Ok((scores, seconds(process::id())? - before, budget.nodes()))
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
    println!("{} positions: {ours:.2} s, {nodes} nodes", lines.len());
    if let Some(peer) = peer {
        let (theirs, time) = ask_peer(peer, lines)?;
        assert_eq!(scores, theirs, "a score differs from the peer's");
        println!("ratio {:.1}", time / ours);
    }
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
