//! Which moves are legal, and what they do.

use crate::{Cell, Cells, Design, Mechanic, MoveError, Position, Side, Turn};

/// A stone's cell before any turn, and the turn that follows it.
///
/// In a dropping game the cell is where the stone lands. Read one with
/// [`Position::parse_move`], and write one with [`Variant::write_move`](crate::Variant::write_move).
///
/// ```
/// # use inarow_engine::{Position, Variant};
/// let mv = Position::new(Variant::PENTAGO).parse_move("E2 ne+")?;
/// assert_eq!(mv.turn(), Some("ne+".parse()?));
/// assert_eq!(Variant::PENTAGO.write_move(mv), "e2/ne+");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    cell: Cell,
    turn: Option<Turn>,
}

impl Move {
    /// A stone on `cell`, followed by `turn`.
    pub const fn new(cell: Cell, turn: Option<Turn>) -> Move {
        Move { cell, turn }
    }

    /// Where the stone is put.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The turn. A placement that makes a shape has none, nor has a game without quadrants.
    pub const fn turn(self) -> Option<Turn> {
        self.turn
    }
}

/// For each width of board, the cells of its first column, and the bits that would continue it.
static FIRST_COLUMN: [u64; *Design::SIDES.end() + 1] = {
    let mut columns = [0; _];
    let mut width = 1;
    while width < columns.len() {
        let mut cell = 0;
        while cell < 64 {
            columns[width] |= 1 << cell;
            cell += width;
        }
        width += 1;
    }
    columns
};

impl Position {
    /// The cells where the side to move may put a stone: none once the game is over.
    #[inline]
    pub fn playable_cells(&self) -> Cells {
        if self.status().is_over() {
            return Cells::NONE;
        }
        let variant = self.variant();
        let empty = self.empty_cells();
        match variant.mechanic() {
            Mechanic::Drop => empty - Cells(empty.0 >> variant.columns()),
            Mechanic::Place | Mechanic::PlaceAndTurn => empty,
        }
    }

    /// The lowest empty cell of `column`, counted from 0.
    #[inline]
    pub fn landing_cell(&self, column: usize) -> Option<Cell> {
        let columns = self.variant().columns();
        let cells = (column < columns).then(|| FIRST_COLUMN[columns] << column)?;
        let lowest = (cells & self.empty_cells().0).checked_ilog2()?;
        Some(Cell(lowest as u8))
    }

    /// Whether a stone of the side to move on `cell` must be followed by a turn.
    #[inline]
    pub fn needs_turn(&self, cell: Cell) -> bool {
        let variant = self.variant();
        variant.mechanic() == Mechanic::PlaceAndTurn
            && !variant.has_shape(self.stones(self.to_move()).with(cell))
    }

    /// Every legal move: by column in a dropping game, and otherwise by cell in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        let variant = self.variant();
        let playable = self.playable_cells();
        let (columns, cells) = match variant.mechanic() {
            Mechanic::Drop if !playable.is_empty() => (0..variant.columns(), Cells::NONE),
            _ => (0..0, playable),
        };
        columns
            .filter_map(move |column| position.landing_cell(column))
            .chain(cells)
            .flat_map(move |cell| {
                let turning = position.needs_turn(cell);
                let count = if turning { Turn::ALL.len() } else { 1 };
                (0..count).map(move |index| Move::new(cell, turning.then(|| Turn::ALL[index])))
            })
    }

    /// The move as it will be played, which leaves out a turn given after a winning placement.
    pub fn check(&self, mv: Move) -> Result<Move, MoveError> {
        self.check_cell(mv.cell)?;
        match (self.needs_turn(mv.cell), mv.turn) {
            (true, None) => Err(MoveError::TurnMissing),
            (true, Some(_)) => Ok(mv),
            (false, Some(_)) if self.variant().mechanic() != Mechanic::PlaceAndTurn => {
                Err(MoveError::TurnNotAllowed)
            }
            (false, _) => Ok(Move::new(mv.cell, None)),
        }
    }

    pub(crate) fn check_cell(&self, cell: Cell) -> Result<(), MoveError> {
        if self.playable_cells().contains(cell) {
            Ok(())
        } else if self.status().is_over() {
            Err(MoveError::GameOver)
        } else if !self.variant().cells().contains(cell) {
            Err(MoveError::OffBoard)
        } else if self.occupied().contains(cell) {
            Err(MoveError::Taken)
        } else {
            Err(MoveError::Floating)
        }
    }

    /// The position after `mv`.
    pub fn play(&self, mv: Move) -> Result<Position, MoveError> {
        self.check(mv).map(|mv| self.after(mv))
    }

    /// The position after a move that [`legal_moves`](Self::legal_moves) or [`check`](Self::check)
    /// gave for this position. It saves searches the check; any other move gives nonsense.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let (variant, mover) = (self.variant(), self.to_move());
        let mut stones = Side::BOTH.map(|side| self.stones(side));
        stones[mover.index()] = stones[mover.index()].with(mv.cell);
        let mut shapes = [false; 2];
        if let Some(turn) = mv.turn {
            stones = stones.map(|cells| variant.turned(cells, turn));
            shapes = stones.map(|cells| variant.has_shape(cells));
        } else {
            shapes[mover.index()] = variant.has_shape(stones[mover.index()]);
        }
        Position::with_status(variant, stones, mover.other(), shapes)
    }

    /// How many sequences of exactly `depth` moves start here.
    pub fn perft(&self, depth: u32) -> u64 {
        let empty = self.empty_cells();
        match depth {
            0 => 1,
            _ if depth as usize > empty.len() => 0,
            1 => self.legal_moves().count() as u64,
            _ => self
                .legal_moves()
                .map(|mv| self.after(mv).perft(depth - 1))
                .sum(),
        }
    }
}
