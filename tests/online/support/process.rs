use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};

use super::{Site, eventually};

/// The real program, killed when dropped.
pub struct Process {
    child: Child,
    out: BufReader<ChildStdout>,
    err: BufReader<ChildStderr>,
}

impl Process {
    /// Its data folder is within `home`.
    pub fn start(home: &Path, arguments: &[&str]) -> Process {
        let mut child = Command::new(env!("CARGO_BIN_EXE_inarow"))
            .args(arguments)
            .envs([("XDG_DATA_HOME", home), ("HOME", home)])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let err = BufReader::new(child.stderr.take().unwrap());
        Process { child, out, err }
    }

    /// What follows `label` in the next line that has it.
    pub fn after(&mut self, label: &str) -> Option<String> {
        let mut lines = self.out.by_ref().lines().map_while(Result::ok);
        lines.find_map(|line| Some(line.split_once(label)?.1.to_owned()))
    }

    /// Its stderr, up to the line that has `label`.
    pub fn notes_before(&mut self, label: &str) -> String {
        let lines = self.err.by_ref().lines().map_while(Result::ok);
        lines.take_while(|line| !line.contains(label)).collect()
    }

    /// Its exit code, and all that it has still to say.
    pub fn finish(mut self) -> (Option<i32>, String) {
        let status = eventually(|| self.child.try_wait().unwrap());
        let mut text = String::new();
        self.out.read_to_string(&mut text).unwrap();
        self.err.read_to_string(&mut text).unwrap();
        (status.code(), text)
    }

    /// As Ctrl-C does.
    pub fn interrupt(&self) {
        let id = self.child.id().to_string();
        assert!(
            Command::new("sh")
                .args(["-c", "kill -INT $0", &id])
                .status()
                .unwrap()
                .success()
        );
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A server at a free port, which must print an organiser's link.
pub fn serve(home: &Path, flags: &[&str]) -> (Process, Site) {
    let mut server = Process::start(
        home,
        &[&["serve", "--listen", "127.0.0.1:0"], flags].concat(),
    );
    let link = server.after("Organiser's link: http://").unwrap();
    let (address, secret) = link.split_once("/organiser#").unwrap();
    let site = Site {
        address: address.parse().unwrap(),
        secret: secret.to_owned(),
    };
    (server, site)
}
