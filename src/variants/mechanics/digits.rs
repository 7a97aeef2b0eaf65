//! A digit key plays the cell or the column that the notation gives that number.

use bevy::prelude::*;

use crate::core::FrameSet;
use crate::game::{MoveCursorTo, MoveInput};
use crate::input::Intent;

#[derive(Component, Clone)]
pub struct DigitMoves;

impl Plugin for DigitMoves {
    fn build(&self, app: &mut App) {
        let play = play_digit.run_if(any_with_component::<DigitMoves>);
        app.add_systems(Update, play.in_set(FrameSet::ChooseMove));
    }
}

fn play_digit(mut input: MoveInput, mut commands: Commands) {
    if let Some(press) = input.press().filter(|press| !input.is_slip(press))
        && let Intent::Digit(digit) = press.intent
    {
        let position = input.game.game().position();
        let cell = position.parse_cell(&digit.to_string()).ok();
        let landing = cell.filter(|&cell| position.playable_cells().contains(cell));
        landing.inspect(|&cell| commands.trigger(MoveCursorTo(cell)));
        input.place(landing);
    }
}
