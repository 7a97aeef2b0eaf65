//! The pause menu, and the wait for a pad that was unplugged.

use bevy::prelude::*;
use inarow_engine::Game;

use super::PAUSE;
use super::pads::ReplacePad;
use super::page::CopyRecord;
use super::series::{NextGame, Series};
use crate::core::{FrameSet, Navigate, Screen, phrase};
use crate::play::{
    ActiveGame, Aid, Aids, CopyText, OpenHelp, OpenSettings, PadSeats, Paste, ToggleAid,
};
use crate::settings::{Action, Setting};
use crate::ui::{El, Page, Prompt, Ui, side_by_side};

pub fn plugin(app: &mut App) {
    app.add_observer(return_to_board).add_systems(
        Update,
        page.run_if(in_state(PAUSE)).in_set(FrameSet::DrawPage),
    );
}

/// So that the overlay is seen at once.
fn return_to_board(_: On<ToggleAid>, screen: Res<State<Screen>>, mut commands: Commands) {
    if **screen == PAUSE {
        commands.trigger(Navigate::Back);
    }
}

fn page(
    playing: Single<(&Series, &ActiveGame)>,
    seats: Res<PadSeats>,
    aids: Res<Aids>,
    mut ui: Ui,
) {
    ui.show(match seats.missing() {
        Some(participant) => missing_pad(playing.0, participant, &ui),
        None => menu(playing.1.game(), &aids, &ui),
    });
}

fn missing_pad(series: &Series, participant: usize, ui: &Ui) -> Page {
    let button = ui.last_device.pad_confirm_caption(&ui.settings.bindings);
    let advice = phrase!(
        "pad-unplugged-advice",
        button = button,
        name = series.participants[participant].title()
    );
    let label = if ui.device().is_pad() {
        phrase!("take-this-side")
    } else {
        phrase!("play-without-pad")
    };
    let rows = vec![
        ui.title(phrase!("pad-unplugged")),
        ui.label(advice).wrapped(440.0).centred(),
        El::empty().height(8.0),
        ui.primary_button(label, ReplacePad(participant))
            .id("replace-pad"),
    ];
    ui.dialog(rows, Prompt::for_buttons([]))
}

fn menu(game: &Game, aids: &Aids, ui: &Ui) -> Page {
    let (title, resume, restart) = match game.outcome() {
        Some(_) => (
            phrase!("game-over"),
            phrase!("back-to-board"),
            phrase!("next-game"),
        ),
        None => (phrase!("paused"), phrase!("resume"), phrase!("restart")),
    };
    let analysis = if aids.analysis {
        phrase!("hide-analysis")
    } else {
        phrase!("show-analysis")
    };
    let threats = if aids.threats {
        phrase!("hide-threats")
    } else {
        phrase!("show-threats")
    };
    let position = CopyText {
        text: game.position().to_string(),
        done: phrase!("copied-position"),
    };
    let rows = vec![
        ui.title(title),
        ui.primary_button(resume, Navigate::Back).id("resume"),
        side_by_side([
            ui.button(restart, NextGame).id("restart"),
            ui.button(phrase!("how-to-play"), OpenHelp(game.variant())),
        ]),
        side_by_side([
            ui.button(analysis, ToggleAid(Aid::Analysis)).id("analysis"),
            ui.button(threats, ToggleAid(Aid::Threats)).id("threats"),
        ]),
        side_by_side([
            ui.button(phrase!("copy-position"), position),
            ui.button(phrase!("copy-record"), CopyRecord),
            ui.button(phrase!("paste"), Paste(Some(game.variant()))),
        ]),
        ui.setting_row(Setting::VOLUME),
        ui.setting_row(Setting::MUTE),
        ui.setting_row(Setting::FULL_SCREEN),
        side_by_side([
            ui.button(phrase!("settings"), OpenSettings),
            ui.button(phrase!("main-menu"), Navigate::ToTitle),
        ]),
    ];
    ui.dialog(
        rows,
        Prompt::for_buttons([
            Prompt::back(),
            Prompt::hidden(Action::Pause, Navigate::Back),
        ]),
    )
}
