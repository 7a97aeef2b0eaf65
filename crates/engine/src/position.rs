use crate::{Cell, Cells, Goal, Mechanic, PositionError, Side, Status, Variant};

/// A board and its side to move. Every value is valid for its variant.
///
/// It is written as the rows from the top, `x../.o./...`, followed by the side to move only when
/// the stone counts do not imply it.
///
/// ```
/// # use inarow_engine::{Position, Side, Variant};
/// let position = Position::parse(Variant::TIC_TAC_TOE, "x../.o./...")?;
/// assert_eq!((position.to_move(), position.legal_moves().count()), (Side::X, 7));
/// let next = position.play(position.parse_move("9")?)?;
/// assert_eq!(next.to_string(), "x../.o./..x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    stones: [Cells; 2],
    to_move: Side,
    status: Status,
}

impl Position {
    /// The empty board.
    pub fn new(variant: Variant) -> Position {
        Position {
            variant,
            stones: [Cells::NONE; 2],
            to_move: Side::X,
            status: Status::Ongoing,
        }
    }

    /// Checks a set-up. Without `to_move`, the stone counts must say whose turn it is.
    pub fn from_stones(
        variant: Variant,
        x: Cells,
        o: Cells,
        to_move: Option<Side>,
    ) -> Result<Position, PositionError> {
        if !(x & o).is_empty() || !variant.cells().contains_all(x | o) {
            return Err(PositionError::Misplaced);
        }
        if variant.mechanic() == Mechanic::Drop {
            let above_a_gap = Cells((variant.cells() - x - o).0 >> variant.columns());
            if let Some(cell) = (above_a_gap & (x | o)).iter().next() {
                let (row, column) = variant.coordinates(cell);
                return Err(PositionError::Floating {
                    row: row + 1,
                    column: column + 1,
                });
            }
        }
        let to_move = to_move
            .or(side_by_count(x, o))
            .ok_or(PositionError::Counts {
                x: x.len(),
                o: o.len(),
            })?;
        let shapes = [x, o].map(|stones| variant.has_shape(stones));
        if shapes == [true; 2] && variant.mechanic() != Mechanic::PlaceAndTurn {
            return Err(PositionError::BothWon);
        }
        Ok(Position::with_status(variant, [x, o], to_move, shapes))
    }

    /// Builds a position and works out its status. `shapes` says which sides have a shape.
    #[inline]
    pub(crate) fn with_status(
        variant: Variant,
        stones: [Cells; 2],
        to_move: Side,
        shapes: [bool; 2],
    ) -> Position {
        let winners = match variant.goal() {
            Goal::Make => shapes,
            Goal::Avoid => [shapes[1], shapes[0]],
        };
        let status = match winners {
            [true, false] => Status::Won(Side::X),
            [false, true] => Status::Won(Side::O),
            [false, false] if stones[0] | stones[1] != variant.cells() => Status::Ongoing,
            _ => Status::Drawn,
        };
        Position {
            variant,
            stones,
            to_move,
            status,
        }
    }

    /// The game that this is a position of.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cells that `side` holds.
    #[inline]
    pub fn stones(&self, side: Side) -> Cells {
        self.stones[side.index()]
    }

    /// The cells that either side holds.
    #[inline]
    pub fn occupied(&self) -> Cells {
        self.stones[0] | self.stones[1]
    }

    /// The cells of the board with no stone, whether or not one can be played there now.
    #[inline]
    pub fn empty_cells(&self) -> Cells {
        self.variant.cells() - self.occupied()
    }

    /// Whose stone is on `cell`.
    pub fn stone_at(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.stones(side).contains(cell))
    }

    /// Whose turn it is, or would be if the game were not over.
    #[inline]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// Whether the stone counts imply the side to move, as in any game from the empty board.
    pub fn has_regular_counts(&self) -> bool {
        side_by_count(self.stones[0], self.stones[1]) == Some(self.to_move)
    }

    /// Whether the game goes on, and if not, who won.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The stones of `side` that are part of a shape. Under [`Goal::Avoid`] they lose.
    pub fn winning_cells(&self, side: Side) -> Cells {
        self.variant.rules().shapes.within(self.stones(side))
    }

    /// The stones of either side that are part of a shape.
    pub fn shape_cells(&self) -> Cells {
        self.winning_cells(Side::X) | self.winning_cells(Side::O)
    }

    /// The same board in the built-in game that its variant [`restates`](Variant::restates), or
    /// else itself. Every [`Move`](crate::Move) means the same in both.
    #[must_use]
    pub fn as_built_in(&self) -> Position {
        let variant = self.variant.restates().unwrap_or(self.variant);
        Position { variant, ..*self }
    }
}

fn side_by_count(x: Cells, o: Cells) -> Option<Side> {
    match x.len().checked_sub(o.len())? {
        0 => Some(Side::X),
        1 => Some(Side::O),
        _ => None,
    }
}
