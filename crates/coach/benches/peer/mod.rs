//! Another program, spoken to a line at a time.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The arguments, without the flags that Cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect()
}

#[derive(Debug, thiserror::Error)]
#[error("the program ended without answering `{0}`")]
pub struct Ended(String);

pub struct Peer {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(path: &str, arguments: &[&str]) -> Result<Self> {
        let mut child = Command::new(path)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|cause| format!("cannot run {path}: {cause}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or("no pipes")?;
        Ok(Self {
            child,
            input,
            output: BufReader::new(output),
        })
    }

    /// Sends a line, and gives the next one that is not blank.
    pub fn ask(&mut self, line: &str) -> Result<String> {
        self.input.write_all(format!("{line}\n").as_bytes())?;
        self.more_about(line)
    }

    /// The next line that is not blank, of the answer to `line`.
    pub fn more_about(&mut self, line: &str) -> Result<String> {
        let mut answer = String::new();
        while answer.trim().is_empty() {
            if self.output.read_line(&mut answer)? == 0 {
                return Err(Ended(line.to_owned()).into());
            }
        }
        Ok(answer.trim().to_owned())
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The user and system time of a running process. Not a number, except on Linux.
pub fn cpu_seconds(process: u32) -> f64 {
    const TICKS_PER_SECOND: f64 = 100.0;
    let ticks = || -> Option<f64> {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        times.map(|ticks| ticks.parse::<f64>().ok()).sum()
    };
    ticks().unwrap_or(f64::NAN) / TICKS_PER_SECOND
}
