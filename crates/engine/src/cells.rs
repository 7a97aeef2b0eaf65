use std::ops::{BitAnd, BitOr, Sub};

/// One place on a board: `row * columns + column`, counted from the top left.
///
/// ```
/// # use inarow_engine::Variant;
/// let cell = Variant::PENTAGO.cell(1, 4).unwrap();
/// assert_eq!(cell.index(), 10);
/// assert_eq!(Variant::PENTAGO.write_cell(cell), "e5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(crate) u8);

impl Cell {
    const fn from_index(index: usize) -> Option<Cell> {
        if index < 64 {
            Some(Cell(index as u8))
        } else {
            None
        }
    }

    /// The cell's index, which is also its bit in [`Cells`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells as a bitboard. `a - b` is the cells of `a` that are not in `b`.
///
/// ```
/// # use inarow_engine::{Position, Side, Variant};
/// let position = Position::parse(Variant::TIC_TAC_TOE, "x../.o./..x")?;
/// let crosses = position.stones(Side::X);
/// assert_eq!(crosses.len(), 2);
/// assert_eq!(position.occupied() - crosses, position.stones(Side::O));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cells(pub(crate) u64);

impl Cells {
    /// No cell.
    pub const NONE: Cells = Cells(0);

    /// The set whose members are the indices of the set bits.
    pub const fn from_bits(bits: u64) -> Cells {
        Cells(bits)
    }

    /// The bitboard.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cells the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// Whether every cell of `other` is in the set.
    pub const fn contains_all(self, other: Cells) -> bool {
        self.0 & other.0 == other.0
    }

    /// The set with `cell` added.
    #[must_use]
    pub const fn with(self, cell: Cell) -> Cells {
        Cells(self.0 | 1 << cell.0)
    }

    /// The cells in reading order.
    pub const fn iter(self) -> CellIter {
        CellIter(self.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, Cells::with)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellIter;

    fn into_iter(self) -> CellIter {
        self.iter()
    }
}

/// The members of a [`Cells`], in reading order.
///
/// ```
/// # use inarow_engine::{Cell, Cells};
/// let indices: Vec<usize> = Cells::from_bits(0b1010).iter().map(Cell::index).collect();
/// assert_eq!(indices, [1, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct CellIter(u64);

impl Iterator for CellIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = Cell::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for CellIter {}
