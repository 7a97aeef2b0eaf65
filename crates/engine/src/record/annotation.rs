//! What a record says about a move, and how that is spelt inside a comment.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{RecordError, text};
use crate::{Cell, Variant};

/// The signs that stand for PGN's numbered glyphs, from `$1` on.
const JUDGEMENTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
/// Those for how the game stands. Of two for one number, the first is shown.
const ASSESSMENTS: [(&str, u8); 14] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
];

/// One of PGN's numbered annotation glyphs: `Glyph(2)` is `$2`, or `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Glyph(pub u8);

impl Glyph {
    /// Whether it is one of `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub fn judges_move(self) -> bool {
        (1..=JUDGEMENTS.len()).contains(&self.0.into())
    }

    /// Its sign, if it has a common one.
    pub fn sign(self) -> Option<&'static str> {
        let mut signs = signs();
        signs.find(|sign| sign.1 == self.0).map(|sign| sign.0)
    }

    /// Reads a sign, or `$` and a number.
    pub(super) fn parse(text: &str) -> Option<Glyph> {
        let number = match text.strip_prefix('$') {
            Some(digits) => digits.parse().ok(),
            None => signs().find(|sign| sign.0 == text).map(|sign| sign.1),
        };
        number.map(Glyph)
    }
}

fn signs() -> impl Iterator<Item = (&'static str, u8)> {
    JUDGEMENTS.into_iter().zip(1..).chain(ASSESSMENTS)
}

/// The colour of a mark on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum MarkColour {
    Green,
    Red,
    Yellow,
    Blue,
}

impl MarkColour {
    /// Every colour.
    pub const ALL: [MarkColour; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    fn letter(self) -> char {
        ['G', 'R', 'Y', 'B'][self as usize]
    }
}

/// What is said about a move, or about the position before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation {
    /// The comment after the move.
    pub comment: String,
    /// The comment before it, which only the first move of a variation has.
    pub preface: String,
    /// In the order of their numbers.
    pub glyphs: Vec<Glyph>,
    /// On the board after the move, written `[%csl Ga1,Rb2]`.
    pub marks: BTreeMap<Cell, MarkColour>,
    /// How long the move took, written `[%emt 0:00:02.5]`.
    pub time: Option<Duration>,
}

impl Annotation {
    /// Reads what stands between a comment's braces. A command that is not understood stays text.
    pub(super) fn parse(variant: Variant, written: &str) -> Annotation {
        let (mut found, mut words, mut rest) = (Annotation::default(), String::new(), written);
        while let Some(start) = rest.find("[%") {
            words += &rest[..start];
            let inner = &rest[start + 2..];
            let end = inner
                .find(['[', ']'])
                .filter(|&end| inner[end..].starts_with(']'));
            rest = match end.filter(|&end| found.take_command(variant, &inner[..end]).is_some()) {
                Some(end) if words.ends_with(' ') => inner[end + 1..].trim_start(),
                Some(end) => &inner[end + 1..],
                None => {
                    words += "[%";
                    inner
                }
            };
        }
        found.comment = text::unescape(&(words + rest)).trim().to_owned();
        found
    }

    fn take_command(&mut self, variant: Variant, command: &str) -> Option<()> {
        match command.split_once(char::is_whitespace)? {
            ("emt", time) => self.time = Some(text::read_clock(time)?),
            ("csl", list) => {
                let marks = list.split([',', ' ']).filter(|mark| !mark.is_empty());
                let marks = marks.map(|mark| read_mark(variant, mark));
                self.marks.extend(marks.collect::<Option<Vec<_>>>()?);
            }
            _ => return None,
        }
        Some(())
    }

    /// The comment that follows the move, with its braces, if there is anything to say.
    pub(super) fn write_comment(&self, variant: Variant) -> Option<String> {
        let marks = (self.marks.iter())
            .map(|(&cell, colour)| format!("{}{}", colour.letter(), variant.cell_name(cell)));
        let marks = Vec::from_iter(marks).join(",");
        let parts = [
            (self.time).map(|time| format!("[%emt {}]", text::write_clock(time))),
            (!marks.is_empty()).then(|| format!("[%csl {marks}]")),
            (!self.comment.is_empty()).then(|| write_words(variant, &self.comment)),
        ];
        let parts = Vec::from_iter(parts.into_iter().flatten());
        (!parts.is_empty()).then(|| format!("{{{}}}", parts.join(" ")))
    }

    /// Adds what `later` says.
    pub(super) fn append(&mut self, later: &Annotation) -> Result<(), RecordError> {
        text::append_comment(&mut self.comment, &later.comment)?;
        self.glyphs.extend(&later.glyphs);
        self.glyphs.sort();
        self.glyphs.dedup();
        self.marks.extend(&later.marks);
        self.time = later.time.or(self.time);
        Ok(())
    }

    /// Moves the preface to the start of the comment.
    pub(super) fn join_preface(&mut self) {
        let preface = std::mem::take(&mut self.preface);
        self.comment = format!("{} {}", preface.trim(), self.comment.trim())
            .trim()
            .to_owned();
    }
}

/// Escapes a person's words, so that they are never read as a command.
pub(super) fn write_words(variant: Variant, words: &str) -> String {
    let escaped = text::escape(words, '}');
    match Annotation::parse(variant, &escaped).comment == words {
        true => escaped,
        false => escaped.replace("[%", "\\u005b%"),
    }
}

fn read_mark(variant: Variant, text: &str) -> Option<(Cell, MarkColour)> {
    let letter = text.chars().next()?.to_ascii_uppercase();
    let colour = MarkColour::ALL
        .into_iter()
        .find(|colour| colour.letter() == letter)?;
    Some((variant.parse_cell_name(&text[1..]).ok()?, colour))
}
