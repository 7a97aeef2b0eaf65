//! The editor's screen: its tools, the side to move, and why the stones are no position yet.

use bevy::prelude::*;
use inarow_engine::{Cells, Direction, Position, PositionError, Side, Turn};

use super::editor::{EDITOR, Edit, Editor, Finish, Tool};
use super::panel::{chosen_if, tool};
use super::picking::cursor_cell;
use super::sides::SideNames;
use crate::board::{Board, Cell, Cursor, Marks};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::hud::Hud;
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Question, Ui};

pub fn plugin(app: &mut App) {
    let systems = (
        mark_board.in_set(FrameSet::DrawMarks),
        page.in_set(FrameSet::DrawPage),
    );
    app.add_systems(Update, systems.run_if(in_state(EDITOR)));
}

/// The position, or why there is nothing to study, with the cells at fault.
fn checked(editor: &Editor, names: SideNames) -> Result<Position, (Phrase, Cells)> {
    let variant = editor.variant;
    let problem = match editor.position() {
        Ok(position) if !position.status().is_over() => return Ok(position),
        Ok(position) if position.shape_cells().is_empty() => phrase!("set-up-full"),
        Ok(position) => return Err((phrase!("set-up-over"), position.shape_cells())),
        Err(PositionError::Floating { row, column }) => {
            let cell = variant.cell(row - 1, column - 1);
            return Err((
                phrase!("set-up-floating", column = column),
                cell.into_iter().collect(),
            ));
        }
        Err(PositionError::BothWon) => phrase!("set-up-both-won"),
        Err(PositionError::UnreachableCounts { .. }) => phrase!("set-up-counts"),
        Err(PositionError::WrongSide { due }) => {
            phrase!("set-up-wrong-side", due = names.to_move(due))
        }
        Err(other) => Phrase::verbatim(other),
    };
    Err((problem, Cells::NONE))
}

fn mark_board(editor: Single<&Editor>, hud: Hud, mut marks: Marks, mut ui: Ui) {
    if hud.timeline.is_turning() {
        return;
    }
    let position = editor.position().unwrap_or_else(|_| editor.bare_board());
    hud.layout.label_small_board(*hud.style, &position, &mut ui);
    if let Err((_, cells)) = checked(&editor, SideNames::of(&hud.style, &ui.palette)) {
        cells
            .iter()
            .for_each(|cell| marks.ring(cell, ui.palette.bad));
    }
}

fn tool_name(tool: Tool, names: SideNames) -> Phrase {
    match tool {
        Tool::Stone(side) => names.stones(side),
        Tool::Eraser => phrase!("erase"),
        Tool::Turner => phrase!("turn"),
    }
}

fn page(
    editor: Single<&Editor>,
    board: Single<&Board>,
    cursor: Option<Single<&'static Cell, With<Cursor>>>,
    hud: Hud,
    mut ui: Ui,
) {
    let names = SideNames::of(&hud.style, &ui.palette);
    let checked = checked(&editor, names);
    let (status, colour) = match &checked {
        Ok(position) if position.has_regular_counts() => (phrase!("set-up-ready"), ui.palette.good),
        Ok(_) => (phrase!("set-up-irregular"), ui.palette.accent),
        Err((problem, _)) => (problem.clone(), ui.palette.bad),
    };
    let panel = hud.panel(&ui, |width| {
        let icon = |side| hud.style.piece_icon(side, 20.0, &ui.palette);
        let half = |tool: El| tool.size((width - 7.0) / 2.0, 36.0);
        let tools = editor.tools().into_iter().map(|each| {
            let button = chosen_if(
                each == editor.tool,
                tool(tool_name(each, names), Edit::Take(each), true, &ui),
                &ui,
            );
            let button = if hud.layout.is_upright {
                button.height(36.0)
            } else {
                half(button)
            };
            match each {
                Tool::Stone(side) => button
                    .with(icon(side))
                    .with(ui.small(Phrase::verbatim(editor.count(side)))),
                _ => button,
            }
        });
        let sides = Side::BOTH.map(|side| {
            half(chosen_if(
                side == editor.to_move(),
                tool(names.to_move(side), Edit::SetToMove(side), true, &ui),
                &ui,
            ))
        });
        vec![
            El::row(6.0).flowing().with_all(tools),
            El::empty().size(width, 1.0).fill(ui.palette.line),
            El::row(6.0).with_all(sides),
            // It keeps its room, so that the buttons stay where they are.
            El::column(0.0)
                .node(|node| node.min_height = px(if hud.layout.is_upright { 44 } else { 80 }))
                .with(El::text(status, 15.0, colour).announced().wrapped(width)),
        ]
    });
    let advice = match editor.tool {
        Tool::Stone(_) => phrase!("set-up-placing"),
        Tool::Eraser => phrase!("set-up-erasing"),
        Tool::Turner => phrase!("set-up-turning"),
    };
    let mut prompts = prompts(&editor, checked.is_ok(), &ui);
    if editor.tools().contains(&Tool::Turner) {
        let quadrant = editor.variant.quadrant_of(cursor_cell(&board, cursor));
        let turn = |direction| Edit::Turn(Turn::new(quadrant, direction));
        prompts.push(Prompt::hidden(
            Action::Anticlockwise,
            turn(Direction::Anticlockwise),
        ));
        prompts.push(Prompt::hidden(
            Action::Clockwise,
            turn(Direction::Clockwise),
        ));
    }
    let content = hud.headline(phrase!("edit-board"), advice, &ui).with(panel);
    ui.show(Page::new(content, prompts));
}

fn prompts(editor: &Editor, is_ready: bool, ui: &Ui) -> Vec<Prompt> {
    let (tools, has_buttons) = (editor.tools(), !ui.device().is_pointer());
    let in_hand = tools
        .iter()
        .position(|&tool| tool == editor.tool)
        .unwrap_or(0);
    let next_tool = Edit::Take(tools[(in_hand + 1) % tools.len()]);
    let discard = Question::new(
        phrase!("discard-set-up-title"),
        phrase!("discard-set-up-consequence"),
    );
    vec![
        Prompt::note(Action::Choose, phrase!("choose")),
        Prompt::new(Action::Hint, phrase!("next-tool"), next_tool).shown_if(has_buttons),
        Prompt::new(
            Action::Swap,
            phrase!("other-side"),
            Edit::SetToMove(editor.to_move().other()),
        )
        .shown_if(has_buttons),
        Prompt::new(Action::Undo, phrase!("undo"), Edit::Undo).enabled_if(editor.has_changed()),
        Prompt::new(Action::Redo, phrase!("redo"), Edit::Redo)
            .enabled_if(editor.can_redo())
            .shown_if(!has_buttons),
        Prompt::new(Action::Analysis, phrase!("clear"), Edit::Clear),
        Prompt::new(Action::Pause, phrase!("done"), Finish)
            .primary()
            .enabled_if(is_ready),
        match editor.has_changed() {
            true => Prompt::new(
                Action::Back,
                phrase!("cancel"),
                discard.answer(phrase!("leave"), Navigate::Close(EDITOR)),
            ),
            false => Prompt::new(Action::Back, phrase!("cancel"), Navigate::Back),
        },
    ]
}
