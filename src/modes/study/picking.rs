//! Choosing any cell, taken or not, to edit it or to mark it.

use bevy::prelude::*;
use inarow_engine as engine;

use super::changes::Change;
use super::editor::{EDITOR, Edit};
use super::{Marking, STUDY};
use crate::board::{Board, Cell, Cursor, Hovered, Marks};
use crate::core::{FrameSet, Screen};
use crate::game::{ActiveGame, MarkHovered, MoveCursorTo, cell_towards};
use crate::input::{CurrentPress, Intent, LastDevice, Press};
use crate::settings::Action;

pub fn plugin(app: &mut App) {
    let is_picking =
        || in_state(EDITOR).or_else(in_state(STUDY).and_then(any_with_component::<Marking>));
    let systems = (
        pick.after(MarkHovered).in_set(FrameSet::ChooseMove),
        draw_cursor.in_set(FrameSet::DrawHint),
    );
    let claim = claim_right_click.run_if(in_state(STUDY));
    let mark = mark_clicked.run_if(in_state(STUDY)).after(MarkHovered);
    app.add_systems(PreUpdate, claim.in_set(FrameSet::Capture))
        .add_systems(Update, mark.in_set(FrameSet::ChooseMove))
        .add_systems(
            Update,
            (
                systems.0.run_if(is_picking()),
                systems.1.run_if(is_picking()),
            ),
        );
}

type Marked<'w, 's, Mark> = Option<Single<'w, 's, &'static Cell, With<Mark>>>;

/// A board that takes no move may have no cursor yet.
pub(super) fn cursor_cell(board: &Board, cursor: Marked<Cursor>) -> engine::Cell {
    let middle = board.0.cell(board.0.rows() / 2, board.0.columns() / 2);
    cursor
        .map(|cell| cell.0)
        .or(middle)
        .expect("a board has a middle")
}

/// It marks a cell, and never closes the study. Partway through a move it still takes the stone back.
fn claim_right_click(mut current: ResMut<CurrentPress>, active: Single<&ActiveGame>) {
    if let Some(press) = &mut current.0
        && press.name == Press::RIGHT_CLICK
        && active.pending.is_none()
    {
        press.intent = Intent::Unbound;
    }
}

fn mark_clicked(
    current: Res<CurrentPress>,
    hovered: Single<&Cell, With<Hovered>>,
    mut commands: Commands,
) {
    let is_claimed =
        |press: &Press| press.name == Press::RIGHT_CLICK && press.intent == Intent::Unbound;
    if current.0.as_ref().is_some_and(is_claimed) {
        commands.trigger(Change::Mark(hovered.0));
    }
}

fn pick(
    board: Single<&Board>,
    (cursor, hovered): (Marked<Cursor>, Marked<Hovered>),
    (current, screen): (Res<CurrentPress>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let at = cursor_cell(&board, cursor);
    let is_held = current.0.as_ref().is_some_and(|press| press.is_held);
    let picked = match current.0.as_ref().map(|press| press.intent) {
        Some(Intent::Click) => hovered.map(|cell| cell.0),
        Some(Intent::Action(Action::Choose)) => Some(at),
        Some(Intent::Action(action)) => {
            let next = action
                .direction()
                .and_then(|way| cell_towards(board.0, at, way, is_held));
            return next
                .into_iter()
                .for_each(|cell| commands.trigger(MoveCursorTo(cell)));
        }
        _ => None,
    };
    if let Some(cell) = picked {
        commands.trigger(MoveCursorTo(cell));
        match **screen {
            EDITOR => commands.trigger(Edit::Apply(cell)),
            _ => commands.trigger(Change::Mark(cell)),
        }
    }
}

fn draw_cursor(
    board: Single<&Board>,
    (cursor, hovered): (Marked<Cursor>, Marked<Hovered>),
    last: Res<LastDevice>,
    mut marks: Marks,
) {
    let aimed = match last.device.is_pointer() {
        true => hovered.map(|cell| cell.0),
        false => Some(cursor_cell(&board, cursor)),
    };
    if let Some(cell) = aimed {
        marks.frame(engine::Cells::only(cell), Color::WHITE);
    }
}
