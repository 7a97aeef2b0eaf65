//! `solve`: exact scores, for every game.

use std::io::{self, Write};
use std::time::Duration;

use clap::{Args, value_parser};
use inarow_coach::{Budget, Limits};
use inarow_engine::{Mechanic, Position, Variant};
use inarow_solvers::Scorer;
use inarow_support::printable;
use indicatif::HumanCount;

use crate::error::{Error, Result, note};
use crate::input::{ERROR, UNKNOWN, start_lines};
use crate::options::{GameArg, cores, seconds};
use crate::progress::with_progress;

/// Print each START line on stdin with its score under perfect play
///
/// The score is for the side to move: 1, 0 or -1 for a win, draw or loss. In connect-four a win
/// scores 22 minus the winner's stones at the end, and a loss the negative of that. So it does
/// wherever stones drop and a shape wins: 1 plus half the cells that the win leaves empty. A game
/// with two moves a turn or neutral stones scores only 1, 0 or -1.
#[derive(Args)]
#[command(after_help = "Example:\n  echo 4453 | inarow solve connect-four")]
pub(crate) struct Solve {
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// The most memory for the table [default: 1024 where stones drop, else 256]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Search the openings too, rather than look them up
    #[arg(long)]
    no_book: bool,
    /// Tell only win, draw or loss, which is quicker where stones drop
    #[arg(long)]
    weak: bool,
    /// Give up on a line after this long, and print `unknown` for its score
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// The last word of each line is a score: report those that differ, with exit 1
    #[arg(long)]
    scored: bool,
}

#[derive(Args)]
pub(crate) struct ThreadsArg {
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
}

impl ThreadsArg {
    pub(crate) fn limits(&self) -> Limits {
        Limits {
            threads: self.threads.map_or_else(cores, usize::from),
            ..Limits::NONE
        }
    }
}

impl Solve {
    pub(crate) fn run(self) -> Result {
        let mut scorer = self.scorer().map_err(|error| {
            Error::Data(format!(
                "cannot reserve the table: {error}; try a smaller --memory"
            ))
        })?;
        let limits = Limits {
            time: self.seconds,
            ..self.threads.limits()
        };
        let mut output = io::stdout().lock();
        let mut result = Ok(());
        for line in start_lines(self.game.variant, self.scored, io::stdin().lock()) {
            let line = line?;
            let mut report = |cause| {
                note(format_args!("error: line {}: {cause}", line.number));
                result = Err(Error::Reported);
            };
            let score = line
                .start
                .and_then(|start| solvable(start.position()))
                .map(|position| {
                    let budget = Budget::within(limits);
                    let status =
                        || format!("line {}: {} nodes", line.number, HumanCount(budget.nodes()));
                    with_progress(status, || match self.weak {
                        true => scorer.result(&position, &budget),
                        false => scorer.score(&position, &budget),
                    })
                });
            let reply = match score {
                Ok(Some(score)) => {
                    if let Some(stated) = line.score.filter(|&stated| !self.agrees(stated, score)) {
                        report(format!("the score is {score}, and the line says {stated}"));
                    }
                    format!("{} {score}\n", line.text)
                }
                Ok(None) => format!("{} {UNKNOWN}\n", line.text),
                Err(cause) => {
                    report(cause);
                    format!("{} {ERROR}\n", printable(&line.text))
                }
            };
            output.write_all(reply.as_bytes())?;
            output.flush()?;
        }
        result
    }

    fn agrees(&self, stated: i32, found: i32) -> bool {
        found == if self.weak { stated.signum() } else { stated }
    }

    fn scorer(&self) -> io::Result<Scorer> {
        let variant = self.game.variant;
        let usual = if variant.mechanic() == Mechanic::Drop {
            1024
        } else {
            256
        };
        Scorer::new(
            variant,
            self.memory.unwrap_or(usual) as usize,
            !self.no_book,
        )
    }
}

fn solvable(position: Position) -> std::result::Result<Position, String> {
    if position.legal_moves().next().is_none() {
        Err("the game is over".to_owned())
    } else if position.variant().restates() == Some(Variant::CONNECT_FOUR)
        && !position.has_regular_counts()
    {
        Err(
            "a score needs regular counts: x to move with as many stones as o, or o with one fewer"
                .to_owned(),
        )
    } else {
        Ok(position)
    }
}
