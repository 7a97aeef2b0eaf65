//! Finding the entrants' names in a list that was pasted, or saved from a spreadsheet.

mod rows;
#[cfg(test)]
mod tests;

use inarow_online::Name;
use inarow_support::excerpt;
use serde::Serialize;

use rows::{Row, TITLE_ROWS, decode, rows_of};

#[derive(Debug, Default, Serialize)]
pub(crate) struct List {
    pub names: Vec<String>,
    /// What was guessed or left out, for the organiser to check.
    pub notes: Vec<String>,
}

/// With no headings: the first column of words, and the next too if both hold half a name.
fn guess_columns(rows: &[Row]) -> Vec<usize> {
    let mostly = |column: usize, test: &dyn Fn(&str) -> bool| {
        2 * rows.iter().filter(|row| test(row.cell(column))).count() > rows.len()
    };
    let is_words = |cell: &str| {
        let count = |test: fn(char) -> bool| cell.chars().filter(|&c| test(c)).count();
        count(char::is_alphabetic) > count(char::is_numeric) && !cell.contains('@')
    };
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .unwrap_or(0)
        .min(50);
    let first = (0..width)
        .find(|&column| mostly(column, &is_words))
        .unwrap_or(0);
    if mostly(first, &|cell| !cell.contains(' ')) && mostly(first + 1, &is_words) {
        return vec![first, first + 1];
    }
    vec![first]
}

pub(crate) fn read(bytes: &[u8]) -> Result<List, String> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    let mut rows = rows_of(&text);
    let mut list = List::default();
    let is_table = 2 * rows.iter().filter(|row| row.filled() > 1).count() > rows.len();
    let mut candidates = rows.iter().take(TITLE_ROWS).enumerate();
    let headings = candidates.find_map(|(index, row)| {
        Some((
            index,
            row.name_columns()
                .filter(|_| !is_table || row.filled() > 1)?,
        ))
    });
    let titles = match &headings {
        Some((index, _)) => *index,
        None if is_table => rows.iter().take_while(|row| row.filled() == 1).count(),
        None => 0,
    };
    for row in rows.drain(..titles) {
        list.notes.push(format!(
            "Left out the title \"{}\".",
            excerpt(&row.cells.concat())
        ));
    }
    let columns = match headings {
        Some((_, columns)) => {
            let headings = rows.remove(0);
            rows.retain(|row| row.cells != headings.cells);
            columns
        }
        None => {
            if is_table {
                let note = "No heading says Name. If the first name above is a heading, delete it.";
                list.notes.push(note.to_owned());
            }
            guess_columns(&rows)
        }
    };
    if rows.iter().any(|row| row.filled() > columns.len()) {
        let numbers: Vec<String> = columns
            .iter()
            .map(|column| (column + 1).to_string())
            .collect();
        list.notes.push(format!(
            "Took the names from column {}.",
            numbers.join(" and ")
        ));
    }
    for row in &rows {
        let text = Vec::from_iter(columns.iter().map(|&column| row.cell(column))).join(" ");
        match text.trim_end_matches([',', ';']).parse::<Name>() {
            Ok(name) => list.names.push(name.to_string()),
            Err(_) if text.trim().is_empty() => {
                list.notes.push(format!("Line {} has no name.", row.line))
            }
            Err(cause) => {
                return Err(format!(
                    "Line {}, \"{}\": {cause}.",
                    row.line,
                    excerpt(text.trim())
                ));
            }
        }
    }
    if list.names.is_empty() {
        return Err("The list has no names.".into());
    }
    Ok(list)
}
