//! Words, fitted for the screen.

use inarow_engine::Side;

/// `text` on one line, cut to `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    if text.chars().count() <= most {
        printable.collect()
    } else {
        printable
            .take(most.saturating_sub(1))
            .chain(['…'])
            .collect()
    }
}

/// `1 win`, `2 wins`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// After the marks on its pieces.
pub fn side_name(side: Side) -> &'static str {
    ["crosses", "rings"][side.index()]
}
