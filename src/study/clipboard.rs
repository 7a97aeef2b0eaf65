//! Copying and pasting positions and records.

use bevy::prelude::*;
use inarow_engine::{Game, Record, Start, Variant};

use super::review::Reviewing;
use crate::Stage;
use crate::command::{Command, Issued};
use crate::game::{self, Series, Table, Terms};
use crate::screens::{Screen, Screens, games};
use crate::settings::Settings;
use crate::ui::Notices;

/// It is read within a frame. Larger files open with `inarow replay`.
const SIZE_LIMIT: usize = 1024 * 1024;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (copy, paste).in_set(Stage::Commands));
}

fn copy(
    (issued, table): (Res<Issued>, Res<Table>),
    (series, reviewing): (Option<Res<Series>>, Option<Res<Reviewing>>),
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notices>,
) {
    let (what, text) = match (issued.command, reviewing, series) {
        (Some(Command::CopyPosition), ..) => ("position", table.game().position().to_string()),
        (Some(Command::CopyRecord), Some(reviewing), _) => ("record", reviewing.record.to_string()),
        (Some(Command::CopyRecord), _, Some(series)) => {
            ("record", series.record(table.game()).to_string())
        }
        _ => return,
    };
    notices.tell(match clipboard.set_text(text) {
        Ok(()) => format!("Copied the {what}"),
        Err(error) => format!("The {what} could not be copied: {error}"),
    });
}

fn paste(issued: Res<Issued>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    if issued.command == Some(Command::Paste) {
        let text = clipboard
            .fetch_text()
            .poll_result()
            .and_then(Result::ok)
            .unwrap_or_default();
        commands.queue(move |world: &mut World| open_pasted(world, &text));
    }
}

pub fn open_pasted(world: &mut World, text: &str) {
    let variant = match world.resource::<Screens>().top() {
        Screen::Setup(variant) => Some(variant),
        Screen::Play | Screen::Pause => Some(world.resource::<Table>().game().variant()),
        _ => None,
    };
    match read(text, variant) {
        Ok(Pasted::Records(records)) => games::open_records(world, records),
        Ok(Pasted::Start(start)) => {
            let game = Game::from_start(&start);
            let terms = match world.get_resource::<Series>() {
                Some(series) => Terms {
                    first: series.first,
                    ..Terms::new(series.people.clone(), game)
                },
                None => Terms::as_set_up(game, world.resource::<Settings>()),
            };
            game::begin(world, terms);
        }
        Err(problem) => world
            .resource_mut::<Notices>()
            .tell(format!("Nothing was pasted: {problem}")),
    }
}

enum Pasted {
    Records(Vec<Record>),
    Start(Start),
}

fn read(text: &str, variant: Option<Variant>) -> Result<Pasted, String> {
    let text = text.trim_start_matches('\u{feff}').trim();
    match variant {
        _ if text.is_empty() => Err("the clipboard holds no text".to_owned()),
        _ if text.len() > SIZE_LIMIT => {
            Err("the text is larger than the limit of 1 MiB".to_owned())
        }
        _ if text.contains('[') => {
            match Record::parse_all(text).collect::<Result<Vec<Record>, _>>() {
                Ok(records) if records.is_empty() => Err("the text holds no game".to_owned()),
                records => records
                    .map(Pasted::Records)
                    .map_err(|error| error.to_string()),
            }
        }
        Some(variant) => Start::parse(variant, text)
            .map(Pasted::Start)
            .map_err(|error| error.to_string()),
        None => Err("this is not a record. To paste a position, choose its game first".to_owned()),
    }
}
