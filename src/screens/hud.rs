//! What surrounds the board on every screen that has one.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Reason, Seat, Side, Swap};

use crate::art::{Art, Finish, PieceStyle};
use crate::board::{Arena, Cursor, HEADLINE_HEIGHT, picture};
use crate::command::Command;
use crate::game::Table;
use crate::input::Action;
use crate::ui::{El, Prompt, Ui, shortened};
use crate::variants::{Design, Example};

pub struct Card {
    pub name: String,
    pub detail: String,
    pub side: Side,
    /// It is this player's turn, or their win.
    pub is_lit: bool,
    pub clock: Option<Duration>,
}

pub fn headline(title: &str, detail: &str, design: &Design, arena: &Arena, ui: &Ui) -> El {
    // Over the board, wherever that stands.
    let half = arena.centre.x.min(ui.canvas.size.x - arena.centre.x);
    let lines = El::column(0.0)
        .node(|node| node.align_items = AlignItems::Center)
        .pad(0.0, 12.0);
    let lines = lines.at(Rect::new(
        arena.centre.x - half,
        0.0,
        arena.centre.x + half,
        HEADLINE_HEIGHT,
    ));
    let lines = lines
        .with(El::text(title, 25.0, ui.palette.text).bold())
        .with(ui.small(shortened(detail, (half / 3.8) as usize)));
    let has_room = half - 7.5 * title.chars().count() as f32 > 160.0;
    let corner = has_room.then(|| {
        El::text(design.variant.name(), 17.0, ui.palette.muted)
            .bold()
            .at(Rect::new(24.0, 18.0, 200.0, 44.0))
    });
    El::sheet().with(lines).with_all(corner)
}

/// The title and the cause of a finished game. `names` and `is_here` are by side.
pub fn result(
    game: &Game,
    design: &Design,
    names: &[String; 2],
    is_here: [bool; 2],
) -> Option<(String, String)> {
    let outcome = game.outcome()?;
    let [shape, a_shape] = design.shape;
    let Some(side) = outcome.winner else {
        let cause = match outcome.reason {
            Reason::BothShapes => format!("Both made {a_shape} at once"),
            Reason::FullBoard => format!("The board is full, with no {shape}"),
            _ => "By agreement".to_owned(),
        };
        return Some(("A draw".to_owned(), cause));
    };
    let (winner, loser) = (&names[side.index()], &names[side.other().index()]);
    let turned = game
        .steps()
        .last()
        .is_some_and(|step| step.mv.turn().is_some());
    let cause = match outcome.reason {
        Reason::Shape if turned => format!("The turn completed {a_shape}"),
        Reason::Shape => format!("Completed {a_shape}"),
        Reason::TurnedIntoLoss if is_here[side.other().index()] => {
            format!("Your turn made {winner}'s {shape}")
        }
        Reason::TurnedIntoLoss => format!("{loser}'s turn made {winner}'s {shape}"),
        Reason::Time => format!("{loser} ran out of time"),
        Reason::Resignation => format!("{loser} resigned"),
        _ => format!("{loser} forfeited"),
    };
    Some((format!("{winner} wins"), cause))
}

/// A word on the swap rule, while it matters. `names` are by side.
pub fn swap_remark(table: &Table, names: &[String; 2]) -> Option<String> {
    let game = table.game();
    if game.can_swap() && table.is_open() {
        return Some("Or swap sides, and make that first move yours".to_owned());
    }
    (game.swap() == Swap::Taken && game.position().occupied().len() == 1)
        .then(|| format!("{} swapped sides", names[0]))
}

/// Whether it is this seat's turn, or its win is on show.
pub fn is_lit(game: &Game, seat: Seat, has_ended: bool) -> bool {
    match game.outcome() {
        Some(outcome) => has_ended && outcome.winner == Some(game.side_of(seat)),
        None => game.seat_to_move() == seat,
    }
}

/// What the person to move should do now.
pub fn instruction(table: &Table, cursor: &Cursor, design: &Design) -> &'static str {
    match table.confirming {
        Some(_) => "Choose it again to confirm",
        None if cursor.turning => "Turn a quadrant",
        None => design.instruction,
    }
}

/// How to make the move, for the person to move.
pub fn move_prompts(table: &Table, cursor: &Cursor) -> Vec<Prompt> {
    let mut prompts = match cursor.side {
        None => Vec::new(),
        Some(_) if cursor.turning => vec![
            Prompt::note(Action::Up, "Quadrant"),
            Prompt::note(Action::Anticlockwise, "Anticlockwise"),
            Prompt::note(Action::Clockwise, "Clockwise"),
            Prompt::note(Action::Choose, "Turn").by_mouse("Click an arrow, or drag"),
        ],
        Some(_) => vec![
            Prompt::note(Action::Up, "Move"),
            Prompt::note(Action::Choose, "Place"),
        ],
    };
    prompts.extend(
        table
            .pending
            .map(|_| Prompt::new(Action::Back, "Take back", Command::TakeBack)),
    );
    if table.is_open() && table.game().can_swap() && table.pending.is_none() {
        prompts.push(Prompt::new(Action::Swap, "Swap sides", Command::Swap).primary());
    }
    prompts
}

/// The wide panel of a review, a lesson or a puzzle. `fill` gets the width inside it.
pub fn panel(arena: &Arena, ui: &Ui, fill: impl FnOnce(f32) -> Vec<El>) -> El {
    let room = arena.sides[1];
    let width = (room.width() - 24.0).min(if ui.canvas.is_portrait() {
        576.0
    } else {
        320.0
    });
    let panel = ui
        .panel(El::column(10.0).width(width).pad(18.0, 16.0))
        .with_all(fill(width - 39.0));
    El::column(0.0).centred().at(room).with(panel)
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
        .centred();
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
