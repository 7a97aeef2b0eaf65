//! What the server says, as messages of this program.

use inarow_online::say;
use inarow_online::wire::Notice;

use crate::core::Phrase;

/// A sentence with no code that is known here is quoted as it came.
pub fn sentence(notice: &Notice) -> Phrase {
    let message = || {
        let (code, template) = say::ALL.iter().find(|known| known.0 == notice.code)?;
        let mut names = template.split(['{', '}']).skip(1).step_by(2);
        names.try_fold(Phrase::of("server", code), |message, name| {
            Some(message.with(name, notice.args.get(name)?.as_str()))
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
