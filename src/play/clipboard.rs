//! Copying and pasting positions and records.

use bevy::prelude::*;
use inarow_engine::{Record, RecordError, Start, Variant};

use super::{OpenRecords, StartFrom};
use crate::core::{Notices, Phrase, phrase};

/// It is read within a frame. Larger files open with `inarow replay`.
const SIZE_LIMIT: usize = 1024 * 1024;

pub fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_observer(fetch)
        .add_observer(open);
}

#[derive(Event, Clone)]
pub struct CopyText {
    pub text: String,
    /// The notice that says what was copied.
    pub done: Phrase,
}

/// Opens a record on the clipboard, or else a position or moves of the game given.
#[derive(Event, Clone)]
pub struct Paste(pub Option<Variant>);

#[derive(Event)]
pub struct Pasted(pub String, pub Option<Variant>);

fn copy(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut notices: ResMut<Notices>) {
    notices.tell(match clipboard.set_text(copy.text.clone()) {
        Ok(()) => copy.done.clone(),
        Err(error) => phrase!("copy-failed", cause = error.to_string()),
    });
}

fn fetch(paste: On<Paste>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(Pasted(text.unwrap_or_default(), paste.0));
}

fn open(pasted: On<Pasted>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let text = pasted.0.trim_start_matches('\u{feff}').trim();
    let problem = match pasted.1 {
        _ if text.is_empty() => phrase!("paste-empty"),
        _ if text.len() > SIZE_LIMIT => phrase!("paste-too-large"),
        _ if text.contains('[') => match read_records(text, &mut notices) {
            Ok(records) if records.is_empty() => phrase!("paste-no-game"),
            Ok(records) => return commands.trigger(OpenRecords(records)),
            Err(error) => phrase!("paste-unreadable", cause = error.to_string()),
        },
        Some(variant) => match Start::parse(variant, text) {
            Ok(start) => return commands.trigger(StartFrom(start)),
            Err(error) => phrase!("paste-unreadable", cause = error.to_string()),
        },
        None => phrase!("paste-no-record"),
    };
    notices.tell(problem);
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
