use crate::shapes::Offset;
use crate::{Bitboard, Cell, Cells, Shape};

/// One orientation of a shape, tested at all its places at once by shifting a bitboard.
///
/// A place is known by its *anchor*, the first of its cells in reading order.
///
/// ```
/// # use inarow_engine::Variant;
/// let across = &Variant::TIC_TAC_TOE.shape_set().patterns()[0];
/// assert_eq!(Vec::from_iter(across.shifts()), [0, 1, 2]);
/// assert_eq!(across.anchors::<1>().len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Only where the rest stays on the board, so that no shift wraps round an edge.
    anchors: Cells,
    shifts: [u16; *Shape::STONES.end()],
    stones: u8,
    is_exact: bool,
    is_upright: bool,
}

impl Pattern {
    /// `offsets` are in reading order, with one in row 0 and one in column 0.
    /// `None` if they fit nowhere.
    pub(crate) fn new(offsets: &[Offset], is_exact: bool, board: (usize, usize)) -> Option<Self> {
        let (rows, columns) = (board.0 as i32, board.1 as i32);
        let height = offsets.iter().map(|offset| offset.0).max()?;
        let width = offsets.iter().map(|offset| offset.1).max()?;
        let index = |(row, column): Offset| (row * columns + column) as u16;
        let corners = (0..rows - height)
            .flat_map(|top| (0..columns - width).map(move |left| index((top, left))));
        let first = index(offsets[0]);
        let anchors: Cells = corners.map(|corner| Cell(corner + first)).collect();
        let mut shifts = [0; _];
        if anchors.is_empty() || offsets.len() > shifts.len() {
            return None;
        }
        for (shift, &offset) in shifts.iter_mut().zip(offsets) {
            *shift = index(offset) - first;
        }
        // Turning a shape by 45 degrees puts all its stones on one colour of a chequered board.
        let colour = |(row, column): Offset| (row + column) % 2;
        Some(Self {
            anchors,
            shifts,
            stones: offsets.len() as u8,
            is_exact,
            is_upright: offsets.iter().any(|&at| colour(at) != colour(offsets[0])),
        })
    }

    /// Every place.
    #[inline]
    pub fn anchors<const WORDS: usize>(&self) -> Bitboard<WORDS> {
        self.anchors.resized()
    }

    /// From an anchor's index to that of each cell of its place, beginning with 0.
    #[inline]
    pub fn shifts(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        let shifts = self.shifts.iter().take(self.stones.into());
        shifts.map(|&shift| shift.into())
    }

    /// Whether it is a line that one more stone at either end spoils.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether it lies on both colours of a chequered board, as no diagonal shape does.
    pub fn is_upright(&self) -> bool {
        self.is_upright
    }

    /// The places that none of `stones` would make too long: all, unless it is exact.
    #[inline]
    pub fn unspoilt<const WORDS: usize>(&self, stones: Bitboard<WORDS>) -> Bitboard<WORDS> {
        let anchors = self.anchors();
        if !self.is_exact {
            return anchors;
        }
        // The cell before a line begins the place before it, and the cell after ends the next.
        let step = usize::from(self.shifts[1]);
        let last = step * usize::from(self.stones - 1);
        anchors - ((stones & anchors) << step) - (((stones >> last) & anchors) >> step)
    }

    /// The places where `stones` make the shape.
    #[inline]
    pub fn covered<const WORDS: usize>(&self, stones: Bitboard<WORDS>) -> Bitboard<WORDS> {
        let mut found = self.unspoilt(stones) & stones;
        for shift in self.shifts().skip(1) {
            if WORDS > 1 && found.is_empty() {
                break;
            }
            found &= stones >> shift;
        }
        found
    }

    /// The places where `stones` make the shape, and those where they lack one stone at most.
    #[inline]
    pub(crate) fn nearly_covered<const WORDS: usize>(
        &self,
        stones: Bitboard<WORDS>,
    ) -> [Bitboard<WORDS>; 2] {
        let (mut all, mut all_but_one) = (self.unspoilt(stones), Bitboard::NONE);
        for shift in self.shifts() {
            let held = stones >> shift;
            all_but_one = (all_but_one & held) | all;
            all &= held;
            if WORDS > 1 && all_but_one.is_empty() {
                break;
            }
        }
        [all, all_but_one]
    }

    /// The cells of the places at `anchors`.
    #[inline]
    pub fn cells_from<const WORDS: usize>(&self, anchors: Bitboard<WORDS>) -> Bitboard<WORDS> {
        (self.shifts()).fold(anchors, |cells, shift| cells | (anchors << shift))
    }

    /// The cells of each place.
    pub fn placements(&self) -> impl Iterator<Item = Cells> + use<> {
        let first = self.cells_from(Cells::from_bits(1));
        (self.anchors.iter()).map(move |anchor| first << anchor.index())
    }
}
