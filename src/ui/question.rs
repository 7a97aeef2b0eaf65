//! Asks before something that cannot be undone. The focus starts on the answer that does nothing.

use bevy::prelude::*;

use super::widget::Callback;
use super::{ButtonEvent, El, Prompt, Ui, side_by_side};
use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, Screen, phrase};

pub const QUESTION: Screen = Screen("question");

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(close_then).add_systems(
        Update,
        page.run_if(in_state(QUESTION)).in_set(FrameSet::DrawPage),
    );
}

/// Triggering it opens the dialog.
#[derive(Event, Clone)]
pub struct Question {
    title: Phrase,
    consequence: Phrase,
    subject: Option<El>,
    answers: Vec<(Phrase, Callback)>,
}

impl Question {
    pub fn new(title: Phrase, consequence: Phrase) -> Question {
        Question {
            title,
            consequence,
            subject: None,
            answers: Vec::new(),
        }
    }

    /// Shows what it is about, under the title.
    pub fn about(mut self, subject: El) -> Question {
        self.subject = Some(subject);
        self
    }

    /// Adds an answer beside "Cancel".
    pub fn answer(mut self, label: Phrase, event: impl ButtonEvent) -> Question {
        self.answers.push((label, Callback::new(event)));
        self
    }
}

#[derive(Component)]
struct OpenQuestion(Question);

/// For a dialog's button: closes the dialog, and then triggers another event.
#[derive(Event, Clone)]
pub struct CloseThen(Screen, Callback);

impl CloseThen {
    pub fn new(dialog: Screen, event: impl ButtonEvent) -> CloseThen {
        CloseThen(dialog, Callback::new(event))
    }
}

fn open(question: On<Question>, mut commands: Commands) {
    commands.open_screen(QUESTION, OpenQuestion(question.clone()));
}

fn close_then(close: On<CloseThen>, mut commands: Commands) {
    commands.trigger(Navigate::Close(close.0));
    close.1.run(&mut commands);
}

fn page(question: Single<&OpenQuestion>, mut ui: Ui) {
    let Question {
        title,
        consequence,
        subject,
        answers,
    } = question.0.clone();
    let answers = answers.into_iter().map(|(label, callback)| {
        ui.button(label, CloseThen(QUESTION, callback))
            .ignoring_double_press()
    });
    let cancel = ui
        .button(phrase!("cancel"), Navigate::Back)
        .ignoring_double_press();
    let mut rows = vec![ui.title(title)];
    rows.extend(subject);
    rows.extend([
        ui.label(consequence).announced().wrapped(440.0).centred(),
        El::empty().height(8.0),
        side_by_side([cancel].into_iter().chain(answers)),
    ]);
    ui.show(ui.dialog(rows, Prompt::for_buttons([Prompt::back()])));
}
