//! How to play, with pictures of the winning shape.

use bevy::prelude::*;

use super::{Screen, Screens};
use crate::board::picture;
use crate::command::Command;
use crate::input::Action;
use crate::ui::{El, Prompt, Ui};
use crate::variants::Designs;

const SWAP_RULE: &str = "With the swap rule on, the second player may take over the first move instead of answering it.";

pub fn page(screens: Res<Screens>, designs: Res<Designs>, mut ui: Ui) {
    let Screen::Help(variant) = screens.top() else {
        return;
    };
    let design = designs.get(variant);
    let width = (ui.canvas.size.x - 56.0).min(760.0);
    let size = ((width - 64.0) / 3.0).min(ui.canvas.size.y - 445.0).floor();
    let examples = design.examples.iter().map(|example| {
        let board = picture(design, &design.position(example.start), size, &ui.palette);
        El::column(10.0)
            .centred()
            .with(board)
            .with(ui.small(example.caption))
    });
    let rules = design.rules.iter().map(|rule| {
        let bullet = El::text("•", 17.0, ui.palette.accent).at(Rect::new(0.0, 0.0, 18.0, 22.0));
        // Out of the flow: in a row, the layout may size the text as if it were one letter wide.
        let rule = ui.label(*rule).wrapped(width - 18.0);
        El::column(0.0)
            .width(width)
            .node(|node| node.padding.left = px(18))
            .with(bullet)
            .with(rule)
    });
    let content = El::column((ui.canvas.size.y / 12.0 - 32.0).min(30.0))
        .centred()
        .with_all([
            ui.heading(format!("How to play {}", variant.name())),
            El::row(32.0).with_all(examples),
            El::column(8.0)
                .width(width)
                .with_all(rules)
                .with(ui.small(SWAP_RULE).wrapped(width)),
        ]);
    ui.page(
        ui.middle(content),
        vec![
            Prompt::hidden(Action::Choose, Command::Back),
            Prompt::back(),
        ],
        None,
    );
}
