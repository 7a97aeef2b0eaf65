//! Runs a program on some input, and measures the whole process.

use std::io::{Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy)]
pub struct Cost {
    /// In seconds.
    pub wall: f64,
    pub cpu: f64,
    pub megabytes: f64,
}

impl Cost {
    pub fn least(self, other: Self) -> Self {
        Self {
            wall: self.wall.min(other.wall),
            cpu: self.cpu.min(other.cpu),
            megabytes: self.megabytes.min(other.megabytes),
        }
    }
}

/// The output of the program whose path and arguments are `words`.
pub fn run(words: &[&str], input: &str) -> Result<(String, Cost)> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut command = Command::new(words[0]);
    command
        .args(&words[1..])
        .stdin(file)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let started = Instant::now();
    let mut child = command
        .spawn()
        .map_err(|cause| format!("cannot run {}: {cause}", words[0]))?;
    let mut output = String::new();
    child
        .stdout
        .take()
        .ok_or("no pipe")?
        .read_to_string(&mut output)?;
    let (cpu, megabytes) = reap(child)?;
    let wall = started.elapsed().as_secs_f64();
    Ok((
        output,
        Cost {
            wall,
            cpu,
            megabytes,
        },
    ))
}

/// Waits for the end, and gives the CPU time and the peak memory.
#[cfg(target_os = "linux")]
fn reap(child: Child) -> Result<(f64, f64)> {
    // SAFETY: zero is a valid `rusage`, and the call only fills in it and the status.
    let (waited, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(child.id() as i32, &mut 0, 0, &mut usage), usage)
    };
    if waited < 0 {
        return Err(std::io::Error::last_os_error().into());
    }
    let times =
        [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6);
    Ok((times[0] + times[1], usage.ru_maxrss as f64 / 1024.0))
}

#[cfg(not(target_os = "linux"))]
fn reap(mut child: Child) -> Result<(f64, f64)> {
    child.wait()?;
    Ok((f64::NAN, f64::NAN))
}
