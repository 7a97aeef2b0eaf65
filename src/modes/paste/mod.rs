//! Opens what is pasted or dropped: a design, records or a position.

use std::path::Path;

use bevy::prelude::*;
use inarow_engine::{
    Design, DesignError, Game, Record, RecordError, RecordFormat, Start, StartError, Variant,
};
use inarow_support::read_text;

use crate::aids::CheckSpoilers;
use crate::core::{FrameSet, Notices, Phrase, Screen, phrase};
use crate::game::{ActiveGame, wording};
use crate::menus::{FLAGSHIP, LastPlace};
use crate::modes::history::{LISTS, OpenRecords};
use crate::modes::study::{OpenStudy, STUDY};
use crate::modes::workshop::OpenDesign;
use crate::storage::{Designs, Disk};
use crate::ui::Pasted;

/// It is read within a frame. Larger records open when their file is dropped.
const SIZE_LIMIT: usize = 1024 * 1024;

pub fn plugin(app: &mut App) {
    let drop = open_dropped.run_if(on_message::<FileDragAndDrop>);
    app.add_observer(open)
        .add_systems(Update, drop.in_set(FrameSet::React));
}

fn open(
    pasted: On<Pasted>,
    place: LastPlace,
    designs: Res<Designs>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let text = pasted.0.trim_start_matches('\u{feff}').trim();
    let problem = match pasted.1 {
        _ if text.is_empty() => phrase!("paste-empty"),
        _ if text.len() > SIZE_LIMIT => phrase!("paste-too-large"),
        _ if let Some(design) = read_design(text) => match design {
            // Over a game it would leave that behind unseen.
            Ok(_) if pasted.1.is_some() => phrase!("paste-design-elsewhere"),
            Ok(design) => return commands.trigger(OpenDesign(design)),
            Err(error) => wording::design_error(&error),
        },
        _ if text.contains('[') || RecordFormat::of(text) == RecordFormat::Psq => {
            match read_records(text, &mut notices) {
                Ok(records) if records.is_empty() => phrase!("paste-no-game"),
                Ok(records) => return commands.trigger(OpenRecords(records)),
                Err(error) => phrase!("paste-unreadable", cause = error.to_string()),
            }
        }
        given => {
            let last_played = place.get().map(|(_, variant)| variant);
            // Three in a Row has the same board, but its stones seldom all rest on others.
            let has_rows = text.matches('/').count() > 1;
            let likely = given
                .into_iter()
                .chain(last_played)
                .chain([FLAGSHIP])
                .chain(has_rows.then_some(Variant::CONNECT_FOUR))
                .chain(Variant::all())
                .chain(Variant::presets())
                .chain(designs.all());
            // On a game's own screens, only a position may be of another: numbers suit several.
            let may_be_any = given.is_none() || has_rows;
            let mut readings = likely
                .take(if may_be_any { usize::MAX } else { 1 })
                .map(|variant| read_moves(variant, text));
            let first = readings.next().expect("there is a likely game");
            match first.or_else(|error| readings.find_map(Result::ok).ok_or(error)) {
                Ok(record) => {
                    let (game, open) = (record.game().clone(), OpenStudy::at_end(record));
                    return commands.trigger(CheckSpoilers::of(&game, open));
                }
                Err(error) if given.is_some() => {
                    phrase!("paste-unreadable", cause = error.to_string())
                }
                Err(_) => phrase!("paste-no-record"),
            }
        }
    };
    notices.tell(problem);
}

/// A position or moves, which may have their numbers, notes and result as in a record.
fn read_moves(variant: Variant, text: &str) -> Result<Record, StartError> {
    let as_record = || {
        let record: Record = format!("[Variant \"{}\"]\n\n{text}", variant.id())
            .parse()
            .ok()?;
        (!record.game().steps().is_empty()).then_some(record)
    };
    Start::parse(variant, text)
        .map(|start| Record::new(Game::from_start(&start)))
        .or_else(|error| as_record().ok_or(error))
}

fn open_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    on_board: Option<Single<&ActiveGame>>,
    (screen, disk): (Res<State<Screen>>, Res<Disk>),
) {
    // Elsewhere it would open over a game, or replace a draft.
    let is_welcome = [Screen::TITLE, STUDY]
        .iter()
        .chain(&LISTS)
        .any(|it| it == screen.get());
    let variant = on_board.map(|active| active.game().variant());
    for drop in drops.read().filter(|_| is_welcome) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            disk.run(
                move || read_dropped(&path),
                move |read, world| match read {
                    Ok(Dropped::Records(records)) if !records.is_empty() => {
                        world.trigger(OpenRecords(records))
                    }
                    Ok(Dropped::Records(_)) => world
                        .resource_mut::<Notices>()
                        .tell(phrase!("paste-no-game")),
                    Ok(Dropped::Text(text)) => world.trigger(Pasted(text, variant)),
                    Err(cause) => world
                        .resource_mut::<Notices>()
                        .tell(phrase!("file-unreadable", cause = cause)),
                },
            );
        }
    }
}

enum Dropped {
    Records(Vec<Record>),
    Text(String),
}

fn read_dropped(path: &Path) -> Result<Dropped, String> {
    let mut records = Vec::new();
    let ending = path.extension().unwrap_or_default();
    let read = match (RecordFormat::ENDINGS.iter()).any(|known| ending.eq_ignore_ascii_case(known))
    {
        true => inarow_support::read_records(path, |record| records.push(record))
            .map(|()| Dropped::Records(records)),
        false => read_text(path, SIZE_LIMIT).map(Dropped::Text),
    };
    read.map_err(|error| error.to_string())
}

/// `None` for a text that is neither a game's code nor a rules file.
fn read_design(text: &str) -> Option<Result<Design, DesignError>> {
    let is_rules_file = text
        .lines()
        .any(|line| line.replace(' ', "").eq_ignore_ascii_case("[[shape]]"));
    Some(if is_rules_file {
        Design::from_toml(text)
    } else if text
        .lines()
        .any(|line| line.trim_start().starts_with('[') && line.contains('"'))
    {
        // A record may have its game's code in a tag.
        Err(DesignError::NotACode)
    } else {
        Design::from_code_in(text)
    })
    .filter(|read| *read != Err(DesignError::NotACode))
}

/// Says so where a game could be read in another way.
fn read_records(text: &str, notices: &mut Notices) -> Result<Vec<Record>, RecordError> {
    let (mut reader, mut records) = (Record::parse_all(text), Vec::new());
    while let Some(record) = reader.next() {
        records.push(record?);
        reader
            .warning()
            .inspect(|warning| notices.tell(Phrase::verbatim(warning)));
    }
    Ok(records)
}
