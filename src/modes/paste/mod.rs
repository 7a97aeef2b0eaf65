//! Opens what is pasted: a design, records or a position.

use bevy::prelude::*;
use inarow_engine::{Design, DesignError, Game, Record, RecordError, Start};

use crate::aids::Study;
use crate::core::{Notices, Phrase, phrase};
use crate::game::wording;
use crate::modes::history::OpenRecords;
use crate::modes::local::StartTrial;
use crate::modes::workshop::OpenDesign;
use crate::ui::Pasted;

/// It is read within a frame. Larger files open with `inarow replay`.
const SIZE_LIMIT: usize = 1024 * 1024;

pub fn plugin(app: &mut App) {
    app.add_observer(open);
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
            Ok(start) => {
                return commands.trigger(Study::of(&Game::from_start(&start), StartTrial(start)));
            }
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
