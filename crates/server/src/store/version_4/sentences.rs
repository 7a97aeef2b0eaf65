//! Up to version 3 the database held English sentences. This finds their codes and arguments.

use std::collections::BTreeMap;

use inarow_online::say;
use inarow_online::wire::Notice;

/// Each code with its English as it was then. Those that begin with a name come last.
const TEMPLATES: &str = include_str!("sentences.tsv");

/// A sentence that fits no template is kept as it is.
pub(super) fn recognise(text: &str) -> Notice {
    let mut templates = TEMPLATES.lines().filter_map(|line| line.split_once('\t'));
    let found = templates.find_map(|(code, template)| Some((code, blanks(template, text)?)));
    let Some((code, args)) = found else {
        return say::verbatim(text);
    };
    let is_phrase = |(name, text): &(&String, &String)| {
        *name == "note" || (name.ends_with("result") && *text == "no result")
    };
    let phrases = args.iter().filter(is_phrase);
    let phrases = phrases
        .map(|(name, text)| (name.clone(), recognise(text)))
        .collect();
    say::notice(code, args, phrases)
}

/// Whether `text` can be what filled the blank `name`. Names hold spaces, so that alone cannot tell.
fn fits(name: &str, text: &str) -> bool {
    match name {
        "round" | "board" | "game" | "count" => text.parse::<usize>().is_ok(),
        "result" | "former_result" => ["1-0", "0-1", "1/2-1/2", "0-0", "no result"].contains(&text),
        _ => !text.is_empty(),
    }
}

fn blanks(template: &str, text: &str) -> Option<BTreeMap<String, String>> {
    let Some((words, rest)) = template.split_once('{') else {
        return (template == text).then(BTreeMap::new);
    };
    let ((name, rest), text) = (rest.split_once('}')?, text.strip_prefix(words)?);
    (0..=text.len()).find_map(|end| {
        let (value, after) = text
            .split_at_checked(end)
            .filter(|split| fits(name, split.0))?;
        let mut args = blanks(rest, after)?;
        args.insert(name.to_owned(), value.to_owned());
        Some(args)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_sentences_get_their_codes_whatever_the_names() {
        for notice in [
            say::log_created(),
            say::result_entered("Ana María Li", "0-1", "Bo 2 Wu"),
            say::log_by_hand(1, "Ana Li", "Bo, Jr", 2, "1-0", say::no_result()),
            say::log_forfeit(2, 3, say::one_away("Zoë Li", "Bo Wu")),
            say::log_announced("Ada has withdrawn."),
            say::verbatim("Changed rounds to 4 (was null)."),
        ] {
            assert_eq!(recognise(&notice.text), notice);
        }
    }
}
