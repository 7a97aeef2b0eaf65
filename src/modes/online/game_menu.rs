//! An online game's menu. The clocks run on behind it.

use bevy::prelude::*;
use inarow_online::RemoteGame;

use super::GAME_MENU;
use super::requests::ServerRequest;
use super::session::Session;
use crate::core::{FrameSet, Navigate, Quit, phrase};
use crate::menus::{OpenHelp, OpenSettings};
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
    let mut rows = vec![
        ui.title(title),
        ui.primary_button(phrase!("back-to-board"), Navigate::Back),
        side_by_side([
            ui.button(phrase!("how-to-play"), OpenHelp(remote.game.variant())),
            ui.button(phrase!("settings"), OpenSettings),
        ]),
        ui.setting_row(Setting::VOLUME),
        ui.setting_row(Setting::MUTE),
        ui.setting_row(Setting::FULL_SCREEN),
    ];
    if session.is_online() && remote.competition.is_none() {
        rows.push(side_by_side(friendly_requests(remote, &ui)));
    }
    rows.push(side_by_side(ways_out));
    ui.show(ui.dialog(
        rows,
        Prompt::for_buttons([
            Prompt::back(),
            Prompt::hidden(Action::Pause, Navigate::Back),
        ]),
    ));
}

/// The server says why, if it cannot grant one.
fn friendly_requests(remote: &RemoteGame, ui: &Ui) -> [El; 2] {
    let (label, agree) = match remote.takeback_offer {
        None => (phrase!("ask-takeback"), true),
        seat if seat == remote.seat => (phrase!("withdraw-takeback"), false),
        Some(_) => (phrase!("allow-takeback"), true),
    };
    let call_off = Question::new(phrase!("call-off-title"), phrase!("call-off-consequence"));
    [
        ui.button(label, ServerRequest::Takeback(remote.id, agree))
            .id("takeback"),
        ui.button(
            phrase!("call-off"),
            call_off.answer(phrase!("call-off"), ServerRequest::CallOff(remote.id)),
        ),
    ]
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
