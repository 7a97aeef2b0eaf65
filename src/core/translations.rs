//! Turns phrases into words, through Fluent.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Phrase};

#[derive(Resource)]
pub struct Translations(FluentBundle<FluentResource>);

impl Default for Translations {
    fn default() -> Translations {
        let source = include_str!("../../assets/text/en.ftl");
        let messages = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
        // The font has no glyphs for Unicode's isolation marks.
        bundle.set_use_isolating(false);
        let added = bundle.add_resource(messages.expect("the embedded file is valid Fluent"));
        added.expect("no message is defined twice");
        Translations(bundle)
    }
}

impl Translations {
    pub fn format(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Verbatim(text) => return text.replace(char::is_control, " "),
            Phrase::Message { id, arguments } => (id, arguments),
        };
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, argument)| match argument {
                Argument::Number(number) => (*name, FluentValue::from(*number)),
                Argument::Phrase(inner) => (*name, FluentValue::from(self.format(inner))),
            })
            .collect();
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let words = pattern.map(|pattern| {
            self.0
                .format_pattern(pattern, Some(&arguments), &mut errors)
        });
        debug_assert!(
            words.is_some() && errors.is_empty(),
            "message {id}: {errors:?}"
        );
        words.unwrap_or_else(|| id.clone()).into_owned()
    }
}
