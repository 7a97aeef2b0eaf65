//! The settings, in tabs.

use bevy::prelude::*;

use super::rebinding::{self, AwaitedBinding};
use crate::core::{FrameSet, OpenScreen, Screen, phrase};
use crate::settings::{Action, BindingSet, Setting, Tab};
use crate::ui::{El, Page, Prompt, SelectTab, Ui};

const SETTINGS: Screen = Screen("settings");

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenSettings>, mut commands: Commands| {
        commands.open_screen(SETTINGS, AwaitedBinding::default())
    })
    .add_systems(
        Update,
        page.run_if(in_state(SETTINGS)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub struct OpenSettings;

fn page(awaited: Single<&AwaitedBinding>, mut ui: Ui) {
    let names = [
        phrase!("tab-play"),
        phrase!("tab-picture"),
        phrase!("tab-sound"),
        phrase!("tab-keys"),
        phrase!("tab-pad"),
    ];
    let (open, tabs) = ui.tabs(&names);
    let listed = |tab: Tab| {
        let settings = Setting::ALL
            .iter()
            .filter(|setting| setting.tabs.contains(&tab));
        settings.map(|&setting| ui.setting_row(setting)).collect()
    };
    let rows: Vec<El> = match open {
        0 => listed(Tab::Play),
        1 => listed(Tab::Picture),
        2 => listed(Tab::Sound),
        3 => vec![rebinding::table(BindingSet::Keys, &awaited, &ui)],
        _ => vec![rebinding::table(BindingSet::Pad, &awaited, &ui)],
    };
    let body = El::column(8.0).height(398.0).with_all(rows);
    let content =
        El::column(12.0)
            .width(560.0)
            .with_all([ui.title(phrase!("settings")), tabs, body]);
    let select = |index: usize| SelectTab((&names[index % names.len()]).into());
    let prompts = Prompt::for_buttons([
        Prompt::hidden(Action::Anticlockwise, select(open + names.len() - 1)),
        Prompt::new(Action::Clockwise, phrase!("next-tab"), select(open + 1)),
        Prompt::back(),
    ]);
    ui.show(Page::new(ui.middle(content), prompts).starting_on(&names[open]));
}
