//! The settings, in tabs.

use bevy::prelude::*;

use super::rebinding::{self, Listening};
use super::typing::{Field, Typed};
use super::{Screen, Screens};
use crate::Stage;
use crate::command::Command;
use crate::game::Series;
use crate::input::{Action, Keyset};
use crate::settings::{Setting, Settings};
use crate::ui::{El, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, rename.in_set(Stage::Follow))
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

fn rename(
    mut typed: MessageReader<Typed>,
    mut settings: ResMut<Settings>,
    mut series: Option<ResMut<Series>>,
) {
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
        Tab::Buttons(keyset) => vec![rebinding::table(keyset, &listening, &ui)],
    };
    let content = El::column(12.0).width(560.0).with_all([
        ui.title("Settings"),
        El::row(6.0).with_all(tabs),
        El::column(8.0).height(398.0).with_all(rows),
    ]);
    let prompts = Prompt::for_buttons([
        Prompt::hidden(Action::Anticlockwise, switch(current + TABS.len() - 1)),
        Prompt::new(Action::Clockwise, "Next tab", switch(current + 1)),
        Prompt::back(),
    ]);
    ui.page(ui.middle(content), prompts, Some(switch(current)));
}
