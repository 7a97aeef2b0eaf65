//! The rows of a spreadsheet's own file.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Sheets};

use super::{List, Row, too_many_rows};
use crate::limits::{LIST_COLUMNS, LIST_ROWS};
use crate::message::Message;

/// `.xlsx` and `.ods` are zip files, and `.xls` is a compound file.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

fn unreadable<Cause>(_: Cause) -> Message {
    let text = "That is no workbook that can be read, or it has a password. Save it as CSV, or paste the names.";
    Message::new("list_bad_workbook", text)
}

fn rows(workbook: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, Message> {
    let mut rows: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    let mut put = |row: usize, column: usize, value: &Data| {
        let text = match value {
            Data::DateTime(_) => "(a date)".to_owned(),
            other => other.to_string().trim().to_owned(),
        };
        if !text.is_empty() {
            // One column beyond the limit is kept, so that the list says it was cut.
            let (cells, column) = (rows.entry(row + 1).or_default(), column.min(LIST_COLUMNS));
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if rows.len() > LIST_ROWS {
            Err(too_many_rows())
        } else {
            Ok(())
        }
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, since a range holds every empty cell up to the furthest stray one.
        let mut cells = xlsx.worksheet_cells_reader(sheet).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            put(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            )?;
        }
    } else {
        let range = workbook.worksheet_range(sheet).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(rows
        .into_iter()
        .map(|(line, cells)| Row::new(line, cells))
        .collect())
}

/// With no sheet chosen, it reads the first that is not empty.
pub(super) fn read(bytes: &[u8], chosen: Option<usize>) -> Result<List, Message> {
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut list = List {
        sheets: workbook.sheet_names(),
        ..List::default()
    };
    for (sheet, name) in (1..).zip(&list.sheets) {
        if chosen.map_or(list.rows.is_empty(), |chosen| chosen == sheet) {
            (list.sheet, list.rows) = (sheet, rows(&mut workbook, name)?);
        }
    }
    Ok(list)
}
