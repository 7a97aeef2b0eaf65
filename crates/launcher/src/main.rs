//! Opens the game on Windows with no console. `inarow.exe` itself must be a console program, or a
//! shell would not wait for its commands.
#![windows_subsystem = "windows"]

#[cfg(windows)]
fn main() -> std::process::ExitCode {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    let Err(problem) = run_game() else {
        return std::process::ExitCode::SUCCESS;
    };
    let [text, title] =
        [problem.trim(), "inarow"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
    // SAFETY: both strings end in a null, and outlive the call.
    unsafe {
        MessageBoxW(
            std::ptr::null_mut(),
            text.as_ptr(),
            title.as_ptr(),
            MB_ICONERROR,
        )
    };
    std::process::ExitCode::FAILURE
}

/// The game and its bots share a console that is never shown, so its errors are returned.
#[cfg(windows)]
fn run_game() -> Result<(), String> {
    use std::os::windows::process::CommandExt;

    use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

    let run = |own: std::path::PathBuf| {
        std::process::Command::new(own.with_file_name("bin").join("inarow.exe"))
            .args(std::env::args_os().skip(1))
            // A message box would show the log's colour codes as text.
            .env("NO_COLOR", "1")
            .creation_flags(CREATE_NO_WINDOW)
            .output()
    };
    let ended = std::env::current_exe().and_then(run).map_err(|error| {
        format!(
            "bin\\inarow.exe could not be started: {error}\nUnpack the whole zip, and try again."
        )
    })?;
    match String::from_utf8_lossy(&ended.stderr) {
        _ if ended.status.success() => Ok(()),
        said if said.is_empty() => Err(format!("The game stopped, with {}.", ended.status)),
        said => Err(said.into_owned()),
    }
}

#[cfg(not(windows))]
fn main() -> Result<(), &'static str> {
    Err("this launcher is for Windows")
}
