//! Entering a line of text, on the real keyboard or the one on screen.

use bevy::prelude::*;

use super::keyboard::{key_at, keys};
use super::{Screen, Screens};
use crate::Stage;
use crate::command::{Command, Issued};
use crate::input::{Action, CurrentInput, Device, Intent};
use crate::settings::{LONGEST_NAME, Setting, Settings};
use crate::ui::{El, Focus, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_message::<Typed>()
        .add_systems(Update, read_keys.in_set(Stage::Capture))
        .add_systems(Update, obey.in_set(Stage::Commands))
        .add_systems(Update, page.in_set(Stage::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Setting(Setting),
    /// Of an online game or competition.
    Code,
}

impl Field {
    /// In characters.
    fn limit(self) -> usize {
        match self {
            Field::Setting(Setting::Name(_)) => LONGEST_NAME,
            Field::Setting(Setting::OnlineName) => inarow_online::Name::LIMIT,
            _ => 500,
        }
    }
}

#[derive(Message)]
pub struct Typed {
    pub field: Field,
    pub text: String,
}

#[derive(Resource, Default)]
struct Draft {
    text: String,
    /// The text is the old value, which the first character typed replaces.
    is_untouched: bool,
    shifted: bool,
}

impl Draft {
    fn new(field: Field, settings: &Settings) -> Draft {
        let text = match field {
            Field::Setting(setting) => settings.get(setting),
            Field::Code => String::new(),
        };
        Draft {
            text,
            is_untouched: true,
            shifted: false,
        }
    }

    fn add(&mut self, text: &str, field: Field) {
        if std::mem::take(&mut self.is_untouched) {
            self.text.clear();
        }
        let room = field.limit().saturating_sub(self.text.chars().count());
        self.text
            .extend(text.chars().filter(|c| !c.is_control()).take(room));
    }
}

/// Asks for a text that no button asked for.
pub fn open(world: &mut World, field: Field) {
    world.insert_resource(Draft::new(field, world.resource()));
    world
        .resource_mut::<Screens>()
        .open(Screen::Typing(field), None);
}

fn read_keys(
    screens: Res<Screens>,
    mut input: ResMut<CurrentInput>,
    mut draft: ResMut<Draft>,
    mut issued: ResMut<Issued>,
) {
    let Screen::Typing(field) = screens.top() else {
        return;
    };
    let Some(press) = input.0.take_if(|press| press.device == Device::Keys) else {
        return;
    };
    match (press.name.as_str(), &press.text) {
        ("Backspace", _) => issued.command = Some(Command::Erase),
        ("Enter", _) => issued.command = Some(Command::Enter),
        ("Escape", _) => issued.command = Some(Command::Back),
        (_, Some(text)) => draft.add(text, field),
        _ if press.intent == Intent::Action(Action::Paste) => {
            issued.command = Some(Command::PasteText)
        }
        _ => {}
    }
}

fn obey(
    (issued, settings): (Res<Issued>, Res<Settings>),
    (mut screens, mut focus): (ResMut<Screens>, ResMut<Focus>),
    mut draft: ResMut<Draft>,
    mut clipboard: ResMut<Clipboard>,
    mut typed: MessageWriter<Typed>,
) {
    let Screen::Typing(field) = screens.top() else {
        return;
    };
    match issued.command {
        Some(Command::Open(_)) => *draft = Draft::new(field, &settings),
        Some(Command::Type(place)) => {
            let key = key_at(place, std::mem::take(&mut draft.shifted));
            draft.add(&key.to_string(), field);
        }
        Some(Command::Shift) => draft.shifted ^= true,
        Some(Command::Erase) => {
            draft.is_untouched = false;
            draft.text.pop();
        }
        Some(Command::PasteText) => {
            if let Some(Ok(text)) = clipboard.fetch_text().poll_result() {
                draft.add(text.trim(), field);
            }
        }
        Some(Command::Enter) => {
            typed.write(Typed {
                field,
                text: draft.text.trim().to_owned(),
            });
            focus.command = screens.close();
        }
        _ => {}
    }
}

fn page(screens: Res<Screens>, draft: Res<Draft>, mut ui: Ui) {
    let Screen::Typing(field) = screens.top() else {
        return;
    };
    let tail: String = draft
        .text
        .chars()
        .skip(draft.text.chars().count().saturating_sub(36))
        .collect();
    let text = El::row(0.0)
        .radius(4.0)
        .with(El::text(tail, 22.0, ui.palette.text));
    let text = if draft.is_untouched {
        text.fill(ui.palette.line)
    } else {
        text
    };
    let caret = El::empty().size(2.0, 28.0).fill(ui.palette.accent);
    let entry = ui
        .panel(El::row(2.0).height(60.0).pad(20.0, 0.0))
        .with(text)
        .with(caret);

    let title = match field {
        Field::Setting(setting) => ui.settings.label(setting),
        Field::Code => "Game or competition code".to_owned(),
    };
    let content = El::column(18.0).with_all([ui.title(title), entry, keys(draft.shifted, &ui)]);
    let by_pad = matches!(ui.device.0, Device::Pad(_));
    let prompts = vec![
        Prompt::new(Action::Undo, "Erase", Command::Erase).shown_if(by_pad),
        Prompt::new(Action::Hint, "Shift", Command::Shift).shown_if(by_pad),
        Prompt::new(
            if by_pad {
                Action::Pause
            } else {
                Action::Choose
            },
            "Done",
            Command::Enter,
        ),
        Prompt::new(Action::Back, "Cancel", Command::Back),
    ];
    if ui.device.0 == Device::Keys {
        ui.focus_on(Command::Enter);
    }
    ui.page(ui.middle(content), prompts, Some(Command::Type('g')));
}
