//! The tags of a record.

use super::{RecordError, text};
use crate::error::excerpt;

/// The version of the format. A record without the tag `RecordVersion` is of version 1.
pub(super) const VERSION: u64 = 1;

const TAG_LIMIT: usize = 128;
const NAME_LIMIT: usize = 255;

/// The tags that the format knows, in the order of writing, and whether each comes from the game.
/// PGN requires the first seven to come first.
const KNOWN: [(&str, bool); 15] = [
    ("Event", false),
    ("Site", false),
    ("Date", false),
    ("Round", false),
    ("White", false),
    ("Black", false),
    ("Result", true),
    ("Variant", true),
    ("SetUp", true),
    ("FEN", true),
    ("TimeControl", true),
    ("TimeLeft", true),
    ("Termination", true),
    ("Swap", true),
    ("RecordVersion", true),
];

/// Where a tag is written. Unknown ones come last.
pub(super) fn rank(name: &str) -> usize {
    let is_it = |(known, _): &(&str, bool)| known.eq_ignore_ascii_case(name);
    KNOWN.iter().position(is_it).unwrap_or(KNOWN.len())
}

pub(super) fn is_derived(name: &str) -> bool {
    KNOWN.get(rank(name)).is_some_and(|&(_, derived)| derived)
}

pub(super) fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Names and values, in the order of writing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    fn find(&self, name: &str) -> Option<usize> {
        self.iter()
            .position(|(other, _)| other.eq_ignore_ascii_case(name))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| &*self.0[index].1)
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<String> {
        self.find(name).map(|index| self.0.remove(index).1)
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        if !(1..=NAME_LIMIT).contains(&name.len()) || !name.chars().all(is_name_character) {
            let name = excerpt(name);
            let message = format!("`{name}` is not a tag's name: use letters, digits and _");
            return Err(RecordError::new(message));
        }
        text::check_length("a tag's value", value)?;
        if let Some(index) = self.find(name) {
            self.0[index].1 = value.to_owned();
            return Ok(());
        }
        let place = rank(name);
        let known = self.0.partition_point(|tag| rank(&tag.0) < KNOWN.len());
        if place == KNOWN.len() && self.0.len() - known == TAG_LIMIT {
            let message = format!("a game has more than the limit of {TAG_LIMIT} further tags");
            return Err(RecordError::new(message));
        }
        let name = KNOWN.get(place).map_or(name, |&(known, _)| known);
        let index = self.0.partition_point(|tag| rank(&tag.0) <= place);
        self.0.insert(index, (name.to_owned(), value.to_owned()));
        Ok(())
    }
}
