//! `replay` and `records`: the games of a file, for the window or as a list.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use inarow_engine::{Record, Side, Start, Variant};
use inarow_support::{printable, read_records_as};

use crate::error::{Error, Result};

/// A file of records, for `#[command(flatten)]`.
#[derive(Args)]
pub(crate) struct RecordsArgs {
    /// A file of records: PGN, or for Gomoku SGF or psq
    pub(crate) file: PathBuf,
    /// The game of the records that have no Variant tag, as those of cutegames, and of SGF and psq files
    #[arg(long, value_name = "GAME", value_parser = crate::options::game)]
    variant: Option<Variant>,
}

impl RecordsArgs {
    pub(crate) fn read(&self, visit: impl FnMut(Record)) -> Result {
        read_records_as(&self.file, self.variant, visit).map_err(Error::data)
    }
}

/// Open a record in the window
#[derive(Args)]
#[command(after_help = "Example:\n  inarow replay games.pgn")]
pub(crate) struct Replay {
    #[command(flatten)]
    records: RecordsArgs,
}

impl Replay {
    pub(crate) fn read(self) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        self.records.read(|record| records.push(record))?;
        if records.is_empty() {
            let file = self.records.file.display();
            return Err(Error::Data(format!("{file}: the file holds no game")));
        }
        Ok(records)
    }
}

/// Check a file of records, and list its games
///
/// Each line has GAME, the names of x and o, RESULT and the whole game as a START, between tabs.
#[derive(Args)]
#[command(after_help = "Example:\n  inarow records games.pgn")]
pub(crate) struct Records {
    #[command(flatten)]
    records: RecordsArgs,
    /// Print the records themselves, tidied, with their variations and comments
    #[arg(long)]
    pgn: bool,
}

impl Records {
    pub(crate) fn run(self) -> Result {
        let mut output = BufWriter::new(io::stdout().lock());
        let mut written = Ok(());
        let read = self.records.read(|record| {
            if written.is_ok() {
                written = match self.pgn {
                    true => writeln!(output, "{record}"),
                    false => writeln!(output, "{}", describe(&record)),
                };
            }
        });
        written.and_then(|()| output.flush())?;
        read
    }
}

fn describe(record: &Record) -> String {
    let (game, variant) = (record.game(), record.game().variant());
    let [x, o] = Side::BOTH.map(|side| printable(record.player(side).unwrap_or("?")));
    let result = game.status();
    let mut start = Start::new(game.initial());
    for step in game.steps() {
        start.push(step.mv).expect("it was played");
    }
    format!("{variant}\t{x}\t{o}\t{result}\t{start}")
}
