use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

pub const INAROW: &str = env!("CARGO_BIN_EXE_inarow");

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
