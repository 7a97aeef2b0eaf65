//! The best move, and why in plain words.

use std::fmt;

use inarow_engine::{Cells, Goal, Mechanic, Move, Position, ShapeKind, Side, Variant};
use inarow_search::{Distance, Value};

use super::threats::blocks;
use super::wins_in_one;

/// A recommended move. It displays as its reason, such as `wins in 3` or `blocks an L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub value: Value,
    pub why: Why,
    variant: Variant,
}

/// The most telling thing that is true of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Wins(Distance),
    /// It takes away the opponent's win in one.
    Blocks,
    /// Every move loses, and none is known to last longer.
    HoldsOut(Distance),
    KeepsDraw,
    /// It threatens a win in one.
    Threatens,
    /// Only an estimate speaks for it.
    LooksBest,
}

impl Hint {
    /// Explains `mv`, which must be a best move of `position`.
    pub fn new(position: &Position, mv: Move, value: Value) -> Self {
        let can_win = |position: &Position, side: Side| !wins_in_one(position, side).is_empty();
        let (us, next) = (position.to_move(), position.after(mv));
        let why = match value {
            Value::Win(distance) => Why::Wins(distance),
            _ if value != Value::loss_in(1) && blocks(position, mv) => Why::Blocks,
            Value::Loss(distance) => Why::HoldsOut(distance),
            Value::Draw => Why::KeepsDraw,
            Value::Estimate(_) if can_win(&next, us) => Why::Threatens,
            Value::Estimate(_) => Why::LooksBest,
        };
        Self {
            mv,
            value,
            why,
            variant: position.variant(),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = shape_name(self.variant);
        match self.why {
            Why::Wins(distance) if distance.moves() == 1 => match self.variant.moves_per_turn() {
                1 => f.write_str("wins now"),
                _ => f.write_str("wins this turn"),
            },
            Why::Wins(distance) => write!(f, "wins {distance}"),
            Why::Blocks => write!(f, "blocks {shape}"),
            Why::HoldsOut(distance) if distance.moves() == 1 => {
                write!(f, "nothing can stop {shape}")
            }
            Why::HoldsOut(Distance::Exactly(moves)) => {
                write!(f, "holds out longest, but loses in {moves}")
            }
            Why::HoldsOut(_) => f.write_str("plays on, though every move loses to best play"),
            Why::KeepsDraw => f.write_str("keeps the draw"),
            Why::Threatens if self.variant.goal() == Goal::Avoid => f.write_str("threatens to win"),
            Why::Threatens => write!(f, "threatens {shape}"),
            Why::LooksBest => f.write_str("looks strongest"),
        }
    }
}

/// The first step of help towards `mv`: its quadrant, or in a game without turns its column.
pub fn help_area(variant: Variant, mv: Move) -> Cells {
    if variant.mechanic() == Mechanic::PlaceAndTurn {
        return variant.quadrant_cells(variant.quadrant_of(mv.cell()));
    }
    let (_, column) = variant.coordinates(mv.cell());
    let rows = 0..variant.rows();
    rows.filter_map(|row| variant.cell(row, column)).collect()
}

fn shape_name(variant: Variant) -> String {
    match variant.shape_kind() {
        _ if variant.goal() == Goal::Avoid => "a loss".into(),
        ShapeKind::Line(length @ 3..=6) | ShapeKind::ExactLine(length @ 3..=6) => {
            let number = ["three", "four", "five", "six"][usize::from(length) - 3];
            format!("{number} in a row")
        }
        ShapeKind::Line(length) | ShapeKind::ExactLine(length) => format!("{length} in a row"),
        ShapeKind::Ell(_) => "an L".into(),
        _ => "a winning shape".into(),
    }
}
