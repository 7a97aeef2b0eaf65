//! A dialogue in lines with a program that may misbehave in any way.
//!
//! Each pipe has its own thread, so nothing that the program does or omits can block the caller.

use std::io::{self, BufReader, Read, Write};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use inarow_coach::Stop;
use inarow_support::{LineError, Lines, excerpt, lock};

use super::Log;
use super::children::{Process, QUIT_TIMEOUT, wait_until};
use crate::{CommandLine, Failure};

/// How soon a stop or the program's end is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// How soon a request that may have been dropped is first sent again. The wait is on the clock.
const REPEAT_INTERVAL: Duration = Duration::from_millis(2);

/// What a program may write to each pipe for one move.
const OUTPUT_LIMIT: usize = 4 * 1024 * 1024;

/// The least that a line counts for, so that a flood of short ones is soon over the limit.
const MIN_LINE_COST: usize = 64;

/// How long to wait, and what it means if that time passes.
pub(super) struct Deadline {
    started: Instant,
    most: Duration,
    on_timeout: Failure,
    /// What the program should say, for when it does not.
    expected: Option<String>,
    /// What is sent again, with its line's end, whenever the program has been silent for a moment.
    repeated: Option<&'static str>,
}

impl Deadline {
    pub(super) fn new(most: Duration, on_timeout: Failure) -> Deadline {
        Deadline {
            started: Instant::now(),
            most,
            on_timeout,
            expected: None,
            repeated: None,
        }
    }

    pub(super) fn expecting(&self, expected: impl Into<String>) -> Deadline {
        Deadline {
            on_timeout: self.on_timeout.clone(),
            expected: Some(expected.into()),
            ..*self
        }
    }

    pub(super) fn repeating(mut self, request: &'static str) -> Deadline {
        self.repeated = Some(request);
        self
    }
}

#[derive(Default)]
struct OutputState {
    log: Option<Log>,
    /// The cost of the lines since the last request, on stdout and stderr.
    written: [AtomicUsize; 2],
    last_stderr_line: Mutex<String>,
}

impl OutputState {
    fn log(&self, mark: char, text: &str) {
        if let Some(log) = &self.log {
            log.write(mark, text);
        }
    }

    /// Counts a line, and says whether the output is still within the limit.
    fn count_output(&self, pipe: usize, line: &str) -> bool {
        self.written[pipe].fetch_add(line.len().max(MIN_LINE_COST), Relaxed) < OUTPUT_LIMIT
    }
}

pub(super) struct Program {
    process: Process,
    input: Option<Sender<String>>,
    output: Receiver<Result<String, Failure>>,
    stderr_reader: JoinHandle<()>,
    shared: Arc<OutputState>,
    /// The latest line of this request that meant nothing in the protocol.
    unexpected: Option<String>,
    has_crashed: bool,
}

impl Program {
    pub(super) fn start(
        command_line: &CommandLine,
        last_argument: Option<&str>,
        log: Option<Log>,
    ) -> Result<Program, Failure> {
        let mut command = Command::new(&command_line.program);
        command.args(&command_line.arguments).args(last_argument);
        let (process, (mut stdin, stdout, stderr)) =
            Process::spawn(command).map_err(Failure::cannot_run)?;
        let shared = Arc::new(OutputState {
            log,
            ..OutputState::default()
        });
        let (input, unsent) = mpsc::channel::<String>();
        let (received, output) = mpsc::sync_channel(64);
        let (for_stdout, for_stderr) = (shared.clone(), shared.clone());
        thread::spawn(move || {
            unsent
                .iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || read_stdout(stdout, &received, &for_stdout));
        Ok(Program {
            process,
            input: Some(input),
            output,
            stderr_reader: thread::spawn(move || read_stderr(stderr, &for_stderr)),
            shared,
            unexpected: None,
            has_crashed: false,
        })
    }

    /// Sends one or more lines.
    pub(super) fn send(&self, text: &str) {
        self.send_with_ends(text, "\n");
    }

    pub(super) fn send_with_ends(&self, text: &str, line_end: &str) {
        self.write(text.lines().flat_map(|line| [line, line_end]).collect());
    }

    fn write(&self, text: String) {
        text.lines().for_each(|line| self.shared.log('>', line));
        if let Some(input) = &self.input {
            let _ = input.send(text);
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// Starts the count towards the limit on output again.
    pub(super) fn begin_request(&mut self) {
        self.unexpected = None;
        for count in &self.shared.written {
            count.store(0, Relaxed);
        }
    }

    /// Reads lines until `pick` takes one. A failure that is not due to `stop` kills the program.
    pub(super) fn read_until<T>(
        &mut self,
        deadline: &Deadline,
        stop: &Stop,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let mut interval = deadline.repeated.map_or(POLL_INTERVAL, |_| REPEAT_INTERVAL);
        let failure = loop {
            if stop.is_stopped() {
                return Err(Failure::forfeit("was stopped"));
            }
            let Some(left) = deadline.most.checked_sub(deadline.started.elapsed()) else {
                break deadline.on_timeout.clone();
            };
            match self.output.recv_timeout(left.min(interval)) {
                Ok(Ok(line)) => match pick(line.trim()) {
                    Some(found) => return Ok(found),
                    None if is_informative(&line) => {}
                    None => self.unexpected = Some(line),
                },
                Ok(Err(failure)) => break failure,
                Err(RecvTimeoutError::Timeout) => {
                    // If it has ended, this kills any child of its own that holds the pipe open.
                    self.process.status();
                    if let Some(request) = deadline.repeated {
                        self.write(request.to_owned());
                        interval = POLL_INTERVAL.min(interval * 2);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => break self.explain_end(),
            }
        };
        self.process.kill();
        Err(self.add_what_was_said(failure, deadline))
    }

    fn add_what_was_said(&self, failure: Failure, deadline: &Deadline) -> Failure {
        let said = self.unexpected.as_deref().map(|line| excerpt(line.trim()));
        let detail = match (said, &deadline.expected) {
            (Some(said), Some(expected)) => {
                format!("it said `{said}`, and {expected} was expected")
            }
            (Some(said), None) => format!("it said `{said}`"),
            (None, Some(expected)) if failure.is_timeout() => {
                format!("{expected} was expected, on a line that is ended and flushed")
            }
            (None, _) => return failure,
        };
        failure.with_detail(&detail)
    }

    /// Whether the program ends by itself in the time allowed after `quit`.
    pub(super) fn exits_in_time(&mut self) -> bool {
        self.end().is_some()
    }

    /// Whether the program ended by itself with an error, in place of an answer.
    pub(super) fn has_crashed(&self) -> bool {
        self.has_crashed
    }

    fn explain_end(&mut self) -> Failure {
        let status = self.end();
        self.has_crashed = status.is_some_and(|status| !status.success());
        let mut message = match status {
            Some(status) if status.success() => "quit without answering".to_owned(),
            Some(status) => format!("crashed ({status})"),
            None => "closed its output".to_owned(),
        };
        let last_line = lock(&self.shared.last_stderr_line);
        if !last_line.is_empty() {
            message += &format!(", saying: {}", excerpt(last_line.trim()));
        }
        Failure::forfeit(message)
    }

    fn end(&mut self) -> Option<std::process::ExitStatus> {
        let status = self.process.end_within(QUIT_TIMEOUT);
        wait_until(QUIT_TIMEOUT, || self.stderr_reader.is_finished());
        status
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.close_input();
        self.end();
    }
}

/// Whether `line` is blank, or one that a protocol lets a program send unasked.
fn is_informative(line: &str) -> bool {
    let first = line.split_whitespace().next();
    first.is_none_or(|word| ["info", "id", "option", "MESSAGE", "DEBUG"].contains(&word))
}

fn read_stdout(
    stdout: impl Read,
    lines: &SyncSender<Result<String, Failure>>,
    shared: &OutputState,
) {
    for line in Lines::new(BufReader::new(stdout)) {
        let flood = match line {
            Ok(line) if shared.count_output(0, &line) => {
                shared.log('<', &line);
                match lines.send(Ok(line)) {
                    Ok(()) => continue,
                    Err(_) => return,
                }
            }
            Ok(_) => "over 4 MiB or 65,536 lines for one move",
            Err(LineError::TooLong) => "a line of over 64 KiB",
            Err(LineError::Io(_)) => return,
        };
        let failure = Failure::forfeit(format!("flooded its output with {flood}"));
        let _ = lines.send(Err(failure));
        return;
    }
}

/// Reads to the end whatever comes, since a full pipe would stall the program.
fn read_stderr(mut stderr: impl Read, shared: &OutputState) {
    let mut was_within_limit = true;
    for line in Lines::new(BufReader::new(&mut stderr)) {
        let line = line.unwrap_or_else(|error| format!("({error})"));
        let is_within_limit = shared.count_output(1, &line);
        if is_within_limit {
            shared.log('!', &line);
        } else if was_within_limit {
            shared.log('#', "the rest of this move's stderr is left out");
        }
        was_within_limit = is_within_limit;
        if !line.trim().is_empty() {
            *lock(&shared.last_stderr_line) = line;
        }
    }
    let _ = io::copy(&mut stderr, &mut io::sink());
}
