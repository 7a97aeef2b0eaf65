//! Opens the graphics device, and starts the program again if that fails or is lost.

use std::env;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use bevy::app::PluginGroupBuilder;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::winit::{DisplayHandleWrapper, WinitPlugin};
use inarow_support::note;
use wgpu::{DeviceDescriptor, DeviceLostReason};

use super::{adapters, preflight};
use crate::core::{FrameSet, Notices, Screen, Translations, phrase};
use crate::menus::TITLE_NOTE;
use crate::storage::Disk;
use crate::ui::{El, Ui};

/// Counts the restarts after a loss, so that a broken driver does not cause them without end.
const RESTARTS_VARIABLE: &str = "INAROW_GPU_RESTARTS";
const MOST_RESTARTS: usize = 3;
/// Counts the adapters that could not show the window.
const FAILURES_VARIABLE: &str = "INAROW_GPU_FAILURES";
/// An adapter that has drawn so many frames works.
const FRAMES_ON_TRIAL: u32 = 3;

// A panic's hook and wgpu's callbacks cannot reach the world.
static IS_ON_TRIAL: AtomicBool = AtomicBool::new(true);
static FAILURES: AtomicUsize = AtomicUsize::new(0);

pub fn plugin(app: &mut App) {
    let end_trial =
        |frames: Res<FrameCount>| IS_ON_TRIAL.store(frames.0 <= FRAMES_ON_TRIAL, Ordering::Relaxed);
    app.add_systems(Startup, watch_device)
        .add_systems(
            Last,
            end_trial.run_if(|| IS_ON_TRIAL.load(Ordering::Relaxed)),
        )
        .add_systems(
            Update,
            warn_of_software
                .run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::FillSlots),
        );
}

/// The adapter can be chosen only once winit has opened the display.
pub fn with_renderer(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(|app: &mut App| {
            let Some(render_creation) = open_device(app.world().resource()) else {
                format!("error: {}", preflight::no_driver())
                    .lines()
                    .for_each(note);
                std::process::exit(1);
            };
            app.add_plugins(RenderPlugin {
                render_creation,
                synchronous_pipeline_compilation: true,
                ..default()
            });
        })
}

fn count(variable: &str) -> usize {
    env::var(variable).map_or(0, |count| count.parse().unwrap_or(usize::MAX))
}

fn open_device(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let failures = count(FAILURES_VARIABLE);
    let (instance, adapter) = adapters::candidates(&display.0, failures)
        .into_iter()
        .nth(failures)?;
    FAILURES.store(failures, Ordering::Relaxed);
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        try_next_adapter();
    }));
    let descriptor = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let opened = bevy::tasks::block_on(adapter.request_device(&descriptor));
    let (device, queue) = opened.inspect_err(|_| try_next_adapter()).ok()?;
    Some(RenderCreation::manual(
        RenderDevice::from(device),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Returns only if this adapter has proved itself, or the program cannot be started.
fn try_next_adapter() {
    if IS_ON_TRIAL.load(Ordering::Relaxed) {
        note("This graphics device cannot show the window. Trying the next.");
        restart(
            FAILURES_VARIABLE,
            FAILURES.load(Ordering::Relaxed) + 1,
            true,
        );
    }
}

/// Unless the player has chosen the driver.
fn warn_of_software(info: Res<RenderAdapterInfo>, mut ui: Ui) {
    if adapters::is_software(&info) && wgpu::Backends::from_env().is_none() {
        ui.add_to_slot(
            TITLE_NOTE,
            0,
            El::text(phrase!("gpu-missing"), 13.0, ui.palette.muted).centred(),
        );
    }
}

/// Bevy's own recovery finishes the frame on the lost device first, which can crash the driver.
/// So the program starts again instead, as soon as the game is on disk.
fn watch_device(
    device: Res<RenderDevice>,
    disk: Res<Disk>,
    words: Res<Translations>,
    mut notices: ResMut<Notices>,
) {
    let restarts = count(RESTARTS_VARIABLE);
    if restarts > 0 {
        notices.report(phrase!("gpu-restarted"));
    }
    let (flush, farewell) = (disk.flusher(), words.format(&phrase!("gpu-lost")));
    let fail = Arc::new(move |cause: String| {
        format!("error: {cause}").lines().for_each(note);
        try_next_adapter();
        flush();
        if restarts < MOST_RESTARTS {
            // A local game goes on from the title screen, and `join` joins again.
            let is_joining = env::args_os()
                .nth(1)
                .is_some_and(|command| command == "join");
            restart(RESTARTS_VARIABLE, restarts + 1, is_joining);
        }
        note(format_args!("error: {farewell}"));
        std::process::exit(1);
    });
    let (device, on_loss) = (device.wgpu_device(), fail.clone());
    device.on_uncaptured_error(Arc::new(move |error| fail(error.to_string())));
    device.set_device_lost_callback(move |reason, cause| {
        if reason != DeviceLostReason::Destroyed {
            on_loss(cause);
        }
    });
}

/// Returns only if it fails.
fn restart(variable: &str, count: usize, keeps_arguments: bool) {
    let Ok(mut program) = env::current_exe().map(Command::new) else {
        return;
    };
    program
        .args(env::args_os().skip(1).filter(|_| keeps_arguments))
        .env(variable, count.to_string());
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut program);
    #[cfg(not(unix))]
    if program.spawn().is_ok() {
        std::process::exit(0);
    }
}
