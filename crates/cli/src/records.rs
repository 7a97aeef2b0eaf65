//! `replay` and `records`: the games of a file, for the window or as a list.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use inarow_engine::{Record, Side, Start};
use inarow_support::{printable, read_records};

use crate::error::{Error, Result};

/// Open a record in the window
#[derive(Args)]
#[command(after_help = "Example:\n  inarow replay games.pgn")]
pub(crate) struct Replay {
    /// A file of records
    file: PathBuf,
}

impl Replay {
    pub(crate) fn read(self) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        read_records(&self.file, |record| records.push(record)).map_err(Error::data)?;
        if records.is_empty() {
            let file = self.file.display();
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
    /// A file of records
    file: PathBuf,
}

impl Records {
    pub(crate) fn run(self) -> Result {
        let mut output = BufWriter::new(io::stdout().lock());
        let mut written = Ok(());
        let read = read_records(&self.file, |record| {
            if written.is_ok() {
                written = writeln!(output, "{}", describe(&record));
            }
        });
        written.and_then(|()| output.flush())?;
        read.map_err(Error::data)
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
