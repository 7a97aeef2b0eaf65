//! On a large board, the digit keys 1 to 9 take the cursor to the middle of that ninth of it.

use bevy::prelude::*;

use crate::board::{Board, ChoosingTurn};
use crate::game::{MoveCursorTo, MoveInput};
use crate::input::Intent;

pub fn leap(
    input: MoveInput,
    board: Single<&Board, Without<ChoosingTurn>>,
    mut commands: Commands,
) {
    let variant = board.0;
    if let Some(Intent::Digit(digit @ 1..)) = input.press().map(|press| press.intent)
        && !variant.is_small()
    {
        let middle = |third: u8, cells: usize| (2 * usize::from(third) + 1) * cells / 6;
        let (row, column) = ((digit - 1) / 3, (digit - 1) % 3);
        let cell = variant.cell(
            middle(row, variant.rows()),
            middle(column, variant.columns()),
        );
        cell.inspect(|&cell| commands.trigger(MoveCursorTo(cell)));
    }
}
