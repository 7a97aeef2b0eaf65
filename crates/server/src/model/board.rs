//! A position and its legal moves, for a client that knows no rules.

use inarow_engine::{Game, Mechanic, Position};
use inarow_online::wire::{Board, CellMoves, Choices, LastMove};

/// No game of the first version has more legal moves. Beyond this, `legal` has one for each cell.
const MOST_LISTED_MOVES: usize = 512;

pub(crate) fn board_of(game: &Game) -> Board {
    let (position, variant) = (game.position(), game.variant());
    let mechanic = match variant.mechanic() {
        Mechanic::Drop => "drop",
        Mechanic::PlaceAndTurn => "turn",
        _ => "place",
    };
    let is_in_long_turn = position.is_mid_turn() || position.moves_left() > 1;
    Board {
        rows: position.write_rows(),
        mechanic: mechanic.to_owned(),
        last: last_move(game),
        winning: Vec::from_iter(position.shape_cells().iter().map(|cell| cell.index())),
        numbered: variant.numbers_cells(),
        tiles: (variant.mechanic() == Mechanic::PlaceAndTurn).then(|| variant.tiles()),
        move_of_turn: (is_in_long_turn && !position.status().is_over())
            .then(|| 1 + usize::from(position.is_mid_turn())),
    }
}

fn last_move(game: &Game) -> Option<LastMove> {
    let (step, earlier) = game.steps().split_last()?;
    let first = earlier.last().filter(|it| it.mover() == step.mover());
    let carried = |cell| (step.mv.turn()).map_or(cell, |turn| game.variant().carried(cell, turn));
    Some(LastMove {
        cell: step.resting_cell().index(),
        turn: step.mv.turn().map(|turn| turn.to_string()),
        first_cell: first.map(|first| carried(first.resting_cell()).index()),
    })
}

pub(crate) fn choices_in(position: &Position) -> Choices {
    let variant = position.variant();
    let mut cells = vec!['.'; variant.cell_count()];
    for mv in position.legal_moves() {
        cells[mv.cell().index()] = if mv.turn().is_some() { 't' } else { 'p' };
    }
    Choices {
        cells: String::from_iter(cells),
        turns: variant.turns().iter().map(ToString::to_string).collect(),
    }
}

pub(crate) fn legal_moves(position: &Position) -> Vec<CellMoves> {
    let moves = Vec::from_iter(position.legal_moves());
    let most = match moves.len() > MOST_LISTED_MOVES {
        true => 1,
        false => usize::MAX,
    };
    let by_cell = moves.chunk_by(|a, b| a.cell() == b.cell());
    Vec::from_iter(by_cell.map(|moves| CellMoves {
        cell: moves[0].cell().index(),
        moves: Vec::from_iter(
            (moves.iter().take(most)).map(|&mv| position.variant().write_move(mv)),
        ),
    }))
}
