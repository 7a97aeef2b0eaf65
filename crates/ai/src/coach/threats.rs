//! The wins in one that either side has, or would have on its turn.

use inarow_engine::{Cells, Goal, Mechanic, Move, Position, Side, Status, Turn};

/// A move that would win for `side`.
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
    let cells = position.empty_cells().iter().filter(|_| goes_on);
    cells
        .filter(|&cell| variant.has_shape(own.with(cell)))
        .collect()
}

/// The moves with which `side` would win now, if it were to move.
pub(crate) fn wins_in_one(position: &Position, side: Side) -> Vec<Threat> {
    let mut threats = threats_of(position, side);
    threats.retain(|threat| threat.is_playable);
    threats
}

/// The same stones with `side` to move.
pub(super) fn with_to_move(position: &Position, side: Side) -> Option<Position> {
    let [x, o] = Side::BOTH.map(|side| position.stones(side));
    Position::from_stones(position.variant(), x, o, Some(side)).ok()
}

pub(super) fn threats_of(position: &Position, side: Side) -> Vec<Threat> {
    if position.status().is_over() {
        return Vec::new();
    }
    let variant = position.variant();
    let own = position.stones(side);
    if variant.mechanic() == Mechanic::Drop && variant.goal() == Goal::Make {
        let threat = |cell| {
            let made = variant
                .shapes()
                .iter()
                .filter(|&&shape| own.with(cell).contains_all(shape));
            Some(Threat {
                side,
                mv: Move::new(cell, None),
                stones: made.copied().reduce(|all, shape| all | shape)? & own,
                is_playable: position.playable_cells().contains(cell),
            })
        };
        return position.empty_cells().iter().filter_map(threat).collect();
    }
    let Some(on_turn) = with_to_move(position, side) else {
        return Vec::new();
    };
    let threat = |mv: Move| {
        let end = on_turn.after(mv);
        (end.status() == Status::Won(side)).then(|| {
            let shape = end.shape_cells();
            let turned_back = |turn: Turn| variant.turned(shape, turn.reversed());
            Threat {
                side,
                mv,
                stones: mv.turn().map_or(shape, turned_back) & position.occupied(),
                is_playable: true,
            }
        })
    };
    on_turn.legal_moves().filter_map(threat).collect()
}
