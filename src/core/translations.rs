//! Turns phrases into words, through Fluent.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unicode_bidi::{BidiClass, bidi_class};

use super::{Argument, LANGUAGES, Language, Phrase};

#[derive(Resource)]
pub struct Translations {
    pub language: &'static Language,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Translations {
    fn default() -> Translations {
        Translations::new(&LANGUAGES[0])
    }
}

impl Translations {
    pub fn new(language: &'static Language) -> Translations {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code.parse().expect("a language")]);
        // Only names are isolated, in `argument`.
        bundle.set_use_isolating(false);
        for each in [&LANGUAGES[0], language] {
            for source in [each.messages, inarow_online::say::messages(each.code)] {
                let messages =
                    FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
                bundle.add_resource_overriding(
                    messages.expect("the embedded files are valid Fluent"),
                );
            }
        }
        Translations { language, bundle }
    }

    pub fn format(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Verbatim(text) => return text.replace(char::is_control, " "),
            Phrase::Message { id, arguments } => (id, arguments),
        };
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, argument)| match argument {
                Argument::Number(number) => (*name, FluentValue::from(*number)),
                Argument::Case(case) => (*name, FluentValue::from(case.clone())),
                Argument::Phrase(inner) => (*name, FluentValue::from(self.argument(inner))),
            })
            .collect();
        let mut errors = Vec::new();
        let words = pattern.map(|pattern| {
            self.bundle
                .format_pattern(pattern, Some(&arguments), &mut errors)
        });
        debug_assert!(
            words.is_some() && errors.is_empty(),
            "message {id}: {errors:?}"
        );
        words.unwrap_or_else(|| id.clone()).into_owned()
    }

    /// A name that runs against the sentence would otherwise trade places with its neighbours.
    fn argument(&self, phrase: &Phrase) -> String {
        let words = self.format(phrase);
        let runs_leftward = |letter| {
            matches!(
                bidi_class(letter),
                BidiClass::R | BidiClass::AL | BidiClass::RLO | BidiClass::RLE
            )
        };
        match phrase {
            Phrase::Verbatim(_)
                if self.language.is_right_to_left || words.contains(runs_leftward) =>
            {
                format!("\u{2068}{words}\u{2069}")
            }
            _ => words,
        }
    }

    /// As [`format`](Self::format), for a text that stands by itself on screen.
    pub fn paragraph(&self, phrase: &Phrase) -> String {
        // A paragraph runs as its first letter does, which may be a name's.
        let mark = if self.language.is_right_to_left && phrase.id().is_some() {
            "\u{200f}"
        } else {
            ""
        };
        format!("{mark}{}", self.format(phrase))
    }
}
