//! The players' cards beside the board.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Seat, Side};

use crate::art::{Art, Finish, PieceStyle};
use crate::board::{Arena, picture};
use crate::ui::{El, Ui, shortened};
use crate::variants::{Design, Example};

pub struct Card {
    pub name: String,
    pub detail: String,
    pub side: Side,
    /// It is this player's turn, or their win.
    pub is_lit: bool,
    pub clock: Option<Duration>,
}

/// Whether it is this seat's turn, or its win is on show.
pub fn is_lit(game: &Game, seat: Seat, has_ended: bool) -> bool {
    match game.outcome() {
        Some(outcome) => has_ended && outcome.winner == Some(game.side_of(seat)),
        None => game.seat_to_move() == seat,
    }
}

/// The two players, with the game's winning shapes if it pictures them.
pub fn players(cards: [Card; 2], design: &Design, arena: &Arena, ui: &Ui) -> El {
    let mut shapes = design
        .examples
        .iter()
        .filter(|_| design.pictures_shapes)
        .take(2);
    let shape = |example: &Example, size: f32| {
        let board = picture(design, &design.position(example.start), size, &ui.palette);
        [board, El::text(example.caption, 14.0, ui.palette.muted)]
    };
    if ui.canvas.is_portrait() {
        let width = (ui.canvas.size.x / 2.0 - 22.0).min(300.0);
        let above = El::row(12.0)
            .centred()
            .at(arena.sides[0])
            .with_all(cards.map(|card| strip(card, width, design, ui)));
        let below = El::row(36.0)
            .centred()
            .at(arena.sides[1])
            .with_all(shapes.map(|example| El::row(10.0).with_all(shape(example, 80.0))));
        return El::sheet().with(above).with(below);
    }
    El::sheet().with_all(cards.into_iter().zip(arena.sides).map(|(card, room)| {
        let width = (room.width() - 20.0).min(208.0).floor();
        let below = shapes.next().map(|example| {
            El::column(8.0)
                .centred()
                .with_all(shape(example, (0.6 * width).max(96.0).floor()))
        });
        El::column(28.0)
            .centred()
            .at(room)
            .with(tall_card(card, width, design, ui))
            .with_all(below)
    }))
}

fn frame(card: &Card, layout: El, ui: &Ui) -> El {
    let palette = &ui.palette;
    if card.is_lit {
        ui.panel(layout).border(2.5, palette.side(card.side))
    } else {
        layout
            .radius(18.0)
            .fill(palette.panel.with_alpha(0.35))
            .border(1.5, palette.line)
    }
}

/// A side's piece, `size` across.
pub fn mark(design: &Design, side: Side, size: f32, ui: &Ui) -> El {
    let share_of_cell = if design.piece == PieceStyle::Stroke {
        0.62
    } else {
        0.8
    };
    let art = El::art(
        Art::piece(design.piece, side, Finish::PLAIN, &ui.palette),
        size / share_of_cell,
    );
    El::empty()
        .size(size, size)
        .with(art.around(Vec2::splat(size / 2.0)))
}

fn clock(card: &Card, ui: &Ui) -> Option<El> {
    let seconds = card.clock?.as_secs_f64().ceil() as u64;
    let colour = match seconds {
        ..=10 => ui.palette.bad,
        _ if card.is_lit => ui.palette.text,
        _ => ui.palette.muted,
    };
    Some(
        El::text(
            format!("{}:{:02}", seconds / 60, seconds % 60),
            26.0,
            colour,
        )
        .bold(),
    )
}

fn name(card: &Card, width: f32, ui: &Ui) -> El {
    let size = if card.name.chars().count() as f32 * 11.5 > width {
        16.0
    } else {
        20.0
    };
    El::text(
        shortened(&card.name, (width / (0.56 * size)) as usize),
        size,
        ui.palette.text,
    )
    .bold()
}

fn tall_card(card: Card, width: f32, design: &Design, ui: &Ui) -> El {
    let layout = El::column(4.0)
        .centred()
        .size(width, if card.clock.is_some() { 208.0 } else { 172.0 });
    let detail = El::text(&card.detail, 14.0, ui.palette.muted)
        .wrapped(width - 12.0)
        .centred()
        // Or a card with no detail would be out of line with the other.
        .node(|node| node.min_height = px(18));
    let parts = [
        mark(design, card.side, 54.0, ui),
        El::empty().height(6.0),
        name(&card, width - 16.0, ui),
        detail,
    ];
    frame(&card, layout, ui)
        .with_all(parts)
        .with_all(clock(&card, ui))
}

fn strip(card: Card, width: f32, design: &Design, ui: &Ui) -> El {
    let room = width - if card.clock.is_some() { 150.0 } else { 84.0 };
    let words = El::column(0.0)
        .grow()
        .with(name(&card, room, ui))
        .with(El::text(&card.detail, 13.0, ui.palette.muted).wrapped(room));
    let layout = El::row(10.0).size(width, 68.0).pad(14.0, 0.0);
    frame(&card, layout, ui)
        .with(mark(design, card.side, 38.0, ui))
        .with(words)
        .with_all(clock(&card, ui))
}
