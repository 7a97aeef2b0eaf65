//! Answers one Connect Four move. It uses nothing of the window's, so it links nothing of Bevy's.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

use inarow_ai::connect_four;
use inarow_engine::{PositionError, Side, Variant};
use inarow_players::excerpt;
use inarow_players::grid::{self, GridError};

const HELP: &str = "\
Answers one Connect Four move

Usage: connect4 [X|O]

Reads six rows from the top, each of seven cells: -, X or O. Prints the column, 1 to 7, in which
to play the given stone (O if left out), or -1 if the board is full or already won.

Example:
  connect4 O <<END
  - - - - - - -
  - - - - - - -
  - - - - - - -
  - - - - - - -
  - - - X - - -
  - O X O X O X
  END";

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<_> = arguments
        .map(|a| a.to_string_lossy().into_owned())
        .collect();
    let stone = match arguments.join(" ").as_str() {
        "" => Side::O,
        "-h" | "--help" => return print(HELP),
        "-V" | "--version" => return print(concat!("connect4 ", env!("CARGO_PKG_VERSION"))),
        text => match text.parse() {
            Ok(stone) => stone,
            Err(_) => {
                let text = excerpt(text);
                return fail(
                    2,
                    &format!("`{text}` is not a stone\nUsage: connect4 [X|O]"),
                );
            }
        },
    };
    let input = match unbuffered_stdin() {
        Ok(input) => input,
        Err(error) => return fail(1, &error.to_string()),
    };
    match grid::read(input, stone).map(|position| connect_four::answer(&position)) {
        Ok(Ok(Some(mv))) => print(&Variant::CONNECT_FOUR.write_move(mv)),
        Ok(Ok(None)) | Err(GridError::Position(PositionError::BothWon)) => print("-1"),
        Ok(Err(error)) => fail(1, &format!("no memory for the search: {error}")),
        Err(error) => fail(1, &error.to_string()),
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

fn print(text: &str) -> ExitCode {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(1, &error.to_string()),
        _ => ExitCode::SUCCESS,
    }
}

fn fail(code: u8, message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(code)
}
