//! The `pbrain-inarow` program: the brain's side of the Gomocup protocol.

mod allowance;
mod player;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use clap::Parser;
use inarow_coach::Stop;
use inarow_players::gomocup::{read_numbers, split_command};
use inarow_support::{LineError, Lines, excerpt};

use crate::error::Result;
use player::{Answer, Player};

const ABOUT: &str = concat!(
    "name=\"inarow\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

/// How many lines may wait while the brain thinks. An `END` among them is seen at once.
const QUEUE_LIMIT: usize = 1024;

const EXAMPLE: &str = "\
A manager such as Piskvork or c-gomoku-cli starts it, and talks to it on stdin and stdout. It plays
five in a row (rule 0) and exactly five (rule 1), on boards from 5x5 to 20x20.

Example:
  printf 'START 15\\nINFO timeout_turn 200\\nTURN 7,7\\n' | pbrain-inarow";

/// Play Gomoku as a brain of the Gomocup (Piskvork) protocol
#[derive(Parser)]
#[command(name = "pbrain-inarow", version, after_help = EXAMPLE)]
pub(crate) struct Brain {
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// A line of input, and when it came.
type Arrival = (std::result::Result<String, LineError>, Instant);

impl Brain {
    pub(crate) fn run(self) -> Result {
        let stop = Stop::new();
        let mut player = Player::new(self.seed.unwrap_or_else(|| fastrand::u64(..)), &stop);
        let lines = read_until_end(stop);
        for (line, arrived) in &lines {
            let answer = match line {
                Ok(line) => obey(&mut player, &line, arrived, &lines),
                Err(LineError::Io(error)) => return Err(error.into()),
                Err(too_long) => Some(Err(too_long.to_string())),
            };
            match answer {
                Some(Ok(text)) => writeln!(io::stdout(), "{text}")?,
                Some(Err(cause)) => writeln!(io::stdout(), "ERROR {cause}")?,
                None => {}
            }
        }
        Ok(())
    }
}

/// Reads on a thread of its own, so that `END` can cut a search short.
fn read_until_end(stop: Stop) -> Receiver<Arrival> {
    let (sender, lines) = mpsc::sync_channel(QUEUE_LIMIT);
    thread::spawn(move || {
        for line in Lines::new(io::stdin().lock()) {
            if line.as_ref().is_ok_and(|it| split_command(it).0 == "END") {
                return stop.stop();
            } else if sender.send((line, Instant::now())).is_err() {
                return;
            }
        }
    });
    lines
}

/// `None` if the command has no answer.
fn obey(
    player: &mut Player,
    line: &str,
    arrived: Instant,
    lines: &Receiver<Arrival>,
) -> Option<Answer> {
    let (command, rest) = split_command(line);
    let misread = |form| format!("`{}` must be {command} {form}", excerpt(line.trim()));
    let pair = |form| read_numbers::<2>(rest).ok_or_else(|| misread(form));
    Some(match command.as_str() {
        "" => return None,
        "INFO" => {
            player.inform(rest);
            return None;
        }
        "ABOUT" => Ok(ABOUT.to_owned()),
        "START" => match read_numbers(rest) {
            Some([side]) => player.start([side; 2]),
            None => Err(misread("SIZE")),
        },
        "RECTSTART" => pair("WIDTH,HEIGHT").and_then(|size| player.start(size)),
        "RESTART" => player.restart(),
        "BEGIN" => player.begin(arrived),
        "TURN" => pair("X,Y").and_then(|point| player.turn(point, arrived)),
        "TAKEBACK" => pair("X,Y").and_then(|point| player.take_back(point)),
        "BOARD" => read_board(lines)?.and_then(|fields| player.board(&fields, arrived)),
        _ => Ok(format!("UNKNOWN {} is no command", excerpt(&command))),
    })
}

/// The lines as far as `DONE`, even after a bad one. `None` if the input ends first.
fn read_board(lines: &Receiver<Arrival>) -> Option<std::result::Result<Vec<[i64; 3]>, String>> {
    const CELL_LIMIT: usize = player::LARGEST.pow(2) as usize;
    let mut board = Ok(Vec::new());
    loop {
        let line = lines.recv().ok()?.0.map_err(|error| error.to_string());
        match line.as_deref().map(str::trim) {
            Ok(line) if line.eq_ignore_ascii_case("DONE") => return Some(board),
            Ok("") => {}
            line => {
                board = board.and_then(|mut fields| {
                    let line = line?;
                    let misread = || format!("`{}` must be X,Y,FIELD or DONE", excerpt(line));
                    fields.push(read_numbers(line).ok_or_else(misread)?);
                    match fields.len() > CELL_LIMIT {
                        true => Err("BOARD has more stones than any board has cells".to_owned()),
                        false => Ok(fields),
                    }
                });
            }
        }
    }
}
