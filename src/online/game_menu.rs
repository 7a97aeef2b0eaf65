//! An online game's menu. The clocks run on behind it.

use bevy::prelude::*;

use super::{Ask, Online};
use crate::command::Command;
use crate::input::Action;
use crate::screens::{Screen, Screens};
use crate::settings::Setting;
use crate::ui::{Prompt, Ui, side_by_side};

pub(super) fn page(online: If<Res<Online>>, screens: Res<Screens>, mut ui: Ui) {
    let (Some(theirs), Screen::OnlineMenu) = (&online.seen.table, screens.top()) else {
        return;
    };
    let draw = match theirs.draw_offer {
        None => ui.button("Offer a draw", Command::Ask(Ask::Draw(true))),
        seat if seat == theirs.seat => {
            ui.button("Withdraw the offer", Command::Ask(Ask::Draw(false)))
        }
        Some(_) => ui.button("Accept the draw", Command::Ask(Ask::Draw(true))),
    };
    let rows = vec![
        ui.title("The game goes on"),
        ui.primary_button("Back to the board", Command::Back),
        side_by_side([
            ui.button(
                "How to play",
                Command::Open(Screen::Help(theirs.game.variant())),
            ),
            ui.button("Settings", Command::Open(Screen::SETTINGS)),
        ]),
        ui.stepper(Setting::Volume),
        ui.stepper(Setting::Mute),
        ui.stepper(Setting::FullScreen),
        side_by_side([draw, ui.button("Resign", Command::Ask(Ask::Resign))]),
    ];
    let prompts =
        Prompt::for_buttons([Prompt::back(), Prompt::hidden(Action::Pause, Command::Back)]);
    ui.dialog(rows, prompts);
}
