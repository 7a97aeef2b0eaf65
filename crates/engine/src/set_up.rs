//! How stones that were set up by hand become a position.

use crate::{Cells, Direction, Mechanic, Position, PositionError, Side, Turn, Variant};

impl Position {
    /// Checks a set-up whose neutral stones, if any, lie as they do at the start. Without `to_move`,
    /// the stone counts must say whose turn it is.
    pub fn from_stones(
        variant: Variant,
        x: Cells,
        o: Cells,
        to_move: Option<Side>,
    ) -> Result<Position, PositionError> {
        Position::from_all_stones(variant, [x, o], variant.neutral(), to_move)
    }

    /// Checks a set-up of the stones of `x`, of `o` and of neither.
    pub fn from_all_stones(
        variant: Variant,
        [x, o]: [Cells; 2],
        neutral: Cells,
        to_move: Option<Side>,
    ) -> Result<Position, PositionError> {
        let all = x | o | neutral;
        if all.len() != x.len() + o.len() + neutral.len() || !variant.cells().contains_all(all) {
            return Err(PositionError::Misplaced);
        } else if !can_lie(variant, neutral) {
            return Err(PositionError::Neutral);
        }
        if variant.mechanic() == Mechanic::Drop {
            let above_a_gap = (variant.cells() - all) >> variant.columns();
            if let Some(cell) = (above_a_gap & all).iter().next() {
                let (row, column) = variant.coordinates(cell);
                return Err(PositionError::Floating {
                    row: row + 1,
                    column: column + 1,
                });
            }
        }
        let (to_move, moves_left) = turn_of(variant, x.len(), o.len(), to_move)?;
        let shapes = [x, o].map(|stones| variant.has_shape(stones));
        if shapes == [true; 2] && variant.mechanic() != Mechanic::PlaceAndTurn {
            return Err(PositionError::BothWon);
        }
        let mut position = Position {
            held: [x | neutral, o | neutral],
            empty_count: (variant.cell_count() - all.len()) as u16,
            to_move,
            moves_left,
            ..Position::new(variant)
        };
        position.judge(shapes);
        Ok(position)
    }

    /// The same stones with `side` to move. Where a turn has two moves, the counts allow one side.
    pub fn with_to_move(&self, side: Side) -> Result<Position, PositionError> {
        let stones = Side::BOTH.map(|side| self.stones(side));
        Position::from_all_stones(self.variant, stones, self.neutral(), Some(side))
    }

    /// Whether the stone counts imply the side to move, as in any game from the empty board.
    pub fn has_regular_counts(&self) -> bool {
        let [x, o] = Side::BOTH.map(|side| self.stones(side).len());
        turn_of(self.variant, x, o, None).is_ok_and(|(side, _)| side == self.to_move)
    }
}

/// The side to move, and the moves left in its turn.
fn turn_of(
    variant: Variant,
    x: usize,
    o: usize,
    given: Option<Side>,
) -> Result<(Side, u8), PositionError> {
    if variant.moves_per_turn() == 1 {
        let by_count = x.checked_sub(o).and_then(|lead| Side::BOTH.get(lead));
        let side = given.or(by_count.copied());
        return Ok((side.ok_or(PositionError::Counts { x, o })?, 1));
    }
    // The order is x o o x, and round again.
    let (rounds, rest) = ((x + o) / 4, (x + o) % 4);
    let turn = [(Side::X, 1), (Side::O, 2), (Side::O, 1), (Side::X, 2)][rest];
    if x != 2 * rounds + rest.min(1) {
        Err(PositionError::UnreachableCounts { x, o })
    } else if given.is_some_and(|side| side != turn.0) {
        Err(PositionError::WrongSide { due: turn.0 })
    } else {
        Ok(turn)
    }
}

/// Whether some turns of the quadrants bring the game's neutral stones to `neutral`.
fn can_lie(variant: Variant, neutral: Cells) -> bool {
    let mut lying = variant.neutral();
    for &quadrant in variant.quadrants() {
        for _ in 0..3 {
            if lying == neutral || ((lying ^ neutral) & variant.quadrant_cells(quadrant)).is_empty()
            {
                break;
            }
            lying = variant.turned(lying, Turn::new(quadrant, Direction::Clockwise));
        }
    }
    lying == neutral
}
