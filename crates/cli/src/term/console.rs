//! Input and output of `term`, on a terminal or on pipes.

use std::io::{self, IsTerminal, Stdout, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anstream::AutoStream;
use inarow_support::{LineError, Lines};

use crate::error::Result;

pub(super) enum Input {
    /// A line, trimmed.
    Line(String),
    /// The line was over the limit, and the error has been printed.
    TooLong,
    /// `q`, or the end of input.
    Quit,
    TimeUp,
}

pub(super) struct Console {
    /// Strips colour in a pipe, and under `NO_COLOR`.
    output: AutoStream<Stdout>,
    /// Started by the first question, since two programs need no input.
    input: Option<Receiver<std::result::Result<String, LineError>>>,
    /// Whether what the user types shows among the output.
    echoes: bool,
}

impl Console {
    pub(super) fn new() -> Console {
        Console {
            output: anstream::stdout(),
            input: None,
            echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
        }
    }

    /// Writes `text` as one or more lines, unless it is empty.
    pub(super) fn say(&mut self, text: &str) -> Result {
        if !text.is_empty() {
            self.output.write_all(format!("{text}\n").as_bytes())?;
        }
        Ok(())
    }

    /// Shows `prompt`, and waits for a line for as long as `timeout`.
    pub(super) fn ask(&mut self, prompt: &str, timeout: Option<Duration>) -> Result<Input> {
        let stays_on_line = self.echoes && !prompt.contains('\n');
        let end = if stays_on_line { ' ' } else { '\n' };
        self.output.write_all(format!("{prompt}{end}").as_bytes())?;
        self.output.flush()?;
        let lines = self.input.get_or_insert_with(read_in_background);
        let line = lines.recv_timeout(timeout.unwrap_or(Duration::MAX));
        if stays_on_line && line.is_err() {
            writeln!(self.output)?;
        }
        Ok(match line {
            Ok(Ok(line)) if line.trim().eq_ignore_ascii_case("q") => Input::Quit,
            Ok(Ok(line)) => Input::Line(line.trim().to_owned()),
            Ok(Err(LineError::Io(error))) => return Err(error.into()),
            Ok(Err(error)) => {
                self.say(&format!("Error: {error}"))?;
                Input::TooLong
            }
            Err(RecvTimeoutError::Timeout) => Input::TimeUp,
            Err(RecvTimeoutError::Disconnected) => Input::Quit,
        })
    }
}

/// Reads on a thread, so that a clock can run out while nothing is typed.
fn read_in_background() -> Receiver<std::result::Result<String, LineError>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || Lines::new(io::stdin().lock()).try_for_each(|line| sender.send(line)));
    receiver
}
