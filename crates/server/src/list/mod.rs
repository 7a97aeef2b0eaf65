//! A list of entrants as a table, with a guess at where the names are for the organiser to check.

mod guess;
mod left_out;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use inarow_online::Name;
use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_support::excerpt;
use serde::{Deserialize, Serialize};

use crate::limits::{LIST_COLUMNS, LIST_ROWS};
use text::Separator;

/// What the organiser has chosen. Whatever is `None` is guessed. Numbers count from 1, and 0 is none.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub sheet: Option<usize>,
    pub separator: Option<Separator>,
    /// The line of the headings.
    pub heading: Option<usize>,
    /// A name is the first column's cell, followed by the second's.
    pub columns: Option<[usize; 2]>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct List {
    /// Every row that is not blank.
    pub rows: Vec<Row>,
    /// A workbook's sheets. Text has none.
    pub sheets: Vec<String>,
    pub sheet: usize,
    pub separator: Option<Separator>,
    pub heading: usize,
    pub columns: [usize; 2],
    /// The names of the rows that have no `left_out`.
    pub names: Vec<String>,
    pub notes: Vec<Notice>,
    /// Whether filled cells beyond the last column were dropped.
    #[serde(skip)]
    is_too_wide: bool,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    pub name: String,
    /// Why the row is not taken for an entrant.
    pub left_out: Option<Notice>,
}

impl Row {
    fn new(line: usize, cells: Vec<String>) -> Row {
        Row {
            line,
            cells,
            ..Row::default()
        }
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// `column` counts from 1.
    fn cell(&self, column: usize) -> &str {
        self.cells
            .get(column.wrapping_sub(1))
            .map_or("", String::as_str)
    }
}

/// Without a list's numbers and bullets, a mail address in brackets, or stray punctuation.
fn tidy_name(text: &str) -> &str {
    let text = match text.split_once('<') {
        Some((name, address)) if address.contains('@') => name,
        _ => text,
    };
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_number.strip_prefix(['.', ')']) {
        Some(rest) if after_number.len() < text.len() && !rest.starts_with(char::is_numeric) => {
            rest
        }
        _ => ["- ", "* ", "•"]
            .iter()
            .find_map(|bullet| text.strip_prefix(bullet))
            .unwrap_or(text),
    };
    let rest = rest.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let inner = rest.trim_matches('"');
    let is_nickname = rest.matches('"').count() == 2 && inner.contains('"');
    if is_nickname { rest } else { inner }
}

fn too_many_rows() -> Notice {
    say::list_too_long(LIST_ROWS)
}

pub(crate) fn read(bytes: &[u8], choices: &Choices) -> Result<List, Notice> {
    let mut list = if workbook::is_workbook(bytes) {
        workbook::read(bytes, choices.sheet)?
    } else {
        text::read(bytes, choices.separator)?
    };
    if list.rows.is_empty() && list.sheets.len() < 2 {
        return Err(say::list_empty());
    } else if list.is_too_wide {
        list.notes.push(say::list_too_wide(LIST_COLUMNS));
    }
    list.heading = choices
        .heading
        .unwrap_or_else(|| guess::heading_line(&list.rows));
    let headings = list.rows.iter().position(|row| row.line == list.heading);
    let first = match (headings, choices.heading) {
        (Some(index), _) => index + 1,
        (None, None) => guess::title_rows(&list.rows),
        (None, Some(_)) => 0,
    };
    let (above, body) = list.rows.split_at_mut(first);
    let headings = headings
        .map(|index| above[index].cells.clone())
        .unwrap_or_default();
    list.columns = choices
        .columns
        .unwrap_or_else(|| guess::name_columns(&headings, body));
    if choices.columns.is_none()
        && let Some(column) = guess::other_name_column(&headings, body, list.columns)
    {
        list.notes.push(say::other_name_column(column));
    }
    let body = left_out::Body::new(body, &headings, list.columns);
    for row in above {
        row.left_out = Some(if row.cells == headings {
            left_out::heading()
        } else {
            say::title_row()
        });
    }
    for row in &mut list.rows {
        let text = list.columns.map(|column| row.cell(column)).join(" ");
        let text = tidy_name(text.trim());
        let name = text.parse::<Name>();
        row.left_out = row.left_out.take().or_else(|| body.left_out(row, text));
        row.name = name.map_or_else(|_| excerpt(text), |name| name.to_string());
        list.names
            .extend(row.left_out.is_none().then(|| row.name.clone()));
        row.cells.iter_mut().for_each(|cell| *cell = excerpt(cell));
    }
    Ok(list)
}
