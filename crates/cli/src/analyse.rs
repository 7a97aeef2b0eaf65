//! `analyse`: a verdict on each move of a record.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;
use inarow_ai::{Review, Stop};
use inarow_engine::Game;
use indicatif::ProgressBar;

use crate::error::{Error, Result};
use crate::records::RecordsArgs;

/// Print PLY, MOVE, VERDICT and BETTER for each move of a record
///
/// In a file of many games, each begins again at ply 1.
#[derive(Args)]
#[command(after_help = "Example:\n  inarow analyse games.pgn --game 2")]
pub(crate) struct Analyse {
    #[command(flatten)]
    records: RecordsArgs,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl Analyse {
    pub(crate) fn run(self) -> Result {
        let (mut games, mut printed) = (0, Ok(()));
        let read = self.records.read(|record| {
            games += 1;
            if printed.is_ok() && self.game.is_none_or(|wanted| wanted.get() == games) {
                printed = print_verdicts(record.game());
            }
        });
        printed?;
        read?;
        let file = self.records.file.display();
        match self.game {
            _ if games == 0 => Err(Error::Data(format!("{file} holds no game"))),
            Some(wanted) if wanted.get() > games => Err(Error::Data(format!(
                "{file} has no game {wanted}: its last is game {games}"
            ))),
            _ => Ok(()),
        }
    }
}

fn print_verdicts(game: &Game) -> io::Result<()> {
    let progress = ProgressBar::new(game.steps().len() as u64);
    let review = Review::of(game.steps(), &Stop::new(), |_, _| progress.inc(1));
    progress.finish_and_clear();
    let mut output = io::stdout().lock();
    let write = |mv| game.variant().write_move(mv);
    for (judged, ply) in review.unwrap_or_default().moves.iter().zip(1..) {
        let better = judged.better.map_or("-".into(), |(mv, _)| write(mv));
        writeln!(
            output,
            "{ply}\t{}\t{}\t{better}",
            write(judged.step.mv),
            judged.verdict
        )?;
    }
    Ok(())
}
