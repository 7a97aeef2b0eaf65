//! `referee`, `moves` and `perft`: the rules, for other programs.

use std::io::{self, Write};
use std::sync::Mutex;

use clap::Args;
use inarow_engine::Position;
use inarow_support::lock;
use indicatif::HumanCount;

use crate::error::{Error, Result};
use crate::input::start_lines;
use crate::options::{FromArg, GameArg};
use crate::progress::with_progress;

/// Print the position and result of each START line on stdin
#[derive(Args)]
#[command(after_help = "Example:\n  echo '1 4 5 6 9' | inarow referee tic-tac-toe")]
pub(crate) struct Referee {
    #[command(flatten)]
    lines: LinesArgs,
}

impl Referee {
    pub(crate) fn run(self) -> Result {
        self.lines
            .answer_each(|position| format!("{}\t{}", position.write_rows(), position.status()))
    }
}

/// Print the legal moves after each START line on stdin
#[derive(Args)]
#[command(after_help = "Example:\n  echo 444444 | inarow moves connect-four")]
pub(crate) struct Moves {
    #[command(flatten)]
    lines: LinesArgs,
}

impl Moves {
    pub(crate) fn run(self) -> Result {
        let variant = self.lines.game.variant;
        self.lines.answer_each(|position| {
            let moves = position.legal_moves().map(|mv| variant.write_move(mv));
            moves.collect::<Vec<_>>().join(" ")
        })
    }
}

/// Count the sequences of exactly DEPTH moves
#[derive(Args)]
#[command(after_help = "Example:\n  inarow perft pentago 2 --from b5/ne+")]
pub(crate) struct Perft {
    #[command(flatten)]
    game: GameArg,
    /// How many moves, counting both sides'
    depth: u32,
    #[command(flatten)]
    from: FromArg,
}

impl Perft {
    pub(crate) fn run(self) -> Result {
        let position = self.from.start(self.game.variant)?.position();
        let tally = Mutex::new(Tally::default());
        let status = || {
            let Tally { sequences, share } = *lock(&tally);
            format!(
                "{:.2}% done: {} so far",
                100.0 * share,
                HumanCount(sequences)
            )
        };
        with_progress(status, || {
            count_in_parts(&position, self.depth, 1.0, &tally)
        });
        Ok(writeln!(io::stdout(), "{}", lock(&tally).sequences)?)
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    sequences: u64,
    /// Of the whole count, from 0 to 1, if every move had as many sequences after it.
    share: f64,
}

/// Adds to `tally` often enough for its progress to be seen.
fn count_in_parts(position: &Position, depth: u32, share: f64, tally: &Mutex<Tally>) {
    const LARGEST_PART: usize = 1 << 20;
    let moves = position.legal_move_count();
    if moves.saturating_pow(depth) <= LARGEST_PART || depth as usize > position.empty_cells().len()
    {
        let sequences = position.perft(depth);
        let mut tally = lock(tally);
        tally.sequences += sequences;
        tally.share += share;
        return;
    }
    for mv in position.legal_moves() {
        count_in_parts(&position.after(mv), depth - 1, share / moves as f64, tally);
    }
}

#[derive(Args)]
struct LinesArgs {
    #[command(flatten)]
    game: GameArg,
    /// The last word of each line is a score, as `solve` prints it, and is skipped
    #[arg(long)]
    scored: bool,
}

impl LinesArgs {
    fn answer_each(&self, answer: impl Fn(Position) -> String) -> Result {
        let mut output = io::stdout().lock();
        let mut result = Ok(());
        for line in start_lines(self.game.variant, self.scored, io::stdin().lock()) {
            let mut reply = match line?.start {
                Ok(start) => answer(start.position()),
                Err(message) => {
                    result = Err(Error::Reported);
                    format!("error\t{message}")
                }
            };
            reply.push('\n');
            output.write_all(reply.as_bytes())?;
        }
        result
    }
}
