//! A line on a terminal that shows long work going on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, ProgressBar, ProgressStyle};

/// Work that is done sooner shows nothing.
const INTERVAL: Duration = Duration::from_millis(500);

/// Runs `work`, and meanwhile shows its time and `status` if stderr is a terminal.
pub(crate) fn with_progress<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{wide_msg}").expect("it is valid");
            let (started, mut line) = (Instant::now(), None);
            while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let line = line
                    .get_or_insert_with(|| ProgressBar::new_spinner().with_style(style.clone()));
                line.set_message(format!(
                    "{}  {}",
                    FormattedDuration(started.elapsed()),
                    status()
                ));
            }
            line.inspect(ProgressBar::finish_and_clear);
        });
        let _working = working;
        work()
    })
}
