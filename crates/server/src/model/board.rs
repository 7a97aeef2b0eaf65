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
    let steps = game.steps();
    let (step, earlier) = steps.split_last()?;
    let cell_now = |index: usize| {
        let turns = steps[index + 1..].iter().filter_map(|it| it.mv.turn());
        let carried = |cell, turn| game.variant().carried(cell, turn);
        turns.fold(steps[index].resting_cell(), carried).index()
    };
    let back = || (0..earlier.len()).rev();
    let is_own = |&index: &usize| steps[index].mover() == step.mover();
    let answered = back().take_while(|it| game.position().is_mid_turn() && !is_own(it));
    Some(LastMove {
        cell: step.resting_cell().index(),
        turn: step.mv.turn().map(|turn| turn.to_string()),
        first_cell: back().next().filter(is_own).map(cell_now),
        answered_cells: answered.map(cell_now).collect(),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_other_sides_turn_stays_marked_until_it_is_answered_whole() {
        let mut game = Game::new("connect-six".parse().unwrap());
        let mut play = || {
            let mv = game.position().legal_moves().next().unwrap();
            game.play(mv).unwrap();
            last_move(&game).unwrap()
        };
        let [_, first, second, half, whole] = [(); 5].map(|()| play());
        assert_eq!(half.answered_cells, [second.cell, first.cell]);
        assert!(whole.answered_cells.is_empty() && whole.first_cell == Some(half.cell));
    }
}
