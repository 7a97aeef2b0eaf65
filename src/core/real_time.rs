//! Keeps `Time<Real>` at the present, in a window that draws nothing for long stretches.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::{TimeReceiver, TimeSystems};
use bevy::window::{Monitor, PresentMode};

pub fn plugin(app: &mut App) {
    let systems = (limit_frame_rate, make_time_current).chain();
    app.init_resource::<LastFrameCost>()
        .add_systems(First, systems.before(TimeSystems));
}

#[derive(Resource, Default)]
struct LastFrameCost(Duration);

/// When a press happened. Bevy's events carry no time, and one that came during a slow frame has
/// waited for its end.
#[derive(Clone, Copy)]
pub struct PressTime {
    pub earliest: Duration,
    pub latest: Duration,
}

#[derive(SystemParam)]
pub struct PressTimer<'w> {
    time: Res<'w, Time<Real>>,
    cost: Res<'w, LastFrameCost>,
}

impl PressTimer<'_> {
    /// The time of any press that this frame reads.
    pub fn now(&self) -> PressTime {
        let latest = self.time.elapsed();
        let earliest = latest.saturating_sub(self.cost.0);
        PressTime { earliest, latest }
    }
}

/// Bevy would set `Time<Real>` to when the last frame finished rendering, which after a rest is
/// long ago. With that instant taken away, it reads the clock.
fn make_time_current(
    If(rendered): If<Res<TimeReceiver>>,
    time: Res<Time<Real>>,
    mut cost: ResMut<LastFrameCost>,
) {
    if let Some((start, end)) = time.last_update().zip(rendered.0.try_iter().last()) {
        cost.0 = end.saturating_duration_since(start);
    }
}

/// `Mailbox` does not wait for the screen, so an animation would draw as fast as it could.
fn limit_frame_rate(window: Single<&Window>, screens: Query<&Monitor>, time: Res<Time<Real>>) {
    if let (PresentMode::Mailbox, Some(start)) = (window.present_mode, time.last_update()) {
        let rates = screens
            .iter()
            .filter_map(|screen| screen.refresh_rate_millihertz);
        let interval = Duration::from_secs(1000) / rates.fold(60_000, u32::max);
        std::thread::sleep(interval.saturating_sub(start.elapsed()));
    }
}
