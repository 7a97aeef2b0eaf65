use std::process::ExitCode;

#[cfg(feature = "gui")]
use inarow::open;
use inarow_cli::Next;

fn main() -> ExitCode {
    match inarow_cli::run() {
        Next::Exit(code) => code,
        Next::Window(window) => open(window),
    }
}

#[cfg(not(feature = "gui"))]
fn open(_: inarow_cli::Window) -> ExitCode {
    inarow_support::note("error: this build has no window. Play in the terminal: inarow term GAME");
    ExitCode::FAILURE
}
