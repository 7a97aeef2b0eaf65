//! On Linux, ends the processes that left their program's group, once that program is gone.
//!
//! A program adopts its own descendants while it lives. So whatever this process adopts belonged
//! to a program that has ended.

#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    static ADOPTING: AtomicBool = AtomicBool::new(false);

    /// For a process that starts no children but outside players: call it before the first.
    pub fn adopt_orphans() {
        // A shell may have left it children, as in `> >(tee file)`. Those are not orphans to kill.
        if children().is_empty() {
            ADOPTING.store(true, Relaxed);
            become_subreaper();
        }
    }

    /// Makes this process the parent of its orphaned descendants. It is safe between fork and exec.
    pub(in crate::outside) fn become_subreaper() {
        if ADOPTING.load(Relaxed) {
            // SAFETY: this only sets a flag of the process.
            unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
        }
    }

    /// Kills every child that is not a program, and then their children.
    pub(in crate::outside) fn kill_orphans(is_program: impl Fn(u32) -> bool) {
        let mut killed_one = ADOPTING.load(Relaxed);
        while std::mem::take(&mut killed_one) {
            for id in children().into_iter().filter(|&id| !is_program(id)) {
                let id = id as libc::pid_t;
                // SAFETY: neither call touches memory. A child keeps its id until it is waited for.
                killed_one |= unsafe {
                    libc::kill(id, libc::SIGKILL) == 0
                        && libc::waitpid(id, std::ptr::null_mut(), 0) == id
                };
            }
        }
    }

    fn children() -> Vec<u32> {
        let parent_of = |id: u32| {
            let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            // The name in brackets may hold anything. The state and the parent follow it.
            let (_, fields) = stat.rsplit_once(") ")?;
            fields.split(' ').nth(1)?.parse().ok()
        };
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let this = Some(std::process::id());
        ids.filter(|&id| parent_of(id) == this).collect()
    }
}

#[cfg(not(target_os = "linux"))]
pub fn adopt_orphans() {}

#[cfg(not(target_os = "linux"))]
pub(super) fn kill_orphans(_: impl Fn(u32) -> bool) {}
