//! The words round the board, on every screen that has one.

use bevy::prelude::*;
use inarow_engine::{Game, Reason, Swap};

use crate::board::{Arena, Cursor, HEADLINE_HEIGHT};
use crate::command::Command;
use crate::game::Table;
use crate::input::Action;
use crate::ui::{El, Prompt, Ui, shortened};
use crate::variants::Design;

/// A sheet with the title over the board, to which a screen adds the rest.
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
