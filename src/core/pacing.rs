//! Draws a frame only when there is something new to show.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

const FOR_EVER: Duration = Duration::from_secs(24 * 3600);

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(FOR_EVER);
    let waker = match app.world().get_resource::<EventLoopProxyWrapper>() {
        Some(proxy) => {
            let proxy = (**proxy).clone();
            // It fails only once the window has closed.
            Waker(Arc::new(move || {
                _ = proxy.send_event(WinitUserEvent::WakeUp)
            }))
        }
        None => Waker(Arc::new(|| {})),
    };
    let pacing = Pacing {
        next: None,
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
    alarm: mpsc::Sender<Duration>,
    shaders_pending: Arc<AtomicBool>,
}

impl Pacing {
    pub fn keep_drawing(&mut self) {
        self.wake_in(Duration::ZERO);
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

fn schedule_next_frame(mut pacing: ResMut<Pacing>, mut redraw: MessageWriter<RequestRedraw>) {
    if pacing.shaders_pending.swap(false, Ordering::Relaxed) {
        pacing.keep_drawing();
    }
    match pacing.next.take() {
        Some(Duration::ZERO) => {
            redraw.write(RequestRedraw);
        }
        delay => _ = pacing.alarm.send(delay.unwrap_or(FOR_EVER)),
    }
}
