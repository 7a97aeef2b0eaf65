//! A position as the solver holds it.

use inarow_engine::{Position, Variant};

use super::bits::{BOARD, BOTTOM, Bits, COLUMNS, column_cells};

/// Colours don't matter to the solver, and nor do the two sides' counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The stones of the side to move.
    pub mine: u64,
    pub occupied: u64,
}

impl Board {
    /// `None` for a finished game, or another game than Connect Four.
    pub fn of(position: &Position) -> Option<Self> {
        let variant = position.variant();
        position.legal_moves().next()?;
        (variant.restates() == Some(Variant::CONNECT_FOUR)).then(|| {
            let bits = |cells: inarow_engine::Cells| {
                let places = cells.iter().map(|cell| variant.coordinates(cell));
                places.fold(0, |bits, (row, column)| bits | 1 << (8 * column + 5 - row))
            };
            Self {
                mine: bits(position.stones(position.to_move())),
                occupied: bits(position.occupied()),
            }
        })
    }

    #[inline(always)]
    pub fn theirs(self) -> u64 {
        self.mine ^ self.occupied
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        BOARD ^ self.occupied
    }

    #[inline(always)]
    pub fn stones(self) -> i32 {
        self.occupied.count_ones() as i32
    }

    #[inline(always)]
    pub fn playable(self) -> u64 {
        (self.occupied + BOTTOM) & BOARD
    }

    pub fn winning_moves(self) -> u64 {
        self.mine.completions() & self.playable()
    }

    pub fn wins_with(self, column: usize) -> bool {
        self.winning_moves() & column_cells(column) != 0
    }

    /// The columns with room, from the middle outwards.
    pub fn open_columns(self) -> impl Iterator<Item = usize> {
        const MIDDLE_FIRST: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];
        MIDDLE_FIRST
            .into_iter()
            .filter(move |&column| self.playable() & column_cells(column) != 0)
    }

    #[inline(always)]
    pub fn after(self, column: usize) -> Self {
        Self {
            mine: self.theirs(),
            occupied: self.occupied | (self.playable() & column_cells(column)),
        }
    }

    pub fn mirrored(self) -> Self {
        Self {
            mine: self.mine.mirrored(),
            occupied: self.occupied.mirrored(),
        }
    }

    /// A 55-bit number that only this board and its mirror image have.
    pub fn code(self) -> u64 {
        let code = self.mine | (self.occupied + BOTTOM);
        code.min(code.mirrored())
    }

    pub fn from_code(code: u64) -> Self {
        let height = |byte: u8| (1 << byte.checked_ilog2().unwrap_or(0)) - 1;
        let occupied = u64::from_le_bytes(code.to_le_bytes().map(height)) & BOARD;
        Self {
            mine: code & occupied,
            occupied,
        }
    }
}
