//! Opens the window, and assembles the game from its plugins.

mod adapters;
mod bevy_plugins;
pub mod crowd;
mod frame_rate;
mod graphics;
pub mod headless;
mod icon;
mod preflight;
mod window_size;

use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy_plugins::bevy_plugins;
use inarow_cli::Window as Request;
use inarow_support::{FileError, RecordFile, note};

use crate::modes::history::OpenRecords;
use crate::modes::local::{RecordFlag, StartSeries};
use crate::modes::online::Connect;
use crate::series::{Length, Participant, Purpose, Series, Terms};
use crate::storage::Folders;
use crate::{
    aids, animation, audio, board, core, game, input, menus, modes, occasions, series, settings,
    storage, ui, variants,
};

/// Runs the window until it is closed.
pub fn open(request: Request) -> ExitCode {
    open_with(request, |_: &mut App| {})
}

fn open_with(request: Request, extra: impl Plugin) -> ExitCode {
    let checked =
        preflight::check().and_then(|()| record_file(&request).map_err(|error| error.to_string()));
    let file = match checked {
        Ok(file) => file,
        Err(problem) => {
            format!("error: {problem}").lines().for_each(note);
            return ExitCode::FAILURE;
        }
    };
    let mut app = App::new();
    app.add_plugins(graphics::with_renderer(bevy_plugins().set(log())));
    add_game(&mut app, Folders::usual(), request, file);
    // These need real devices, or real time.
    app.add_plugins((
        aids::learning::plugin,
        audio::plugin,
        icon::plugin,
        graphics::plugin,
        frame_rate::plugin,
        window_size::plugin,
        modes::online::nearby::plugin,
        extra,
    ))
    .add_systems(Startup, input::wake_on_pad_events);
    if app.run().is_success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn log() -> LogPlugin {
    LogPlugin {
        level: Level::ERROR,
        // Bevy's own filter asks for a level that a release lacks, which prints a warning.
        filter: String::new(),
        ..default()
    }
}

fn record_file(request: &Request) -> Result<Option<RecordFile>, FileError> {
    match request {
        Request::Play(options) => options.record.as_deref().map(RecordFile::open).transpose(),
        _ => Ok(None),
    }
}

fn add_game(app: &mut App, folders: Folders, request: Request, file: Option<RecordFile>) {
    app.insert_resource(folders)
        .add_plugins((
            core::plugin,
            storage::plugin,
            settings::plugin,
            input::plugin,
            ui::plugin,
        ))
        .add_plugins((
            board::plugin,
            animation::plugin,
            game::plugin,
            series::plugin,
            aids::plugin,
            occasions::plugin,
            variants::plugin,
            menus::plugin,
        ))
        .add_plugins((
            modes::local::plugin,
            modes::career::plugin,
            modes::lesson::plugin,
            modes::puzzle::plugin,
            modes::study::plugin,
            modes::online::plugin,
            modes::workshop::plugin,
            modes::history::plugin,
            modes::paste::plugin,
            modes::medals::plugin,
        ));
    let world = app.world_mut();
    if let Some(file) = file {
        world.insert_resource(RecordFlag(Arc::new(Mutex::new(file))));
    }
    let mut request = Some(request);
    app.add_systems(Startup, move |world: &mut World| {
        request
            .take()
            .into_iter()
            .for_each(|request| begin(request, world))
    });
}

fn begin(request: Request, world: &mut World) {
    match request {
        Request::Menu => {}
        Request::Play(options) => {
            let participants = [0, 1].map(|number| {
                Participant::new(options.players[number].clone(), number, world.resource())
            });
            let terms = options
                .series
                .as_ref()
                .map_or_else(Terms::default, |series| Terms {
                    length: Length::Games(series.games as usize),
                    openings: series.starts.iter().map(ToString::to_string).collect(),
                    ..default()
                });
            let series = Series::new(Purpose::Match, participants, options.setup(), terms);
            let game = series.new_game();
            let start = StartSeries {
                seed: options.seed,
                ..series.into()
            };
            world.trigger(aids::CheckSpoilers::of(&game, start));
        }
        Request::Join(options) => world.trigger(Connect::Join(options)),
        Request::Replay(records) => world.trigger(OpenRecords(records)),
    }
    world.flush();
}

#[cfg(test)]
mod tests {
    use bevy::log::tracing_subscriber::EnvFilter;

    use super::*;

    #[test]
    fn the_log_asks_for_errors_alone() {
        let LogPlugin { level, filter, .. } = log();
        let directives = EnvFilter::try_new(format!("{level},{filter}")).unwrap();
        assert_eq!(directives.max_level_hint(), Some(Level::ERROR.into()));
    }
}
