//! From a list's bytes to its rows, and telling the row of headings.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

pub(super) const TITLE_ROWS: usize = 10;
/// Headings, in lower case with only their letters.
const WHOLE: &[&str] = &[
    "name",
    "names",
    "fullname",
    "displayname",
    "player",
    "players",
    "playername",
    "entrant",
    "entrants",
    "participant",
    "participants",
    "participantname",
    "student",
    "students",
    "studentname",
    "yourname",
    "nom",
    "nomcomplet",
    "joueur",
    "nombre",
    "nome",
    "naam",
    "spieler",
    "teilnehmer",
];
const GIVEN: &[&str] = &[
    "first",
    "firstname",
    "givenname",
    "forename",
    "prénom",
    "prenom",
    "vorname",
    "voornaam",
];
const FAMILY: &[&str] = &[
    "last",
    "lastname",
    "familyname",
    "surname",
    "nachname",
    "achternaam",
    "apellido",
    "apellidos",
    "cognome",
];

pub(super) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Empty, or only a rule or a fence, as in text copied from a message.
    fn is_blank(&self) -> bool {
        let text = self.cells.concat();
        text.starts_with("```") || text.chars().all(|c| " -=_,;".contains(c))
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The columns that make up a name, if this is the row of headings.
    pub(super) fn name_columns(&self) -> Option<Vec<usize>> {
        let letters = |cell: &String| {
            cell.to_lowercase()
                .replace(|c: char| !c.is_alphabetic(), "")
        };
        let find = |words: &[&str]| {
            self.cells
                .iter()
                .position(|cell| words.contains(&&*letters(cell)))
        };
        let ends_in_name = |cell: &String| {
            self.filled() > 1 && cell.to_lowercase().ends_with(" name") && cell.len() < 30
        };
        match (find(GIVEN), find(WHOLE), find(FAMILY)) {
            (Some(given), _, Some(family)) => Some(vec![given, family]),
            // Beside a given name, "Nom" or "Name" is the family name; and the other way round.
            (Some(first), Some(last), None) | (None, Some(first), Some(last)) => {
                Some(vec![first, last])
            }
            (given, whole, family) => {
                let any = || self.cells.iter().position(ends_in_name);
                whole
                    .or(given)
                    .or(family)
                    .or_else(any)
                    .map(|column| vec![column])
            }
        }
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err("That is a workbook. Save it as CSV, or copy the names and paste them.".into());
    }
    let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1252.decode(bytes).0,
    };
    if text.contains(['\0', '\u{fffd}']) {
        return Err("That file is not plain text. Save it as CSV in UTF-8.".into());
    }
    Ok(text)
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let tidy = |cell: &str| {
        let cell =
            cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
        cell.strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(cell)
            .to_owned()
    };
    let records = builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten();
    let rows = records.map(|record| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(tidy).collect(),
    });
    rows.filter(|row| !row.is_blank()).collect()
}

/// By the rarest separator that splits most rows: a comma is often part of a name.
pub(super) fn rows_of(text: &str) -> Vec<Row> {
    const NONE: u8 = 0;
    let splits_most =
        |rows: &Vec<Row>| 2 * rows.iter().filter(|row| row.cells.len() > 1).count() >= rows.len();
    let has_headings = |rows: &Vec<Row>| {
        rows.iter()
            .take(TITLE_ROWS)
            .any(|row| row.filled() > 1 && row.name_columns().is_some())
    };
    let mut tries = b"\t;,".iter().map(|&separator| split(text, separator));
    if let Some(rows) = tries.clone().find(has_headings) {
        return rows;
    }
    let lines = split(text, NONE);
    // Under a lone heading, a spreadsheet's one column is copied with its commas bare.
    let is_one_column = !text.contains(['\t', ';', '@'])
        && lines
            .iter()
            .take(TITLE_ROWS)
            .any(|row| row.name_columns().is_some());
    tries
        .find(splits_most)
        .filter(|_| !is_one_column)
        .unwrap_or(lines)
}
