//! Child processes that never outlive this one.

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use inarow_support::lock;

use super::{interrupt, orphans};

/// How long a program that was told to quit may take.
pub(super) const QUIT_TIMEOUT: Duration = Duration::from_millis(500);

/// Every child that has not been waited for, by its process id.
static CHILDREN: Mutex<BTreeMap<u32, Child>> = Mutex::new(BTreeMap::new());

/// A running program, with whatever it starts. Dropping it kills them all.
pub(super) struct Process {
    id: u32,
    ended: Option<io::Result<ExitStatus>>,
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

pub(super) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

impl Process {
    /// On Linux the child dies with the calling thread.
    pub(super) fn spawn(mut command: Command) -> io::Result<(Process, Pipes)> {
        static AT_EXIT: Once = Once::new();
        AT_EXIT.call_once(|| {
            // SAFETY: the function lives as long as the process, and does not unwind.
            unsafe { libc::atexit(kill_all_at_exit) };
        });
        interrupt::install_handler();
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        tie_to_parent(&mut command);
        let mut children = lock(&CHILDREN);
        let mut child = command.spawn()?;
        #[cfg(windows)]
        let job = put_in_job(&child);
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three are piped");
        };
        let id = child.id();
        children.insert(id, child);
        let process = Process {
            id,
            ended: None,
            #[cfg(windows)]
            job,
        };
        Ok((process, (stdin, stdout, stderr)))
    }

    /// The exit status, if the program has ended. The processes that it started are then killed.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        if self.ended.is_none() {
            let status = lock(&CHILDREN).get_mut(&self.id)?.try_wait();
            status.ok().flatten()?;
            self.kill();
        }
        self.ended.as_ref()?.as_ref().ok().copied()
    }

    /// Gives the program `time` to end by itself. `None` if it then had to be killed.
    pub(super) fn end_within(&mut self, time: Duration) -> Option<ExitStatus> {
        wait_until(time, || self.status().is_some());
        let status = self.status();
        self.kill();
        status
    }

    pub(super) fn kill(&mut self) {
        if self.ended.is_none() {
            let mut children = lock(&CHILDREN);
            self.ended = children.remove(&self.id).map(|mut child| kill(&mut child));
            orphans::kill_orphans(|id| children.contains_key(&id));
            #[cfg(windows)]
            drop(self.job.take());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub(super) fn wait_until(most: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < most {
        thread::sleep(Duration::from_millis(1));
    }
}

extern "C" fn kill_all_at_exit() {
    wait_until(QUIT_TIMEOUT, || lock(&CHILDREN).is_empty());
    let mut children = lock(&CHILDREN);
    for child in children.values_mut() {
        let _ = kill(child);
    }
    orphans::kill_orphans(|_| false);
    // The lock stays held, so that no thread starts another, or reports these kills as crashes.
    std::mem::forget(children);
}

fn kill(child: &mut Child) -> io::Result<ExitStatus> {
    #[cfg(unix)]
    // SAFETY: `killpg` touches no memory. The group is the one that `tie_to_parent` made.
    unsafe {
        libc::killpg(child.id() as libc::pid_t, libc::SIGKILL);
    }
    child.kill()?;
    child.wait()
}

/// Puts the child in a process group of its own, and on Linux makes it die with its parent.
#[cfg(unix)]
fn tie_to_parent(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    command.process_group(0);
    // This reaches the child even when nothing here can run, as after `kill -9`.
    #[cfg(target_os = "linux")]
    // SAFETY: the closure makes only system calls, which are allowed between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            orphans::become_subreaper();
            Ok(())
        });
    }
}

#[cfg(not(unix))]
fn tie_to_parent(_: &mut Command) {}

/// Windows kills the child and all that it starts once the job is dropped, or this process ends in
/// any way. `None` if the child has ended already.
#[cfg(windows)]
fn put_in_job(child: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;

    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
}
