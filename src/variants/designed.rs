//! The games of the Workshop. Each takes the mechanics that its rules name.

use bevy::prelude::*;
use inarow_engine::Mechanic;

use super::AddGame;
use super::mechanics::{DigitMoves, Dropping, Placing, Turning};
use crate::board::Board;
use crate::game::Games;

pub fn plugin(app: &mut App) {
    app.add_mechanic(Placing)
        .add_mechanic(Dropping)
        .add_mechanic(Turning)
        .add_mechanic(DigitMoves)
        .add_observer(equip_board);
}

fn equip_board(
    added: On<Add, Board>,
    boards: Query<&Board>,
    games: Res<Games>,
    mut commands: Commands,
) {
    let Some(&Board(variant)) = boards
        .get(added.entity)
        .ok()
        .filter(|board| !board.0.is_built_in())
    else {
        return;
    };
    let (game, mut board) = (games.get(variant), commands.entity(added.entity));
    board.insert(game.style);
    match variant.mechanic() {
        Mechanic::Drop => board.insert((Dropping, DigitMoves)),
        Mechanic::PlaceAndTurn => board.insert((Placing, Turning)),
        _ => board.insert(Placing),
    };
}
