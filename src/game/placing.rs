//! Choosing a cell or a column.

use bevy::prelude::*;
use inarow_engine::{Cell, Mechanic, Position};

use super::hand::Hand;
use crate::board::geometry;
use crate::input::{Action, Intent};

pub fn choose(mut hand: Hand) {
    let Some(press) = hand.press().filter(|_| !hand.cursor.turning) else {
        return;
    };
    let position = hand.table.game().position();
    let variant = position.variant();
    let has_digit_moves = variant.mechanic() == Mechanic::Drop || variant.cells().len() < 10;
    let target = match press.intent {
        Intent::Action(Action::Choose) => hand.cursor.cell.map(|cell| landing(&position, cell)),
        Intent::Click => hand
            .pointed()
            .and_then(|point| geometry::cell_at(variant, point))
            .map(|cell| landing(&position, cell)),
        Intent::Digit(digit) if has_digit_moves => {
            Some(position.parse_cell(&digit.to_string()).ok())
        }
        Intent::Action(action) => {
            if let (Some(way), Some(cell)) = (action.direction(), hand.cursor.cell) {
                let (row, column) = variant.coordinates(cell);
                let to = variant.cell(
                    row.wrapping_add_signed(way.y as isize),
                    column.wrapping_add_signed(way.x as isize),
                );
                hand.cursor.cell = to.or(Some(cell));
            }
            None
        }
        _ => None,
    };
    // A double press must never play the opponent's move.
    if let Some(cell) = target.filter(|_| !press.is_double || hand.table.confirming.is_some()) {
        hand.cursor.cell = cell.or(hand.cursor.cell);
        hand.place(cell);
    }
}

/// Where a stone aimed at `cell` comes to rest, if it can be played at all.
fn landing(position: &Position, cell: Cell) -> Option<Cell> {
    match position.variant().mechanic() {
        Mechanic::Drop => position.landing_cell(position.variant().coordinates(cell).1),
        _ => position.playable_cells().contains(cell).then_some(cell),
    }
}

/// Keeps the cursor under the mouse, or else starts each turn with it on a free cell.
pub fn point(mut hand: Hand, mut revision: Local<u64>) {
    if !hand.screens.top().shows_table() {
        // So that it starts in the middle of the next board.
        *hand.cursor = default();
        return;
    }
    let position = hand.table.game().position();
    let variant = position.variant();
    let is_new_turn =
        std::mem::replace(&mut *revision, hand.table.revision()) != hand.table.revision();
    let is_free = |cell: &Cell| landing(&position, *cell).is_some();
    let hovered = hand
        .pointed()
        .filter(|_| hand.uses_mouse())
        .and_then(|point| geometry::cell_at(variant, point))
        .filter(is_free);
    let kept = hand
        .cursor
        .cell
        .filter(|&cell| variant.cells().contains(cell));
    let cell = hovered
        .or(kept.filter(|cell| !is_new_turn || is_free(cell)))
        .or_else(|| nearest_playable(&position, kept));
    // The keys can take over at any moment, so the cursor is always somewhere, if unseen.
    let seen = if hand.uses_mouse() { hovered } else { cell };
    let pending = hand.table.pending;
    let turning = pending.is_some_and(|cell| position.needs_turn(cell));
    hand.cursor.side = hand.may_move().then_some(position.to_move());
    hand.cursor.cell = cell;
    hand.cursor.turning = turning && hand.may_move();
    hand.cursor.ghost = seen
        .and_then(|cell| landing(&position, cell))
        .filter(|&cell| !turning && Some(cell) != pending);
}

/// From the middle of the board, if the cursor was nowhere.
fn nearest_playable(position: &Position, from: Option<Cell>) -> Option<Cell> {
    let centre = |cell| geometry::cell_centre(position.variant(), cell);
    let distance = |cell: &Cell| centre(*cell).distance(from.map_or(Vec2::ZERO, centre));
    position
        .playable_cells()
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
