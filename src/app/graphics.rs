//! Which graphics device draws, how frames are presented, and what happens when the device is lost.

use std::env;
use std::process::Command;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::window::PresentMode;
use inarow_support::note;
use wgpu::DeviceLostReason;

use crate::core::{Notices, Translations, phrase};
use crate::storage::Disk;

/// Counts the restarts, so that a broken driver does not cause them without end.
const RESTARTS_VARIABLE: &str = "INAROW_GPU_RESTARTS";
const MOST_RESTARTS: u32 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, restart_on_loss);
}

pub fn renderer() -> RenderPlugin {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    RenderPlugin {
        render_creation: WgpuSettings {
            power_preference,
            ..default()
        }
        .into(),
        synchronous_pipeline_compilation: true,
        ..default()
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

/// Bevy's own recovery finishes the frame on the lost device first, which can crash the driver.
/// So the program starts again instead, as soon as the game is on disk.
fn restart_on_loss(
    device: Res<RenderDevice>,
    disk: Res<Disk>,
    words: Res<Translations>,
    mut notices: ResMut<Notices>,
) {
    let restarts =
        env::var(RESTARTS_VARIABLE).map_or(0, |count| count.parse().unwrap_or(MOST_RESTARTS));
    if restarts > 0 {
        notices.report(phrase!("gpu-restarted"));
    }
    let (flush, farewell) = (disk.flusher(), words.format(&phrase!("gpu-lost")));
    device
        .wgpu_device()
        .set_device_lost_callback(move |reason, _| {
            if reason == DeviceLostReason::Destroyed {
                return;
            }
            flush();
            if restarts < MOST_RESTARTS {
                restart(restarts + 1);
            }
            note(format_args!("error: {farewell}"));
            std::process::exit(1);
        });
}

/// Returns only if it fails. A local game goes on from the title screen, and `join` joins again.
fn restart(count: u32) {
    let Ok(mut program) = env::current_exe().map(Command::new) else {
        return;
    };
    if env::args_os()
        .nth(1)
        .is_some_and(|command| command == "join")
    {
        program.args(env::args_os().skip(1));
    }
    program.env(RESTARTS_VARIABLE, count.to_string());
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut program);
    #[cfg(not(unix))]
    if program.spawn().is_ok() {
        std::process::exit(0);
    }
}
