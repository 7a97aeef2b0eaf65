//! Counts each rival's habit from the rules alone, beside a plain player of the same rating.

use fastrand::Rng;
use inarow_ai::{Computer, Personality, Rung, Style, pair_start};
use inarow_engine::{Cell, Cells, Move, Position, Side, Status, Variant};

use crate::games::next_move;

/// The shapes through `cell` that hold at least `count` of `side`'s stones, and no others.
fn shapes_with(position: &Position, side: Side, cell: Cell, count: usize) -> Vec<Cells> {
    let shapes = position.variant().shapes().iter().copied();
    shapes
        .filter(|&shape| shape.contains(cell) && (shape & position.stones(side.other())).is_empty())
        .filter(|&shape| (shape & position.stones(side)).len() >= count)
        .collect()
}

/// A diagonal shape lies on one colour of a chessboard.
fn is_diagonal(variant: Variant, shape: Cells) -> bool {
    let colours = shape.iter().map(|cell| variant.coordinates(cell));
    colours
        .map(|(row, column)| (row + column) % 2)
        .sum::<usize>()
        % shape.len()
        == 0
}

/// The moves with which `side` would win, if it were to move.
fn winning_moves(position: &Position, side: Side) -> Vec<Move> {
    let [x, o] = Side::BOTH.map(|side| position.stones(side));
    let position =
        Position::from_stones(position.variant(), x, o, Some(side)).expect("it is valid");
    let moves = position.legal_moves();
    moves
        .filter(|&mv| position.after(mv).status() == Status::Won(side))
        .collect()
}

/// Whether `mv` shows the habit of `style`. `None` if it is no occasion for it.
fn shows(style: Style, position: &Position, mv: Move) -> Option<bool> {
    let (variant, side, after) = (position.variant(), position.to_move(), position.after(mv));
    let has_won = after.status() == Status::Won(side);
    match style {
        Style::Turns => return has_won.then_some(mv.turn().is_some()),
        Style::Diagonals => {
            let shapes = shapes_with(
                &after,
                side,
                mv.turn().map_or(mv.cell(), |turn| turn.carry(mv.cell())),
                2,
            );
            let best = shapes.into_iter().max_by_key(|&shape| {
                (
                    (shape & after.stones(side)).len(),
                    !is_diagonal(variant, shape),
                )
            });
            return best.map(|shape| is_diagonal(variant, shape));
        }
        _ if has_won || !winning_moves(position, side.other()).is_empty() => return None,
        _ => {}
    }
    match style {
        Style::Attacks | Style::Patient => Some(!winning_moves(&after, side).is_empty()),
        Style::Blocks => {
            let longest = |side| {
                (1..)
                    .take_while(|&count| !shapes_with(position, side, mv.cell(), count).is_empty())
                    .count()
            };
            Some(longest(side.other()) > longest(side))
        }
        Style::Centre => {
            let (_, column) = variant.coordinates(mv.cell());
            Some((2 * column + 1).abs_diff(variant.columns()) <= 2)
        }
        _ => None,
    }
}

/// The habit's share of the rival's moves and of the plain player's, in games between the two.
/// `None` for a rival whose only mark is its strength.
pub fn compare(rung: &Rung, games: usize) -> Option<[f64; 2]> {
    if matches!(
        rung.style,
        Style::Careless | Style::Calculates | Style::Solver
    ) {
        return None;
    }
    let (variant, rng) = (rung.variant, &mut Rng::with_seed(3));
    let mut players = [
        rung.rival.personality(variant),
        Personality::rated(variant, rung.rating),
    ]
    .map(|personality| Computer::with_personality(variant, personality, rng.u64(..)));
    let (mut shown, mut occasions) = ([0.0; 2], [0.0; 2]);
    for side in Side::BOTH.into_iter().cycle().take(games) {
        let mut position = pair_start(variant, rng.u64(..)).position();
        while !position.status().is_over() {
            let player = usize::from(position.to_move() != side);
            let mv = next_move(&mut players[player], &position)?;
            if let Some(is_shown) = shows(rung.style, &position, mv) {
                shown[player] += f64::from(is_shown);
                occasions[player] += 1.0;
            }
            position = position.after(mv);
        }
    }
    Some([0, 1].map(|player| shown[player] / occasions[player]))
}
