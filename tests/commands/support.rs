use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use inarow_engine::Record;

pub const INAROW: &str = env!("CARGO_BIN_EXE_inarow");

pub const CONNECT4: &str = env!("CARGO_BIN_EXE_connect4");

pub const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

pub const GAMES: [&str; 5] = [
    "tic-tac-toe",
    "three-in-a-row",
    "connect-four",
    "pentago",
    "pentagole",
];

/// A finished run.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn fails(&self, code: i32, cause: &str) {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert!(self.err.contains(cause), "no `{cause}` in {self:?}");
    }
}

pub fn spawn(program: &str, arguments: &[&str]) -> Child {
    Command::new(program)
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(program: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(program, arguments);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may rightly stop reading early.
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

pub fn inarow(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(INAROW, arguments, input)
}

/// A program that is talked to a line at a time.
pub struct Dialogue {
    pub child: Child,
    output: Receiver<String>,
}

impl Dialogue {
    pub fn start(program: &str, arguments: &[&str]) -> Dialogue {
        let mut child = spawn(program, arguments);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        Dialogue { child, output }
    }

    pub fn send(&mut self, text: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{text}").unwrap();
    }

    /// The lines up to the first that starts with `start`, with that one.
    #[track_caller]
    pub fn until(&mut self, start: &str) -> Vec<String> {
        let mut lines = Vec::new();
        // A missing answer must fail the test, not hang it.
        while let Ok(line) = self.output.recv_timeout(Duration::from_secs(60)) {
            lines.push(line);
            if lines[lines.len() - 1].starts_with(start) {
                return lines;
            }
        }
        panic!("no `{start}` in {lines:?}");
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A folder that lasts for one test.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(path).unwrap()
}

pub fn records(path: &str) -> Vec<Record> {
    Record::parse_all(&read(path)).map(Result::unwrap).collect()
}

/// Runs `inarow` with the words of `command` and then `more`, which may hold spaces.
pub fn inarow_with(command: &str, more: &[&str], input: impl AsRef<[u8]>) -> Run {
    let words: Vec<&str> = command.split(' ').chain(more.iter().copied()).collect();
    inarow(&words, input)
}

/// Reference data beside the checkout. `scripts/test` runs the ignored tests whose names begin with
/// `with_shared_data` if the folder is there.
pub fn shared_data(name: &str) -> String {
    format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"))
}
