//! Counts each rival's habit from the rules alone, beside a plain player of the same rating.

use fastrand::Rng;
use inarow_coach::{Computer, Personality, Rung, Style, pair_start};
use inarow_engine::{Cells, Move, Position, Side, Status, Turn, Variant};

use super::games::next_move;

const FINISHING_PLIES: usize = 7;

/// A diagonal shape lies on one colour of a chessboard.
fn is_diagonal(variant: Variant, shape: Cells) -> bool {
    let colours = shape.iter().map(|cell| variant.coordinates(cell));
    colours
        .map(|(row, column)| (row + column) % 2)
        .sum::<usize>()
        % shape.len()
        == 0
}

/// Whether `side` would win at once, if it were to move.
fn can_win(position: &Position, side: Side) -> bool {
    let [x, o] = Side::BOTH.map(|side| position.stones(side));
    let position =
        Position::from_stones(position.variant(), x, o, Some(side)).expect("it is valid");
    position
        .legal_moves()
        .any(|mv| position.after(mv).status() == Status::Won(side))
}

/// The most of `mine` in any shape that `theirs` have left open.
fn longest(variant: Variant, mine: Cells, theirs: Cells) -> usize {
    let open = variant
        .shape_set()
        .placements()
        .filter(|&shape| (shape & theirs).is_empty());
    open.map(|shape| (shape & mine).len()).max().unwrap_or(0)
}

/// Whether `mv` shows the habit of `style`. `None` if it ends the game, or answers a threat.
fn shows(style: Style, position: &Position, mv: Move) -> Option<bool> {
    let (variant, side, after) = (position.variant(), position.to_move(), position.after(mv));
    if after.status().is_over() || can_win(position, side.other()) {
        return None;
    }
    let cell = variant.resting_cell(mv);
    let (mine, theirs) = (after.stones(side), after.stones(side.other()));
    let earlier = mine - Cells::from_iter([cell]);
    // The fullest shape through the stone that is open to `stones`. In a tie it is an upright one.
    let fullest = |stones: Cells, blockers: Cells| {
        let shapes = variant.shape_set().placements();
        shapes
            .filter(|&shape| shape.contains(cell) && (shape & blockers).is_empty())
            .map(|shape| ((shape & stones).len(), !is_diagonal(variant, shape)))
            .max()
            .unwrap_or_default()
    };
    match style {
        Style::Attacks | Style::Patient => Some(can_win(&after, side)),
        Style::Blocks => Some(fullest(theirs, earlier).0 > fullest(earlier, theirs).0),
        Style::Diagonals => {
            let (extended, is_upright) = fullest(earlier, theirs);
            (extended > 0).then_some(!is_upright)
        }
        Style::Turns => {
            let turned = |&turn: &Turn| {
                longest(
                    variant,
                    variant.turned(mine, turn),
                    variant.turned(theirs, turn),
                )
            };
            Some(variant.turns().iter().map(turned).max() > Some(longest(variant, mine, theirs)))
        }
        Style::Centre => {
            let (_, column) = variant.coordinates(cell);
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
        let mut moves = Vec::new();
        while let Some(mv) = next_move(
            &mut players[usize::from(position.to_move() != side)],
            &position,
        ) {
            moves.push((position, mv));
            position = position.after(mv);
        }
        // The threats that finish a game are not the ones that patience holds back.
        let finish = if rung.style == Style::Patient {
            FINISHING_PLIES
        } else {
            0
        };
        for (position, mv) in moves.into_iter().rev().skip(finish) {
            let player = usize::from(position.to_move() != side);
            if let Some(is_shown) = shows(rung.style, &position, mv) {
                shown[player] += f64::from(is_shown);
                occasions[player] += 1.0;
            }
        }
    }
    Some([0, 1].map(|player| shown[player] / occasions[player]))
}
