use std::fmt;

use super::annotation::write_words;
use super::text::{escape, write_result, write_seconds};
use super::{NodeId, Record, Visit, tags, termination};
use crate::{Game, Position, Side, Swap};

/// PGN's width for the lines of moves.
const WIDTH: usize = 79;

/// Ends with a line break. In a file, a blank line follows each game.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let derived = tags_of(&self.game);
        let derived = derived.iter().map(|(name, value)| (*name, value.as_str()));
        let mut all: Vec<_> = derived
            .filter(|(name, _)| self.tag(name).is_none())
            .chain(self.tags())
            .collect();
        all.sort_by_cached_key(|(name, _)| tags::rank(name));
        for (name, value) in all {
            writeln!(f, "[{name} \"{}\"]", escape(value, '"'))?;
        }
        writeln!(f)?;
        let mut column = 0;
        for word in self.words() {
            if column > 0 {
                let fits = column + 1 + word.len() <= WIDTH;
                f.write_str(if fits { " " } else { "\n" })?;
                column = if fits { column + 1 } else { 0 };
            }
            f.write_str(&word)?;
            column += word.len();
        }
        writeln!(f)
    }
}

impl Record {
    /// The pieces of the move text, between which a line may break.
    fn words(&self) -> Vec<String> {
        let (tree, variant) = (&self.tree, self.game.variant());
        let mut words = Vec::new();
        let add_annotated = |words: &mut Vec<String>, mut word: String, node| {
            let annotation = tree.annotation(node);
            let mut glyphs = annotation.glyphs.iter().peekable();
            let joined = glyphs.next_if(|glyph| glyph.judges_move() && !word.is_empty());
            word.extend(joined.and_then(|glyph| glyph.sign()));
            words.extend((!word.is_empty()).then_some(word));
            words.extend(glyphs.map(|glyph| format!("${}", glyph.0)));
            words.extend(annotation.write_comment(variant));
        };
        add_annotated(&mut words, String::new(), NodeId::ROOT);
        let mut previous = None;
        for visit in tree.walk() {
            match visit {
                Visit::Open => {}
                Visit::Close => words.last_mut().expect("it has a move").push(')'),
                Visit::Move(node) => {
                    let (mv, number) = tree.last_move(node).expect("it is not the root");
                    let (first, preface) = (words.len(), &tree.annotation(node).preface);
                    if !preface.is_empty() {
                        words.push(format!("{{{}}}", write_words(variant, preface)));
                    }
                    let word = match previous {
                        Some(Visit::Move(_)) if !number.opens_round => variant.write_move(mv),
                        _ => format!("{number} {}", variant.write_move(mv)),
                    };
                    add_annotated(&mut words, word, node);
                    if previous == Some(Visit::Open) {
                        words[first].insert(0, '(');
                    }
                }
            }
            previous = Some(visit);
        }
        words.push(write_result(self.game.status()).to_owned());
        words
    }
}

fn tags_of(game: &Game) -> Vec<(&'static str, String)> {
    let mut tags = vec![
        ("Variant", game.variant().to_string()),
        ("Result", write_result(game.status()).to_owned()),
    ];
    if game.initial() != Position::new(game.variant()) {
        tags.push(("SetUp", "1".to_owned()));
        tags.push(("FEN", game.initial().to_string()));
    }
    if let Some(control) = game.time_control() {
        let [base, increment] = [control.base(), control.increment()].map(write_seconds);
        tags.push(("TimeControl", format!("{base}+{increment}")));
        let left = Side::BOTH.map(|side| game.remaining(game.seat_of(side)).unwrap_or_default());
        tags.push(("TimeLeft", left.map(write_seconds).join(" ")));
    }
    let reason = game.outcome().map(|outcome| outcome.reason);
    let termination = reason.and_then(termination::write);
    tags.extend(termination.map(|words| ("Termination", words.to_owned())));
    let swap = match game.swap() {
        Swap::Off => None,
        Swap::Undecided => Some("undecided"),
        Swap::Taken => Some("taken"),
        Swap::Declined => Some("declined"),
    };
    tags.extend(swap.map(|word| ("Swap", word.to_owned())));
    tags
}
