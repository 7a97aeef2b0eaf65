//! A first guess at a list's headings and names, mostly from what its cells hold. The organiser
//! sees the guess and can change it, so these few hints need not grow.

use std::collections::HashSet;

use super::left_out::{is_comment, is_formula_error};
use super::{Row, tidy_name};

const MOST_TITLE_ROWS: usize = 10;
const NAME_ENDINGS: [&str; 6] = ["name", "names", "nom", "nome", "nombre", "naam"];
const PEOPLE: [&str; 6] = [
    "player",
    "student",
    "entrant",
    "participant",
    "pupil",
    "child",
];
const GIVEN: [&str; 7] = ["first", "given", "fore", "vor", "voor", "ruf", "prén"];
const FAMILY: [&str; 7] = ["last", "sur", "famil", "nach", "achter", "sobre", "apellid"];
const NOT_A_PERSON: [&str; 4] = ["user", "team", "school", "class"];
const NOT_A_PLAYER: [&str; 16] = [
    "parent",
    "guardian",
    "mother",
    "father",
    "contact",
    "emergency",
    "teacher",
    "coach",
    "eltern",
    "erziehung",
    "lehr",
    "padre",
    "madre",
    "tutor",
    "responsable",
    "родител",
];

fn has_word(heading: &str, test: impl Fn(&str) -> bool) -> bool {
    heading
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(test)
}

fn has_word_from(heading: &str, beginnings: &[&str]) -> bool {
    has_word(heading, |word| {
        beginnings.iter().any(|start| word.starts_with(start))
    })
}

/// As "name", "surname" and "Spielername" are, but not "Kaname" or "Venom".
fn is_word_for_name(word: &str) -> bool {
    let mut starts = NAME_ENDINGS.iter().filter_map(|end| word.strip_suffix(end));
    starts.any(|start| start.len() > 3 || ["", "sur", "vor", "ruf", "pre", "cog"].contains(&start))
}

fn is_word_for_people(word: &str) -> bool {
    PEOPLE.contains(&word.trim_end_matches(['s', ':']))
}

fn says_name(cell: &str) -> bool {
    let says = is_word_for_people(&cell.to_lowercase()) || has_word(cell, is_word_for_name);
    says && !cell.contains(is_data) && !is_formula_error(cell)
}

/// Unlike "Nom Chea", who could be an entrant.
fn says_only_name(cell: &str) -> bool {
    let is_known = |word: &str| {
        is_word_for_name(word)
            || is_word_for_people(word)
            || ["", "s", "full", "of", "your", "and"].contains(&word)
            || has_word_from(word, &[GIVEN, FAMILY].concat())
    };
    says_name(cell) && !has_word(cell, |word| !is_known(word))
}

fn is_data(character: char) -> bool {
    character.is_numeric() || character == '@'
}

fn could_be_name(cell: &str) -> bool {
    let name = tidy_name(cell);
    let count = |test: fn(char) -> bool| name.chars().filter(|&c| test(c)).count();
    count(char::is_alphabetic) > count(char::is_numeric)
        && !name.contains('@')
        && !is_formula_error(name)
}

pub(super) fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

/// The share of a column's words that differ. Names repeat little, and classes and schools a lot.
fn variety(rows: &[Row], column: usize) -> f64 {
    let sample = rows.iter().take(30);
    let words = Vec::from_iter(sample.flat_map(|row| row.cell(column).split_whitespace()));
    HashSet::<&&str>::from_iter(&words).len() as f64 / words.len().max(1) as f64
}

fn holds_names(rows: &[Row], column: usize) -> bool {
    mostly(rows, |row| could_be_name(row.cell(column)))
}

/// As in "Lovelace, Ada".
pub(super) fn are_halves_of_names(rows: &[Row]) -> bool {
    mostly(rows, |row| row.filled() == 2)
        && holds_names(rows, 1)
        && holds_names(rows, 2)
        && variety(rows, 2) > 0.6
}

/// How many rows of one cell stand above a table.
pub(super) fn title_rows(rows: &[Row]) -> usize {
    let titles = rows.iter().take_while(|row| row.filled() == 1).count();
    let is_table = mostly(&rows[titles..], |row| row.filled() > 1);
    let has_headings = rows.get(titles).is_some_and(is_headings);
    if is_table && (has_headings || 2 * titles < rows.len()) {
        titles
    } else {
        0
    }
}

pub(super) fn is_headings(row: &Row) -> bool {
    row.cells.iter().any(|cell| says_name(cell))
}

/// The line of the headings, or 0.
pub(super) fn heading_line(rows: &[Row]) -> usize {
    let rows = &rows[title_rows(rows)..];
    // Taking an entrant for the headings would lose all those above too.
    let candidates = (rows.iter().enumerate().take(MOST_TITLE_ROWS)).filter(|&(index, row)| {
        let is_widest = (rows[..index].iter()).all(|above| above.filled() < row.filled());
        is_headings(row) && is_widest || row.cells.iter().any(|cell| says_only_name(cell))
    });
    let top = || candidates.clone().map(|(_, row)| row);
    let named = top().find(|row| row.filled() > 1);
    // In any language, headings are words above a column of numbers or mail addresses.
    let above_data = rows.split_first().filter(|(first, rest)| {
        let has_data = |row: &Row, column| row.cell(column).contains(is_data);
        let mut columns = 1..=first.cells.len().min(50);
        first.filled() > 1
            && !first.cells.iter().any(|cell| cell.contains(is_data))
            && columns.any(|column| {
                !first.cell(column).is_empty() && mostly(rest, |row| has_data(row, column))
            })
    });
    let lone = || top().find(|row| !is_comment(row));
    named
        .or(above_data.map(|(first, _)| first))
        .or_else(lone)
        .map_or(0, |row| row.line)
}

/// The column of names and 0, or the columns of given and family names.
pub(super) fn name_columns(headings: &[String], rows: &[Row]) -> [usize; 2] {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let heading = |column: usize| headings.get(column - 1).map_or("", String::as_str);
    let is_named =
        |column| says_name(heading(column)) && !has_word_from(heading(column), &NOT_A_PERSON);
    let half = |column| [GIVEN, FAMILY].map(|hints| has_word_from(heading(column), &hints));
    let is_one_word = |column| mostly(rows, |row| !tidy_name(row.cell(column)).contains(' '));
    let mut columns = Vec::from_iter((1..=width).filter(|&column| holds_names(rows, column)));
    let is_player = |&column: &usize| !has_word_from(heading(column), &NOT_A_PLAYER);
    if (columns.iter()).any(|column| is_player(column) && is_named(*column)) {
        columns.retain(is_player);
    }
    columns.sort_by_cached_key(|&column| (!is_named(column), variety(rows, column) < 0.6));

    let with_half = |wanted| {
        columns
            .iter()
            .copied()
            .find(|&column| half(column) == wanted)
    };
    let plain = with_half([false; 2]).filter(|&column| is_named(column));
    let contains = |whole, part| mostly(rows, |row| row.cell(whole).contains(row.cell(part)));
    match (with_half([true, false]), plain, with_half([false, true])) {
        (Some(given), _, Some(family)) => [given, family],
        (Some(part), Some(whole), None) | (None, Some(whole), Some(part))
            if contains(whole, part) =>
        {
            [whole, 0]
        }
        // Beside a given name, "Nom" or "Name" is the family name, and the other way round.
        (Some(given), Some(family), None) | (None, Some(given), Some(family)) => [given, family],
        _ => match columns[..] {
            [first, next, ..]
                if is_one_word(first)
                    && next == first + 1
                    && is_named(first) == is_named(next)
                    && variety(rows, next) > 0.6 =>
            {
                [first, next]
            }
            [first, ..] => [first, 0],
            [] => [1, 0],
        },
    }
}

/// A column of other people's names, beside those `taken`.
pub(super) fn other_name_column(
    headings: &[String],
    rows: &[Row],
    taken: [usize; 2],
) -> Option<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    (1..=width).find(|&column| {
        let heading = headings.get(column - 1).map_or("", String::as_str);
        let is_same_person = |row: &Row| {
            let (own, other) = (row.cell(taken[0]), row.cell(column));
            own.contains(other) || other.contains(own)
        };
        let has_full_names = || {
            let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
            let words = |row: &Row| {
                row.cell(column)
                    .split(' ')
                    .filter(|word| is_capitalised(word))
                    .count()
            };
            mostly(rows, |row| words(row) > 1) && variety(rows, column) > 0.6
        };
        !taken.contains(&column)
            && holds_names(rows, column)
            && !has_word_from(heading, &NOT_A_PERSON)
            && !mostly(rows, is_same_person)
            && (says_name(heading) || has_full_names())
    })
}
