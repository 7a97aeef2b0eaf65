//! SIGINT, SIGTERM and SIGHUP. They end the process through `exit`, whose hook kills its children.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What a shell reports for a program that Ctrl-C ended.
pub const INTERRUPTED_CODE: u8 = 130;

static CATCHING: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, the first interrupt only ends the wait for a player, so that the caller can finish.
pub fn catch_interrupt() {
    CATCHING.store(true, Relaxed);
    install_handler();
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

pub(super) fn install_handler() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        // This fails only if there is a handler already, which then decides how the process ends.
        preserving_ignored_sighup(|| _ = ctrlc::set_handler(handle));
    });
}

fn handle() {
    if !CATCHING.load(Relaxed) || INTERRUPTED.swap(true, Relaxed) {
        std::process::exit(INTERRUPTED_CODE.into());
    }
}

/// The handler also takes the hang-up signal, which must stay ignored under `nohup`.
#[cfg(unix)]
fn preserving_ignored_sighup(install: impl FnOnce()) {
    // SAFETY: zero is a valid `sigaction`, and a null new action only reads the old one.
    let ignored = unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut old);
        old.sa_sigaction == libc::SIG_IGN
    };
    install();
    if ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
fn preserving_ignored_sighup(install: impl FnOnce()) {
    install();
}
