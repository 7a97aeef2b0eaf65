//! The wins in one that either side has, or would have on its turn.

use inarow_engine::{Cells, Goal, Mechanic, Move, Position, Side, Variant};
use inarow_search::general::{Board, Perception, Rules, has_near_shapes};
use inarow_search::with_words;

/// A move that would win for `side`. Where a turn has two moves and nothing turns, it may be either
/// of two that would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub side: Side,
    pub mv: Move,
    /// The stones of the shape, where they lie now.
    pub stones: Cells,
    /// False while a dropped stone would fall short of the cell.
    pub is_playable: bool,
}

/// The threats of both sides, whoever is to move. It needs no search.
///
/// A shape that a turn completes by itself gives one threat for every empty cell.
pub fn threats(position: &Position) -> Vec<Threat> {
    Side::BOTH
        .into_iter()
        .flat_map(|side| threats_of(position, side))
        .collect()
}

/// Where shapes lose: the empty cells on which a stone of `side` would complete one.
pub fn losing_cells(position: &Position, side: Side) -> Cells {
    let (variant, own) = (position.variant(), position.stones(side));
    let goes_on = variant.goal() == Goal::Avoid && !position.status().is_over();
    match goes_on {
        true => variant.finishing_cells(own, position.empty_cells()),
        false => Cells::NONE,
    }
}

/// The moves with which `side` would win now, if it were to move.
pub fn wins_in_one(position: &Position, side: Side) -> Vec<Threat> {
    let mut threats = threats_of(position, side);
    threats.retain(|threat| threat.is_playable);
    threats
}

/// Whether `mv` is in the way of the opponent's wins in one: of all, or with the first move of
/// two, of some.
pub(super) fn blocks(position: &Position, mv: Move) -> bool {
    let opponent = position.to_move().other();
    let [before, after] =
        [*position, position.after(mv)].map(|at| wins_in_one(&at, opponent).len());
    after < before && (after == 0 || position.moves_left() > 1)
}

pub(super) fn threats_of(position: &Position, side: Side) -> Vec<Threat> {
    let variant = position.variant();
    if position.status().is_over() {
        return Vec::new();
    }
    let stones = [side, side.other()].map(|side| position.stones(side));
    let threats = one_move_threats(variant, side, stones, position.empty_cells());
    let has_one_move = side == position.to_move() && position.moves_left() == 1;
    if has_one_move || !has_near_shapes(variant) {
        return threats;
    }
    // A win with one move leaves no need to speak of those with two, unless it is the opponent's.
    if side == position.to_move() && threats.iter().any(|threat| threat.is_playable) {
        return threats;
    }
    let mut threats = two_move_threats(position, side);
    threats.sort_by_key(|threat| threat.mv);
    threats.dedup_by(|next, kept| {
        let is_same = next.mv == kept.mv;
        if is_same {
            kept.stones |= next.stones;
        }
        is_same
    });
    threats
}

fn two_move_threats(position: &Position, side: Side) -> Vec<Threat> {
    let (variant, mut threats) = (position.variant(), Vec::new());
    with_words!(variant, WORDS => {
        let near = Rules::<WORDS>::new(variant, Perception::FULL).near_shapes(Board::of(position));
        for shape in near.iter().filter(|shape| shape.is_mine == (side == position.to_move())) {
            threats.extend(shape.needed.iter().map(|cell| Threat {
                side,
                mv: Move::new(cell, None),
                stones: shape.place.resized() & position.stones(side),
                is_playable: position.playable_cells().contains(cell),
            }));
        }
    });
    threats
}

/// Those of `side`, whose stones are `own`, by cell and then by turn.
pub(super) fn one_move_threats(
    variant: Variant,
    side: Side,
    [own, others]: [Cells; 2],
    empty: Cells,
) -> Vec<Threat> {
    let (shapes, makes) = (variant.shape_set(), variant.goal() == Goal::Make);
    let finishing = variant.finishing_cells(own, empty);
    let floating = match variant.mechanic() {
        Mechanic::Drop => empty >> variant.columns(),
        _ => Cells::NONE,
    };
    let placed = finishing.iter().filter(|_| makes).map(|cell| Threat {
        side,
        mv: Move::new(cell, None),
        stones: shapes.within(own.with(cell)) & own,
        is_playable: !floating.contains(cell),
    });
    let mut threats = Vec::from_iter(placed);
    for &turn in variant.turns() {
        let [own, others, open] =
            [own, others, empty - finishing].map(|cells| variant.turned(cells, turn));
        let (completing, their_shapes) =
            (variant.finishing_cells(own, open), shapes.within(others));
        let winning = match (makes, their_shapes.is_empty()) {
            (true, true) => completing,
            (false, false) => open - completing,
            _ => continue,
        };
        threats.extend(winning.iter().map(|cell| {
            let stones = if makes {
                shapes.within(own.with(cell)) & own
            } else {
                their_shapes
            };
            Threat {
                side,
                mv: Move::new(variant.carried(cell, turn.reversed()), Some(turn)),
                stones: variant.turned(stones, turn.reversed()),
                is_playable: true,
            }
        }));
    }
    threats.sort_by_key(|threat| threat.mv);
    threats
}
