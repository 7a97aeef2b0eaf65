//! The rows of a list that was pasted, or saved as CSV.

use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_support::decode_text;
use serde::{Deserialize, Serialize};

use super::left_out::is_comment;
use super::{List, Row, guess, too_many_rows};
use crate::limits::{LIST_COLUMNS, LIST_ROWS};

/// What a line is split at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// A line is one name.
    None,
    /// The names follow each other, with one of the above between them.
    BetweenNames,
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    builder.quoting(unclosed_quote(text).is_none());
    let tidy = |cell: &str| {
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
        cell.trim_matches(is_padding).to_owned()
    };
    let records = builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten();
    let rows = records.map(|record| {
        // The reader's position is before any blank lines that it skipped.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |at| (at.line(), at.byte()));
        let blank = text
            .bytes()
            .skip(byte as usize)
            .take_while(|&byte| byte == b'\n')
            .count();
        Row::new(line as usize + blank, record.iter().map(tidy).collect())
    });
    rows.filter(|row| row.filled() > 0)
        .take(LIST_ROWS + 1)
        .collect()
}

/// The line of a quotation mark that nothing closes.
fn unclosed_quote(text: &str) -> Option<usize> {
    let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
    is_odd(text).then(|| text.lines().position(is_odd).unwrap_or(0) + 1)
}

fn rows(text: &str, separator: Separator) -> Vec<Row> {
    match separator {
        Separator::Tab => split(text, b'\t'),
        Separator::Semicolon => split(text, b';'),
        Separator::Comma => split(text, b','),
        Separator::None => split(text, 0),
        Separator::BetweenNames => {
            let between = ['\t', ';'].into_iter().find(|&c| text.contains(c));
            let rows = split(text, between.unwrap_or(',') as u8).into_iter();
            let cells = rows
                .flat_map(|row| row.cells)
                .filter(|cell| !cell.is_empty());
            let row = |(index, cell)| Row::new(index + 1, vec![cell]);
            cells.take(LIST_ROWS + 1).enumerate().map(row).collect()
        }
    }
}

/// The rarest separator that splits most rows, since a comma is often part of a name.
fn guess_separator(text: &str) -> Separator {
    for separator in [Separator::Tab, Separator::Semicolon, Separator::Comma] {
        let mut rows = rows(text, separator);
        rows.retain(|row| !is_comment(row) || guess::is_headings(row) && row.filled() > 1);
        let heading = guess::heading_line(&rows);
        let has_headings = rows
            .iter()
            .any(|row| row.line == heading && row.cells.len() > 1);
        let wide = rows.iter().filter(|row| row.cells.len() > 1).count();
        if !has_headings && 2 * wide < rows.len() || wide == 0 {
            continue;
        }
        let is_comma = separator == Separator::Comma;
        let is_prose = is_comma && text.matches(',').count() == text.matches(", ").count();
        let has_lone_heading = (rows.iter())
            .take_while(|row| row.cells.len() == 1)
            .any(guess::is_headings);
        return match &rows[..] {
            _ if has_headings => separator,
            [row] if row.filled() > 2 || !is_comma || text.contains('<') => Separator::BetweenNames,
            _ if is_comma && has_lone_heading && !text.contains('@') => Separator::None,
            _ if is_prose && guess::are_halves_of_names(&rows) => Separator::None,
            _ => separator,
        };
    }
    Separator::None
}

pub(super) fn read(bytes: &[u8], separator: Option<Separator>) -> Result<List, Notice> {
    let (text, encoding) = decode_text(bytes);
    if text.contains(['\0', '\u{fffd}']) {
        return Err(say::list_not_text());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let separator = separator.unwrap_or_else(|| guess_separator(&text));
    let mut list = List {
        rows: rows(&text, separator),
        separator: Some(separator),
        ..List::default()
    };
    for row in &mut list.rows {
        list.is_too_wide |= (row.cells.iter().skip(LIST_COLUMNS)).any(|cell| !cell.is_empty());
        row.cells.truncate(LIST_COLUMNS);
    }
    if list.rows.len() > LIST_ROWS {
        return Err(too_many_rows());
    } else if !encoding.name().starts_with("UTF") {
        let name = encoding.name();
        list.notes.push(say::encoding_guessed(name));
    }
    if let Some(line) = unclosed_quote(&text) {
        list.notes.push(say::unclosed_quote(line));
    }
    Ok(list)
}
