//! A running program, as seen from outside.

use std::fs;
use std::process::Child;

use super::{rest, wait_for};

/// Ends when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the main thread sleeps right through a quarter of a second, and so draws nothing.
    pub fn is_resting(&self) -> bool {
        let read = |file: &str| fs::read_to_string(format!("/proc/{}/{file}", self.id()));
        let state = || {
            let status = read("status").unwrap();
            assert!(!status.contains("(zombie)"), "the window has closed");
            let switches = status.lines().filter(|line| line.contains("ctxt_switches"));
            let call = read("wchan").unwrap_or_default();
            (status.contains("(sleeping)") && !call.contains("futex"))
                .then(|| switches.collect::<String>())
        };
        let before = state();
        before.is_some() && {
            rest(0.25);
            state() == before
        }
    }

    pub fn await_rest(&self) {
        wait_for("the window to rest", || self.is_resting());
    }

    /// Asks it to end, so that a server removes its sockets and its children.
    pub fn terminate(mut self) {
        // SAFETY: the child has not been waited for, so the id is still its own.
        unsafe { libc::kill(self.id() as i32, libc::SIGTERM) };
        self.0.wait().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
