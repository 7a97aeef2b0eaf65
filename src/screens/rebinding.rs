//! Giving an action another key or pad button.

use bevy::prelude::*;

use crate::Stage;
use crate::command::{Command, Issued};
use crate::input::{Action, Bindings, CurrentInput, Intent, Keyset};
use crate::settings::Settings;
use crate::ui::{El, Notices, Ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(Update, listen.in_set(Stage::Capture))
        .add_systems(Update, obey.in_set(Stage::Follow));
}

/// The action that the next key or button is for.
#[derive(Resource, Default)]
pub(super) struct Listening(Option<(Keyset, Action)>);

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

fn obey(issued: Res<Issued>, mut listening: ResMut<Listening>, mut settings: ResMut<Settings>) {
    match issued.command {
        Some(Command::Rebind(keyset, action)) => listening.0 = Some((keyset, action)),
        Some(Command::ResetBindings) => settings.bindings = Bindings::default(),
        _ => {}
    }
}

pub(super) fn table(keyset: Keyset, listening: &Listening, ui: &Ui) -> El {
    let row = |action: Action| {
        let bound = if listening.0 == Some((keyset, action)) {
            El::text("Press the new one", 15.0, ui.palette.accent)
        } else {
            let printed = ui.settings.bindings.printed(keyset, action, ui.device.1);
            ui.label(printed.unwrap_or("–".to_owned())).bold()
        };
        ui.list_row(action.label(), Command::Rebind(keyset, action))
            .with(bound)
    };
    let reset = ui.button("Reset all", Command::ResetBindings);
    let buttons = Action::all().map(row).chain([reset]);
    El::row(5.0)
        .flowing()
        .with_all(buttons.map(|button| button.size(277.0, 35.0).radius(9.0)))
}
