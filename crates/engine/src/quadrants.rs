//! Quadrants and their turns, on a board of any size that has them.

use crate::{Bitboard, Cell, Cells, Direction, Mechanic, Move, Quadrant, Turn, Variant};

/// By direction, row of the top left quadrant and stones in that row: where the stones go.
/// The largest quadrant spans 65 bits.
type RowImages = [[[u128; 32]; 5]; 2];

const fn row_images(side: usize, columns: usize) -> RowImages {
    let mut images = [[[0; 32]; 5]; 2];
    let mut index = 0;
    while index < side * side * 32 {
        let (row, column, stones) = (index / 32 / side, index / 32 % side, index % 32);
        if stones >> column & 1 == 1 {
            images[Direction::Clockwise as usize][row][stones] |=
                1 << (column * columns + side - 1 - row);
            images[Direction::Anticlockwise as usize][row][stones] |=
                1 << ((side - 1 - column) * columns + row);
        }
        index += 1;
    }
    images
}

#[inline]
fn turned<const TILES: usize, const SIDE: usize, const WORDS: usize>(
    stones: Bitboard<WORDS>,
    turn: Turn,
) -> Bitboard<WORDS> {
    let images = &const { &row_images(SIDE, TILES * SIDE) }[turn.direction as usize];
    let (top, left) = turn.quadrant.coordinates(TILES);
    let origin = (top * TILES * SIDE + left) * SIDE;
    let [low, high] = (stones >> origin).resized().words();
    let window = u128::from(high) << 64 | u128::from(low);
    let mut change = 0;
    for (row, images) in images.iter().enumerate().take(SIDE) {
        let start = row * TILES * SIDE;
        let in_row = window >> start & ((1 << SIDE) - 1);
        change ^= in_row << start ^ images[in_row as usize];
    }
    stones ^ (Bitboard([change as u64, (change >> 64) as u64]).resized() << origin)
}

impl Variant {
    /// The quadrants that turn, in reading order: none, four or nine.
    #[inline]
    pub fn quadrants(self) -> &'static [Quadrant] {
        match (self.mechanic(), self.tiles()) {
            (Mechanic::Place | Mechanic::Drop, _) => &[],
            (Mechanic::PlaceAndTurn, 2) => &Quadrant::FOUR,
            (Mechanic::PlaceAndTurn, _) => &Quadrant::NINE,
        }
    }

    /// Each of the [`quadrants`](Self::quadrants) clockwise and then anticlockwise.
    #[inline]
    pub fn turns(self) -> &'static [Turn] {
        match self.quadrants().len() {
            0 => &[],
            4 => const { &Turn::of_each::<8>(&Quadrant::FOUR) },
            _ => const { &Turn::of_each::<18>(&Quadrant::NINE) },
        }
    }
}

/// These mean something only in a game whose quadrants turn, and for its own quadrants.
impl Variant {
    /// How many cells lie along a quadrant's side.
    pub fn quadrant_side(self) -> usize {
        self.columns() / self.tiles()
    }

    /// The quadrant's row from the top and column from the left among the others, from 0.
    pub fn quadrant_coordinates(self, quadrant: Quadrant) -> (usize, usize) {
        quadrant.coordinates(self.tiles())
    }

    /// The quadrant that holds `cell`.
    pub fn quadrant_of(self, cell: Cell) -> Quadrant {
        let (row, column) = self.coordinates(cell);
        let third = |at: usize, of: usize| (at * self.tiles() / of * 2 / (self.tiles() - 1)).min(2);
        Quadrant::NINE[3 * third(row, self.rows()) + third(column, self.columns())]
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
    pub fn turned<const WORDS: usize>(
        self,
        stones: Bitboard<WORDS>,
        turn: Turn,
    ) -> Bitboard<WORDS> {
        // Boards that do not fit in these words are left out, so that one word's code stays small.
        match (self.tiles(), self.columns()) {
            (2, 4) => turned::<2, 2, WORDS>(stones, turn),
            (2, 6) => turned::<2, 3, WORDS>(stones, turn),
            (2, 8) => turned::<2, 4, WORDS>(stones, turn),
            (3, 6) => turned::<3, 2, WORDS>(stones, turn),
            (2, 10) if WORDS > 1 => turned::<2, 5, WORDS>(stones, turn),
            (3, 9) if WORDS > 1 => turned::<3, 3, WORDS>(stones, turn),
            (3, 12) if WORDS > 2 => turned::<3, 4, WORDS>(stones, turn),
            (3, 15) if WORDS > 3 => turned::<3, 5, WORDS>(stones, turn),
            _ => stones,
        }
    }

    /// Where a stone on `cell` lies after `turn`.
    pub fn carried(self, cell: Cell, turn: Turn) -> Cell {
        let image = self.turned(Cells::only(cell), turn);
        image.iter().next().unwrap_or(cell)
    }

    /// Where the stone of `mv` lies once its turn, if any, has carried it.
    pub fn resting_cell(self, mv: Move) -> Cell {
        (mv.turn()).map_or(mv.cell(), |turn| self.carried(mv.cell(), turn))
    }
}
