//! Copying text, and fetching what was copied.

use bevy::prelude::*;
use inarow_engine::Variant;

use crate::core::{Notices, Phrase, phrase};

pub fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(fetch);
}

#[derive(Event, Clone)]
pub struct CopyText {
    pub text: String,
    /// The notice that says what was copied.
    pub done: Phrase,
}

/// Opens a record on the clipboard, or else a position or moves of the game given.
#[derive(Event, Clone)]
pub struct Paste(pub Option<Variant>);

#[derive(Event)]
pub struct Pasted(pub String, pub Option<Variant>);

fn copy(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut notices: ResMut<Notices>) {
    notices.tell(match clipboard.set_text(copy.text.clone()) {
        Ok(()) => copy.done.clone(),
        Err(error) => phrase!("copy-failed", cause = error.to_string()),
    });
}

fn fetch(paste: On<Paste>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(Pasted(text.unwrap_or_default(), paste.0));
}
