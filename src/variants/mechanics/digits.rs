//! Digit keys play the cell or the column that the notation gives that number.

use bevy::prelude::*;

use crate::board::{Board, BoardLayout, Remark, SideToMove};
use crate::core::{FrameSet, phrase};
use crate::game::{MoveCursorTo, MoveInput};
use crate::input::{CurrentPress, Device, Intent};
use crate::ui::{Layer, Ui};

#[derive(Component, Clone)]
#[require(FirstDigit)]
pub struct DigitMoves;

/// A digit that may begin a column's number. The cursor waits on the column that it names alone.
#[derive(Component, Default)]
struct FirstDigit(Option<u8>);

impl Plugin for DigitMoves {
    fn build(&self, app: &mut App) {
        let systems = (play_digit, forget_first_digit).chain();
        app.add_systems(Update, systems.in_set(FrameSet::ChooseMove))
            .add_systems(Update, number_columns.in_set(FrameSet::DrawPage));
    }
}

fn play_digit(mut input: MoveInput, mut first: Single<&mut FirstDigit>, mut commands: Commands) {
    // The second 1 of 11 is no slip.
    if let Some(press) = input
        .press()
        .filter(|press| first.0.is_some() || !input.is_slip(press))
        && let Intent::Digit(digit) = press.intent
    {
        let position = input.game.game().position();
        let (variant, tens) = (position.variant(), first.0.take());
        if tens.is_none() && (1..=variant.columns() / 10).contains(&digit.into()) {
            first.0 = Some(digit);
            variant
                .cell(0, usize::from(digit) - 1)
                .inspect(|&cell| commands.trigger(MoveCursorTo(cell)));
            return;
        }
        let number = 10 * tens.unwrap_or(0) + digit;
        let cell = position.parse_cell(&number.to_string()).ok();
        let landing = cell.filter(|&cell| position.playable_cells().contains(cell));
        landing.inspect(|&cell| commands.trigger(MoveCursorTo(cell)));
        input.place(landing);
    }
}

/// At any press but a digit. Until then, the heading says what it waits for.
fn forget_first_digit(board: Single<(&mut FirstDigit, &mut Remark)>, current: Res<CurrentPress>) {
    let (mut first, mut remark) = board.into_inner();
    if (current.0.as_ref()).is_some_and(|press| !matches!(press.intent, Intent::Digit(_))) {
        first.0 = None;
    }
    remark.set_if_neq(Remark(
        first.0.map(|digit| phrase!("first-digit", column = digit)),
    ));
}

/// Where they are too many to count at a glance.
fn number_columns(
    board: Single<&Board, (With<DigitMoves>, With<SideToMove>)>,
    layout: Res<BoardLayout>,
    mut ui: Ui,
) {
    if board.0.columns() > 9 && ui.device() == Device::Keys {
        let numbers = layout.column_numbers(board.0, &ui.palette);
        ui.add(Layer::Labels, numbers);
    }
}
