//! The window's icon, which Bevy has no setting for.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
#[cfg(windows)]
use winit::platform::windows::WindowExtWindows;
use winit::window::Icon;

const SIZE: u32 = 128;
/// Plain pixels, so that no image decoder has to be built.
const PIXELS: &[u8; (4 * SIZE * SIZE) as usize] = include_bytes!("../../assets/icon.rgba");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set.run_if(on_message::<WindowCreated>));
}

fn set(_main_thread: NonSendMarker) {
    let icon = Icon::from_rgba(PIXELS.to_vec(), SIZE, SIZE).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            // Windows keeps a larger icon for the taskbar and Alt+Tab.
            #[cfg(windows)]
            window.set_taskbar_icon(icon.clone());
            window.set_window_icon(icon.clone());
        }
    });
}
