//! The pause menu, and the wait for a pad that was unplugged.

use bevy::prelude::*;

use super::{Screen, Screens};
use crate::command::Command;
use crate::game::{Pads, Series, Table};
use crate::input::{Action, Device};
use crate::settings::Setting;
use crate::study::Aids;
use crate::ui::{El, Prompt, Ui, side_by_side};

pub fn page(
    series: If<Res<Series>>,
    screens: Res<Screens>,
    table: Res<Table>,
    pads: Res<Pads>,
    aids: Res<Aids>,
    mut ui: Ui,
) {
    if screens.top() != Screen::Pause {
        return;
    }
    let mut prompts = Prompt::for_buttons([]);
    let rows = if let Some(person) = pads.missing() {
        let choose = ui.settings.bindings.pad_choose(ui.device.1);
        let advice = format!(
            "Press {choose} on any pad to play on for {}.",
            series.people[person].title()
        );
        let by_pad = matches!(ui.device.0, Device::Pad(_));
        vec![
            ui.title("A pad was unplugged"),
            ui.label(advice).wrapped(440.0).centred(),
            El::empty().height(8.0),
            ui.primary_button(
                if by_pad {
                    "Take this side"
                } else {
                    "Play on without a pad"
                },
                Command::TakeSide(person),
            ),
        ]
    } else {
        prompts.extend([Prompt::back(), Prompt::hidden(Action::Pause, Command::Back)]);
        let is_over = table.game().outcome().is_some();
        let switch = |name: &str, is_on: bool, command| {
            ui.button(
                format!("{} {name}", if is_on { "Hide" } else { "Show" }),
                command,
            )
        };
        vec![
            ui.title(if is_over { "Game over" } else { "Paused" }),
            ui.primary_button(
                if is_over {
                    "Back to the board"
                } else {
                    "Resume"
                },
                Command::Back,
            ),
            side_by_side([
                ui.button(
                    if is_over { "Next game" } else { "Restart" },
                    Command::Restart,
                ),
                ui.button(
                    "How to play",
                    Command::Open(Screen::Help(table.game().variant())),
                ),
            ]),
            side_by_side([
                switch("analysis", aids.analysis, Command::Analysis),
                switch("threats", aids.threats, Command::Threats),
            ]),
            side_by_side([
                ui.button("Copy position", Command::CopyPosition),
                ui.button("Copy record", Command::CopyRecord),
                ui.button("Paste", Command::Paste),
            ]),
            ui.stepper(Setting::Volume),
            ui.stepper(Setting::Mute),
            ui.stepper(Setting::FullScreen),
            side_by_side([
                ui.button("Settings", Command::Open(Screen::SETTINGS)),
                ui.button("Main menu", Command::MainMenu),
            ]),
        ]
    };
    ui.dialog(rows, prompts);
}
