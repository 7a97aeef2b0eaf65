//! How frames are presented, and no more of them than a monitor can show.

use std::env;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::{Monitor, PresentMode};

/// For a monitor that does not give its own.
const USUAL_MILLIHERTZ: u32 = 60_000;

pub fn plugin(app: &mut App) {
    if present_mode() == PresentMode::Mailbox {
        // Before the input is read, so that the wait does not make it stale.
        app.add_systems(First, wait_for_monitor.before(bevy::time::TimeSystems));
    }
}

/// On Wayland `Fifo` blocks while the window is hidden, and play would stop with it.
pub fn present_mode() -> PresentMode {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .any(is_set)
    {
        PresentMode::Mailbox
    } else {
        PresentMode::Fifo
    }
}

/// `Mailbox` itself never waits.
fn wait_for_monitor(monitors: Query<&Monitor>, mut due: Local<Option<Instant>>) {
    let rates = monitors
        .iter()
        .filter_map(|monitor| monitor.refresh_rate_millihertz);
    let period = Duration::from_secs(1000)
        / rates
            .filter(|&rate| rate > 0)
            .max()
            .unwrap_or(USUAL_MILLIHERTZ);
    let now = Instant::now();
    let start = due.map_or(now, |due| due.max(now));
    std::thread::sleep(start - now);
    *due = Some(start + period);
}
