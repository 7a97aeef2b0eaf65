//! Copying and pasting positions and records.

use bevy::prelude::*;
use inarow_engine::{Design, DesignError, Record, RecordError, Start, Variant};

use super::{OpenDesign, OpenRecords, StartFrom, wording};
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
        _ if let Some(design) = read_design(text) => match design {
            // Over a game it would leave that behind unseen.
            Ok(_) if pasted.1.is_some() => phrase!("paste-design-elsewhere"),
            Ok(design) => return commands.trigger(OpenDesign(design)),
            Err(error) => wording::design_error(&error),
        },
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

/// `None` for a text that is neither a game's code nor a rules file.
fn read_design(text: &str) -> Option<Result<Design, DesignError>> {
    let is_rules_file = text
        .lines()
        .any(|line| line.replace(' ', "").eq_ignore_ascii_case("[[shape]]"));
    Some(if is_rules_file {
        Design::from_toml(text)
    } else {
        Design::from_code(text)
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
