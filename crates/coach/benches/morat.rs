//! Plays level 8 against morat-pentago, on one thread each, in pairs with colours swapped.
//!
//! ```text
//! cargo bench -p inarow-coach --bench morat -- PATH_OF_MORAT [GAMES [MILLISECONDS [SEED [PLIES]]]]
//! ```
//!
//! By default it plays 200 games at 200 ms a move, and each pair opens with 2 random plies.

mod peer;

use std::process;
use std::time::{Duration, Instant};

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Stop};
use inarow_engine::{Direction, Move, Position, Quadrant, Side, Status, Turn, Variant};
use peer::{Ended, Peer, Result, cpu_seconds};

const PENTAGO: Variant = Variant::PENTAGO;
const MORAT_QUADRANTS: [Quadrant; 4] = [
    Quadrant::NorthWest,
    Quadrant::NorthEast,
    Quadrant::SouthEast,
    Quadrant::SouthWest,
];

/// morat's letter for a turn.
fn letter(turn: Turn) -> char {
    let quadrant = MORAT_QUADRANTS
        .iter()
        .take_while(|&&other| other != turn.quadrant)
        .count();
    char::from(b's' + 2 * quadrant as u8 + u8::from(turn.direction == Direction::Clockwise))
}

/// A move as morat writes it: the row as a letter from the top, the column, and the turn.
fn written(mv: Move) -> String {
    let (row, column) = PENTAGO.coordinates(mv.cell());
    let turn: String = mv.turn().map(letter).into_iter().collect();
    format!("{}{}{turn}", char::from(b'a' + row as u8), column + 1)
}

/// morat with its default agent, spoken to in the Go Text Protocol.
struct Morat(Peer);

impl Morat {
    fn start(path: &str, movetime: Duration) -> Result<Self> {
        let mut morat = Self(Peer::start(path, &[])?);
        let seconds = movetime.as_secs_f64();
        morat.command("verbose 0")?;
        morat.command(&format!("time --move {seconds} --game 0 --flexible 0"))?;
        Ok(morat)
    }

    fn command(&mut self, command: &str) -> Result<String> {
        let answer = self.0.ask(command)?;
        let text = answer
            .strip_prefix('=')
            .ok_or_else(|| format!("`{command}` got `{answer}`"))?;
        Ok(text.trim().to_owned())
    }

    fn tell(&mut self, position: &Position, mv: Move) -> Result<()> {
        let colour = if position.to_move() == Side::X {
            'w'
        } else {
            'b'
        };
        self.command(&format!("play {colour} {}", written(mv)))
            .map(drop)
    }

    fn choose(&mut self, position: &Position) -> Result<Move> {
        let board = position
            .write_rows()
            .replace('/', "")
            .replace('.', "0")
            .replace('x', "1")
            .replace('o', "2");
        if self.command("state")? != board {
            return Err(format!("morat's board is not {position}").into());
        }
        // morat turns even after a winning placement, which is then written without its turn here.
        let answer = self.command("genmove")?;
        let mv = position
            .legal_moves()
            .find(|&mv| answer.starts_with(&written(mv)));
        Ok(mv.ok_or_else(|| format!("morat played `{answer}` in {position}"))?)
    }
}

#[derive(Default)]
struct Tally {
    /// inarow's wins, draws and losses, by its side.
    results: [[u32; 3]; 2],
    /// inarow's moves and their wall and CPU seconds, and then morat's.
    thinking: [(u32, f64, f64); 2],
    crashes: u64,
    /// Games won by a placement that no turn keeps as a win, which morat's rules would draw.
    rules_differ: u32,
}

fn main() -> Result<()> {
    let arguments = peer::arguments();
    let Some(path) = arguments
        .first()
        .filter(|path| std::fs::metadata(path).is_ok())
    else {
        eprintln!("morat: give the path of morat-pentago");
        return Ok(());
    };
    let number = |index: usize, default: u64| {
        arguments
            .get(index)
            .map_or(Ok(default), |word| word.parse())
    };
    let (games, movetime) = (number(1, 200)?, Duration::from_millis(number(2, 200)?));
    let (mut rng, plies) = (Rng::with_seed(number(3, 1)?), number(4, 2)?.min(8));

    let mut morat = Morat::start(path, movetime)?;
    let mut tally = Tally::default();
    for _ in 0..games / 2 {
        let opening_seed = rng.u64(..);
        for side in Side::BOTH {
            loop {
                let start = open(&mut morat, plies, Rng::with_seed(opening_seed))?;
                let computer = Computer::new(PENTAGO, Level::MAX, rng.u64(..));
                match play(start, side, computer, &mut morat, movetime, &mut tally) {
                    Ok(()) => break,
                    // morat now and then crashes. That game is played again, and scores nothing.
                    Err(cause) if cause.is::<Ended>() && tally.crashes < games => {
                        tally.crashes += 1
                    }
                    Err(cause) => return Err(cause),
                }
                morat = Morat::start(path, movetime)?;
            }
        }
    }
    report(&tally);
    Ok(())
}

/// Starts a game with random moves.
fn open(morat: &mut Morat, plies: u64, mut rng: Rng) -> Result<Position> {
    morat.command("clear_board")?;
    let mut position = Position::new(PENTAGO);
    for _ in 0..plies {
        let mv = rng
            .choice(position.legal_moves().collect::<Vec<_>>())
            .ok_or("no move")?;
        morat.tell(&position, mv)?;
        position = position.after(mv);
    }
    Ok(position)
}

fn play(
    mut position: Position,
    side: Side,
    mut computer: Computer,
    morat: &mut Morat,
    movetime: Duration,
    tally: &mut Tally,
) -> Result<()> {
    let mut record = position.to_string();
    while !position.status().is_over() {
        let (is_ours, started) = (position.to_move() == side, Instant::now());
        let thinker = if is_ours { process::id() } else { morat.0.id() };
        let cpu_before = cpu_seconds(thinker);
        let mv = match is_ours {
            true => computer
                .choose(&position, Limits::time(movetime), &Stop::new())
                .ok_or("no move")?,
            false => morat.choose(&position)?,
        };
        let (moves, wall, cpu) = &mut tally.thinking[usize::from(!is_ours)];
        *moves += 1;
        *wall += started.elapsed().as_secs_f64();
        *cpu += cpu_seconds(thinker) - cpu_before;
        let next = position.after(mv);
        if is_ours && !next.status().is_over() {
            morat.tell(&position, mv)?;
        }
        if mv.turn().is_none() {
            let has_shape =
                |turn: Turn, side| PENTAGO.has_shape(PENTAGO.turned(next.stones(side), turn));
            let keeps_win =
                |turn| has_shape(turn, position.to_move()) && !has_shape(turn, next.to_move());
            tally.rules_differ += u32::from(!PENTAGO.turns().iter().copied().any(keeps_win));
        }
        record += &format!(" {}", PENTAGO.write_move(mv));
        position = next;
    }
    let result = match position.status() {
        Status::Won(winner) => 2 * usize::from(winner != side),
        _ => 1,
    };
    tally.results[side.index()][result] += 1;
    eprintln!("{} as {side}: {record}", ["won", "drew", "lost"][result]);
    Ok(())
}

fn report(tally: &Tally) {
    let [as_x, as_o] = tally.results;
    let both = [0, 1, 2].map(|result| as_x[result] + as_o[result]);
    println!("| inarow | wins | draws | losses | points |\n|---|---|---|---|---|");
    for (name, [wins, draws, losses]) in [("as x", as_x), ("as o", as_o), ("in all", both)] {
        let points = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
        println!("| {name} | {wins} | {draws} | {losses} | {points:.1}% |");
    }
    println!();
    for (name, (moves, wall, cpu)) in ["inarow", "morat"].into_iter().zip(tally.thinking) {
        let [wall, cpu] = [wall, cpu].map(|seconds| 1000.0 * seconds / f64::from(moves));
        println!(
            "{name}: {moves} moves, on average {wall:.0} ms of wall time and {cpu:.0} ms of CPU"
        );
    }
    println!(
        "Games that morat's rules would have ended otherwise: {}",
        tally.rules_differ
    );
    println!("Games played again after morat crashed: {}", tally.crashes);
}
