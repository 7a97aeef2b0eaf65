//! Quadrants and their turns, on a board of any size that has them.

use crate::{Cell, Cells, Direction, Quadrant, Turn, Variant};

/// By direction, row of the top left quadrant and stones in that row: where the stones go.
type RowImages = [[[u64; 16]; 4]; 2];

const fn row_images(side: usize) -> RowImages {
    let mut images = [[[0; 16]; 4]; 2];
    let mut index = 0;
    while index < side * side * 16 {
        let (row, column, stones) = (index / 16 / side, index / 16 % side, index % 16);
        if stones >> column & 1 == 1 {
            images[Direction::Clockwise as usize][row][stones] |=
                1 << (column * 2 * side + side - 1 - row);
            images[Direction::Anticlockwise as usize][row][stones] |=
                1 << ((side - 1 - column) * 2 * side + row);
        }
        index += 1;
    }
    images
}

#[inline]
fn turned<const SIDE: usize>(stones: u64, turn: Turn) -> u64 {
    let images = &const { &row_images(SIDE) }[turn.direction as usize];
    let origin = turn.quadrant.origin(SIDE);
    let (mut cells, mut image) = (0, 0);
    for (row, images) in images.iter().enumerate().take(SIDE) {
        let (start, whole_row) = (row * 2 * SIDE, (1 << SIDE) - 1);
        cells |= whole_row << start;
        image |= images[(stones >> (origin + start) & whole_row) as usize];
    }
    stones & !(cells << origin) | image << origin
}

/// These mean something only in a game whose quadrants turn.
impl Variant {
    /// The quadrant that holds `cell`.
    pub fn quadrant_of(self, cell: Cell) -> Quadrant {
        let (row, column) = self.coordinates(cell);
        let (south, east) = (row >= self.rows() / 2, column >= self.columns() / 2);
        Quadrant::ALL[2 * usize::from(south) + usize::from(east)]
    }

    /// The cells of `quadrant`.
    pub fn quadrant_cells(self, quadrant: Quadrant) -> Cells {
        let cells = self.cells().iter();
        cells
            .filter(|&cell| self.quadrant_of(cell) == quadrant)
            .collect()
    }

    /// Where `stones` lie after `turn`.
    #[inline]
    pub fn turned(self, Cells(stones): Cells, turn: Turn) -> Cells {
        Cells(match self.columns() {
            4 => turned::<2>(stones, turn),
            8 => turned::<4>(stones, turn),
            _ => turned::<3>(stones, turn),
        })
    }

    /// Where a stone on `cell` lies after `turn`.
    pub fn carried(self, cell: Cell, turn: Turn) -> Cell {
        Cell(self.turned(Cells::NONE.with(cell), turn).0.trailing_zeros() as u8)
    }
}
