//! Opens the window.

mod graphics;
mod icon;
mod preflight;
mod window_size;

use std::process::ExitCode;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowResizeConstraints, WindowResolution};
use inarow_cli::Window as Request;
use inarow_support::{FileError, RecordFile, note};

use crate::game::{self, Person, Recorder, Terms};
use crate::settings::Settings;
use crate::storage::Folders;

/// Runs the window until it is closed.
pub fn open(request: Request) -> ExitCode {
    let checked =
        preflight::check().and_then(|()| record_file(&request).map_err(|error| error.to_string()));
    let file = match checked {
        Ok(file) => file,
        Err(problem) => {
            for line in format!("error: {problem}").lines() {
                note(line);
            }
            return ExitCode::FAILURE;
        }
    };
    let mut app = App::new();
    app.add_plugins(
        bevy_plugins()
            .set(LogPlugin {
                level: Level::ERROR,
                ..default()
            })
            .set(graphics::renderer()),
    );
    add_game(&mut app, Folders::usual(), request, file);
    app.add_plugins((
        crate::audio::plugin,
        icon::plugin,
        graphics::plugin,
        window_size::plugin,
    ))
    .add_systems(Startup, crate::input::wake_on_pad_events);
    if app.run().is_success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

pub fn record_file(request: &Request) -> Result<Option<RecordFile>, FileError> {
    match request {
        Request::Play(options) => options.record.as_deref().map(RecordFile::open).transpose(),
        _ => Ok(None),
    }
}

pub fn bevy_plugins() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "inarow".to_owned(),
        name: Some("inarow".to_owned()),
        present_mode: graphics::present_mode(),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        // It would show each input a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // The players' own handler also ends outside programs.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}

pub fn add_game(app: &mut App, folders: Folders, request: Request, file: Option<RecordFile>) {
    app.insert_resource(folders).add_plugins(crate::plugin);
    let world = app.world_mut();
    // The shaders smooth their own edges.
    world.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
    if let Some(file) = file {
        world.insert_resource(Recorder::adding_to(file));
    }
    match request {
        Request::Menu => {}
        Request::Play(options) => {
            let people = [0, 1].map(|number| {
                Person::new(
                    options.players[number].clone(),
                    number,
                    world.resource::<Settings>(),
                )
            });
            game::begin(
                world,
                Terms {
                    swap_rule: options.swap,
                    seed: options.seed,
                    ..Terms::new(people, options.game())
                },
            );
        }
        Request::Join(options) => crate::online::join(world, options),
        Request::Replay(records) => crate::screens::games::open_records(world, records),
    }
}
