//! A Gomocup brain. It uses nothing of the window's, so it links nothing of Bevy's.

fn main() -> std::process::ExitCode {
    inarow_cli::run_brain()
}
