//! A small TOML file with a version, which a person may edit.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use inarow_support::{printable, read_text, rewrite_text};
use toml_edit::{DocumentMut, Item, TableLike};

use super::Disk;
use crate::ui::Notices;

const VERSION: i64 = 1;
const SIZE_LIMIT: usize = 1024 * 1024;

#[derive(Clone)]
pub struct Document {
    path: PathBuf,
}

impl Document {
    pub fn new(path: PathBuf) -> Document {
        Document { path }
    }

    pub fn describe(&self, problem: impl Display) -> String {
        printable(&format!("{}: {problem}", self.path.display()))
    }

    /// A missing file reads as empty, and so does one that cannot be used, which is reported.
    pub fn read(&self, notices: &mut Notices) -> DocumentMut {
        if !self.path.exists() {
            return DocumentMut::new();
        }
        let text = read_text(&self.path, SIZE_LIMIT).map_err(|error| error.to_string());
        let contents = text.and_then(|text| parse(&text).map_err(|problem| self.describe(problem)));
        contents
            .map_err(|problem| notices.report(problem))
            .unwrap_or_default()
    }

    /// Changes the file as it is by then. One that is damaged or newer is left intact.
    pub fn edit(&self, disk: &Disk, change: impl FnOnce(&mut DocumentMut) + Send + 'static) {
        let rewrite = |text: &str| {
            let mut contents = parse(text).map_err(io::Error::other)?;
            if entry(&contents, "version").is_none() {
                contents.insert("version", toml_edit::value(VERSION));
            }
            change(&mut contents);
            Ok(contents.to_string())
        };
        let document = self.clone();
        disk.write(move || {
            if let Some(folder) = document.path.parent() {
                std::fs::create_dir_all(folder).map_err(|error| document.describe(error))?;
            }
            rewrite_text(&document.path, SIZE_LIMIT, rewrite).map_err(|error| error.to_string())
        });
    }
}

fn parse(text: &str) -> Result<DocumentMut, String> {
    let contents: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let before = text
            .get(..error.span().map_or(0, |span| span.start))
            .unwrap_or_default();
        format!(
            "line {}: {}. The file is left as it is",
            before.matches('\n').count() + 1,
            error.message().trim()
        )
    })?;
    match entry(&contents, "version").map_or(Some(VERSION), Item::as_integer) {
        Some(VERSION) => Ok(contents),
        Some(newer) if newer > VERSION => Err(format!(
            "version {newer} needs a newer inarow. The file is left as it is"
        )),
        _ => Err(format!(
            "version must be {VERSION}. The file is left as it is"
        )),
    }
}

/// `key` in the letter case that `table` has it in, if it has it.
pub fn spelt_in(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(found, _)| found);
    keys.find(|found| found.eq_ignore_ascii_case(key))
        .unwrap_or(key)
        .to_owned()
}

/// The item under `key`, in any letter case.
pub fn entry<'a>(contents: &'a DocumentMut, key: &str) -> Option<&'a Item> {
    contents.get(&spelt_in(contents.as_table(), key))
}
