//! What is on screen, by message and by id, whatever the language.

use bevy::prelude::*;

use super::driver::Driver;
use crate::core::{Argument, Phrase, Screen};
use crate::ui::{Widget, area};

/// `phrase`, and the phrases in its arguments.
fn with_nested(phrase: &Phrase) -> Vec<Phrase> {
    let mut all = vec![phrase.clone()];
    if let Phrase::Message { arguments, .. } = phrase {
        for (_, argument) in arguments {
            if let Argument::Phrase(inner) = argument {
                all.extend(with_nested(inner));
            }
        }
    }
    all
}

/// Whether `shown` is the message `wanted`, with at least its arguments.
pub fn matches(shown: &Phrase, wanted: &Phrase) -> bool {
    match (shown, wanted) {
        (
            Phrase::Message { id, arguments },
            Phrase::Message {
                id: wanted_id,
                arguments: wanted,
            },
        ) => id == wanted_id && wanted.iter().all(|argument| arguments.contains(argument)),
        _ => shown == wanted,
    }
}

impl Driver {
    pub fn screen(&self) -> &'static str {
        self.get::<State<Screen>>().0
    }

    pub fn phrases(&mut self) -> Vec<Phrase> {
        let world = self.app.world_mut();
        world
            .query::<&Phrase>()
            .iter(world)
            .flat_map(with_nested)
            .collect()
    }

    /// The texts that are no messages: names, moves and symbols.
    pub fn verbatim_texts(&mut self) -> Vec<String> {
        let texts = self
            .phrases()
            .into_iter()
            .filter_map(|phrase| match phrase {
                Phrase::Verbatim(text) => Some(text),
                Phrase::Message { .. } => None,
            });
        texts.collect()
    }

    pub fn shows(&mut self, wanted: &Phrase) -> bool {
        self.phrases().iter().any(|shown| matches(shown, wanted))
    }

    /// Whether some text that is no message holds `part`.
    pub fn quotes(&mut self, part: &str) -> bool {
        self.verbatim_texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&mut self, wanted: Phrase) {
        assert!(
            self.shows(&wanted),
            "{wanted:?} is not among {:#?}",
            self.phrases()
        );
    }

    #[track_caller]
    pub fn await_phrase(&mut self, wanted: Phrase) {
        self.until(|driver| driver.shows(&wanted));
    }

    /// The first argument of a message on screen.
    pub fn argument_of(&mut self, message: Phrase) -> String {
        match self
            .phrases()
            .into_iter()
            .find(|shown| matches(shown, &message))
        {
            Some(Phrase::Message { arguments, .. }) => match &arguments[0].1 {
                Argument::Phrase(Phrase::Verbatim(text)) => text.clone(),
                other => panic!("{other:?} is no plain text"),
            },
            _ => panic!("{message:?} is not on screen"),
        }
    }

    pub fn widgets(&mut self) -> Vec<(Widget, Rect)> {
        let world = self.app.world_mut();
        let mut placed = world.query::<(&Widget, &ComputedNode, &UiGlobalTransform)>();
        placed
            .iter(world)
            .map(|(widget, node, at)| (widget.clone(), area(node, at)))
            .collect()
    }

    pub fn area_of(&mut self, id: &str) -> Option<Rect> {
        self.widgets()
            .into_iter()
            .find(|(widget, _)| widget.id.0 == id)
            .map(|(_, area)| area)
    }

    pub fn focused(&self) -> Option<String> {
        let entity = self.get::<bevy::input_focus::InputFocus>().get()?;
        Some(self.app.world().get::<Widget>(entity)?.id.0.to_string())
    }
}
