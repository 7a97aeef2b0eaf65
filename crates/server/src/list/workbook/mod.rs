//! The rows of a spreadsheet's own file.
//!
//! Each format is read cell by cell, so memory follows the cells that are filled, wherever they
//! are. calamine can do that only for `.xlsx`: for the others it holds every empty cell up to the
//! furthest stray one.

mod ods;
#[cfg(test)]
mod tests;
mod xls;
mod xlsx;
mod xml;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::ExcelDateTime;
use inarow_online::say;
use inarow_online::wire::Notice;
use zip::ZipArchive;

use super::{List, Row, too_many_rows};
use crate::limits::{LIST_COLUMNS, LIST_ROWS, LIST_SHEETS, LIST_TEXT_BYTES, LIST_UNPACKED_BYTES};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// More than a name with its mail address needs.
const CELL_BYTES: usize = 512;

type Result<T = ()> = std::result::Result<T, Notice>;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// With no sheet chosen, it reads the first that is neither hidden nor empty.
pub(super) fn read(bytes: &[u8], chosen: Option<usize>) -> Result<List> {
    let mut book = Book {
        chosen,
        ..Book::default()
    };
    if bytes.starts_with(COMPOUND_FILE) {
        xls::read(bytes, &mut book)?;
    } else {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        match archive.index_for_name("content.xml") {
            Some(index) => {
                let content = archive.by_index(index).map_err(unreadable)?;
                ods::read(&unpack(content, LIST_UNPACKED_BYTES)?, &mut book)?;
            }
            None => xlsx::read(archive, &mut book)?,
        }
    }
    if chosen.is_none() && book.has_later_sheet {
        book.list.notes.push(say::other_sheets());
    }
    let rows = book.rows.into_iter();
    Ok(List {
        rows: rows.map(|(row, cells)| Row::new(row + 1, cells)).collect(),
        ..book.list
    })
}

/// What is kept of a workbook: the sheets' names, and one sheet's cells.
#[derive(Default)]
struct Book {
    chosen: Option<usize>,
    list: List,
    rows: BTreeMap<usize, Vec<String>>,
    text_bytes: usize,
    /// A visible one, for which the one that was read may be only a cover.
    has_later_sheet: bool,
}

impl Book {
    /// Whether its cells are wanted.
    fn begin_sheet(&mut self, name: &str, is_hidden: bool) -> Result<bool> {
        self.list.sheets.push(inarow_support::excerpt(name));
        let number = self.list.sheets.len();
        if number > LIST_SHEETS {
            return Err(too_large());
        }
        self.has_later_sheet |= !self.rows.is_empty() && !is_hidden;
        let is_default = self.rows.is_empty() && !is_hidden;
        let is_wanted = self.chosen.map_or(is_default, |chosen| chosen == number);
        if is_wanted {
            self.list.sheet = number;
        }
        Ok(is_wanted)
    }

    /// `row` and `column` count from 0.
    fn put(&mut self, row: usize, column: usize, text: &str) -> Result {
        let text = text[..text.floor_char_boundary(CELL_BYTES)].trim();
        if text.is_empty() {
            return Ok(());
        } else if column >= LIST_COLUMNS {
            self.list.is_too_wide = true;
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.to_owned();
        self.text_bytes += text.len();
        if self.rows.len() > LIST_ROWS {
            Err(too_many_rows())
        } else if self.text_bytes > LIST_TEXT_BYTES {
            Err(too_large())
        } else {
            Ok(())
        }
    }
}

/// The size that a zip file states for a part need not be true.
fn unpack(part: impl Read, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut part = part.take(most as u64 + 1);
    part.read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > most {
        return Err(too_large());
    }
    Ok(bytes)
}

fn date(moment: &ExcelDateTime) -> String {
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02}")
}

fn unreadable<Cause>(_: Cause) -> Notice {
    say::list_bad_workbook()
}

fn too_large() -> Notice {
    say::list_too_large()
}
