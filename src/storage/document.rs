//! A small TOML file with a version, which a person may edit.

use std::io;
use std::path::PathBuf;

use inarow_support::{read_text, rewrite_text};
use toml_edit::{DocumentMut, Item, TableLike, TomlError};

use super::{Disk, Earlier, Failure};
use crate::core::{Notices, Phrase, phrase};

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

    /// `problem`, with this file's name.
    pub fn describe(&self, problem: Phrase) -> Phrase {
        phrase!(
            "problem-in",
            place = self.path.display().to_string(),
            problem = problem
        )
    }

    /// A missing file reads as empty, and so does one that cannot be used, which is reported.
    pub fn read(&self, notices: &mut Notices) -> DocumentMut {
        if !self.path.exists() {
            return DocumentMut::new();
        }
        let text = read_text(&self.path, SIZE_LIMIT).map_err(Phrase::verbatim);
        let contents = text.and_then(|text| parse(&text).map_err(|problem| self.describe(problem)));
        contents
            .map_err(|problem| notices.report(problem))
            .unwrap_or_default()
    }

    /// Changes the file as it is by then. One that is damaged or newer is left intact.
    pub fn edit(&self, disk: &Disk, change: impl Fn(&mut DocumentMut) + Send + 'static) {
        let document = self.clone();
        disk.save(self.path.clone(), Earlier::GoFirst, move || {
            if let Some(folder) = document.path.parent() {
                std::fs::create_dir_all(folder).map_err(|error| {
                    Failure::MayPass(document.describe(Phrase::verbatim(error)))
                })?;
            }
            let mut refusal = None;
            let written = rewrite_text(&document.path, SIZE_LIMIT, |text| {
                let mut contents = parse(text).map_err(|problem| {
                    refusal = Some(document.describe(problem));
                    io::ErrorKind::InvalidData
                })?;
                if entry(&contents, "version").is_none() {
                    contents.insert("version", toml_edit::value(VERSION));
                }
                change(&mut contents);
                Ok(contents.to_string())
            });
            written.map_err(|error| match refusal {
                Some(problem) => Failure::Final(problem),
                None => Failure::MayPass(Phrase::verbatim(error)),
            })
        });
    }
}

fn parse(text: &str) -> Result<DocumentMut, Phrase> {
    let contents: DocumentMut = text.parse().map_err(|error: TomlError| {
        let before = text
            .get(..error.span().map_or(0, |span| span.start))
            .unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        phrase!("file-damaged", line = line, cause = error.message().trim())
    })?;
    match entry(&contents, "version").map_or(Some(VERSION), Item::as_integer) {
        Some(VERSION) => Ok(contents),
        Some(newer) if newer > VERSION => Err(phrase!("file-newer", version = newer.to_string())),
        _ => Err(phrase!("file-bad-version", version = VERSION.to_string())),
    }
}

/// `key` in the letter case that `table` has it in, if it has it.
pub fn key_as_written(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(found, _)| found);
    keys.find(|found| found.eq_ignore_ascii_case(key))
        .unwrap_or(key)
        .to_owned()
}

/// The item under `key`, in any letter case.
pub fn entry<'a>(contents: &'a DocumentMut, key: &str) -> Option<&'a Item> {
    contents.get(&key_as_written(contents.as_table(), key))
}
