//! A position as the solver holds it.

use inarow_engine::Position;

use super::grid::{Classic, Grid};
use super::score::CELLS;

/// Colours don't matter to the solver, and nor do the two sides' counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<G = Classic> {
    pub grid: G,
    /// The stones of the side to move.
    pub mine: u64,
    pub occupied: u64,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Classic)
    }
}

impl<G: Grid> Board<G> {
    /// With no stones.
    pub fn new(grid: G) -> Self {
        Self {
            grid,
            mine: 0,
            occupied: 0,
        }
    }

    /// `None` for a finished game, or for a game that is not played on this kind of grid.
    pub fn of(position: &Position) -> Option<Self> {
        let variant = position.variant();
        position.legal_moves().next()?;
        let grid = G::of(variant)?;
        let bits = |cells: inarow_engine::Cells| {
            let places = cells.iter().map(|cell| variant.coordinates(cell));
            places.fold(0, |bits, (row, column)| {
                bits | (grid.layout().top & grid.column_cells(column)) >> row
            })
        };
        Some(Self {
            grid,
            mine: bits(position.stones(position.to_move())),
            occupied: bits(position.occupied()),
        })
    }

    #[inline(always)]
    pub fn theirs(self) -> u64 {
        self.mine ^ self.occupied
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        self.grid.layout().board ^ self.occupied
    }

    /// As [`CELLS`] says that they are counted.
    #[inline(always)]
    pub fn stones(self) -> i32 {
        CELLS - self.empty().count_ones() as i32
    }

    #[inline(always)]
    pub fn playable(self) -> u64 {
        self.grid.playable(self.occupied)
    }

    pub fn winning_moves(self) -> u64 {
        self.grid.completions(self.mine) & self.playable()
    }

    pub fn wins_with(self, column: usize) -> bool {
        self.winning_moves() & self.grid.column_cells(column) != 0
    }

    /// The columns with room, from the middle outwards.
    pub fn open_columns(self) -> impl Iterator<Item = usize> {
        let middle = (self.grid.layout().columns - 1) / 2;
        let is_even = self.grid.layout().columns.is_multiple_of(2);
        (0..self.grid.layout().columns)
            .map(move |rank| match (rank % 2 == 1) == is_even {
                true => middle + rank.div_ceil(2),
                false => middle - rank.div_ceil(2),
            })
            .filter(move |&column| self.playable() & self.grid.column_cells(column) != 0)
    }

    #[inline(always)]
    pub fn after(self, column: usize) -> Self {
        Self {
            mine: self.theirs(),
            occupied: self.occupied | (self.playable() & self.grid.column_cells(column)),
            ..self
        }
    }

    pub fn mirrored(self) -> Self {
        Self {
            mine: self.grid.mirrored(self.mine),
            occupied: self.grid.mirrored(self.occupied),
            ..self
        }
    }

    /// On the classic grid, a 55-bit number that only this board and its mirror image have.
    pub fn code(self) -> u64 {
        let code = self.mine | self.occupied.wrapping_add(self.grid.layout().bottom);
        code.min(self.grid.mirrored(code))
    }
}

impl Board {
    pub fn from_code(code: u64) -> Self {
        let height = |byte: u8| (1 << byte.checked_ilog2().unwrap_or(0)) - 1;
        let occupied = u64::from_le_bytes(code.to_le_bytes().map(height)) & Classic.layout().board;
        Self {
            grid: Classic,
            mine: code & occupied,
            occupied,
        }
    }
}
