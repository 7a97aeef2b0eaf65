//! Entering a line of text, on the real keyboard or the one on screen.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::element::Field;
use super::on_screen_keyboard::{key_at, keys};
use super::widget::Callback;
use super::{ButtonEvent, El, Page, Prompt, Question, Ui, Widget};
use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, Quit, Screen, phrase};
use crate::input::{CurrentPress, Device, Intent};
use crate::settings::Action;

const TEXT_ENTRY: Screen = Screen("text-entry");

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(edit)
        .add_observer(finish)
        .add_observer(keep_on_quitting)
        .add_systems(
            PreUpdate,
            read_keys
                .run_if(in_state(TEXT_ENTRY))
                .in_set(FrameSet::Capture),
        )
        .add_systems(
            Update,
            page.run_if(in_state(TEXT_ENTRY)).in_set(FrameSet::DrawPage),
        );
}

/// Triggering it opens the screen.
#[derive(Event, Clone)]
pub struct TextEntry {
    title: Phrase,
    /// It starts selected, so the first character typed replaces it.
    old_text: String,
    /// In characters.
    limit: usize,
    is_paragraph: bool,
    picture: Option<El>,
    on_done: Arc<dyn Fn(String) -> Callback + Send + Sync>,
}

impl TextEntry {
    /// `on_done` makes the event that carries the trimmed text.
    pub fn new<E: ButtonEvent>(
        title: Phrase,
        old_text: String,
        limit: usize,
        on_done: impl Fn(String) -> E + Send + Sync + 'static,
    ) -> TextEntry {
        let on_done = Arc::new(move |text| Callback::new(on_done(text)));
        TextEntry {
            title,
            old_text,
            limit,
            is_paragraph: false,
            picture: None,
            on_done,
        }
    }

    /// For a text that runs over several lines, and that is added to rather than replaced. It is
    /// never dropped unasked. `picture` is what it is about, and shows where no keys take its room.
    pub fn for_paragraph(self, picture: El) -> TextEntry {
        TextEntry {
            is_paragraph: true,
            picture: Some(picture),
            ..self
        }
    }

    fn would_lose(&self, text: &str) -> bool {
        self.is_paragraph && text.trim() != self.old_text.trim()
    }
}

#[derive(Component)]
struct OpenEntry {
    entry: TextEntry,
    /// What the field begins with. It is made anew after a question, or in another layout.
    draft: String,
    shifted: bool,
    /// Each entry has its own, or one that follows another at once would take over its text.
    field_id: String,
}

#[derive(Event, Clone)]
pub(super) enum Edit {
    /// A key on screen, by its unshifted character.
    Key(char),
    Shift,
    Text(TextEdit),
    Paste,
    Done,
    Cancel,
}

#[derive(Event, Clone)]
struct Finish(String);

fn open(entry: On<TextEntry>, mut opened: Local<u32>, mut commands: Commands) {
    *opened += 1;
    commands.open_screen(
        TEXT_ENTRY,
        OpenEntry {
            entry: entry.clone(),
            draft: entry.old_text.clone(),
            shifted: false,
            field_id: format!("field-{}", *opened),
        },
    );
}

/// Bevy's own key handling would run ahead of the queue of presses.
fn read_keys(mut current: ResMut<CurrentPress>, mut commands: Commands) {
    let Some(press) = current.0.take_if(|press| press.device == Device::Keys) else {
        return;
    };
    let edit = match (press.name.as_str(), press.text) {
        ("Escape", _) => return commands.trigger(Edit::Cancel),
        ("Enter", _) => return commands.trigger(Edit::Done),
        (_, Some(text)) => TextEdit::Insert(text.into()),
        _ if press.intent == Intent::Action(Action::Paste) => return commands.trigger(Edit::Paste),
        _ if press.intent == Intent::Action(Action::Copy) => TextEdit::Copy,
        ("Backspace", _) => TextEdit::Backspace,
        ("Ctrl+Backspace", _) => TextEdit::BackspaceWord,
        ("Delete", _) => TextEdit::Delete,
        ("ArrowLeft", _) => TextEdit::Left(false),
        ("ArrowRight", _) => TextEdit::Right(false),
        ("ArrowUp", _) => TextEdit::Up(false),
        ("ArrowDown", _) => TextEdit::Down(false),
        ("Home", _) => TextEdit::TextStart(false),
        ("End", _) => TextEdit::TextEnd(false),
        ("Ctrl+A", _) => TextEdit::SelectAll,
        ("Ctrl+X", _) => TextEdit::Cut,
        _ => return,
    };
    commands.trigger(Edit::Text(edit));
}

fn edit(
    edit: On<Edit>,
    mut open: Single<&mut OpenEntry>,
    mut field: Single<&mut EditableText>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    match &*edit {
        Edit::Key(place) => {
            let key = key_at(*place, std::mem::take(&mut open.shifted));
            field.queue_edit(TextEdit::Insert(key.to_string().into()));
        }
        Edit::Shift => open.shifted ^= true,
        Edit::Text(edit) => field.queue_edit(edit.clone()),
        // Bevy would refuse the whole of a text that has a line end, or is too long.
        Edit::Paste => {
            if let Some(Ok(text)) = clipboard.fetch_text().poll_result() {
                let line = on_one_line(&text);
                field.queue_edit(TextEdit::Insert(
                    line.chars().take(open.entry.limit).collect(),
                ));
            }
        }
        Edit::Done => commands.trigger(Finish(field.value().to_string())),
        Edit::Cancel => {
            open.draft = field.value().to_string();
            if !open.entry.would_lose(&open.draft) {
                return commands.trigger(Navigate::Back);
            }
            let question =
                Question::new(phrase!("keep-text-title"), phrase!("keep-text-consequence"))
                    .answer(phrase!("discard-text"), Navigate::Close(TEXT_ENTRY))
                    .answer(phrase!("keep-text"), Finish(open.draft.clone()));
            commands.trigger(question);
        }
    }
}

/// Line ends and tabs still part the words.
fn on_one_line(text: &str) -> String {
    let is_break = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let parts = text
        .trim_start_matches('\u{feff}')
        .split(is_break)
        .map(str::trim);
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}

fn finish(text: On<Finish>, open: Single<&OpenEntry>, mut commands: Commands) {
    commands.trigger(Navigate::Close(TEXT_ENTRY));
    (open.entry.on_done)(text.0.trim().to_owned()).run(&mut commands);
}

fn keep_on_quitting(
    _: On<Quit>,
    mut open: Single<&mut OpenEntry>,
    field: Option<Single<&EditableText>>,
    mut commands: Commands,
) {
    if let Some(field) = field {
        open.draft = field.value().to_string();
    }
    if open.entry.would_lose(&open.draft) {
        // The screen stays, for a question about quitting may be opening over it.
        (open.entry.on_done)(open.draft.trim().to_owned()).run(&mut commands);
    }
}

fn page(
    mut open: Single<&mut OpenEntry>,
    field: Option<Single<(&Widget, &EditableText)>>,
    mut ui: Ui,
) {
    if let Some(field) =
        field.filter(|field| open.entry.is_paragraph && field.0.id.0 == open.field_id)
    {
        open.draft = field.1.value().to_string();
    }
    let TextEntry {
        title,
        limit,
        is_paragraph,
        picture,
        ..
    } = open.entry.clone();
    let draft = Phrase::verbatim(&open.draft);
    let look = Field {
        limit,
        lines: if is_paragraph { 4 } else { 1 },
        caret: ui.palette.accent,
        selection: ui.palette.line,
    };
    let text = match is_paragraph {
        true => El::text(draft, 17.0, ui.palette.text).wrapped(511.0),
        false => El::text(draft, 22.0, ui.palette.text),
    };
    let field = text
        .editable(open.field_id.clone(), look)
        .labelled(title.clone())
        .width(511.0);
    let frame = ui
        .panel(
            El::row(2.0)
                .height(if is_paragraph { 116.0 } else { 60.0 })
                .pad(20.0, 0.0),
        )
        .with(field);
    let by_pad = ui.device().is_pad();
    let needs_keys = by_pad || ui.device() == Device::Touch;
    let content = El::column(18.0)
        .with(ui.title(title))
        .with_all(
            picture
                .filter(|_| !needs_keys)
                .map(|it| El::row(0.0).centred().with(it)),
        )
        .with(frame)
        .with_all(needs_keys.then(|| keys(open.shifted, &ui)));
    let done = if by_pad {
        Action::Pause
    } else {
        Action::Choose
    };
    let prompts = vec![
        Prompt::new(
            Action::Undo,
            phrase!("erase"),
            Edit::Text(TextEdit::Backspace),
        )
        .shown_if(by_pad),
        Prompt::new(Action::Hint, phrase!("shift"), Edit::Shift).shown_if(by_pad),
        Prompt::new(Action::Paste, phrase!("paste"), Edit::Paste)
            .id("paste-text")
            .shown_if(!needs_keys),
        Prompt::new(done, phrase!("done"), Edit::Done).id("finish"),
        Prompt::new(Action::Back, phrase!("cancel"), Edit::Cancel),
    ];
    if !needs_keys {
        ui.focus_on(open.field_id.clone());
    }
    ui.show(Page::new(ui.middle(content), prompts).starting_on("key-g"));
}

#[cfg(test)]
mod tests {
    #[test]
    fn pasted_lines_keep_their_words_apart() {
        let pasted = "\u{feff}one \r\n\r\ntwo\tthree\u{2028}four  five\n";
        assert_eq!(super::on_one_line(pasted), "one two three four  five");
    }
}
