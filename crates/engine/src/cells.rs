use crate::Bitboard;

/// One place on a board: `row * columns + column`, counted from the top left.
///
/// ```
/// # use inarow_engine::Variant;
/// let cell = Variant::PENTAGO.cell(1, 4).unwrap();
/// assert_eq!(cell.index(), 10);
/// assert_eq!(Variant::PENTAGO.write_cell(cell), "e5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(crate) u16);

impl Cell {
    /// How many cells the largest board has.
    pub const COUNT: usize = 400;

    /// The cell with this [`index`](Self::index), if the largest board has one.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Cell> {
        if index < Cell::COUNT {
            Some(Cell(index as u16))
        } else {
            None
        }
    }

    /// The cell's index, which is also its bit in [`Cells`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells of any board. `a - b` is the cells of `a` that are not in `b`.
///
/// ```
/// # use inarow_engine::{Position, Side, Variant};
/// let position = Position::parse(Variant::TIC_TAC_TOE, "x../.o./..x")?;
/// let crosses = position.stones(Side::X);
/// assert_eq!(crosses.len(), 2);
/// assert_eq!(position.occupied() - crosses, position.stones(Side::O));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Cells = Bitboard<7>;

// Written as a number, since rustc 1.95 crashes on a closure that captures a field whose type has
// a computed one.
const _: () = assert!(size_of::<Cells>() == 8 * Cell::COUNT.div_ceil(64));

/// The members of a [`Bitboard`], in reading order.
///
/// ```
/// # use inarow_engine::{Cell, Cells};
/// let indices: Vec<usize> = Cells::from_bits(0b1010).iter().map(Cell::index).collect();
/// assert_eq!(indices, [1, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct CellIter<const WORDS: usize = 7> {
    left: Bitboard<WORDS>,
    /// The words before this one are empty.
    word: usize,
}

impl<const WORDS: usize> Iterator for CellIter<WORDS> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.left.0.get_mut(self.word)?;
            if *bits != 0 {
                let index = 64 * self.word + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell(index as u16));
            }
            self.word += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left.len(), Some(self.left.len()))
    }
}

impl<const WORDS: usize> ExactSizeIterator for CellIter<WORDS> {}

impl<const WORDS: usize> IntoIterator for Bitboard<WORDS> {
    type Item = Cell;
    type IntoIter = CellIter<WORDS>;

    #[inline]
    fn into_iter(self) -> CellIter<WORDS> {
        CellIter {
            left: self,
            word: 0,
        }
    }
}

impl<const WORDS: usize> FromIterator<Cell> for Bitboard<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}
