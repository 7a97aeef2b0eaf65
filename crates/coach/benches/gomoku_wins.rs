//! Times the first report of a forced win in Gomoku, beside Rapfi, on one thread each.
//!
//! ```text
//! inarow records games.pgn > games.tsv
//! cargo bench -p inarow-coach --bench gomoku_wins -- PATH_OF_RAPFI PATH_OF_TSV [MILLISECONDS]
//! ```
//!
//! Each won game gives the position 5 to 15 of the winner's moves before its end. So neither engine
//! chooses the positions, and some hold no win.

#[expect(dead_code, reason = "ticks of processor time are too coarse here")]
mod peer;

use std::fs;
use std::time::{Duration, Instant};

use inarow_engine::{Move, Position, Start, Status, Variant};
use inarow_search::{Budget, Limits, Solver};
use inarow_solvers::{Resources, with_resources};
use peer::{Peer, Result};

const GOMOKU: Variant = Variant::GOMOKU;
const SHORTEST: usize = 5;
const LONGEST: usize = 15;
/// As large as Rapfi's table.
const MEGABYTES: usize = 32;

fn main() -> Result<()> {
    let words = peer::arguments();
    let [rapfi, games, rest @ ..] = &words[..] else {
        eprintln!("gomoku_wins: give the path of Rapfi, and of a list from `inarow records`");
        return Ok(());
    };
    let limit = Duration::from_millis(rest.first().map_or(Ok(2000), |word| word.parse())?);
    let resources = Resources {
        megabytes: MEGABYTES,
        has_book: false,
    };
    let mut ours = with_resources(GOMOKU, resources)?;
    let mut theirs = Peer::start(rapfi, &[])?;

    let (mut count, mut found) = (0, Vec::new());
    for line in fs::read_to_string(games)?.lines() {
        let game = Start::parse(GOMOKU, line.rsplit('\t').next().unwrap_or(line))?;
        let plies_left = 2 * (SHORTEST + count % (LONGEST - SHORTEST + 1)) - 1;
        let is_won = matches!(game.position().status(), Status::Won(_));
        let Some(plies) = game
            .moves()
            .len()
            .checked_sub(plies_left)
            .filter(|_| is_won)
        else {
            continue;
        };
        count += 1;
        let moves = &game.moves()[..plies];
        let times = [
            our_time(&mut *ours, moves, limit),
            rapfi_time(&mut theirs, moves, limit)?,
        ];
        eprintln!("{count}\t{}\t{times:?}", plies_left.div_ceil(2));
        if times != [None; 2] {
            found.push(times);
        }
    }

    println!("{} of {count} positions are found won", found.len());
    let seconds = |time: Option<Duration>| time.unwrap_or(limit).as_secs_f64();
    for (side, name) in ["inarow", "Rapfi"].into_iter().enumerate() {
        let times = found.iter().map(|times| times[side]);
        let (wins, total) = (times.clone().flatten().count(), times.map(seconds));
        println!(
            "{name}: {wins}, in {:.1} s with its misses",
            total.sum::<f64>()
        );
    }
    let mut ratios = Vec::from_iter(found.iter().map(|&[a, b]| seconds(b) / seconds(a)));
    ratios.sort_by(f64::total_cmp);
    let median = ratios.get(ratios.len() / 2).ok_or("no win was found")?;
    println!("Rapfi's time over inarow's: a median of {median:.1}");
    Ok(())
}

fn our_time(solver: &mut dyn Solver, moves: &[Move], limit: Duration) -> Option<Duration> {
    let position = (moves.iter()).fold(Position::new(GOMOKU), |before, &mv| before.after(mv));
    let (budget, started) = (Budget::within(Limits::time(limit)), Instant::now());
    let result = solver.result(&position, &budget);
    (result == Some(1)).then(|| started.elapsed())
}

fn rapfi_time(rapfi: &mut Peer, moves: &[Move], limit: Duration) -> Result<Option<Duration>> {
    let mut answer = rapfi.ask("START 15")?;
    while answer != "OK" {
        answer = rapfi.more_about("START")?;
    }
    // Left to itself, it ends a search early once its best move is steady.
    let mut question = format!("INFO timeout_turn {}\nBOARD\n", 4 * limit.as_millis());
    for (ply, mv) in moves.iter().enumerate() {
        let (row, column) = GOMOKU.coordinates(mv.cell());
        question += &format!("{column},{row},{}\n", 1 + (moves.len() - ply) % 2);
    }
    let (started, mut time) = (Instant::now(), None);
    answer = rapfi.ask(&(question + "DONE"))?;
    while answer.starts_with("MESSAGE") {
        if time.is_none() && answer.contains("Eval +M") {
            time = Some(started.elapsed());
        }
        answer = match time.is_some() || started.elapsed() > limit {
            true => rapfi.ask("STOP")?,
            false => rapfi.more_about("BOARD")?,
        };
    }
    Ok(time.filter(|&time| time <= limit))
}
