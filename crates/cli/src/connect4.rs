//! The `connect4` program.

use std::fs::File;
use std::io::{self, BufReader, Write};

use clap::{Parser, ValueHint};
use inarow_engine::{PositionError, Side, Variant};
use inarow_players::grid::{self, GridError};
use inarow_solvers::connect_four;

use crate::error::{Error, Result};

const EXAMPLE: &str = "\
Reads six rows from the top, each of seven cells: X, O, or - . or _ for an empty one. Prints the
column, 1 to 7, in which to play the given stone, or -1 if the board is full or already won.

Example:
  connect4 O <<END
  - - - - - - -
  - - - - - - -
  - - - - - - -
  - - - - - - -
  - - - X - - -
  - O X O X O X
  END";

/// Answer one Connect Four move
#[derive(Parser)]
#[command(name = "connect4", version, after_help = EXAMPLE)]
pub(crate) struct Connect4 {
    /// The stone to play
    #[arg(value_name = "X|O", default_value = "O", value_hint = ValueHint::Other)]
    stone: Side,
}

impl Connect4 {
    pub(crate) fn run(self) -> Result {
        let answer = match grid::read(unbuffered_stdin()?, self.stone) {
            Ok(position) => connect_four::answer(&position)
                .map_err(|error| Error::Data(format!("no memory for the search: {error}")))?,
            Err(GridError::Position(PositionError::BothWon)) => None,
            Err(error) => return Err(Error::data(error)),
        };
        let column = answer.map(|mv| Variant::CONNECT_FOUR.write_move(mv));
        let column = column.as_deref().unwrap_or("-1");
        Ok(writeln!(io::stdout(), "{column}")?)
    }
}

/// Reads a byte at a time, which leaves what follows the board to whoever reads next.
fn unbuffered_stdin() -> io::Result<BufReader<File>> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    Ok(BufReader::with_capacity(1, handle.into()))
}
