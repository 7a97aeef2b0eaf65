//! The size of the board, and how its cells lie in a word: column by column, from the bottom up.
//!
//! The solver is compiled once for [`Classic`], where every mask is a constant, and once for
//! [`AnySize`]. On the classic board each column has a byte, so a mirror image is a byte swap, and
//! no line wraps round an edge:
//!
//! ```text
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```
//!
//! Other boards may fill the word, so their columns have no gap, and masks stop the wrapping.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::ops::IndexMut;
use std::sync::OnceLock;

use inarow_engine::{Goal, Mechanic, ShapeKind, Variant};

use super::bits::Bits;
use super::layout::{Direction, Layout};

pub trait Grid: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    const IS_CLASSIC: bool;
    /// The length of [`Self::PerColumn`]: a power of two that fills whole vector registers.
    const SLOTS: usize;
    type PerColumn<T: Copy>: Copy + AsRef<[T]> + AsMut<[T]> + IndexMut<usize, Output = T>;

    /// `None` unless `variant` is four in a line, dropped on a board of this kind.
    fn of(variant: Variant) -> Option<Self>;
    fn per_column<T: Copy>(each: T) -> Self::PerColumn<T>;
    fn layout(self) -> &'static Layout;

    #[inline(always)]
    fn column_of(self, cell: usize) -> usize {
        match Self::IS_CLASSIC {
            true => cell / 8,
            false => usize::from(self.layout().column_of[cell % 64]) % Self::SLOTS,
        }
    }

    #[inline(always)]
    fn column_cells(self, column: usize) -> u64 {
        match Self::IS_CLASSIC {
            true => self.layout().board & (0xff << (8 * column)),
            false => self.layout().column_cells[column % Self::SLOTS],
        }
    }

    #[inline(always)]
    fn playable<B: Bits>(self, occupied: B) -> B {
        let Layout { bottom, board, .. } = *self.layout();
        match Self::IS_CLASSIC {
            true => (occupied + B::splat(bottom)) & B::splat(board),
            false => ((occupied << 1) | B::splat(bottom)) & (occupied ^ B::splat(board)),
        }
    }

    /// The cells 1 to 3 `rows` over these. On the classic board some are stray bits.
    #[inline(always)]
    fn above<B: Bits>(self, cells: B, rows: u32) -> B {
        (cells << rows) & B::splat(self.layout().raised[rows as usize])
    }

    /// The same, under these.
    #[inline(always)]
    fn below<B: Bits>(self, cells: B, rows: u32) -> B {
        (cells & B::splat(self.layout().raised[rows as usize])) >> rows
    }

    /// The whole of each column that `cells` has a cell in.
    #[inline(always)]
    fn columns_of<B: Bits>(self, cells: B) -> B {
        let Layout {
            rows, board, top, ..
        } = *self.layout();
        if Self::IS_CLASSIC {
            let over_top = (cells + B::splat(board)) & B::splat(top << 1);
            return over_top - (over_top >> rows);
        }
        let under_top = B::splat(board ^ top);
        let tops = (((cells & under_top) + under_top) | cells) & B::splat(top);
        tops | (tops - (tops >> (rows - 1)))
    }

    /// In each column, the cells under the lowest of `cells`: all of them if it has none there.
    #[inline(always)]
    fn under_lowest<B: Bits>(self, cells: B) -> B {
        let Layout { bottom, top, .. } = *self.layout();
        if Self::IS_CLASSIC {
            let capped = cells | B::splat(top << 1);
            return (capped - B::splat(bottom)) & !capped;
        }
        let capped = cells | B::splat(top);
        ((capped - B::splat(bottom)) ^ capped) & !cells
    }

    #[inline(always)]
    fn mirrored<B: Bits>(self, cells: B) -> B {
        if Self::IS_CLASSIC {
            return cells.seven_bytes_reversed();
        }
        let layout = self.layout();
        let mut image = cells;
        for column in 0..layout.columns / 2 {
            let apart = (layout.columns - 1 - 2 * column) as u32 * layout.rows;
            let differing = (cells ^ (cells >> apart)) & B::splat(self.column_cells(column));
            image = image ^ differing ^ (differing << apart);
        }
        image
    }

    /// The step between the bits of a line.
    #[inline(always)]
    fn step(self, direction: Direction) -> u32 {
        match direction {
            Direction::Up => 1,
            _ => self.layout().steps[direction as usize],
        }
    }

    /// Those of `cells` that can be at `place`, from 0 to 3, in a line.
    #[inline(always)]
    fn at_place<B: Bits>(self, cells: B, direction: Direction, place: usize) -> B {
        match direction {
            Direction::Across => cells,
            _ => cells & B::splat(self.layout().places[direction as usize][place]),
        }
    }

    /// The empty or occupied cells that would complete a line of these stones, and stray bits
    /// off the board.
    #[inline(always)]
    fn completions<B: Bits>(self, stones: B) -> B {
        let upright = (stones << 1) & (stones << 2) & (stones << 3);
        self.at_place(upright, Direction::Up, 3)
            | self.completions_along(stones, Direction::Falling)
            | self.completions_along(stones, Direction::Across)
            | self.completions_along(stones, Direction::Rising)
    }

    #[inline(always)]
    fn completions_along<B: Bits>(self, stones: B, direction: Direction) -> B {
        let step = self.step(direction);
        let (before, after) = (stones << step, stones >> step);
        let (two_before, two_after) = (before & (before << step), after & (after >> step));
        let (third_before, third_after) = (stones << (3 * step), stones >> (3 * step));
        let ending = self.at_place(after, direction, 2) | self.at_place(third_before, direction, 3);
        let starting =
            self.at_place(before, direction, 1) | self.at_place(third_after, direction, 0);
        (two_before & ending) | (two_after & starting)
    }

    /// The lowest bit of each line of four within `cells`.
    #[inline(always)]
    fn lines<B: Bits>(self, cells: B, direction: Direction) -> B {
        let step = self.step(direction);
        let pairs = cells & (cells >> step);
        self.at_place(pairs & (pairs >> (2 * step)), direction, 0)
    }

    /// Every cell of every line of four within `cells`.
    #[inline(always)]
    fn cells_in_lines<B: Bits>(self, cells: B) -> B {
        let mut found = B::splat(0);
        for direction in Direction::ALL {
            found = found | self.lines(cells, direction).spread(self.step(direction));
        }
        found
    }
}

/// Seven columns of six.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classic;

impl Grid for Classic {
    const IS_CLASSIC: bool = true;
    const SLOTS: usize = 8;
    type PerColumn<T: Copy> = [T; 8];

    fn of(variant: Variant) -> Option<Self> {
        (variant.restates() == Some(Variant::CONNECT_FOUR)).then_some(Self)
    }

    #[inline(always)]
    fn per_column<T: Copy>(each: T) -> [T; 8] {
        [each; 8]
    }

    #[inline(always)]
    fn layout(self) -> &'static Layout {
        &const { Layout::new(7, 6, 8) }
    }
}

/// Any board that a design can have.
#[derive(Clone, Copy)]
pub struct AnySize(&'static Layout);

impl AnySize {
    pub fn new(columns: usize, rows: usize) -> Self {
        static LAYOUTS: [[OnceLock<Box<Layout>>; 17]; 17] =
            [const { [const { OnceLock::new() }; _] }; _];
        let new_layout = || Box::new(Layout::new(columns, rows as u32, rows as u32));
        Self(LAYOUTS[columns][rows].get_or_init(new_layout))
    }

    fn size(self) -> (usize, u32) {
        (self.0.columns, self.0.rows)
    }
}

impl Grid for AnySize {
    const IS_CLASSIC: bool = false;
    const SLOTS: usize = 16;
    type PerColumn<T: Copy> = [T; 16];

    fn of(variant: Variant) -> Option<Self> {
        let rules = (variant.mechanic(), variant.goal(), variant.shape_kind());
        let fits = inarow_search::is_plain(variant) && variant.rows().max(variant.columns()) <= 16;
        (fits && rules == (Mechanic::Drop, Goal::Make, ShapeKind::Line(4)))
            .then(|| Self::new(variant.columns(), variant.rows()))
    }

    #[inline(always)]
    fn per_column<T: Copy>(each: T) -> [T; 16] {
        [each; 16]
    }

    #[inline(always)]
    fn layout(self) -> &'static Layout {
        self.0
    }
}

impl PartialEq for AnySize {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size()
    }
}

impl Eq for AnySize {}

impl Hash for AnySize {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
    }
}

impl Debug for AnySize {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.0.columns, self.0.rows)
    }
}
