//! The window's size: remembered in `window.toml`, fitted to the screen, or all of it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{
    Monitor, MonitorSelection, OnMonitor, WindowCreated, WindowMode, WindowResized,
};

use crate::core::{FrameSet, Notices, Pacing};
use crate::settings::Settings;
use crate::storage::{Disk, Document, Folders, entry, key_as_written};

const KEYS: [&str; 2] = ["width", "height"];
/// In logical pixels.
const SIDES: std::ops::RangeInclusive<i64> = 480..=8192;
/// Logical pixels that a title bar and the desktop's panels may take from the screen.
const DESKTOP_MARGIN: Vec2 = vec2(80.0, 100.0);
/// The size is saved once a drag of the window's edge has stopped for this long.
const SETTLING: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    restore(app.world_mut());
    app.add_systems(
        Update,
        (
            fit_screen.run_if(on_message::<WindowCreated>),
            follow_full_screen.run_if(resource_changed::<Settings>),
            save,
        )
            .in_set(FrameSet::Layout),
    );
}

#[derive(Resource)]
struct SizeFile {
    document: Document,
    saved: Vec2,
}

fn restore(world: &mut World) {
    let document = Document::new(world.resource::<Folders>().data.join("window.toml"));
    let contents = document.read(&mut world.resource_mut::<Notices>());
    let side = |key| {
        entry(&contents, key)?
            .as_integer()
            .filter(|side| SIDES.contains(side))
    };
    let mut window = world
        .query::<&mut Window>()
        .single_mut(world)
        .expect("one window");
    if let [Some(width), Some(height)] = KEYS.map(side) {
        window.resolution.set(width as f32, height as f32);
    }
    let saved = window.size();
    world.insert_resource(SizeFile { document, saved });
}

/// winit cannot tell the work area, but a window manager fits a maximised window to it.
fn fit_screen(screens: Query<&Monitor>, window: Single<(&mut Window, Option<&OnMonitor>)>) {
    let (mut window, own) = window.into_inner();
    let own = own.and_then(|own| screens.get(own.0).ok());
    let Some(screen) = own.or(screens.iter().max_by_key(|screen| screen.physical_width)) else {
        return;
    };
    let screen = screen.physical_size().as_vec2() / window.scale_factor();
    if screen.min_element() > 0.0 && (window.size() + DESKTOP_MARGIN).cmpgt(screen).any() {
        let fitted = window.size().min(screen);
        if fitted != window.size() {
            window.resolution.set(fitted.x, fitted.y);
        }
        window.set_maximized(true);
    }
}

fn save(
    mut resizes: MessageReader<WindowResized>,
    mut resized_at: Local<Option<Duration>>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    disk: Res<Disk>,
    mut pacing: ResMut<Pacing>,
    mut file: ResMut<SizeFile>,
) {
    if resizes.read().count() > 0 {
        *resized_at = Some(time.elapsed());
    }
    let has_settled = resized_at.take_if(|&mut at| pacing.has_waited(at, SETTLING, &time));
    let size = window.size().round();
    if has_settled.is_some() && window.mode == WindowMode::Windowed && size != file.saved {
        file.saved = size;
        file.document.edit(&disk, move |contents| {
            for (key, side) in KEYS.into_iter().zip(size.to_array()) {
                let key = key_as_written(contents.as_table(), key);
                contents[&key] = toml_edit::value(side as i64);
            }
        });
    }
}

fn follow_full_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_of_the_file_opens_and_a_size_out_of_range_is_passed_over() {
        let sample = include_str!("../../tests/samples/window-1.toml");
        for (text, size) in [
            (sample.to_owned(), vec2(1000.0, 640.0)),
            (sample.replace("640", "9"), Window::default().size()),
        ] {
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join("window.toml"), text).unwrap();
            let mut world = World::new();
            world.insert_resource(Folders {
                config: default(),
                data: home.path().into(),
                exports: default(),
            });
            world.init_resource::<Notices>();
            let window = world.spawn(Window::default()).id();
            restore(&mut world);
            assert_eq!(world.get::<Window>(window).unwrap().size(), size);
        }
    }
}
