//! The settings, in tabs, and the rebinding of keys and buttons.

use bevy::prelude::*;

use super::typing::{Field, Typed};
use super::{Screen, Screens};
use crate::Stage;
use crate::command::{Command, Issued};
use crate::game::Series;
use crate::input::{Action, Bindings, CurrentInput, Intent, Keyset};
use crate::settings::{Setting, Settings};
use crate::ui::{El, Notices, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(Update, listen.in_set(Stage::Capture))
        .add_systems(Update, obey.in_set(Stage::Follow))
        .add_systems(Update, page.in_set(Stage::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Picture,
    Sound,
    Buttons(Keyset),
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Play, "Play"),
    (Tab::Picture, "Picture"),
    (Tab::Sound, "Sound"),
    (Tab::Buttons(Keyset::Keys), "Keys"),
    (Tab::Buttons(Keyset::Pad), "Pad"),
];

/// The action that the next key or button is for.
#[derive(Resource, Default)]
struct Listening(Option<(Keyset, Action)>);

fn listen(
    mut listening: ResMut<Listening>,
    mut input: ResMut<CurrentInput>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let Some((keyset, action)) = listening.0 else {
        return;
    };
    let Some(press) = input
        .0
        .take()
        .filter(|press| press.intent != Intent::Release && !press.is_double)
    else {
        return;
    };
    listening.0 = None;
    // Any other device cancels, and so does the stick, which has no name.
    if Keyset::of(press.device) != Some(keyset) || press.name.is_empty() {
        return;
    }
    if settings.bindings.would_strand(keyset, action, &press.name) {
        notices.tell("The menus need that button");
    } else {
        settings.bindings.bind(keyset, action, press.name);
    }
}

fn obey(
    issued: Res<Issued>,
    mut typed: MessageReader<Typed>,
    mut listening: ResMut<Listening>,
    mut settings: ResMut<Settings>,
    mut series: Option<ResMut<Series>>,
) {
    match issued.command {
        Some(Command::Rebind(keyset, action)) => listening.0 = Some((keyset, action)),
        Some(Command::ResetBindings) => settings.bindings = Bindings::default(),
        _ => {}
    }
    for Typed { field, text } in typed.read() {
        if let Field::Setting(Setting::Name(person)) = *field {
            let usual = Settings::default().names[person].clone();
            settings.names[person] = if text.is_empty() { usual } else { text.clone() };
            if let Some(playing) = series
                .as_mut()
                .map(|series| &mut series.people[person])
                .filter(|playing| playing.is_human())
            {
                playing.name.clone_from(&settings.names[person]);
            }
        }
    }
}

fn page(screens: Res<Screens>, listening: Res<Listening>, mut ui: Ui) {
    let Screen::Settings(tab) = screens.top() else {
        return;
    };
    let switch = |index: usize| Command::Switch(Screen::Settings(TABS[index % TABS.len()].0));
    let current = TABS.iter().position(|entry| entry.0 == tab).unwrap_or(0);
    let tabs = TABS
        .iter()
        .enumerate()
        .map(|(index, (_, name))| ui.tab(name, index == current, switch(index)));

    let steppers = |settings: &[Setting]| {
        settings
            .iter()
            .map(|&setting| ui.stepper(setting))
            .collect::<Vec<El>>()
    };
    let rows = match tab {
        Tab::Play => {
            let names = [0, 1].map(|person| ui.text_row(Setting::Name(person)));
            let rest = [
                Setting::Starter,
                Setting::Clock,
                Setting::SwapRule,
                Setting::ConfirmMoves,
                Setting::AutoNextGame,
            ];
            names.into_iter().chain(steppers(&rest)).collect()
        }
        Tab::Picture => steppers(&[
            Setting::Theme,
            Setting::HighContrast,
            Setting::TextSize,
            Setting::FullScreen,
            Setting::AnimationSpeed,
            Setting::ReducedMotion,
        ]),
        Tab::Sound => steppers(&[Setting::Volume, Setting::Mute]),
        Tab::Buttons(keyset) => {
            let buttons = Action::all().map(|action| {
                let bound = match listening.0 {
                    Some(awaited) if awaited == (keyset, action) => {
                        El::text("Press the new one", 15.0, ui.palette.accent)
                    }
                    _ => ui
                        .label(
                            ui.settings
                                .bindings
                                .printed(keyset, action)
                                .unwrap_or("–".to_owned()),
                        )
                        .bold(),
                };
                ui.list_row(action.label(), Command::Rebind(keyset, action))
                    .with(bound)
            });
            let buttons = buttons.chain([ui.button("Reset all", Command::ResetBindings)]);
            vec![
                El::row(5.0)
                    .flowing()
                    .with_all(buttons.map(|button| button.size(277.0, 35.0).radius(9.0))),
            ]
        }
    };
    let content = El::column(12.0).width(560.0).with_all([
        ui.title("Settings"),
        El::row(6.0).with_all(tabs),
        El::column(8.0).height(398.0).with_all(rows),
    ]);
    let mut prompts = Prompt::for_buttons();
    prompts.extend([
        Prompt::hidden(Action::Anticlockwise, switch(current + TABS.len() - 1)),
        Prompt::new(Action::Clockwise, "Next tab", switch(current + 1)),
        Prompt::back(),
    ]);
    ui.page(ui.middle(content), prompts, Some(switch(current)));
}
