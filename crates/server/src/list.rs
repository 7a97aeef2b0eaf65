//! Finding the entrants' names in a list that was pasted, or saved from a spreadsheet.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};
use inarow_online::Name;
use inarow_players::excerpt;
use serde::Serialize;

const TITLE_ROWS: usize = 10;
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

#[derive(Debug, Default, Serialize)]
pub(crate) struct List {
    pub names: Vec<String>,
    /// What was guessed or left out, for the organiser to check.
    pub notes: Vec<String>,
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Empty, or only a rule or a fence, as in text copied from a message.
    fn is_blank(&self) -> bool {
        let text = self.cells.concat();
        text.starts_with("```") || text.chars().all(|c| " -=_,;".contains(c))
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The columns that make up a name, if this is the row of headings.
    fn name_columns(&self) -> Option<Vec<usize>> {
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

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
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
fn rows_of(text: &str) -> Vec<Row> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_gives_the_same_names() {
        let utf16 = "\u{feff}Name\tRoom\r\nZoë Li\t1\r\nJosé Díaz\t2".encode_utf16();
        let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
        let texts = [
            "Zoë Li\nJosé Díaz",
            "\u{feff}NAME\r\n  Zoe\u{308}  Li \r\n\r\nJosé Díaz\r\n",
            "Faculty Cup, 2026\nName\rZoë Li\rJosé Díaz",
            "sep=;\nFaculty Cup;;\n;;\nNo;E-mail;Full name\n1;z@x.org;Zoë Li\n2;j@x.org;José Díaz",
            "Last name,First name,Unit\nLi,Zoë,\"Maths, pure\"\nDíaz,José,Law",
            "```csv\nName,\n-----\nZoë Li,\nJosé Díaz,\n```",
            "Nom;Prénom\nLi;Zoë\nDíaz;José",
            "Entrants\n1\tZoë Li\tLaw\n2\tJosé Díaz\tLaw",
            "Zoë,Li,z@x.org\nJosé,Díaz,j@x.org",
            "\"Zoë Li\",Law\n\"José Díaz\",Law",
        ];
        let windows: &[u8] = b"Name;Room\nZo\xeb Li;1\nJos\xe9 D\xedaz;2";
        for bytes in texts
            .map(str::as_bytes)
            .into_iter()
            .chain([&utf16, windows])
        {
            let shown = String::from_utf8_lossy(bytes);
            assert_eq!(
                read(bytes).unwrap().names,
                ["Zoë Li", "José Díaz"],
                "{shown}"
            );
        }
    }

    #[test]
    fn a_comma_in_a_name_is_kept() {
        assert_eq!(
            read(b"Ada\nKing, Jr.\nBo").unwrap().names,
            ["Ada", "King, Jr.", "Bo"]
        );
        assert_eq!(read(b"Name;Unit\nLi, Zoe;Law").unwrap().names, ["Li, Zoe"]);
        assert_eq!(
            read(b"Name\nLi, Zoe\nKing, Ada\nWu, Bo").unwrap().names[0],
            "Li, Zoe"
        );
    }

    #[test]
    fn what_cannot_be_read_says_why() {
        let error = |bytes: &[u8]| read(bytes).unwrap_err();
        assert!(error(b"PK\x03\x04").contains("Save it as CSV"));
        assert!(error(b"Name\n\n").contains("no names"));
        assert!(error(format!("Ada\n{}", "x".repeat(99)).as_bytes()).starts_with("Line 2"));
        assert_eq!(
            read(b"Name,Unit\n,Law\nBo,Art").unwrap().notes[1],
            "Line 2 has no name."
        );
    }
}
