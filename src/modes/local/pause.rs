//! The pause menu, and the wait for a pad that was unplugged.

use bevy::prelude::*;
use inarow_engine::{Outcome, Reason};

use super::PAUSE;
use super::help::{Help, toggle};
use super::pads::ReplacePad;
use super::page::CopyRecord;
use super::series::NextGame;
use crate::aids::{Aid, Overlays};
use crate::core::{FrameSet, Navigate, phrase};
use crate::game::ActiveGame;
use crate::menus::{OpenHelp, OpenSettings};
use crate::series::{Length, PadSeats, Purpose, Series};
use crate::settings::{Action, Setting};
use crate::ui::{CopyText, El, Page, Paste, Prompt, Question, Slot, Ui, side_by_side};

/// Under Resume.
pub const PAUSE_BUTTONS: Slot = Slot("pause-buttons");
/// Beside Resign.
pub const PAUSE_ENDINGS: Slot = Slot("pause-endings");

pub fn plugin(app: &mut App) {
    app.add_observer(end_game).add_systems(
        Update,
        page.run_if(in_state(PAUSE)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
struct EndGame(Outcome);

fn end_game(end: On<EndGame>, mut active: Single<&mut ActiveGame>, mut commands: Commands) {
    active.end(end.0);
    commands.trigger(Navigate::Close(PAUSE));
}

fn page(playing: Single<(&Series, &ActiveGame, &Overlays)>, seats: Res<PadSeats>, mut ui: Ui) {
    let offered = [PAUSE_BUTTONS, PAUSE_ENDINGS].map(|slot| ui.take_slot(slot));
    ui.show(match seats.missing() {
        Some(participant) => missing_pad(playing.0, participant, &ui),
        None => menu(playing.0, playing.1, *playing.2, offered, &ui),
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

/// The ways to end the game off the board, each of which asks first.
fn endings(series: &Series, active: &ActiveGame, ui: &Ui) -> Vec<El> {
    let people = Vec::from_iter((0..2).filter(|&each| series.participants[each].is_human()));
    if people.is_empty() || series.purpose == Purpose::Trial || active.game().outcome().is_some() {
        return Vec::new();
    }
    let loss = |loser: usize| {
        EndGame(Outcome::new(
            Some(active.game().side_of(series.seat_of(loser)).other()),
            Reason::Resignation,
        ))
    };
    if let [person] = people[..] {
        let question = Question::new(phrase!("resign-title"), phrase!("resign-consequence"));
        return vec![ui.button(
            phrase!("resign"),
            question.answer(phrase!("resign"), loss(person)),
        )];
    }
    let name = |each: usize| ui.shortened(&series.participants[each].title(), 120.0);
    let resign = Question::new(phrase!("who-resigns"), phrase!("who-resigns-consequence"))
        .answer(phrase!("first-resigns", name = name(0)), loss(0))
        .answer(phrase!("second-resigns", name = name(1)), loss(1));
    let draw = Question::new(
        phrase!("agree-draw-title"),
        phrase!("accept-draw-consequence"),
    )
    .answer(
        phrase!("both-agree"),
        EndGame(Outcome::new(None, Reason::Agreement)),
    );
    vec![
        ui.button(phrase!("resign"), resign),
        ui.button(phrase!("agree-draw"), draw),
    ]
}

fn menu(
    series: &Series,
    active: &ActiveGame,
    shown: Overlays,
    [buttons, other_endings]: [Vec<El>; 2],
    ui: &Ui,
) -> Page {
    let (game, terms) = (active.game(), &series.terms);
    let (title, resume, restart) = match game.outcome() {
        Some(_) => (
            phrase!("game-over"),
            phrase!("back-to-board"),
            phrase!("next-game"),
        ),
        None => (phrase!("paused"), phrase!("resume"), phrase!("restart")),
    };
    // In a match, a game that goes badly can only be resigned.
    let restart =
        (terms.length == Length::Open).then(|| ui.button(restart, NextGame).id("restart"));
    // The dialog has room for only one of the two.
    let has_buttons = !buttons.is_empty();
    let overlays = [Aid::Analysis, Aid::Threats].map(|aid| {
        let help = toggle(aid, shown);
        let label = match help {
            Help::Overlay(Aid::Analysis, true) => phrase!("show-analysis"),
            Help::Overlay(Aid::Analysis, false) => phrase!("hide-analysis"),
            Help::Overlay(_, true) => phrase!("show-threats"),
            _ => phrase!("hide-threats"),
        };
        ui.button(label, help).id(aid.action().id())
    });
    let position = CopyText {
        text: game.position().to_string(),
        done: phrase!("copied-position"),
    };
    let ends = Vec::from_iter(
        restart
            .into_iter()
            .chain(endings(series, active, ui))
            .chain(other_endings),
    );
    let rows = [
        Some(ui.title(title)),
        Some(ui.primary_button(resume, Navigate::Back).id("resume")),
        has_buttons.then(|| side_by_side(buttons)),
        (!ends.is_empty()).then(|| side_by_side(ends)),
        (terms.may_get_help != [false; 2] && game.outcome().is_none())
            .then(|| side_by_side(overlays)),
        Some(side_by_side([
            ui.button(phrase!("copy-position"), position),
            ui.button(phrase!("copy-record"), CopyRecord),
            ui.button(phrase!("paste"), Paste(Some(game.variant()))),
        ])),
        Some(ui.setting_row(Setting::VOLUME)),
        Some(ui.setting_row(Setting::MUTE)),
        (!has_buttons).then(|| ui.setting_row(Setting::FULL_SCREEN)),
        Some(side_by_side([
            ui.button(phrase!("how-to-play"), OpenHelp(game.variant())),
            ui.button(phrase!("settings"), OpenSettings),
            ui.button(phrase!("main-menu"), Navigate::ToTitle),
        ])),
    ];
    ui.dialog(
        rows.into_iter().flatten().collect(),
        Prompt::for_buttons([
            Prompt::back(),
            Prompt::hidden(Action::Pause, Navigate::Back),
        ]),
    )
}
