//! `progress.toml`, version 1, whose ticks were everyone's; and the names in `settings.toml`.

use std::collections::BTreeSet;
use std::path::Path;

use inarow_support::read_text;
use toml_edit::{DocumentMut, Item, TomlError};

use crate::USUAL_NAMES;

pub(super) const SIZE_LIMIT: usize = 1024 * 1024;

#[derive(Default)]
pub(super) struct Ticks {
    pub lessons: BTreeSet<String>,
    pub solved: BTreeSet<String>,
    pub solved_with_help: BTreeSet<String>,
}

/// In any letter case.
fn item<'a>(contents: &'a DocumentMut, key: &str) -> Option<&'a Item> {
    let mut items = contents.iter();
    items.find_map(|(found, item)| found.eq_ignore_ascii_case(key).then_some(item))
}

pub(super) fn parse_ticks(text: &str) -> Result<Ticks, String> {
    let contents: DocumentMut = text.parse().map_err(|error: TomlError| {
        let before = text.get(..error.span().map_or(0, |span| span.start));
        let line = before.unwrap_or_default().matches('\n').count() + 1;
        format!("line {line}: {}", error.message().trim())
    })?;
    match item(&contents, "version").map_or(Some(1), Item::as_integer) {
        Some(1) => {}
        Some(version @ 2..) => return Err(format!("version {version} needs a newer inarow")),
        _ => return Err("version must be 1".into()),
    }
    let list = |key: &str| match item(&contents, key).map(Item::as_array) {
        None => Ok(BTreeSet::new()),
        Some(None) => Err(format!("{key} must be a list")),
        Some(Some(list)) => Ok(list
            .iter()
            .filter_map(|id| Some(id.as_str()?.to_owned()))
            .collect()),
    };
    Ok(Ticks {
        lessons: list("lessons")?,
        solved: list("puzzles")?,
        solved_with_help: list("puzzles_with_help")?,
    })
}

/// Of those who sat first and second. The window reports whatever is wrong with the file.
pub(super) fn seated_names(config: &Path) -> [String; 2] {
    let text = read_text(&config.join("settings.toml"), SIZE_LIMIT).unwrap_or_default();
    let contents: DocumentMut = text.parse().unwrap_or_default();
    [0, 1].map(|seat| {
        let name = item(&contents, ["first_name", "second_name"][seat]).and_then(Item::as_str);
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        name.unwrap_or(USUAL_NAMES[seat]).to_owned()
    })
}
