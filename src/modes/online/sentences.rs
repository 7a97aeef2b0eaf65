//! What the server says, as messages of this program.

use inarow_online::say;
use inarow_online::wire::{Notice, Participant};

use crate::core::{Phrase, phrase};

/// A sentence with no code that is known here is quoted as it came.
pub fn sentence(notice: &Notice) -> Phrase {
    let message = || {
        let (code, names) = say::ALL.iter().find(|known| known.0 == notice.code)?;
        names
            .iter()
            .try_fold(Phrase::of("server", code), |message, &name| {
                if let Some(phrase) = notice.phrases.get(name) {
                    return Some(message.with(name, sentence(phrase)));
                }
                let value = notice.args.get(name)?;
                Some(match value.split_once('-').filter(|_| name == "result") {
                    // In one piece, 1-0 would have its 1 beside the loser in Persian.
                    Some((first, second)) => {
                        message.with(name, phrase!("versus", first = first, second = second))
                    }
                    None => message.with(name, value.as_str()),
                })
            })
    };
    message().unwrap_or_else(|| Phrase::verbatim(&notice.text))
}

/// A player's or a game's own `name`, unless a `notice` stands in for it.
pub fn sentence_or(notice: Option<&Notice>, name: &str) -> Phrase {
    notice.map_or_else(|| Phrase::verbatim(name), sentence)
}

pub fn name_of(participant: &Participant) -> Phrase {
    sentence_or(participant.name_notice.as_ref(), &participant.name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Translations;

    #[test]
    fn in_persian_each_side_of_a_result_is_beside_its_player() {
        let notice = say::result_entered("سارا", "1-0", "رضا");
        let persian = Translations::new(crate::core::Language::of("fa").unwrap());
        let text = persian.paragraph(&sentence(&notice));
        let bidi = unicode_bidi::BidiInfo::new(&text, None);
        let drawn = bidi.reorder_line(&bidi.paragraphs[0], 0..text.len());
        assert_eq!(drawn.replace(|it: char| !it.is_ascii_digit(), ""), "01");
    }

    #[test]
    fn a_cause_is_translated_with_its_sentence() {
        let notice = say::name_unfit(say::cause_name_blank());
        let french = Translations::new(crate::core::Language::of("fr").unwrap());
        let text = french.format(&sentence(&notice));
        assert!(text.contains("un nom ne peut pas être vide"), "{text}");
    }
}
