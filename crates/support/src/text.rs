//! Untrusted text, made safe to print.

use std::fmt::Display;
use std::io::{self, Write};

/// `text` on one line, with control and direction-changing characters escaped.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The [`printable`] start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 120;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Writes one [`printable`] line to stderr. Unlike `eprintln!`, it survives a closed pipe.
pub fn note(message: impl Display) {
    let line = format!("{}\n", printable(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}
