//! `strategy`, `first-moves` and `quiet-positions`: searches in the games with quadrants.

use std::io::{self, BufWriter, Write};
use std::num::NonZero;

use clap::{Args, value_parser};
use inarow_coach::Budget;
use inarow_engine::Variant;
use inarow_solvers::turning::{Solver, quiet_positions};

use crate::error::{Error, Result};
use crate::options::FromArg;
use crate::solve::ThreadsArg;

/// More moves than one side can make in a game.
const MOST_MOVES: i64 = 19;

#[derive(Args)]
struct SolverArgs {
    /// pentago, pentagole, or a rules file with other shapes to make on their board
    #[arg(value_name = "GAME", value_parser = crate::options::game)]
    variant: Variant,
    /// The size of the search's table, in megabytes
    #[arg(long, value_name = "MB", default_value = "512")]
    memory: NonZero<usize>,
}

impl SolverArgs {
    fn solver(&self) -> Result<Solver> {
        let solver =
            Solver::new(self.variant, self.memory.get()).map_err(|cause| match cause.kind() {
                io::ErrorKind::InvalidInput => {
                    Error::Usage(format!("{cause}: give pentago or pentagole"))
                }
                _ => Error::Data(format!("--memory {}: {cause}", self.memory)),
            })?;
        Ok(solver.without_book())
    }
}

/// Print a winning strategy for the side to move, which inarow-checker verifies
#[derive(Args)]
#[command(after_help = "Example:\n  inarow strategy pentagole > strategy.txt")]
pub(crate) struct Strategy {
    #[command(flatten)]
    search: SolverArgs,
    #[command(flatten)]
    from: FromArg,
    /// Look for a win within this many of the winner's moves
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=MOST_MOVES))]
    within: u8,
}

impl Strategy {
    pub(crate) fn run(self) -> Result {
        let mut solver = self.search.solver()?;
        let start = self.from.start(self.search.variant)?.position();
        if start.status().is_over() {
            return Err(Error::data("--from: the game is over"));
        }
        let Some(strategy) = solver.strategy(&start, self.within) else {
            let (side, within) = (start.to_move(), self.within);
            return Err(Error::Data(format!(
                "{side} has no forced win within {within} moves"
            )));
        };
        let mut output = BufWriter::new(io::stdout().lock());
        write!(output, "{strategy}")?;
        Ok(output.flush()?)
    }
}

/// Search each distinct first move, and print in how many moves x then wins
#[derive(Args)]
#[command(after_help = "Example:\n  inarow first-moves pentagole")]
pub(crate) struct FirstMoves {
    #[command(flatten)]
    search: SolverArgs,
    /// Look for wins within this many of x's moves, the first included
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u8).range(1..=MOST_MOVES))]
    within: u8,
    /// Go on to the replies, with x's best answers, until x wins within four: the book
    #[arg(long)]
    replies: bool,
    #[command(flatten)]
    threads: ThreadsArg,
}

impl FirstMoves {
    pub(crate) fn run(self) -> Result {
        let (variant, within) = (self.search.variant, self.within);
        let mut solver = self.search.solver()?;
        let budget = Budget::within(self.threads.limits());

        let mut output = io::stdout().lock();
        let replies = if self.replies { " --replies" } else { "" };
        writeln!(
            output,
            "# inarow first-moves {variant} --within {within}{replies}"
        )?;
        writeln!(
            output,
            "# Version 1. Opening, x's moves to win in all (? if not within {within}), x's best move."
        )?;
        for opening in solver.openings(within, self.replies, &budget) {
            writeln!(output, "{opening}")?;
        }
        Ok(())
    }
}

/// Print positions with no forced win within four moves, a third of them draws, for benchmarks
#[derive(Args)]
#[command(after_help = "Example:\n  inarow quiet-positions pentago --seed 1 > set.txt")]
pub(crate) struct QuietPositions {
    #[command(flatten)]
    search: SolverArgs,
    /// How many stones the positions have
    #[arg(long, value_name = "N,N", default_value = "18,20", value_delimiter = ',', value_parser = value_parser!(u8).range(10..=26))]
    stones: Vec<u8>,
    /// How many to find for each number of stones
    #[arg(long, value_name = "N", default_value_t = 100)]
    each: u16,
    /// The same seed gives the same positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl QuietPositions {
    pub(crate) fn run(self) -> Result {
        let mut solver = self.search.solver()?;
        let mut output = io::stdout().lock();
        for stones in self.stones {
            let seed = self.seed ^ u64::from(stones) << 56;
            let mut found = 0;
            for position in quiet_positions(&mut solver, stones.into(), self.each.into(), seed) {
                writeln!(output, "{position}")?;
                found += 1;
            }
            if found < self.each {
                return Err(Error::Data(format!(
                    "the search ran dry after {found} of {} positions of {stones} stones",
                    self.each
                )));
            }
        }
        Ok(())
    }
}
