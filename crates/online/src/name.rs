//! Players' names.

use std::fmt;
use std::str::FromStr;

use inarow_support::single_spaced;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// A tidy name: composed accents, single spaces, and nothing that steers or hides text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be blank")]
    Blank,
    #[error("a name has at most {} characters", Name::LIMIT)]
    TooLong,
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    /// The most characters in a name.
    pub const LIMIT: usize = 60;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only in letter case, width or invisible marks.
    pub fn key(&self) -> String {
        let seen = self.0.chars().filter(|&c| !shapes_its_neighbours(c));
        let folded: String = seen.nfkc().flat_map(char::to_lowercase).collect();
        single_spaced(&folded)
    }

    /// Whether anything of it would show on a screen. New names must; stored ones need not.
    pub fn is_visible(&self) -> bool {
        self.0.chars().any(has_ink)
    }

    /// Names that share either key look alike, as "Bill" and "BiII" do, or a Latin and a Cyrillic
    /// "Ana". The keys are Unicode's skeletons of the name as written, and in lower case.
    pub fn look_alike_keys(&self) -> [String; 2] {
        let shows =
            |&c: &char| has_ink(c) || c == ' ' || (is_combining_mark(c) && !is_blank_mark(c));
        let written = single_spaced(&String::from_iter(self.0.nfkc().filter(shows)));
        [
            ("written ", written.clone()),
            ("lower ", written.to_lowercase()),
        ]
        .map(|(kind, text)| kind.chars().chain(skeleton(&text)).collect())
    }
}

/// Letters, digits, punctuation, symbols and emoji.
fn has_ink(character: char) -> bool {
    let is_symbol = matches!(character, '!'..='~' | '¡'..='¿' | '×' | '÷' | '\u{2010}'..='\u{2027}'
        | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    is_symbol || (character.is_alphanumeric() && !is_combining_mark(character))
}

fn is_blank_mark(character: char) -> bool {
    shapes_its_neighbours(character) || matches!(character, '\u{17b4}' | '\u{17b5}')
}

/// Joiners and selectors, which some scripts and emoji need.
fn shapes_its_neighbours(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

/// Marks of direction and blanks, which come along unseen when text is pasted.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}'
        | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{feff}' | '\u{ffa0}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        let visible: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
        let name = Name(single_spaced(&visible));
        if name.0.chars().any(char::is_control) {
            Err(NameError::Control)
        } else if name.0.chars().count() > Name::LIMIT {
            Err(NameError::TooLong)
        } else if name.key().is_empty() {
            Err(NameError::Blank)
        } else {
            Ok(name)
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_share_a_key() {
        let key = |text: &str| text.parse::<Name>().unwrap().key();
        for text in [" ZOË\u{a0} Li", "Zoe\u{308} Li", "Ｚoë L\u{200d}i\u{202e}"] {
            assert_eq!(key(text), "zoë li", "{text:?}");
        }
        assert_ne!(key("Zoe Li"), key("Zoë Li"));
    }

    #[test]
    fn look_alikes_are_found_across_scripts() {
        let alike = |a: &str, b: &str| {
            let [a, b] = [a, b].map(|text| text.parse::<Name>().unwrap().look_alike_keys());
            a.iter().any(|key| b.contains(key))
        };
        for (a, b) in [
            ("Bill", "BiII"),
            ("Ana", "\u{410}na"),
            ("Ian", "\u{456}an"),
            ("Bo", "B\u{1d173}o\u{17b4}"),
        ] {
            assert!(alike(a, b), "{b}");
        }
        for (a, b) in [
            ("Ian", "Lan"),
            ("Zoe", "Zoë"),
            ("Bot 1", "Bot 10"),
            ("किरण", "करण"),
        ] {
            assert!(!alike(a, b), "{b}");
        }
    }

    #[test]
    fn a_name_of_marks_and_blanks_is_not_visible() {
        let is_visible = |text: &str| text.parse::<Name>().unwrap().is_visible();
        assert!(
            ![
                "\u{17b4}",
                "\u{1d173}",
                "\u{301}\u{301}",
                "\u{fff9}",
                "\u{1d159}"
            ]
            .into_iter()
            .any(is_visible)
        );
        assert!(["李", "🦊", "?", "عمر"].into_iter().all(is_visible));
    }

    #[test]
    fn bad_names_say_why() {
        let error = |text: &str| text.parse::<Name>().unwrap_err();
        assert_eq!(error(" \u{200d}\u{3164}"), NameError::Blank);
        assert_eq!(error("a\u{1b}[2J"), NameError::Control);
        assert_eq!(error(&"é".repeat(Name::LIMIT + 1)), NameError::TooLong);
        assert!("é".repeat(Name::LIMIT).parse::<Name>().is_ok());
    }
}
