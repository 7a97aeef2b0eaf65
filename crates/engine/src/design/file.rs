//! The rules file, in TOML.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Range;

use toml_edit::{Document, Item, TableLike, Value};

use super::{Design, DesignError, Shape};
use crate::error::excerpt;
use crate::notation::{name_of, read_name};
use crate::{Goal, Mechanic};

const KEYS: [&str; 11] = [
    "version", "name", "look", "rows", "columns", "mechanic", "tiles", "stones", "neutral", "goal",
    "shape",
];
const SHAPE_KEYS: [&str; 3] = ["picture", "diagonal", "exact"];
const MECHANICS: [(&str, Mechanic); 3] = [
    ("place", Mechanic::Place),
    ("drop", Mechanic::Drop),
    ("turn", Mechanic::PlaceAndTurn),
];
const GOALS: [(&str, Goal); 2] = [("make", Goal::Make), ("avoid", Goal::Avoid)];
const SWITCH: [(&str, bool); 2] = [("true", true), ("false", false)];

fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    let found = words.iter().find(|word| word.1 == meaning);
    found.map_or("", |word| word.0)
}

impl Design {
    /// The text of its rules file, in the earliest version that holds it.
    pub fn to_toml(&self) -> String {
        let tidy = self.tidy();
        let version = tidy.version();
        let mut text = format!("version = {version}\nname = {}\n", Value::from(&self.name));
        if let Some(look) = &self.look {
            text += &format!("look = {}\n", Value::from(look));
        }
        text += &format!(
            "rows = {}\ncolumns = {}\nmechanic = \"{}\"\ngoal = \"{}\"\n",
            self.rows,
            self.columns,
            word_for(&MECHANICS, self.mechanic),
            word_for(&GOALS, self.goal),
        );
        if tidy.tiles != 2 {
            text += &format!("tiles = {}\n", self.tiles);
        }
        if self.stones != 1 {
            text += &format!("stones = {}\n", self.stones);
        }
        if !self.neutral.is_empty() {
            let name = |&(row, column): &(u8, u8)| name_of((row.into(), column.into()), self.rows);
            text += &format!(
                "neutral = {}\n",
                Value::from_iter(self.neutral.iter().map(name))
            );
        }
        for shape in &self.shapes {
            let (picture, diagonal) = (shape.picture(), shape.diagonal);
            text += &format!("\n[[shape]]\npicture = \"{picture}\"\ndiagonal = {diagonal}\n");
            if shape.exact {
                text += "exact = true\n";
            }
        }
        text
    }

    /// Reads and checks the text of a rules file. Keys and words may be in either letter case.
    pub fn from_toml(text: &str) -> Result<Design, DesignError> {
        if text.len() > Design::SIZE_LIMIT {
            return Err(error(
                text,
                None,
                "the rules are larger than the limit of 64 KiB",
            ));
        }
        // Text copied from a web page has no-break spaces.
        let text = &text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
        let document = Document::parse(text.as_str()).map_err(|cause| {
            let message = cause.message().lines().next().unwrap_or_default();
            error(text, cause.span(), format!("this is not TOML: {message}"))
        })?;
        let (table, span) = (document.as_table(), None);
        let top = Section { text, table, span };
        // Checked first, since a later version may have other keys.
        match top.number("version")? {
            // Whoever adds a newer key to an older file means it.
            None | Some(1 | 2) => {}
            Some(0) => return Err(top.fault("version", "version must be 1 or 2")),
            Some(_) => return Err(DesignError::NewerVersion),
        }
        top.check_keys(&KEYS)?;
        let mut design = Design::new(
            top.require("rows", top.number("rows")?)?,
            top.require("columns", top.number("columns")?)?,
            top.require("mechanic", top.choice("mechanic", &MECHANICS)?)?,
        );
        design.name = top.text("name")?.unwrap_or(design.name);
        design.look = top.text("look")?.map(|look| look.to_lowercase());
        design.goal = top.choice("goal", &GOALS)?.unwrap_or(design.goal);
        design.tiles = top.number("tiles")?.unwrap_or(design.tiles);
        design.stones = top.number("stones")?.unwrap_or(design.stones);
        if design.tiles != design.tidy().tiles {
            return Err(top.fault("tiles", "tiles is only for mechanic = \"turn\""));
        }
        design.shapes = top.shapes()?;
        // A cell's name means nothing until the board does.
        design.check_board()?;
        design.neutral = top.neutral(design.rows, design.columns)?;
        design.check()?;
        Ok(design.tidy())
    }
}

fn error(text: &str, span: Option<Range<usize>>, message: impl Display) -> DesignError {
    let line_at = |at: usize| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    DesignError::File {
        line: span.map(|span| line_at(span.start)),
        message: message.to_string(),
    }
}

/// The top of the file, or one shape.
struct Section<'a> {
    text: &'a str,
    table: &'a dyn TableLike,
    span: Option<Range<usize>>,
}

impl<'a> Section<'a> {
    fn get(&self, key: &str) -> Option<&'a Item> {
        let mut entries = self.table.iter();
        let found = entries.find(|(written, _)| written.eq_ignore_ascii_case(key));
        found.map(|(_, item)| item)
    }

    fn fault(&self, key: &str, message: impl Display) -> DesignError {
        let span = self.get(key).and_then(Item::span);
        error(self.text, span.or(self.span.clone()), message)
    }

    /// An unknown key is refused, since a misspelt one would silently give another game.
    fn check_keys(&self, known: &[&str]) -> Result<(), DesignError> {
        let mut seen = Vec::new();
        for (written, _) in self.table.iter() {
            let key = written.to_lowercase();
            let fault = if seen.contains(&key) {
                "is given twice".to_owned()
            } else if known.contains(&&*key) {
                seen.push(key);
                continue;
            } else if KEYS.contains(&&*key) {
                "must come before the first [[shape]]".to_owned()
            } else if SHAPE_KEYS.contains(&&*key) {
                "must come after a line [[shape]]".to_owned()
            } else {
                format!("is not a key: the keys here are {}", known.join(", "))
            };
            return Err(self.fault(written, format!("`{}` {fault}", excerpt(written))));
        }
        Ok(())
    }

    fn require<T>(&self, key: &str, value: Option<T>) -> Result<T, DesignError> {
        value.ok_or_else(|| self.fault(key, format!("the key {key} is missing")))
    }

    /// A value, with or without quotes.
    fn text(&self, key: &str) -> Result<Option<String>, DesignError> {
        let read = |item: &Item| match item.as_value() {
            Some(Value::String(text)) => Ok(text.value().clone()),
            Some(Value::Integer(number)) => Ok(number.value().to_string()),
            Some(Value::Float(number)) => Ok(number.value().to_string()),
            Some(Value::Boolean(switch)) => Ok(switch.value().to_string()),
            _ => Err(self.fault(key, format!("{key} must be one value, not a list or table"))),
        };
        self.get(key).map(read).transpose()
    }

    fn number(&self, key: &str) -> Result<Option<usize>, DesignError> {
        let read = |text: String| {
            let message = format!(
                "{key} must be a whole number above 0, not `{}`",
                excerpt(&text)
            );
            text.trim().parse().map_err(|_| self.fault(key, message))
        };
        self.text(key)?.map(read).transpose()
    }

    fn choice<T: Copy>(&self, key: &str, words: &[(&str, T)]) -> Result<Option<T>, DesignError> {
        let read = |text: String| {
            let found = (words.iter()).find(|word| word.0.eq_ignore_ascii_case(text.trim()));
            found.map(|word| word.1).ok_or_else(|| {
                let words: Vec<&str> = words.iter().map(|word| word.0).collect();
                let (words, text) = (words.join(" or "), excerpt(&text));
                self.fault(key, format!("{key} must be {words}, not `{text}`"))
            })
        };
        self.text(key)?.map(read).transpose()
    }

    /// A list of cells, or one text that has them between spaces or commas.
    fn neutral(&self, rows: usize, columns: usize) -> Result<BTreeSet<(u8, u8)>, DesignError> {
        let texts: Option<Vec<&str>> = match self.get("neutral").map(Item::as_value) {
            None => Some(Vec::new()),
            Some(Some(Value::Array(values))) => values.iter().map(Value::as_str).collect(),
            Some(value) => value.and_then(Value::as_str).map(|text| vec![text]),
        };
        let fault = |message: String| self.fault("neutral", message);
        let texts = texts.ok_or_else(|| fault("write neutral = [\"a1\", \"b2\"]".to_owned()))?;
        let names = texts
            .into_iter()
            .flat_map(|text| text.split([' ', ',', ';']));
        let mut cells = BTreeSet::new();
        for name in names.filter(|name| !name.is_empty()) {
            let (row, column) = read_name(name, rows, columns)
                .map_err(|cause| fault(format!("in neutral, {cause}")))?;
            if !cells.insert((row as u8, column as u8)) {
                return Err(fault(format!("in neutral, {name} is given twice")));
            }
        }
        Ok(cells)
    }

    fn shapes(&self) -> Result<Vec<Shape>, DesignError> {
        let shape = |table: Option<&'a dyn TableLike>, span| {
            let advice = "write [[shape]], and under it picture = \"xxxx\"";
            let table = table.ok_or_else(|| self.fault("shape", advice))?;
            let text = self.text;
            Section { text, table, span }.shape()
        };
        match self.get("shape") {
            None => Ok(Vec::new()),
            Some(Item::ArrayOfTables(tables)) => (tables.iter())
                .map(|table| shape(Some(table), table.span()))
                .collect(),
            Some(Item::Value(Value::Array(values))) => (values.iter())
                .map(|value| {
                    shape(
                        value.as_inline_table().map(|table| table as _),
                        value.span(),
                    )
                })
                .collect(),
            Some(item) => Ok(vec![shape(item.as_table_like(), item.span())?]),
        }
    }

    fn shape(&self) -> Result<Shape, DesignError> {
        self.check_keys(&SHAPE_KEYS)?;
        let picture = self.require("picture", self.text("picture")?)?;
        let diagonal = self.choice("diagonal", &SWITCH)?.unwrap_or(true);
        let exact = self.choice("exact", &SWITCH)?.unwrap_or(false);
        let shape = Shape::from_picture(&picture, diagonal)
            .map_err(|cause| self.fault("picture", format!("in the picture, {cause}")))?;
        Ok(Shape { exact, ..shape })
    }
}
