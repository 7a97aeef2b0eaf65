//! `referee`, `moves` and `perft`: the rules, for other programs.

use std::io::{self, Write};

use clap::Args;
use inarow_engine::{Position, Variant};

use crate::error::{Error, Result};
use crate::input::start_lines;
use crate::options::{FromArg, GameArg};

/// Print the position and result of each START line on stdin
#[derive(Args)]
#[command(after_help = "Example:\n  echo '1 4 5 6 9' | inarow referee tic-tac-toe")]
pub(crate) struct Referee {
    #[command(flatten)]
    game: GameArg,
}

impl Referee {
    pub(crate) fn run(self) -> Result {
        answer_each_line(self.game.variant, |position| {
            format!("{}\t{}", position.write_rows(), position.status())
        })
    }
}

/// Print the legal moves after each START line on stdin
#[derive(Args)]
#[command(after_help = "Example:\n  echo 444444 | inarow moves connect-four")]
pub(crate) struct Moves {
    #[command(flatten)]
    game: GameArg,
}

impl Moves {
    pub(crate) fn run(self) -> Result {
        let variant = self.game.variant;
        answer_each_line(variant, |position| {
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
        Ok(writeln!(io::stdout(), "{}", position.perft(self.depth))?)
    }
}

fn answer_each_line(variant: Variant, answer: impl Fn(Position) -> String) -> Result {
    let mut output = io::stdout().lock();
    let mut result = Ok(());
    for line in start_lines(variant, io::stdin().lock()) {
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
