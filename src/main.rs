use std::process::ExitCode;

use inarow_cli::{Next, Window};

fn main() -> ExitCode {
    match inarow_cli::run() {
        Next::Exit(code) => code,
        Next::Window(window) => open(window),
    }
}

fn open(_: Window) -> ExitCode {
    eprintln!("error: this build has no window. Play in the terminal: inarow term GAME");
    ExitCode::FAILURE
}
