//! What the server says, as messages of this program.

use inarow_online::say;
use inarow_online::wire::Notice;

use crate::core::{Phrase, phrase};

/// A sentence with no code that is known here is quoted as it came.
pub fn sentence(notice: &Notice) -> Phrase {
    let message = || {
        let (code, template) = say::ALL.iter().find(|known| known.0 == notice.code)?;
        let mut names = template.split(['{', '}']).skip(1).step_by(2);
        names.try_fold(Phrase::of("server", code), |message, name| {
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

/// `plain` is what an older server sends in place of `notice`.
pub fn sentence_or(notice: Option<&Notice>, plain: &str) -> Phrase {
    notice.map_or_else(|| Phrase::verbatim(plain), sentence)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Translations;

    #[test]
    fn in_persian_each_side_of_a_result_is_beside_its_player() {
        let args = [("first", "سارا"), ("result", "1-0"), ("second", "رضا")];
        let notice = Notice {
            code: "result_entered".to_owned(),
            text: String::new(),
            args: args.map(|(name, value)| (name.into(), value.into())).into(),
        };
        let persian = Translations::new(crate::core::Language::of("fa").unwrap());
        let text = persian.paragraph(&sentence(&notice));
        let bidi = unicode_bidi::BidiInfo::new(&text, None);
        let drawn = bidi.reorder_line(&bidi.paragraphs[0], 0..text.len());
        assert_eq!(drawn.replace(|it: char| !it.is_ascii_digit(), ""), "01");
    }

    #[test]
    fn every_sentence_of_the_server_has_a_message_with_the_same_words() {
        for (code, template) in say::ALL {
            let args = template
                .split(['{', '}'])
                .skip(1)
                .step_by(2)
                .map(|name| (name.to_owned(), format!("<{name}>")))
                .collect();
            let notice = Notice {
                code: code.to_string(),
                text: String::new(),
                args,
            };
            assert_eq!(
                Some(Translations::default().format(&sentence(&notice))),
                say::english(code, &notice.args)
            );
        }
    }
}
