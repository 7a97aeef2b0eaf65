//! Expands a game's shapes into every place where they fit on the board.

use std::sync::OnceLock;

use crate::Cells;

/// A step in rows and columns.
pub(crate) type Offset = (i32, i32);

const LINE_DIRECTIONS: [Offset; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The kind of shape that wins a game.
///
/// ```
/// # use inarow_engine::{ShapeKind, Variant};
/// assert_eq!(Variant::PENTAGO.shape_kind(), ShapeKind::Line(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// This many stones in a line.
    Line(u8),
    /// This many stones in a line, and one more beside either end, at a right angle.
    Ell(u8),
    /// Anything else: see [`Variant::design`](crate::Variant::design).
    Drawn,
}

impl ShapeKind {
    pub(crate) fn orientations(self) -> Vec<Vec<Offset>> {
        let (ShapeKind::Line(length) | ShapeKind::Ell(length)) = self else {
            return Vec::new();
        };
        let length = i32::from(length);
        let mut orientations = Vec::new();
        for (down, right) in LINE_DIRECTIONS {
            let line: Vec<Offset> = (0..length).map(|i| (i * down, i * right)).collect();
            match self {
                ShapeKind::Ell(_) => {
                    for (row, column) in [line[0], line[line.len() - 1]] {
                        for side in [1, -1] {
                            let foot = (row + side * right, column - side * down);
                            orientations.push([&line[..], &[foot]].concat());
                        }
                    }
                }
                _ => orientations.push(line),
            }
        }
        orientations
    }
}

/// Every place on a board of at most 64 cells where `offsets` fit, in reading order.
pub(crate) fn placements(offsets: &[Offset], rows: usize, columns: usize) -> Vec<Cells> {
    let (rows, columns) = (rows as i32, columns as i32);
    let Some(&(first_row, first_column)) = offsets.first() else {
        return Vec::new();
    };
    let placed_at = |index: i32| {
        let (top, left) = (index / columns - first_row, index % columns - first_column);
        offsets.iter().try_fold(0u64, |bits, (down, right)| {
            let (row, column) = (top + down, left + right);
            ((0..rows).contains(&row) && (0..columns).contains(&column))
                .then(|| bits | 1 << (row * columns + column))
        })
    };
    let placed = (0..rows * columns).filter_map(placed_at);
    placed.map(Cells).collect()
}

/// One orientation of a shape, tested at all its places at once by shifting the bitboard.
#[derive(PartialEq)]
struct Pattern {
    /// The cells where the shape's first stone can lie without the rest leaving the board, so
    /// that no shift wraps round an edge.
    anchors: u64,
    /// From the first stone to each other one.
    shifts: Box<[u8]>,
}

impl Pattern {
    /// The first cells of the shapes that `stones` cover.
    #[inline]
    fn covered(&self, stones: u64) -> u64 {
        let complete = |found: u64, shift: &u8| found & stones >> shift;
        self.shifts.iter().fold(stones & self.anchors, complete)
    }

    fn cells_from(&self, anchors: u64) -> u64 {
        let add = |cells: u64, shift: &u8| cells | anchors << shift;
        self.shifts.iter().fold(anchors, add)
    }
}

pub(crate) struct Shapes {
    patterns: Vec<Pattern>,
    /// Listed only when asked for: it can be fifty times the size of the patterns.
    all: OnceLock<Vec<Cells>>,
}

impl Shapes {
    pub(crate) fn new(orientations: &[Vec<Offset>], rows: usize, columns: usize) -> Shapes {
        let mut patterns = Vec::new();
        for offsets in orientations {
            let placed = placements(offsets, rows, columns);
            let Some(Cells(first)) = placed.first() else {
                continue;
            };
            let anchor = |cells: &Cells| 1 << cells.0.trailing_zeros();
            let others = Cells(first >> first.trailing_zeros()).iter().skip(1);
            let pattern = Pattern {
                anchors: placed.iter().fold(0, |all, cells| all | anchor(cells)),
                shifts: others.map(|cell| cell.0).collect(),
            };
            if !patterns.contains(&pattern) {
                patterns.push(pattern);
            }
        }
        let all = OnceLock::new();
        Shapes { patterns, all }
    }

    fn each(&self) -> impl Iterator<Item = Cells> {
        self.patterns.iter().flat_map(|pattern| {
            let anchors = Cells(pattern.anchors).iter();
            anchors.map(|anchor| Cells(pattern.cells_from(1 << anchor.0)))
        })
    }

    pub(crate) fn all(&self) -> &[Cells] {
        self.all.get_or_init(|| self.each().collect())
    }

    pub(crate) fn any_within(&self, Cells(stones): Cells) -> bool {
        (self.patterns.iter()).any(|pattern| pattern.covered(stones) != 0)
    }

    /// Those of `stones` that are part of a shape.
    pub(crate) fn within(&self, Cells(stones): Cells) -> Cells {
        let add = |all, pattern: &Pattern| all | pattern.cells_from(pattern.covered(stones));
        Cells(self.patterns.iter().fold(0, add))
    }

    /// Whether the same stones end the game under both, on one board.
    pub(crate) fn is_equivalent(&self, other: &Shapes) -> bool {
        self.each().all(|shape| other.any_within(shape))
            && other.each().all(|shape| self.any_within(shape))
    }
}
