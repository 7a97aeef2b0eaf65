//! The tag `Termination`, which says why a game ended off the board.

use crate::{Reason, Status};

/// Stored records have these words alone, and other programs' have them in sentences.
/// Time comes first, because of "time forfeit".
const WORDS: [(&str, Reason); 4] = [
    ("time", Reason::Time),
    ("resignation", Reason::Resignation),
    ("forfeit", Reason::Forfeit),
    ("agreement", Reason::Agreement),
];

/// One of PGN's own values. `None` for an ending on the board.
pub(super) fn write(reason: Reason) -> Option<&'static str> {
    match reason {
        Reason::Time => Some("time forfeit"),
        Reason::Forfeit => Some("rules infraction"),
        Reason::Resignation | Reason::Agreement => Some("normal"),
        _ => None,
    }
}

/// `text` is in lower case.
pub(super) fn read(text: &str, result: Status) -> Reason {
    match WORDS.iter().find(|word| text.contains(word.0)) {
        Some(&(_, reason)) => reason,
        None if ["abandoned", "rules infraction"].contains(&text) => Reason::Forfeit,
        None if result == Status::Drawn => Reason::Agreement,
        None => Reason::Resignation,
    }
}

/// Whether what [`write`] gives says all that `text` does.
pub(super) fn can_be_rewritten(text: &str, result: Status) -> bool {
    let reason = read(text, result);
    write(reason).is_some_and(|written| {
        (text == written || WORDS.contains(&(text, reason))) && read(written, result) == reason
    })
}
