//! What the server tells the organiser.
//!
//! The pages translate a sentence by its English, so each is written whole, as one literal, and
//! again as a `said-*` message in `pages/text`. The same holds for the log's lines.

use inarow_online::wire::Notice;
use serde::Serialize;

/// An English sentence, with a code by which a client could say it in another language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Message {
    pub code: &'static str,
    pub text: String,
}

impl Message {
    pub fn new(code: &'static str, text: impl Into<String>) -> Message {
        Message {
            code,
            text: text.into(),
        }
    }
}

/// For a refusal that has no code of its own.
impl From<String> for Message {
    fn from(text: String) -> Message {
        Message::new("refused", text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Message {
        text.to_owned().into()
    }
}

impl From<Notice> for Message {
    fn from(notice: Notice) -> Message {
        notice.text.into()
    }
}
