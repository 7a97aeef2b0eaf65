//! A puzzle's screen.

use bevy::prelude::*;

use super::puzzle::{Solving, State};
use super::{Advice, Puzzles};
use crate::animation::Timeline;
use crate::board::{Arena, Cursor};
use crate::command::Command;
use crate::game::Table;
use crate::input::Action;
use crate::screens::{Screen, Screens, cards, hud};
use crate::ui::{El, Prompt, Ui, capitalised, counted, side_name};
use crate::variants::Designs;

pub(super) fn page(
    solving: If<Res<Solving>>,
    (screens, designs, arena, puzzles): (Res<Screens>, Res<Designs>, Res<Arena>, Res<Puzzles>),
    (table, cursor, timeline, advice): (Res<Table>, Res<Cursor>, Res<Timeline>, Res<Advice>),
    mut ui: Ui,
) {
    if screens.top() != Screen::Puzzle {
        return;
    }
    let Solving {
        puzzle,
        index,
        right,
        state,
        ..
    } = &**solving;
    let (variant, side) = (puzzle.position.variant(), puzzle.position.to_move());
    let design = designs.get(variant);
    let left = counted(usize::from(puzzle.moves).saturating_sub(*right), "move");
    let is_settled = !timeline.is_moving();
    let (title, status, colour) = match state {
        State::Solved if is_settled => ("Solved", "✓ Solved.".to_owned(), ui.palette.good),
        State::Wrong => (
            "Not quite",
            "✗ That move does not win in time.".to_owned(),
            ui.palette.bad,
        ),
        State::Thinking if table.is_open() && *right > 0 => (
            hud::instruction(&table, &cursor, design),
            format!("Right so far. {left} to go."),
            ui.palette.text,
        ),
        _ => {
            let title = if table.is_open() {
                hud::instruction(&table, &cursor, design)
            } else {
                ""
            };
            (
                title,
                format!(
                    "You play the {}, against the longest defence.",
                    side_name(side)
                ),
                ui.palette.text,
            )
        }
    };
    let panel = hud::panel(&arena, &ui, |width| {
        vec![
            ui.small(format!(
                "Puzzle {} · {}",
                index + 1,
                capitalised(puzzle.grade.name())
            )),
            El::row(10.0)
                .with(cards::mark(design, side, 28.0, &ui))
                .with(El::text(format!("Win in {}", puzzle.moves), 22.0, ui.palette.text).bold()),
            El::text(status, 17.0, colour).wrapped(width),
        ]
    });

    let mut prompts = hud::move_prompts(&table, &cursor);
    let is_plain = table.pending.is_none();
    let next = Command::Puzzle(variant, (index + 1) % puzzles.of(variant).len());
    prompts.extend(match state {
        State::Solved if is_settled => {
            Some(Prompt::new(Action::Choose, "Next puzzle", next).primary())
        }
        State::Wrong if is_settled => {
            Some(Prompt::new(Action::Choose, "Try again", Command::TryAgain).primary())
        }
        State::Thinking => {
            Some(Prompt::new(Action::Hint, "Show me", Command::Hint).shown_if(is_plain))
        }
        _ => None,
    });
    prompts.push(Prompt::new(Action::Back, "Puzzles", Command::Back).shown_if(is_plain));
    let detail = advice.words().unwrap_or_default();
    ui.page(
        hud::headline(title, &detail, design, &arena, &ui).with(panel),
        prompts,
        None,
    );
}
