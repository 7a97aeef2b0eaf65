//! An online game's menu. The clocks run on behind it.

use bevy::prelude::*;
use inarow_online::RemoteGame;

use super::GAME_MENU;
use super::requests::ServerRequest;
use super::session::Session;
use crate::core::{FrameSet, Navigate, phrase};
use crate::play::{OpenHelp, OpenSettings, Quit};
use crate::settings::{Action, Setting};
use crate::ui::{El, Prompt, Question, Ui, side_by_side};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(GAME_MENU)).in_set(FrameSet::DrawPage),
    );
}

fn page(session: Single<&Session>, mut ui: Ui) {
    let Some(remote) = &session.snapshot.remote_game else {
        return;
    };
    let (title, ways_out) = match session.is_online() {
        true => (phrase!("game-goes-on"), ways_to_end(remote, &ui)),
        false => (phrase!("no-connection"), ways_to_leave(&ui)),
    };
    let rows = vec![
        ui.title(title),
        ui.primary_button(phrase!("back-to-board"), Navigate::Back),
        side_by_side([
            ui.button(phrase!("how-to-play"), OpenHelp(remote.game.variant())),
            ui.button(phrase!("settings"), OpenSettings),
        ]),
        ui.setting_row(Setting::VOLUME),
        ui.setting_row(Setting::MUTE),
        ui.setting_row(Setting::FULL_SCREEN),
        side_by_side(ways_out),
    ];
    ui.show(ui.dialog(
        rows,
        Prompt::for_buttons([
            Prompt::back(),
            Prompt::hidden(Action::Pause, Navigate::Back),
        ]),
    ));
}

fn ways_to_end(remote: &RemoteGame, ui: &Ui) -> [El; 2] {
    let (label, agree) = match remote.draw_offer {
        None => (phrase!("offer-draw"), true),
        seat if seat == remote.seat => (phrase!("withdraw-offer"), false),
        Some(_) => (phrase!("accept-draw"), true),
    };
    let resign = Question::new(phrase!("resign-title"), phrase!("resign-consequence"));
    [
        ui.button(label, ServerRequest::Draw(remote.id, agree))
            .id("draw"),
        ui.button(
            phrase!("resign"),
            resign.answer(phrase!("resign"), ServerRequest::Resign(remote.id)),
        ),
    ]
}

fn ways_to_leave(ui: &Ui) -> [El; 2] {
    let question = || Question::new(phrase!("abandon-title"), phrase!("abandon-consequence"));
    [
        ui.button(
            phrase!("leave"),
            question().answer(phrase!("leave"), Navigate::ToTitle),
        ),
        ui.button(phrase!("quit"), question().answer(phrase!("quit"), Quit)),
    ]
}
