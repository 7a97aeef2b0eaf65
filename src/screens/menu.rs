//! The menu: a card for each game.

use bevy::prelude::*;
use inarow_engine::Side;

use super::{Screen, Screens};
use crate::Stage;
use crate::art::{Art, Finish, PieceStyle};
use crate::board::picture;
use crate::command::Command;
use crate::input::Action;
use crate::storage::{Archive, Disk};
use crate::ui::{El, Prompt, Ui};
use crate::variants::{Design, Designs};

const GAP: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, look_for_saved_game.in_set(Stage::Layout))
        .add_systems(Update, page.in_set(Stage::Draw));
}

fn look_for_saved_game(
    screens: Res<Screens>,
    disk: Res<Disk>,
    mut archive: ResMut<Archive>,
    mut was_here: Local<bool>,
) {
    let is_here = screens.top() == Screen::Menu;
    if !std::mem::replace(&mut *was_here, is_here) && is_here {
        archive.list(&disk, 1);
    }
}

fn page(
    screens: Res<Screens>,
    designs: Res<Designs>,
    archive: Res<Archive>,
    mut has_offered: Local<bool>,
    mut ui: Ui,
) {
    if screens.top() != Screen::Menu {
        *has_offered = true;
        return;
    }
    let canvas = *ui.canvas;
    let across = if canvas.is_portrait() {
        3.0
    } else {
        designs.all().len() as f32
    };
    // Upright, the cards take two rows.
    let tallest = if canvas.is_portrait() {
        (canvas.body().height() / 2.0 - 220.0).min(216.0)
    } else {
        216.0
    };
    let width = ((canvas.size.x - 40.0 - GAP * (across - 1.0)) / across)
        .min(tallest)
        .floor();
    let cards = El::row(GAP)
        .centred()
        .flowing()
        .width(across * (width + GAP));
    let cards = cards.with_all(designs.all().iter().map(|design| card(design, width, &ui)));

    let latest = archive
        .games
        .iter()
        .flatten()
        .next()
        .map(|saved| saved.record.game());
    let unfinished = latest.filter(|game| game.outcome().is_none());
    let go_on = Command::OpenSaved(0);
    // At the start, once the saved game has been read, so that one press goes on with it.
    if unfinished.is_some() && !std::mem::replace(&mut *has_offered, true) {
        ui.focus_on(go_on);
    }
    let go_on = unfinished
        .map(|game| ui.primary_button(format!("Continue {}", game.variant().name()), go_on));
    let buttons = El::row(10.0)
        .centred()
        .flowing()
        .width(canvas.size.x - 32.0)
        .with_all(go_on)
        .with_all([
            ui.button("Online", Command::Open(Screen::Online)),
            ui.button("Past games", Command::Open(Screen::Games)),
            ui.button("Settings", Command::Open(Screen::SETTINGS)),
            ui.button("Quit", Command::Quit),
        ]);

    let spacing = if canvas.is_portrait() {
        18.0
    } else {
        (canvas.size.y / 8.0 - 46.0).min(48.0)
    };
    let content = El::column(spacing)
        .centred()
        .with_all([logo(&ui), cards, buttons]);
    let prompts = Prompt::for_buttons([Prompt::hidden(Action::Paste, Command::Paste)]);
    let first = designs
        .all()
        .last()
        .map(|design| Command::Open(Screen::Setup(design.variant)));
    ui.page(ui.middle(content), prompts, first);
}

/// The name, with a marble for its `o`.
fn logo(ui: &Ui) -> El {
    let letters = |text| El::text(text, 62.0, ui.palette.text).bold();
    let marble = El::art(
        Art::piece(PieceStyle::Marble, Side::O, Finish::PLAIN, &ui.palette),
        49.0,
    );
    let hole = El::empty()
        .size(40.0, 80.0)
        .with(marble.around(vec2(20.0, 45.5)));
    let name = El::row(0.0).with_all([letters("inar"), hole, letters("w")]);
    El::column(0.0).centred().with(name).with(El::text(
        "Line them up. Then turn the board.",
        17.0,
        ui.palette.muted,
    ))
}

fn card(design: &Design, width: f32, ui: &Ui) -> El {
    let command = Command::Open(Screen::Setup(design.variant));
    let inner = width - 32.0;
    let is_narrow = width < 170.0;
    let name = El::text(
        design.variant.name(),
        (width / 8.0).min(20.0).floor(),
        ui.palette.text,
    )
    .bold();
    let tagline = El::text(
        design.tagline,
        if is_narrow { 13.0 } else { 15.0 },
        ui.palette.muted,
    );
    let board = picture(
        design,
        &design.position(design.showcase),
        inner,
        &ui.palette,
    );
    let words = El::column(3.0)
        .node(|node| node.align_items = AlignItems::Center)
        .height(if is_narrow { 76.0 } else { 68.0 });
    let words = words
        .with(name)
        .with(tagline.wrapped(inner + 12.0).centred());
    let card = ui.panel(ui.choosable(El::column(12.0).centred().width(width).pad(0.0, 15.0)));
    let lift = if ui.focused() == Some(command) {
        -6.0
    } else {
        0.0
    };
    card.lit(ui.palette.panel, ui.palette.accent)
        .border(2.0, ui.palette.line)
        .button(command)
        .node(|node| node.top = px(lift))
        .with(board)
        .with(words)
}
