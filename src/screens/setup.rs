//! Before a game: who plays each side.

use bevy::prelude::*;
use inarow_players::Who;

use super::{Screen, Screens};
use crate::board::picture;
use crate::command::Command;
use crate::game::Pads;
use crate::input::Action;
use crate::settings::Setting;
use crate::storage::{Feat, Progress};
use crate::study::Puzzles;
use crate::ui::{El, Prompt, Ui, side_by_side};
use crate::variants::Designs;

pub fn page(
    (screens, designs, pads): (Res<Screens>, Res<Designs>, Res<Pads>),
    (progress, puzzles): (Res<Progress>, Res<Puzzles>),
    connected: Query<Entity, With<Gamepad>>,
    mut ui: Ui,
) {
    let Screen::Setup(variant) = screens.top() else {
        return;
    };
    let design = designs.get(variant);
    let canvas = *ui.canvas;
    let size = if canvas.is_portrait() {
        (canvas.size.y - 640.0).min(340.0)
    } else {
        (canvas.size.x - 520.0)
            .min(canvas.size.y - 300.0)
            .min(400.0)
    };
    let poster = El::column(4.0).centred().with_all([
        picture(design, &design.position(design.showcase), size, &ui.palette),
        El::empty().height(12.0),
        ui.heading(variant.name()),
        ui.small(design.tagline),
    ]);

    let mut connected: Vec<Entity> = connected.iter().collect();
    connected.sort_by_key(|pad| pad.index());
    let mut form = El::column(8.0).width(420.0);
    for person in 0..2 {
        form = form.with(ui.stepper(Setting::Player(person)));
        if ui.settings.players[person] == Who::Human && !connected.is_empty() {
            let choose = ui.settings.bindings.pad_choose(ui.device.1);
            let state = match connected
                .iter()
                .position(|&pad| pads.held_by[person] == Some(pad))
            {
                Some(index) => ui.label(format!("Pad {}", index + 1)).bold(),
                None => ui.small(format!("Press {choose} here to take this side")),
            };
            form = form.with(
                ui.list_row("Own pad", Command::TakeSide(person))
                    .with(state),
            );
        }
    }
    let start = Command::Start(variant);
    let lesson = if progress.has(Feat::Lesson, variant.id()) {
        "Lesson ✓"
    } else {
        "Lesson"
    };
    let learning = [
        ui.button("How to play", Command::Open(Screen::Help(variant))),
        ui.button(lesson, Command::Open(Screen::Lesson(variant, 0))),
    ];
    let to_solve = puzzles.of(variant).first().map(|easiest| {
        ui.button(
            "Puzzles",
            Command::Open(Screen::Puzzles(variant, easiest.grade)),
        )
    });
    let form = form.with_all([
        ui.stepper(Setting::Clock),
        ui.stepper(Setting::SwapRule),
        El::empty().height(4.0),
        ui.primary_button("Start", start).height(52.0),
        side_by_side(learning.into_iter().chain(to_solve)),
    ]);

    let content = if canvas.is_portrait() {
        El::column(18.0)
    } else {
        El::row((canvas.size.x / 8.0 - 64.0).min(80.0))
    };
    let prompts = Prompt::for_buttons([
        Prompt::hidden(Action::Paste, Command::Paste),
        Prompt::back(),
    ]);
    ui.page(
        ui.middle(content.centred().with(poster).with(form)),
        prompts,
        Some(start),
    );
}
