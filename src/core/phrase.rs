//! Text for a player to read: a message of `assets/text/en.ftl` with its arguments.

use std::borrow::Cow;

use bevy::prelude::*;
use inarow_engine::Variant;

/// `phrase!("result-win", winner = name)`. With no arguments it can stand in a static.
macro_rules! phrase {
    ($id:literal) => {
        $crate::core::Phrase::Message {
            id: ::std::borrow::Cow::Borrowed($id),
            arguments: Vec::new(),
        }
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::core::Phrase::Message {
            id: ::std::borrow::Cow::Borrowed($id),
            arguments: vec![$((stringify!($name), $crate::core::Argument::from($value))),+],
        }
    };
}
pub(crate) use phrase;

/// No string converts to it unasked, so that no English can reach the screen from the code.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Phrase {
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// A name, a move, a symbol, or what a server or the system said.
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(usize),
    /// Picks one of a message's variants, and is not shown.
    Case(String),
    Phrase(Phrase),
}

impl Phrase {
    pub const EMPTY: Phrase = Phrase::Verbatim(String::new());

    pub fn verbatim(text: impl ToString) -> Phrase {
        Phrase::Verbatim(text.to_string())
    }

    /// `text`, ending in an ellipsis if it has more than `limit` characters.
    pub fn at_most(text: &str, limit: usize) -> Phrase {
        match text.char_indices().nth(limit) {
            Some((end, _)) => Phrase::Verbatim(format!("{}…", &text[..end])),
            None => Phrase::verbatim(text),
        }
    }

    /// The message `family-member`, such as `setting-volume`.
    pub fn of(family: &str, member: &str) -> Phrase {
        Phrase::Message {
            id: format!("{family}-{member}").into(),
            arguments: Vec::new(),
        }
    }

    /// A game's name. A design has the one that its maker gave it, with a warning if that is another game's.
    pub fn game(variant: Variant) -> Phrase {
        if variant.is_built_in() || variant.is_preset() {
            Phrase::of("game", variant.id())
        } else if let Some(twist) = inarow_coach::twist_id(variant) {
            Phrase::of("twist", twist)
        } else if inarow_online::say::marked_name(variant).is_some() {
            // The warning comes first, so that shortening a long name keeps it.
            phrase!("with-other-rules", name = variant.design().name)
        } else {
            Phrase::verbatim(variant.name())
        }
    }

    /// Short facts on one line.
    pub fn list(facts: impl IntoIterator<Item = Phrase>) -> Phrase {
        let joined = facts
            .into_iter()
            .reduce(|first, second| phrase!("list", first = first, second = second));
        joined.unwrap_or_default()
    }

    /// Adds an argument to a message.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Phrase {
        if let Phrase::Message { arguments, .. } = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    /// Adds an argument that picks one of its variants.
    pub fn in_case(self, name: &'static str, case: impl ToString) -> Phrase {
        self.with(name, Argument::Case(case.to_string()))
    }

    pub fn id(&self) -> Option<&Cow<'static, str>> {
        match self {
            Phrase::Message { id, .. } => Some(id),
            Phrase::Verbatim(_) => None,
        }
    }
}

impl Default for Phrase {
    fn default() -> Phrase {
        Phrase::EMPTY
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Argument {
        Argument::Number(number)
    }
}

impl From<u8> for Argument {
    fn from(number: u8) -> Argument {
        Argument::Number(number.into())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Argument {
        Argument::Phrase(phrase)
    }
}

impl From<&Phrase> for Argument {
    fn from(phrase: &Phrase) -> Argument {
        phrase.clone().into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Phrase::Verbatim(text).into()
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        text.to_owned().into()
    }
}
