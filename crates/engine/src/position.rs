use crate::{Cell, Cells, Goal, Side, Status, Variant};

/// A board and its side to move. Every value is valid for its variant.
///
/// It is written as the rows from the top, `x../.o./...`, followed by the side to move only when
/// the stone counts do not imply it. `#` is a neutral stone.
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
    pub(crate) variant: Variant,
    /// Each side's stones. A neutral one is in both sets.
    pub(crate) held: [Cells; 2],
    pub(crate) empty_count: u16,
    pub(crate) to_move: Side,
    pub(crate) moves_left: u8,
    pub(crate) status: Status,
}

impl Position {
    /// The board before the first move: empty, but for any neutral stones.
    pub fn new(variant: Variant) -> Position {
        let neutral = variant.neutral();
        Position {
            variant,
            held: [neutral; 2],
            empty_count: (variant.cell_count() - neutral.len()) as u16,
            to_move: Side::X,
            moves_left: 1,
            status: Status::Ongoing,
        }
    }

    /// Works out the status. `shapes` says which sides have a shape.
    #[inline]
    pub(crate) fn judge(&mut self, shapes: [bool; 2]) {
        let winners = match self.variant.goal() {
            Goal::Make => shapes,
            Goal::Avoid => [shapes[1], shapes[0]],
        };
        self.status = match winners {
            [true, false] => Status::Won(Side::X),
            [false, true] => Status::Won(Side::O),
            [false, false] if self.empty_count > 0 => Status::Ongoing,
            _ => Status::Drawn,
        };
    }

    /// The game that this is a position of.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cells that `side` holds.
    #[inline]
    pub fn stones(&self, side: Side) -> Cells {
        self.held[side.index()] - self.held[side.other().index()]
    }

    /// The cells that hold a stone of neither side.
    #[inline]
    pub fn neutral(&self) -> Cells {
        self.held[0] & self.held[1]
    }

    /// The cells that either side holds. Neutral stones are not among them.
    #[inline]
    pub fn occupied(&self) -> Cells {
        self.held[0] ^ self.held[1]
    }

    /// The cells of the board with no stone, whether or not one can be played there now.
    #[inline]
    pub fn empty_cells(&self) -> Cells {
        self.variant.cells() - (self.held[0] | self.held[1])
    }

    /// Whose stone is on `cell`. A neutral one is nobody's.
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

    /// How many moves the side to move makes before the other's turn, the next one included.
    #[inline]
    pub fn moves_left(&self) -> usize {
        self.moves_left.into()
    }

    /// Whether the side to move has made the first of its two moves.
    pub fn is_mid_turn(&self) -> bool {
        self.moves_left() < self.variant.moves_per_turn() && !self.occupied().is_empty()
    }

    /// Whether the game goes on, and if not, who won.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The stones of `side` that are part of a shape. Under [`Goal::Avoid`] they lose.
    pub fn winning_cells(&self, side: Side) -> Cells {
        self.variant.shape_set().within(self.stones(side))
    }

    /// The stones of either side that are part of a shape.
    pub fn shape_cells(&self) -> Cells {
        self.winning_cells(Side::X) | self.winning_cells(Side::O)
    }
}
