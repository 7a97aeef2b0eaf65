//! Draws a frame only when there is something new to show.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::{FrameSet, UiEvent};

const FOR_EVER: Duration = Duration::from_secs(24 * 3600);

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(FOR_EVER);
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    let proxy = proxy.map(|proxy| (**proxy).clone());
    let was_woken = Arc::<AtomicBool>::default();
    let flag = was_woken.clone();
    let waker = Waker(Arc::new(move || {
        flag.store(true, Ordering::Release);
        if let Some(proxy) = &proxy {
            // It fails only once the window has closed.
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }));
    let pacing = Pacing {
        next: None,
        is_mid_move: false,
        due: None,
        was_woken,
        alarm: start_alarm(waker.clone()),
        shaders_pending: Arc::default(),
    };
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        // Shaders load in the background, and a frame drawn without one must be drawn again.
        let (pending, waker) = (pacing.shaders_pending.clone(), waker.clone());
        let watch = move |pipelines: Res<PipelineCache>| {
            if pipelines.waiting_pipelines().next().is_some() {
                pending.store(true, Ordering::Relaxed);
                waker.wake();
            }
        };
        renderer.add_systems(Render, watch.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    })
    .insert_resource(waker)
    .insert_resource(pacing)
    .init_resource::<PageIsStale>()
    .add_systems(First, note_wakes)
    .add_systems(
        Update,
        check_page
            .after(FrameSet::Mirror)
            .before(FrameSet::MarkCells),
    )
    .add_systems(Last, schedule_next_frame);
}

/// Asks for a frame from any thread.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

/// When the next frame is needed. A system that waits for something asks again on every frame.
#[derive(Resource)]
pub struct Pacing {
    next: Option<Duration>,
    is_mid_move: bool,
    /// The real time from which something other than a move needs a frame.
    due: Option<Duration>,
    was_woken: Arc<AtomicBool>,
    alarm: mpsc::Sender<Duration>,
    shaders_pending: Arc<AtomicBool>,
}

impl Pacing {
    pub fn keep_drawing(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    /// Asks for a frame in which the board's pieces move on, and nothing else changes.
    pub fn keep_moving(&mut self) {
        self.is_mid_move = true;
    }

    /// Whether `wait` has passed since `since`. If not, it asks for a frame when it has.
    pub fn has_waited(&mut self, since: Duration, wait: Duration, time: &Time<Real>) -> bool {
        let left = (since + wait).saturating_sub(time.elapsed());
        if !left.is_zero() {
            self.wake_in(left);
        }
        left.is_zero()
    }

    /// Asks for a frame when a clock with `left` on it shows another second.
    pub fn wake_on_next_second(&mut self, left: Duration) {
        self.wake_in(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1));
    }

    pub fn wake_in(&mut self, delay: Duration) {
        self.next = Some(self.next.map_or(delay, |next| next.min(delay)));
    }
}

/// False on a frame that only [`Pacing::keep_moving`] asked for. A window at rest would have drawn
/// nothing, so the page and the marks stay as they are.
#[derive(Resource, Default)]
pub struct PageIsStale(bool);

pub fn page_is_stale(is_stale: Res<PageIsStale>) -> bool {
    is_stale.0
}

/// Before any thread's news is read, so that news which misses this frame counts for the next.
fn note_wakes(mut pacing: ResMut<Pacing>) {
    if pacing.was_woken.swap(false, Ordering::Acquire) {
        pacing.due = Some(Duration::ZERO);
    }
}

fn check_page(
    mut pacing: ResMut<Pacing>,
    time: Res<Time<Real>>,
    mut window: MessageReader<WindowEvent>,
    mut presses: MessageReader<UiEvent>,
    mut is_stale: ResMut<PageIsStale>,
) {
    let inputs = window.read().count() + presses.read().count();
    is_stale.0 = !pacing.is_mid_move
        || inputs > 0
        || pacing.next == Some(Duration::ZERO)
        || pacing.due.is_some_and(|due| due <= time.elapsed());
    if is_stale.0 {
        // Every system that still waits asks again on this frame.
        pacing.due = None;
    }
}

fn start_alarm(waker: Waker) -> mpsc::Sender<Duration> {
    let (sender, delays) = mpsc::channel();
    thread::spawn(move || {
        let mut delay = FOR_EVER;
        loop {
            delay = match delays.recv_timeout(delay) {
                Ok(delay) => delay,
                Err(RecvTimeoutError::Timeout) => {
                    waker.wake();
                    FOR_EVER
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    sender
}

fn schedule_next_frame(
    mut pacing: ResMut<Pacing>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if pacing.shaders_pending.swap(false, Ordering::Relaxed) {
        pacing.keep_drawing();
    }
    let delay = pacing.next.take();
    let asked_for = delay.map(|delay| time.elapsed() + delay);
    pacing.due = pacing.due.into_iter().chain(asked_for).min();
    if std::mem::take(&mut pacing.is_mid_move) || delay == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    } else {
        _ = pacing.alarm.send(delay.unwrap_or(FOR_EVER));
    }
}
