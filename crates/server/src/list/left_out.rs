//! Why a row below the headings is not taken for an entrant. The organiser can still tick it.

use inarow_online::Name;
use inarow_online::say;
use inarow_online::wire::Notice;

use super::Row;
use super::guess::mostly;

const PLACEHOLDERS: [&str; 3] = ["n/a", "tba", "tbd"];
const TOTALS: [&str; 22] = [
    "total",
    "totals",
    "subtotal",
    "grand",
    "sum",
    "count",
    "average",
    "summe",
    "gesamt",
    "insgesamt",
    "gesamtergebnis",
    "anzahl",
    "somme",
    "suma",
    "totale",
    "totaal",
    "итого",
    "всего",
    "合计",
    "总计",
    "جمع",
    "مجموع",
];
/// A cell that lies this many blank rows below the list is taken for a slip.
const WIDE_GAP: usize = 100;

pub(super) fn heading() -> Notice {
    say::heading_row()
}

/// As `#N/A`, in any language, or LibreOffice's `Err:502`.
pub(super) fn is_formula_error(cell: &str) -> bool {
    let is_code = |rest: &str| {
        rest.contains(char::is_uppercase) && !rest.contains(|c: char| c.is_lowercase() || c == ' ')
    };
    cell.strip_prefix('#').is_some_and(is_code)
        || (cell.strip_prefix("Err:")).is_some_and(|number| number.parse::<u16>().is_ok())
}

fn first_cell(row: &Row) -> &str {
    let mut cells = row.cells.iter();
    cells.find(|cell| !cell.is_empty()).map_or("", |cell| cell)
}

/// A comment, but not a numbered entrant, as in "#1 Ada".
pub(super) fn is_comment(row: &Row) -> bool {
    let text = first_cell(row);
    let after_sign = text.strip_prefix('#').map(str::trim_start);
    text.starts_with("//")
        || after_sign.is_some_and(|rest| !rest.starts_with(char::is_numeric))
            && !is_formula_error(text)
}

fn is_prose(row: &Row) -> bool {
    let text = first_cell(row);
    let words = text.split_whitespace();
    let plain_words = words.filter(|word| word.starts_with(char::is_lowercase));
    let is_sentence = text.starts_with(|c: char| !c.is_lowercase()) && plain_words.count() > 3;
    is_comment(row) || text.ends_with([':', '：']) || text.contains(": ") || is_sentence
}

fn is_mail_address(name: &str) -> bool {
    let domain = name.split_once('@').map_or("", |(_, domain)| domain);
    domain.contains('.') && !name.contains(' ')
}

fn is_total(name: &str) -> bool {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphabetic());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    // "Sum" and "Grand" begin names too.
    let first = words.first();
    first == Some(&"total") || first.is_some() && words.iter().all(|word| TOTALS.contains(word))
}

/// What the rows have in common, against which one stands out.
pub(super) struct Body<'a> {
    headings: &'a [String],
    columns: [usize; 2],
    has_lettered_names: bool,
    /// The line on which the notes under the list begin.
    notes: usize,
    /// The line of a last row that lies far below the others.
    stray: usize,
}

impl<'a> Body<'a> {
    pub fn new(rows: &[Row], headings: &'a [String], columns: [usize; 2]) -> Body<'a> {
        let gap = |index: usize| rows[index].line - rows[index - 1].line - 1;
        let last_block = (1..rows.len()).rfind(|&index| gap(index) > 0);
        let notes = last_block.filter(|&index| {
            let (list, block) = rows.split_at(index);
            let is_table = mostly(list, |row| row.filled() > 1);
            is_table && is_prose(&block[0]) && block.iter().all(|row| row.filled() == 1)
        });
        let stray = last_block.filter(|&index| index + 1 == rows.len() && gap(index) >= WIDE_GAP);
        Body {
            headings,
            columns,
            has_lettered_names: mostly(rows, |row| {
                row.cell(columns[0]).contains(char::is_alphabetic)
            }),
            notes: notes.map_or(usize::MAX, |index| rows[index].line),
            stray: stray.map_or(0, |index| rows[index].line),
        }
    }

    pub fn left_out(&self, row: &Row, name: &str) -> Option<Notice> {
        let cells = self.columns.map(|column| row.cell(column));
        let is_number = name.chars().all(|c| c.is_numeric() || " .,:/-".contains(c));
        if row.cells == self.headings {
            Some(heading())
        } else if cells.into_iter().any(is_formula_error) {
            Some(say::formula_error())
        } else if is_total(name) {
            Some(say::total_row())
        } else if row.line >= self.notes || is_comment(row) || row.filled() == 1 && is_prose(row) {
            Some(say::note_row())
        } else if name.starts_with("```")
            || name.chars().all(|c| " -=_".contains(c))
            || PLACEHOLDERS.contains(&&*name.to_lowercase())
            || is_mail_address(name)
            || is_number && self.has_lettered_names
        {
            Some(say::no_name())
        } else if row.line == self.stray {
            Some(say::stray_row())
        } else if name.lines().count() > 2 || name.contains('\n') && name.contains(['\t', ';', ','])
        {
            Some(say::several_lines(row.line))
        } else {
            let cause = name.parse::<Name>().err()?;
            Some(say::unfit_row(say::name_cause(cause)))
        }
    }
}
